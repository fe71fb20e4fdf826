import pytest

from krypto.classroom.advice import advise_on
from krypto.classroom.marks import Mark
from krypto.classroom.placing import SCALE, Placing
from krypto.game.stages import STAGES
from krypto.referee import Reason


@pytest.mark.parametrize(
    ("placing", "marks", "stuck", "move"),
    [
        (Placing(2), "RRRRRRRRRH", False, Placing(3)),
        (Placing(5), "R" * 10, False, None),
        (Placing(2), "RRRRRHHHHH", False, None),
        (Placing(2), "RRR", False, None),
        (Placing(2), "RRRRRRRr??????", False, Placing(3)),
        (Placing(), "R" * 8, False, Placing(4)),
        (Placing(1), "W" * 8, True, Placing(stage="four-cards")),
        (Placing(stage="times"), "RWWSS--HWw", True, Placing(stage="to-twenty")),
        (Placing(stage="to-ten"), "W" * 8, True, None),
    ],
)
def test_who_should_move(placing, marks, stuck, move):
    advice = advise_on(placing, [(Mark(mark), None) for mark in marks], [])
    assert (advice.stuck, advice.move and advice.move.placing) == (stuck, move)


def test_what_a_pupil_is_stuck_on():
    mistakes = [*[Reason.NEGATIVE] * 3, None, Reason.WRONG_TOTAL]
    answers = [(Mark.WRONG, mistake) for mistake in mistakes]
    advice = advise_on(Placing(), answers, ["7 + 5", "7 × 8", "7 × 8"])
    assert advice.troubles == ["Below zero (3 hands)", "Slips on 7 × 8, 7 + 5"]


def test_the_scale_only_rises_and_a_pupil_at_any_stage_can_join_it():
    assert [each.harder() for each in SCALE] == [*SCALE[1:], None]
    for stage in STAGES:
        assert (Placing(stage=stage).harder() or Placing(stage=stage).easier()) in SCALE
