"""The numbers on the table, and what one expression does to them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from krypto.core.expression import Expression, Number, Operation
from krypto.core.rules import Rules
from krypto.referee.evaluate import apply, not_an_operation
from krypto.referee.literals import literal
from krypto.referee.reader.syntax import Binary, Node, Numeral, Unary, numerals, walk
from krypto.referee.verdict import Reason, Refusal
from krypto.referee.wording import say, say_all


@dataclass(frozen=True)
class Position:
    """Where some unfinished work has got to."""

    table: tuple[Expression, ...]
    """The unused cards in the hand's order, then the unused results, oldest first."""
    steps: tuple[Operation, ...] = ()

    @classmethod
    def dealt(cls, cards: tuple[int, ...]) -> Self:
        return cls(tuple(map(Number, cards)))

    @property
    def cards(self) -> list[Expression]:
        """Every card of the hand, used or not."""
        return [Number(card) for number in self.table for card in number.numbers()]

    def without(self, number: Expression) -> "Position":
        place = self.table.index(number)
        return Position(self.table[:place] + self.table[place + 1 :], self.steps)


Play = tuple[Expression, Position]
"""What an expression made, and the position that it leaves."""


def plays(node: Node, position: Position, rules: Rules) -> list[Play]:
    """Each way to work out the tree from the numbers on the table, or a `Refusal`."""
    found: list[Play] = []
    faults: list[Refusal] = []
    for made, rest in _draw(node, position, rules, faults, whole=True):
        in_place = isinstance(node, Numeral)
        found.append((made, position if in_place else Position((*rest.table, made), rest.steps)))
    if found:
        return found
    raise _missing_number(node, position, rules) or faults[0]


def _draw(
    node: Node, position: Position, rules: Rules, faults: list[Refusal], whole: bool = False
) -> Iterator[Play]:
    """Takes the tree's numbers off the table, the newest first where two are equal."""
    if isinstance(node, Numeral):
        yield from _take([old for old in position.table if old.value == node.value], position)
    elif isinstance(node, Binary):
        for left, middle in _draw(node.left, position, rules, faults):
            for right, rest in _draw(node.right, middle, rules, faults):
                try:
                    step = apply(node, left, right, rules)
                except Refusal as fault:
                    faults.append(fault)
                else:
                    yield step, Position(rest.table, (*rest.steps, step))
        if not whole:  # after 5 + 2 = 7, someone may write (5 + 2) × 3
            yield from _take([old for old in position.table if _spells_out(node, old)], position)
    else:
        faults.append(not_an_operation(node, rules))


def _take(matches: list[Expression], position: Position) -> list[Play]:
    different = dict.fromkeys(reversed(matches)) if len(matches) > 1 else matches
    return [(old, position.without(old)) for old in different]


def _spells_out(node: Node, result: Expression) -> bool:
    """Whether the tree is the very working that made the result."""
    if (number := literal(node)) and number.value == result.value:
        return True
    if not isinstance(node, Binary) or not isinstance(result, Operation):
        return False
    ways = [(node.left, node.right), (node.right, node.left)][: 2 if node.sign in "+*" else 1]
    return node.sign == result.sign and any(
        _spells_out(left, result.left) and _spells_out(right, result.right) for left, right in ways
    )


def _missing_number(node: Node, position: Position, rules: Rules) -> Refusal | None:
    """The refusal for the first number in the tree that is not there to be used."""
    for part in walk(node):
        if isinstance(part, Unary):
            return not_an_operation(part, rules)
    unused = [number.value for number in position.table]
    for numeral in numerals(node):
        if numeral.value not in unused:
            if numeral.value.denominator > 1 and not rules.fractions:
                message = "Fractions and decimals are not allowed. Use whole numbers."
                return Refusal(Reason.FRACTION, message, numeral.span)
            return Refusal(Reason.WRONG_CARDS, _why_missing(numeral, position), numeral.span)
        unused.remove(numeral.value)
    return None


def _why_missing(numeral: Numeral, position: Position) -> str:
    number, cards = say(numeral.value), position.cards
    copies = cards.count(Number(numeral.value))
    if copies == 1:
        return f"You have used the {number} already. Each card can be used only once."
    if copies:
        return f"You have only {copies} cards with {number} on them. Each can be used only once."
    if any(step.value == numeral.value for step in position.steps):
        return f"You have used the {number} that you made already. It can be used only once."
    faces = {say(card) for card in cards}
    if any(number[:cut] in faces and number[cut:] in faces for cut in range(1, len(number))):
        return f"There is no {number} card, and cards can't be joined to make a bigger number."
    if position.steps:
        return f"You don't have {number} to use. You have {say_all(position.table)}."
    return f"There is no {number} card. Your cards are {say_all(cards)}."
