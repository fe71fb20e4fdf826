"""Playing one line of working, in every sense that it can bear.

`= 3 × 3` may simplify what came before it or run on from it, and a 3 may be a card or a result.
So the referee keeps every trail that is still true, and objects only when none is left.
"""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from krypto.core.expression import Expression
from krypto.core.numbers import Value
from krypto.core.position import Position
from krypto.referee.evaluate import evaluate, false_step, refuse_other_operations
from krypto.referee.literals import groupings, literal, mentions
from krypto.referee.parts import parts, restates
from krypto.referee.plays import plays
from krypto.referee.ranking import all_sound
from krypto.referee.reader.syntax import Binary, Line, Node, Numeral, Unary, numerals, values
from krypto.referee.verdict import TOO_MANY_STEPS, MistakeError, Reason, unreadable

MAX_EFFORT = 600
"""Numbers looked at and plays found, in all of an answer's readings. A usual one takes under 50."""

MOST_TRAILS = 8

_MOST_STARTS = 4


class Trail(NamedTuple):
    """One sense of the working so far."""

    position: Position
    latest: Expression | None = None
    """What the last side made."""
    shown: Node | None = None
    """The last side as it was written."""
    ran_on: bool = False
    """Whether an equals sign has been used to mean "and then"."""


class Effort:
    """No text can make the referee work for long."""

    def __init__(self, limit: int = MAX_EFFORT) -> None:
        self.limit, self.spent = limit, 0

    def spend(self, amount: int) -> None:
        self.spent += amount
        if self.spent > self.limit:
            raise unreadable(TOO_MANY_STEPS)


def play_line(line: Line, effort: Effort, trail: Trail) -> list[Trail]:
    """Where the line may lead, the likeliest first, or a `MistakeError`."""
    if line.mistake:
        raise line.mistake
    effort.spend(len(line.sides))
    for side in line.sides:
        refuse_other_operations(side, trail.position.rules)
    if found := all_sound(_starts(line), partial(_from_side, line, trail, effort)):
        return sorted(_pruned(found), key=lambda each: each.ran_on)
    raise MistakeError(
        Reason.WRONG_CARDS, "This step uses a number that you don't have.", line.span
    )


def _starts(line: Line) -> list[int]:
    """Which side may use the cards. Any before it announce its value: `21 = 7 × 3 = ...`."""
    sums = [place for place, side in enumerate(line.sides) if not isinstance(side, Numeral)]
    steps = [place for place in sums if not isinstance(line.sides[place], Unary)]  # not `= -2`
    return (steps or sums or [0])[:_MOST_STARTS]


def _from_side(line: Line, trail: Trail, effort: Effort, start: int) -> list[Trail]:
    sides = line.sides
    found = _play(sides[start], effort, trail)
    if len(sides) > 1 and not line.is_bare:
        # In -1 = 1 - 2, the -1 is not one that was on the table already.
        found = [each for each in found if each.position != trail.position]
    for side in sides[:start]:
        found = all_sound(found, partial(_announce, side, effort))
    for side in sides[start + 1 :]:
        found = _pruned(all_sound(found, partial(_continue, side, effort)))
    return found


def _play(side: Node, effort: Effort, trail: Trail) -> list[Trail]:
    def play(tree: Node) -> list[Trail]:
        effort.spend(len(values(tree)))
        found = plays(tree, trail.position)
        effort.spend(len(found))
        return [Trail(after, after.at(place), tree, trail.ran_on) for place, after in found]

    return all_sound(groupings(side, set(trail.position.values)), play)


def _continue(side: Node, effort: Effort, trail: Trail) -> list[Trail]:
    """After an equals sign, a side says the last result another way, or runs on from it."""
    assert trail.latest
    result = trail.latest.value
    restarts = isinstance(trail.shown, Numeral) and result in values(side)  # = 7 = 21 ÷ 7
    if isinstance(side, Numeral):
        return _simplify(side, effort, trail)
    if not (restarts or _starts_with(side, result)):
        try:
            return _simplify(side, effort, trail)
        except MistakeError as mistake:
            raise _slip_run_on_from(side, trail) or mistake from None
    simplified: list[Trail] = []
    with suppress(MistakeError):
        simplified = _simplify(side, effort, trail)
    try:
        return simplified + _play(side, effort, trail._replace(ran_on=True))
    except MistakeError:
        if not simplified:
            raise
        return simplified


def _slip_run_on_from(side: Node, trail: Trail) -> MistakeError | None:
    """In `8 + 24 = 31 − 11`, the 11 is a fresh card, so the 31 is meant as the result."""
    assert trail.latest and trail.shown
    if not (isinstance(side, Binary) and isinstance(trail.shown, Binary)) or literal(side):
        return None
    first, *others = numerals(side)
    unused = trail.position.without([trail.latest.value])
    if first.value == trail.latest.value or any(each.value not in unused for each in others):
        return None
    return false_step(trail.shown, trail.latest.value, first, first.value)


def _simplify(side: Node, effort: Effort, trail: Trail) -> list[Trail]:
    """The side as another way to write the last result, which uses up nothing."""
    assert trail.latest and trail.shown
    latest = trail.latest
    effort.spend(len(values(side)))
    if isinstance(side, Numeral):
        if side.value == latest.value:
            return [trail._replace(shown=side)]
        if " " in side.written and not trail.position.rules.fractions:
            # Where there are no mixed numbers, `= 33 11/33` is likelier to be two steps.
            raise unreadable("There is no sign between these numbers.", side.span)
        raise false_step(trail.shown, latest.value, side, side.value)
    # 4 × 6 = 24 × 1 is true, but it is a further step, and needs a 1.
    is_step = not literal(side) and mentions(side, latest.value)
    for tree in reversed(groupings(side, parts(latest))):
        with suppress(MistakeError):
            shown = evaluate(literal(tree) or tree)
            if shown.value == latest.value and (not is_step or restates(shown, latest)):
                return [trail._replace(shown=literal(tree) or tree)]
    stated = evaluate(literal(side) or side).value
    if stated == latest.value:
        return []
    raise false_step(trail.shown, latest.value, literal(side) or side, stated)


def _announce(side: Node, effort: Effort, trail: Trail) -> list[Trail]:
    return [trail] if _simplify(side, effort, trail) else []


def _pruned(found: list[Trail]) -> list[Trail]:
    """One trail for each set of numbers on the table, so that no text can make them multiply."""
    alike: dict[object, Trail] = {}
    for trail in found:
        alike.setdefault(
            (*sorted(trail.position.values), trail.latest and trail.latest.value), trail
        )
    return [*alike.values()][:MOST_TRAILS]


def _starts_with(side: Node, value: Value) -> bool:
    while isinstance(side, Binary):
        side = side.left
        if (number := literal(side)) and number.value == value:
            return True
    return False
