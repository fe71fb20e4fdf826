"""Following lines of working, in every sense that they can bear.

`= 3 × 3` may simplify what came before it or run on from it, and a 3 may be a card or a result.
So the referee keeps every trail that is still true, and objects only when none is left.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from krypto.core.expression import Expression, Number
from krypto.core.numbers import Value
from krypto.core.position import Position
from krypto.referee.evaluate import evaluate, false_step, refuse_other_operations
from krypto.referee.literals import groupings, literal
from krypto.referee.parts import explains, parts, restates
from krypto.referee.plays import plays
from krypto.referee.reader.syntax import Binary, Carried, Line, Node, Numeral, Unary, values
from krypto.referee.verdict import TOO_MANY_STEPS, MistakeError, Reason, around, unreadable

T = TypeVar("T")

_NOTHING = Number(0)
_MOST_EFFORT = 2000  # numbers looked at and plays found. A usual answer takes under 100.
_MOST_STARTS = 6
_MOST_TRAILS = 24
_MOST_ALIKE = 3  # trails with the same values on the table, which differ only in how they came


@dataclass(frozen=True)
class Trail:
    """One sense of the working so far."""

    position: Position
    latest: Expression = _NOTHING
    """What the last side made."""
    shown: Expression = _NOTHING
    """The last side as it was written."""
    ran_on: bool = False
    """Whether an equals sign has been used to mean "and then"."""
    summarised: bool = False
    """Whether the whole answer has been given as one expression."""


class Follower:
    """Follows the readings of one answer, with a limit on the effort spent on them all."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.cards = start.puzzle.cards
        self._effort = 0

    def trails(self, lines: list[Line]) -> list[Trail]:
        """Where the lines may lead, likeliest first. The first mistake is raised."""
        found = [Trail(self.start, self.start.steps[-1] if self.start.steps else _NOTHING)]
        for line in lines:
            found = self._after(line, found)
        return found

    def _after(self, line: Line, found: list[Trail]) -> list[Trail]:
        """Where one more line leads from these trails."""
        for side in line:
            refuse_other_operations(side, self.start.rules)
        if found := _pruned(_any_of(_starts(line), partial(self._from_side, found, line))):
            return found
        span = around(*(side.span for side in line))
        raise MistakeError(Reason.WRONG_CARDS, "This step uses a number that you don't have.", span)

    def _from_side(self, found: list[Trail], line: Line, start: int) -> list[Trail]:
        found = _any_of(found, partial(self._begin, line[start]))
        if len(line) > 1 and not isinstance(line[start], Numeral):
            # In -1 = 1 - 2, the -1 is not one that was on the table already.
            found = [trail for trail in found if not isinstance(trail.shown, Number)]
        found = _pruned(found)
        for side in line[:start]:
            found = _any_of(found, partial(_announce, side))
        for side in line[start + 1 :]:
            found = _pruned(_any_of(found, partial(self._continue, side)))
        return found

    def _spend(self, effort: int) -> None:
        self._effort += effort
        if self._effort > _MOST_EFFORT:
            raise unreadable(TOO_MANY_STEPS)

    def _begin(self, side: Node, trail: Trail) -> list[Trail]:
        """A line makes something new, or starts again from the cards, or goes over the answer."""
        self._spend(len(values(side)))
        side = _with_carried(side, trail.latest.value)
        senses = (self._play, self._start_again, self._go_over)
        return _any_of(senses, lambda sense: sense(side, trail))

    def _continue(self, side: Node, trail: Trail) -> list[Trail]:
        """After an equals sign, a side runs on from the last result or says it another way."""
        self._spend(len(values(side)))
        return _any_of((self._run_on, _simplify), lambda sense: sense(side, trail))

    def _play(self, side: Node, trail: Trail) -> list[Trail]:
        def play(tree: Node) -> list[Trail]:
            found = plays(tree, trail.position)
            self._spend(len(found))
            whole = trail.summarised or self._uses_every_card(tree)
            return [
                Trail(after, after.at(place) or _NOTHING, evaluate(tree), trail.ran_on, whole)
                for place, after in found
            ]

        known = set(trail.position.values)
        return _any_of(groupings(side, known), play, blame=-1)

    def _start_again(self, side: Node, trail: Trail) -> list[Trail]:
        if not trail.position.steps or not self._uses_every_card(side):
            return []
        found = self._play(side, replace(trail, position=Position.dealt(self.start.puzzle)))
        results = [number for number in trail.position.table if not isinstance(number, Number)]
        if not any(_mentions(side, result.value) for result in results):
            return found
        # 1 × 4 = 4, then 4 + 1 + 2, uses the 1 twice. It is no summary, and no fresh start.
        return [new for new in found if _sums_up(new.latest, results)]

    def _go_over(self, side: Node, trail: Trail) -> list[Trail]:
        answer, *others = trail.position.table
        if others:
            return []
        if len(self.cards) == 2 and _mentions(side, answer.value) and evaluate(side) != answer:
            return []  # with two cards, a summary looks just like one step too many
        found = []
        for tree in groupings(side, parts(answer)):
            shown = evaluate(tree)
            if self._uses_every_card(tree) and shown.value == answer.value:
                found.append(replace(trail, latest=answer, shown=shown, summarised=True))
            elif trail.summarised and explains(shown, answer):
                found.append(replace(trail, latest=shown, shown=shown))
            # One more step, such as 21 × 1, would be using a card twice.
            elif answer.value not in shown.numbers() and restates(shown, answer):
                found.append(replace(trail, latest=answer, shown=shown))
        return found

    def _run_on(self, side: Node, trail: Trail) -> list[Trail]:
        result = trail.latest.value
        restarts = isinstance(trail.shown, Number) and result in values(side)  # = 7 = 21 ÷ 7
        if isinstance(side, Numeral) or not (restarts or _starts_with(side, result)):
            return []
        ran_on = replace(trail, ran_on=True)
        return _any_of((self._play, self._go_over), lambda sense: sense(side, ran_on))

    def _uses_every_card(self, side: Node) -> bool:
        return sorted(values(side)) == sorted(self.cards)


def _starts(line: Line) -> list[int]:
    """Which side may use the cards. Any before it announce its value: `21 = 7 × 3 = ...`."""
    sums = [place for place, side in enumerate(line) if not isinstance(side, Numeral)]
    sums.sort(key=lambda place: isinstance(line[place], Unary))
    return sums[:_MOST_STARTS] or [0]


def _simplify(side: Node, trail: Trail) -> list[Trail]:
    """The side as another way to write the last result, which uses up nothing."""
    latest = trail.latest
    if isinstance(side, Numeral) and side.value == latest.value:
        return [replace(trail, shown=Number(side.value))]
    trees = groupings(side, parts(latest))
    # 4 × 6 = 24 × 1 is true, but it is a further step, and needs a 1.
    is_step = not literal(side) and _mentions(side, latest.value)
    for tree in reversed(trees):
        with suppress(MistakeError):
            shown = evaluate(literal(tree) or tree)
            if shown.value == latest.value and (not is_step or restates(shown, latest)):
                return [replace(trail, shown=shown)]
    stated = evaluate(literal(side) or side)
    if stated.value == latest.value:
        return []
    raise false_step(trail.shown, stated, side)


def _announce(side: Node, trail: Trail) -> list[Trail]:
    return [trail] if _simplify(side, trail) else []


def _any_of(
    options: Iterable[T], attempt: Callable[[T], list[Trail]], blame: int = 0
) -> list[Trail]:
    """Every trail that any option leads to. If there is none, one option's mistake stands."""
    found: list[Trail] = []
    mistakes: list[MistakeError] = []
    for option in options:
        try:
            found += attempt(option)
        except MistakeError as mistake:
            mistakes.append(mistake)
    if mistakes and not found:
        raise mistakes[blame]
    return found


def _pruned(found: list[Trail]) -> list[Trail]:
    """Few enough trails that no text can make them multiply."""
    if len(found) < 2:
        return found
    seen: Counter[object] = Counter()
    kept = []
    for trail in dict.fromkeys(found):
        table = sorted(trail.position.values)
        likeness = (*table, trail.latest.value, trail.summarised)
        seen[likeness] += 1
        if seen[likeness] <= _MOST_ALIKE:
            kept.append(trail)
    return kept[:_MOST_TRAILS]


def _mentions(side: Node, value: Value) -> bool:
    return any(value in values(tree) for tree in groupings(side, {value}))


def _sums_up(whole: Expression, results: list[Expression]) -> bool:
    """Whether the results are parts of the whole, which is more than a single step."""
    return len(whole.numbers()) > 2 and all(explains(result, whole) for result in results)


def _starts_with(side: Node, value: Value) -> bool:
    while isinstance(side, Binary):
        side = side.left
        if (number := literal(side)) and number.value == value:
            return True
    return False


def _with_carried(side: Node, value: Value) -> Node:
    if isinstance(side, Binary):
        return replace(side, left=_with_carried(side.left, value))
    return Numeral(value, "", side.span) if isinstance(side, Carried) else side
