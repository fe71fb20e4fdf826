"""The moves that one written expression stands for."""

from collections.abc import Callable, Iterator
from itertools import islice

from krypto.core.expression import Expression, Operation
from krypto.core.position import IllegalStepError, Move, Position
from krypto.core.wording import say, say_all, say_values, shortened
from krypto.referee.evaluate import illegal_step, not_an_operation
from krypto.referee.literals import literal
from krypto.referee.reader.syntax import Binary, Node, Numeral, Unary, numerals, walk, write
from krypto.referee.verdict import MistakeError, Reason

_MOST_PLAYS = 8

Play = tuple[int, Position]
"""The place of what an expression made, and the position that it leaves."""


def plays(node: Node, position: Position) -> list[Play]:
    """Each way to work out the tree from the numbers on the table, or a `MistakeError`."""
    mistakes: list[MistakeError] = []
    if found := list(islice(_play(node, position, (), mistakes), _MOST_PLAYS)):
        return found
    raise _missing_number(node, position) or mistakes[0]


def _play(
    node: Node, position: Position, held: tuple[int, ...], mistakes: list[MistakeError]
) -> Iterator[Play]:
    """Plays the tree without touching the places that are `held` for the steps around it."""
    if isinstance(node, Numeral):
        yield from _pick(position, held, lambda number: number.value == node.value)
    elif isinstance(node, Binary):
        for left, middle in _operand(node.left, position, held, mistakes):
            for right, ready in _operand(node.right, middle, (*held, left), mistakes):
                try:
                    yield right, ready.play(Move(left, node.sign, right))
                except IllegalStepError as error:
                    mistakes.append(illegal_step(node, error.fault, str(error)))
    else:
        mistakes.append(not_an_operation(node, position.rules))


def _operand(
    node: Node, position: Position, held: tuple[int, ...], mistakes: list[MistakeError]
) -> Iterator[Play]:
    yield from _play(node, position, held, mistakes)
    if isinstance(node, Binary):  # after 5 + 2 = 7, someone may write (5 + 2) × 3
        yield from _pick(position, held, lambda number: _spells_out(node, number))


def _pick(
    position: Position, held: tuple[int, ...], fits: Callable[[Expression], bool]
) -> Iterator[Play]:
    """Each different number that fits, the newest first."""
    picked = []
    for place, number in zip(position.places[::-1], position.table[::-1], strict=True):
        if place not in held and fits(number) and number not in picked:
            picked.append(number)
            yield place, position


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


def _missing_number(node: Node, position: Position) -> MistakeError | None:
    """The mistake for the first number in the tree that is not there to be used."""
    for part in walk(node):
        if isinstance(part, Unary):
            return not_an_operation(part, position.rules)
    unused = list(position.values)
    for numeral in numerals(node):
        if numeral.value not in unused:
            if numeral.value.denominator > 1 and not position.rules.fractions:
                message = "Fractions and decimals are not allowed. Use whole numbers."
                return MistakeError(Reason.FRACTION, message, numeral.span)
            return MistakeError(Reason.WRONG_CARDS, _why_missing(numeral, position), numeral.span)
        unused.remove(numeral.value)
    return None


def _why_missing(numeral: Numeral, position: Position) -> str:
    number, cards = shortened(write(numeral)), position.puzzle.cards
    copies = cards.count(numeral.value)
    if copies == 1:
        return f"You have used the {number} already. Each card can be used only once."
    if copies:
        return f"You have only {copies} cards with {number} on them. Each can be used only once."
    if any(step.value == numeral.value for step in position.steps):
        return f"You have already used the {number} that you made. It can be used only once."
    faces = {say(card) for card in cards}
    if any(number[:cut] in faces and number[cut:] in faces for cut in range(1, len(number))):
        return f"There is no {number} card, and cards can't be joined to make a bigger number."
    if position.steps:
        return f"You don't have {number} to use. You have {say_all(position.table)}."
    return f"There is no {number} card. Your cards are {say_values(cards)}."
