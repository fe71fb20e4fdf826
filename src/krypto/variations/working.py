"""Finding an answer among lines of working, for the games with digits."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from krypto.core.numbers import Value
from krypto.core.wording import listed, say
from krypto.referee.judge import NO_SUMS, saying_what_was_read
from krypto.referee.literals import literal
from krypto.referee.other_lines import OtherLines, Solution
from krypto.referee.ranking import first_sound
from krypto.referee.reader.syntax import Binary, Line, Node, Numeral, Reading, values, walk
from krypto.referee.results import with_results_written
from krypto.referee.verdict import MistakeError, Reason, Verdict, unreadable
from krypto.referee.working import Effort
from krypto.variations.judging import confirm, digits_used, refuse_unused_digits, value_of
from krypto.variations.steps import Results, Sides, Steps, digits_taken

MAX_SENSES = 5000
"""Of all an answer's steps together. Most dates need under 50, and 01/01/2000 up to 3,000."""

_NOTHING_YET: list[Results] = [()]

Places = tuple[int, ...]


class RightAnswer(NamedTuple):
    verdict: Verdict
    sides: Sides
    """The right answer in one piece."""
    used: Places = ()
    """Which lines were played, in the order of play."""


@dataclass(frozen=True)
class Working:
    digits: str
    sides: int
    """How many expressions share the digits: two for an equation."""
    judge_sides: Callable[[Sides], Verdict]
    """The verdict on one or two sides in one piece. A lone expression comes before its result."""
    effort: Effort = field(default_factory=partial(Effort, MAX_SENSES))
    search_effort: Effort = field(default_factory=partial(Effort, MAX_SENSES))
    """It is apart, so that a long search leaves enough for the next reading as it is written."""

    def judge(self, reading: Reading) -> Verdict:
        """Right if an answer is among the lines. Otherwise they are taken as they are written."""
        lines = [line for line in reading.lines if not line.is_bare] or reading.lines
        if not lines:
            raise reading.doubt or unreadable(NO_SUMS)
        try:
            return self._as_written(lines, reading.passed_over)
        except MistakeError as mistake:
            if len(lines) == 1:
                raise reading.doubt or mistake from None
            as_written = mistake
        if found := self._among(lines):
            used = [lines[place] for place in sorted(found.used)]
            return saying_what_was_read(lambda: found.verdict, used, passed_over=True)
        if reading.doubt:
            raise reading.doubt
        if self._is_whole(lines[-1]):  # what is wrong with it matters more than the tries above it
            self._as_written(lines[-1:], passed_over=True)
        raise as_written

    def _as_written(self, lines: list[Line], passed_over: bool) -> Verdict:
        def judge() -> Verdict:
            steps, senses = Steps(self.digits, self.effort), _NOTHING_YET
            for line in lines[:-1]:
                senses = steps.after(line, senses)
            return self._finish(steps, senses, lines[-1]).verdict

        return saying_what_was_read(judge, lines, passed_over)

    def _among(self, lines: list[Line]) -> RightAnswer | None:
        """An answer that some of the lines make, if the rest can be passed over."""
        whole, spoiling = list(map(self._is_whole, lines)), None
        written = with_results_written(lines, [])
        for answer in self._answers(lines):
            solution = _FromDigits(answer.sides[: self.sides], len(self.digits))
            if self.sides > 1 and len(answer.used) == 1:
                solution.total = None  # what follows a written equation only works it out
            others = OtherLines(written, whole, answer.used, solution)
            if not (line := next(others.spoiling(), None)):
                return answer
            spoiling = spoiling or line
        if spoiling and len(spoiling.sides) == 2 and not spoiling.mistake:
            # If that line is false, it is the mistake to tell of.
            confirm(spoiling.sides[0], value_of(spoiling.sides[0]), spoiling.sides[1:])
        return None

    def _answers(self, lines: list[Line]) -> Iterator[RightAnswer]:
        """First those whose lines are in order, the latest first, and then those in any order."""
        steps = Steps(self.digits, self.search_effort)

        def extend(used: Places, senses: list[Results], jumps: bool) -> Iterator[RightAnswer]:
            for place in reversed(range(used[-1] + 1 if used and not jumps else 0, len(lines))):
                if place not in used:
                    self.search_effort.spend(1)
                    line, longer = lines[place], (*used, place)
                    with suppress(MistakeError):
                        yield self._finish(steps, senses, line)._replace(used=longer)
                    with suppress(MistakeError):
                        yield from extend(longer, steps.after(line, senses), jumps)

        with suppress(MistakeError):
            for jumps in False, True:
                yield from extend((), _NOTHING_YET, jumps)
        for place, line in enumerate(lines):  # one in one piece counts even if the effort ran out
            with suppress(MistakeError):
                yield self._finish(steps, _NOTHING_YET, line)._replace(used=(place,))

    def _finish(self, steps: Steps, senses: list[Results], last: Line) -> RightAnswer:
        if senses == _NOTHING_YET and len(last.sides) <= 2 and not last.mistake:
            return self._judge_sides(last.sides)
        senses = steps.after(last, senses, may_equate=self.sides > 1)
        nearest = min(map(self._shortfall, senses))
        senses = [results for results in senses if self._shortfall(results) == nearest]
        return first_sound(senses, partial(self._judge_results, last))

    def _judge_results(self, last: Line, results: Results) -> RightAnswer:
        if len(results) > self.sides:
            left = listed([say(result.value) for result in results])
            raise MistakeError(Reason.WRONG_CARDS, f"You still have {left}. Put them together.")
        refuse_unused_digits(digits_taken(results), self.digits)
        sides = tuple(result.node for result in results)
        # The sides of an equation may be worked out in either order, but not written so.
        # A lone number is only the last step's result, as in `1 + 2 = 3, 3 + 3 = 6` for 6 1 2 3.
        is_written = last.span[0] <= sides[0].span[0] < last.span[1] and not literal(sides[-1])
        return first_sound([sides] if is_written else [sides, sides[::-1]], self._judge_sides)

    def _judge_sides(self, sides: Sides) -> RightAnswer:
        if self.sides == 1:  # in `16 = 4 × 4`, the expression comes second
            sides = tuple(sorted(sides, key=_is_number))
        return RightAnswer(self.judge_sides(sides), sides)

    def _shortfall(self, results: Results) -> tuple[int, int]:
        return len(self.digits) - len(digits_taken(results)), abs(self.sides - len(results))

    def _is_whole(self, line: Line) -> bool:
        """Whether it has just the game's digits. A lone expression's result uses none."""
        answers = [line.sides[:2]] if self.sides > 1 else [(side,) for side in line.sides]
        return any(
            sorted(digits_used(each, self.digits)) == sorted(self.digits) for each in answers
        )


class _FromDigits(Solution):
    def __init__(self, sides: Sides, size: int) -> None:
        self._last_steps = [side for side in sides if isinstance(side, Binary)]
        self._steps = [node for side in sides for node in walk(side) if not _is_number(node)]
        self.size, self.made = size, set(map(value_of, self._steps))
        self.total = value_of(sides[0])

    def work_out(self, side: Node) -> Value:
        return value_of(side)

    def is_own_working(self, side: Node) -> bool:
        made, numbers = value_of(side), set(values(side))
        return any(
            value_of(step) == made and numbers <= set(map(value_of, walk(step)))
            for step in self._steps
        )

    def ends_with(self, numbers: list[Value]) -> bool:
        joined = (sorted(map(value_of, [step.left, step.right])) for step in self._last_steps)
        return sorted(numbers) in joined


def _is_number(node: Node) -> bool:
    return isinstance(node, Numeral)
