"""What a pupil's latest work suggests: what they are stuck on, and whether to move them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from krypto.classroom.marks import MISTAKES, Mark
from krypto.classroom.placing import NamedPlacing, Placing
from krypto.core.messages import _, ngettext
from krypto.referee import Reason

FEWEST_HANDS = 8
_READY = 0.9  # of the hands, right with no help
_STUCK = 0.5  # right at all
_NAMED = 3


@dataclass(frozen=True)
class PupilAdvice:
    evidence: str | None
    """There is none until they have done enough hands."""
    stuck: bool
    troubles: list[str]
    move: NamedPlacing | None


def advise_on(
    placing: Placing, answers: Sequence[tuple[Mark, Reason | None]], slips: Iterable[str]
) -> PupilAdvice:
    """Takes the mark and the mistake of each answer, and the sums that slipped."""
    kinds = Counter(MISTAKES[mistake] for _mark, mistake in answers if mistake in MISTAKES)
    troubles = [
        ngettext("{mistake} ({count} hand)", "{mistake} ({count} hands)", count, mistake=title)
        for title, count in kinds.most_common(_NAMED)
        if count > 1
    ]
    if commonest := [slip for slip, _times in Counter(slips).most_common(2 * _NAMED)]:
        troubles.append(_("Slips on {sums}", sums=", ".join(commonest)))
    # An unread answer waits for the teacher.
    marks = [mark for mark, _mistake in answers if mark is not Mark.UNREAD]
    if len(marks) < FEWEST_HANDS:
        return PupilAdvice(None, False, troubles, None)
    right = sum(mark.is_right for mark in marks)
    unaided = right - marks.count(Mark.HINTED)
    evidence = ngettext(
        "{right} of the last {count} hand right, {unaided} with no help.",
        "{right} of the last {count} hands right, {unaided} with no help.",
        len(marks),
        right=right,
        unaided=unaided,
    )
    is_stuck, is_ready = right < _STUCK * len(marks), unaided >= _READY * len(marks)
    move = placing.easier() if is_stuck else placing.harder() if is_ready else None
    return PupilAdvice(evidence, is_stuck, troubles, NamedPlacing.of(move) if move else None)
