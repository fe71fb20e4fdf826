"""Whether the lines around a solution may be passed over, as tries, plans, summaries and checks."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from krypto.core.numbers import Value
from krypto.referee.reader.syntax import Binary, Line, Node, Numeral, values
from krypto.referee.results import result_of, takes
from krypto.referee.verdict import MistakeError

_TOO_MANY_FOR_CHANCE = 4
"""A line with all of this many cards is meant as an answer, whatever the lines above it made."""


class Solution(ABC):
    """What a game must say about a solution that some of the lines make."""

    size: int
    """How many cards or digits it uses."""
    total: Value | None
    """What a further step could carry on from."""
    made: Collection[Value]
    """The results of its steps."""

    @abstractmethod
    def work_out(self, side: Node) -> Value: ...

    @abstractmethod
    def is_own_working(self, side: Node) -> bool: ...

    @abstractmethod
    def ends_with(self, numbers: list[Value]) -> bool:
        """Whether its last step could be one that joins these numbers."""


@dataclass(frozen=True)
class OtherLines:
    lines: Sequence[Line]
    whole: Sequence[bool]
    """Whether each line has every card."""
    used: Collection[int]
    solution: Solution

    def spoiling(self) -> Iterator[Line]:
        """The unused lines that cannot be passed over."""
        for place, line in enumerate(self.lines):
            if place in self.used:
                continue
            is_part = not self.whole[place] and (
                self._is_rested_on(place) or self._carries_on(place)
            )
            if is_part or self._misstates(place):
                yield line

    def _is_rested_on(self, place: int) -> bool:
        """Whether the solution takes the line's result, as in `3 × 1 = 3, 3 + 1 = 4`."""
        result = result_of(self.lines[place])
        for later, line in enumerate(self.lines[place + 1 :], place + 1):
            if line.apart:
                return False
            if takes(line, result, self.solution.made):
                is_answer = self.whole[later] and self.solution.size >= _TOO_MANY_FOR_CHANCE
                return later in self.used and not is_answer
            if later in self.used and result_of(line) == result:
                return False
        return False

    def _carries_on(self, place: int) -> bool:
        """Whether the line takes one step more, as in `4 × 6 = 24, 24 × 1 = 24`."""
        line, total = self.lines[place], self.solution.total
        since = self.lines[max(self.used) + 1 : place]
        if (
            place < max(self.used)
            or any(each.apart and not each.mistake for each in since)
            or not takes(line, total)
        ):
            return False
        gets_back = any(result_of(each) == total for each in self.lines[place:])
        if len(self.used) == 1 and gets_back and self._is_own_working(line):
            return False
        return not (line.apart and (_is_score(line) or self._is_check(line)))

    def _misstates(self, place: int) -> bool:
        """Whether the line is the solution's own working, but false, and is never put right."""
        line = self.lines[place]
        if len(line.sides) < 2 or not self._is_own_working(line):
            return False
        with suppress(MistakeError):
            made = set(map(self.solution.work_out, line.sides[:2]))
            later = self.lines[place + 1 :]
            is_false = len(made) > 1 and any(isinstance(side, Numeral) for side in line.sides[:2])
            return is_false and not any(
                result_of(each) in made - {result_of(line)} for each in later
            )
        return False

    def _is_own_working(self, line: Line) -> bool:
        with suppress(MistakeError):
            for side in line.sides:
                if not isinstance(side, Numeral):
                    return self.solution.is_own_working(side)
        return False

    def _is_check(self, line: Line) -> bool:
        """Whether the line undoes the last step, as `21 ÷ 3 = 7` undoes `7 × 3`."""
        written = [value for side in line.sides for value in values(side)]
        others = [value for value in written if value != self.solution.total]
        is_one_step = len(written) == 3 and len(others) == 2 and result_of(line) in others
        return is_one_step and self.solution.ends_with(others)


def _is_score(line: Line) -> bool:
    """Whether the line is full marks, as in `easy, 10/10`."""
    match line.sides:
        case (Binary(left=Numeral() as marks, sign="/", right=Numeral() as out_of),):
            return marks.value == out_of.value
    return False
