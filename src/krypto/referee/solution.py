"""Finding a solution among the lines. Tries, plans and summaries may stand around it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import permutations
from typing import NamedTuple

from krypto.core.expression import Expression
from krypto.core.numbers import Value, are_natural
from krypto.core.position import Position
from krypto.referee.evaluate import evaluate
from krypto.referee.parts import explains, make_up
from krypto.referee.ranking import all_sound
from krypto.referee.reader.syntax import Binary, Line, Numeral, values
from krypto.referee.results import result_of, takes
from krypto.referee.verdict import MistakeError
from krypto.referee.working import MOST_TRAILS, Effort, Trail, play_line

_GLANCES_IN_A_PLAY = 6

_TOO_MANY_FOR_CHANCE = 4
"""A line with all of this many cards is meant as an answer, whatever the lines above it made."""


class Path(NamedTuple):
    trail: Trail
    used: tuple[int, ...] = ()
    """Which lines were played, in the order of play."""


def in_order(lines: list[Line], start: Position, effort: Effort) -> list[Trail]:
    """Where all the lines lead, played as they are written. The first mistake is raised."""
    found = [Trail(start)]
    for line in lines:
        found = all_sound(found[:MOST_TRAILS], partial(play_line, line, effort))
    return found


class SolutionSearch:
    """The ways to use up the table with some of the lines, where the rest can be passed over."""

    def __init__(self, lines: list[Line], start: Position, effort: Effort) -> None:
        self._lines, self._start, self._effort = lines, start, effort
        self._numbers = [
            [tuple(values(side)) for side in line.sides if not isinstance(side, Numeral)]
            for line in lines
        ]
        self._whole = [has_every_card(line, start.puzzle.cards) for line in lines]
        self._played: dict[tuple[int, Position], list[Trail]] = {}

    def finishes(self) -> Iterator[Path]:
        """First those whose lines follow one another, and then those in any order."""
        for jumps in False, True:
            for path in self._extend(Path(Trail(self._start)), jumps, set()):
                unused = self._unused(path)
                self._effort.spend(len(unused) // _GLANCES_IN_A_PLAY)
                if all(self._can_pass_over(place, path) for place in unused):
                    yield path

    def _unused(self, path: Path) -> list[int]:
        return [place for place in range(len(self._lines)) if place not in path.used]

    def _extend(self, path: Path, jumps: bool, seen: set[object]) -> Iterator[Path]:
        if path.trail.position.finished and path.used:
            yield path
            return
        choices = self._unused(path)
        if path.used and not jumps:
            choices = [place for place in choices if place == path.used[-1] + 1]
        for place in self._that_might_fit(choices, path.trail.position):
            for trail in self._play(place, path.trail):
                longer = Path(
                    trail._replace(ran_on=trail.ran_on or path.trail.ran_on), (*path.used, place)
                )
                table = [(number.value, len(number.numbers())) for number in trail.position.table]
                state = frozenset(longer.used), *sorted(table)
                if state not in seen:
                    seen.add(state)
                    self._effort.spend(1)
                    yield from self._extend(longer, jumps, seen)

    def _play(self, place: int, trail: Trail) -> list[Trail]:
        position = trail.position
        if (place, position) not in self._played:
            self._played[place, position] = []
            with suppress(MistakeError):
                found = play_line(self._lines[place], self._effort, Trail(position))
                self._played[place, position] = [
                    each for each in found if each.position != position
                ]
            self._effort.spend(0)  # running out of effort is not the line's mistake
        return self._played[place, position]

    def _that_might_fit(self, places: list[int], position: Position) -> list[int]:
        """Most lines need a number that is not there, which is quick to see."""
        table = position.values
        ever = {*position.puzzle.cards, *(step.value for step in position.steps)}
        if not are_natural(ever):
            return places
        pairs = set(permutations(table, 2))

        def fits(side: tuple[Value, ...]) -> bool:
            """A longer side may spell out an earlier step, whose numbers have left the table."""
            return side in pairs if len(side) == 2 else ever.issuperset(side)

        self._effort.spend(len(places) // _GLANCES_IN_A_PLAY)
        return [place for place in places if any(map(fits, self._numbers[place]))]

    def _can_pass_over(self, place: int, path: Path) -> bool:
        solution = path.trail.position.table[0]
        if self._whole[place] and not self._misstates(place, path, solution):
            return True
        return not (
            self._is_rested_on(place, path)
            or self._carries_on(place, path, solution)
            or self._misstates(place, path, solution)
        )

    def _is_rested_on(self, place: int, path: Path) -> bool:
        """Whether the solution takes the line's result, as in `3 × 1 = 3, 3 + 1 = 4`."""
        result = result_of(self._lines[place])
        made = {step.value for step in path.trail.position.steps}
        for later, line in enumerate(self._lines[place + 1 :], place + 1):
            if line.apart:
                return False
            if takes(line, result, made):
                is_answer = (
                    self._whole[later] and len(self._start.puzzle.cards) >= _TOO_MANY_FOR_CHANCE
                )
                return later in path.used and not is_answer
            if later in path.used and result_of(line) == result:
                return False
        return False

    def _carries_on(self, place: int, path: Path, solution: Expression) -> bool:
        """Whether the line takes one step more, as in `4 × 6 = 24, 24 × 1 = 24`."""
        line = self._lines[place]
        since = self._lines[max(path.used) + 1 : place]
        if (
            place < max(path.used)
            or any(each.apart and not each.mistake for each in since)
            or not takes(line, solution.value)
        ):
            return False
        gets_back = any(result_of(each) == solution.value for each in self._lines[place:])
        if len(path.used) == 1 and gets_back and _is_own_working(line, solution):
            return False
        return not (line.apart and (_is_score(line) or _is_check(line, solution)))

    def _misstates(self, place: int, path: Path, solution: Expression) -> bool:
        """Whether the line is the solution's own working, but false, and is never put right."""
        line = self._lines[place]
        if len(line.sides) < 2 or not _is_own_working(line, solution):
            return False
        with suppress(MistakeError):
            made = {evaluate(side).value for side in line.sides[:2]}
            later = self._lines[place + 1 :]
            is_false = len(made) > 1 and any(isinstance(side, Numeral) for side in line.sides[:2])
            return is_false and not any(
                result_of(each) in made - {result_of(line)} for each in later
            )
        return False


def has_every_card(line: Line, cards: tuple[int, ...]) -> bool:
    return len(cards) > 2 and any(sorted(values(side)) == sorted(cards) for side in line.sides)


def _is_own_working(line: Line, solution: Expression) -> bool:
    with suppress(MistakeError):
        for side in line.sides:
            if not isinstance(side, Numeral):
                return explains(evaluate(side), solution)
    return False


def _is_score(line: Line) -> bool:
    """Whether the line is full marks, as in `easy, 10/10`."""
    match line.sides:
        case (Binary(left=Numeral() as marks, sign="/", right=Numeral() as out_of),):
            return marks.value == out_of.value
    return False


def _is_check(line: Line, solution: Expression) -> bool:
    """Whether the line undoes the last step, as `21 ÷ 3 = 7` undoes `7 × 3`."""
    written = [value for side in line.sides for value in values(side)]
    others = [value for value in written if value != solution.value]
    is_one_step = len(written) == 3 and len(others) == 2 and result_of(line) in others
    return is_one_step and make_up(others, solution)
