"""Finding a solution among the lines. Tries, plans and summaries may stand around it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import permutations
from typing import NamedTuple

from krypto.core.numbers import Value, are_natural
from krypto.core.position import Position
from krypto.referee.evaluate import evaluate
from krypto.referee.other_lines import OtherLines, Solution
from krypto.referee.parts import explains, make_up
from krypto.referee.ranking import all_sound
from krypto.referee.reader.syntax import Line, Node, Numeral, values
from krypto.referee.verdict import MistakeError
from krypto.referee.working import MOST_TRAILS, Effort, Trail, play_line

_GLANCES_IN_A_PLAY = 6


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
                self._effort.spend(len(self._unused(path)) // _GLANCES_IN_A_PLAY)
                solution = _FromCards(path.trail.position)
                if not any(OtherLines(self._lines, self._whole, path.used, solution).spoiling()):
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


def has_every_card(line: Line, cards: tuple[int, ...]) -> bool:
    return len(cards) > 2 and any(sorted(values(side)) == sorted(cards) for side in line.sides)


class _FromCards(Solution):
    def __init__(self, finished: Position) -> None:
        self._expression = finished.table[0]
        self.size, self.total = len(finished.puzzle.cards), self._expression.value
        self.made = {step.value for step in finished.steps}

    def work_out(self, side: Node) -> Value:
        return evaluate(side).value

    def is_own_working(self, side: Node) -> bool:
        return explains(evaluate(side), self._expression)

    def ends_with(self, numbers: list[Value]) -> bool:
        return make_up(numbers, self._expression)
