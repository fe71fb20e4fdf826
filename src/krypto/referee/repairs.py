"""Mending an answer whose idea is right. Each repair keeps the player's own numbers and steps."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce

from krypto.core.expression import Expression, Number, Operation, combine
from krypto.core.numbers import Value, magnitude
from krypto.core.rules import Rules
from krypto.referee.evaluate import ANYTHING, evaluate
from krypto.referee.parts import terms
from krypto.referee.reader.syntax import Line
from krypto.referee.verdict import Refusal
from krypto.referee.working import Follower


def repair(
    lines: list[Line], cards: tuple[int, ...], target: int, rules: Rules
) -> tuple[str, Expression] | None:
    """Some advice, and the right answer that it leads to."""
    mended: Expression | None
    for idea in _ideas(lines, cards, target):
        if idea.value == target:
            if _is_legal(idea, rules):
                return None
            advice, mended = "Your idea works in a different order:", _reordered(idea)
        else:
            advice, mended = "It works with brackets like this:", _rebracketed(idea, target, rules)
        if mended and mended.value == target and _is_legal(mended, rules):
            return advice, mended
    return None


def _ideas(lines: list[Line], cards: tuple[int, ...], target: int) -> Iterator[Expression]:
    """The answer as one expression over all the cards, legal or not."""
    for line in lines:
        for side in line:
            with suppress(Refusal):
                whole = evaluate(side)
                if sorted(map(magnitude, whole.numbers())) == sorted(cards):
                    yield whole
                    return
    with suppress(Refusal):
        for trail in Follower(cards, ANYTHING).trails(lines):
            if len(trail.position.table) == 1 and trail.position.table[0].value == target:
                yield trail.position.table[0]


def _is_legal(expression: Expression, rules: Rules) -> bool:
    return min(expression.numbers()) >= 0 and not any(
        rules.fault(step.left.value, step.sign, step.right.value)
        for step in expression.operations()
    )


def _reordered(expression: Expression) -> Expression:
    """The same size of value, adding before it takes away and multiplying before it divides."""
    if not isinstance(expression, Operation):
        return Number(magnitude(expression.value))
    sign, inverse = "+-" if expression.sign in "+-" else "*/"
    first: list[Expression] = []
    last: list[Expression] = []
    for inverted, term in terms(expression, sign):
        if sign == "+":
            inverted ^= (term.value < 0) ^ (expression.value < 0)
        (last if inverted else first).append(_reordered(term))
    start = reduce(lambda left, right: combine(left, sign, right), first or [last.pop()])
    return reduce(lambda left, right: combine(left, inverse, right), last, start)


def _rebracketed(expression: Expression, target: int, rules: Rules) -> Expression | None:
    """The same numbers and signs in the same order, bracketed so as to make the target."""
    numbers, signs = expression.numbers(), _signs(expression)

    def values(start: int, end: int) -> dict[Value, Expression]:
        if start == end:
            return {numbers[start]: Number(numbers[start])}
        found: dict[Value, Expression] = {}
        for cut in reversed(range(start, end)):  # left to right first, as a calculator works
            rights = values(cut + 1, end).values()
            for left in values(start, cut).values():
                for right in rights:
                    if not rules.fault(left.value, signs[cut], right.value):
                        step = combine(left, signs[cut], right)
                        found.setdefault(step.value, step)
        return found

    return values(0, len(signs)).get(target)


def _signs(expression: Expression) -> str:
    if not isinstance(expression, Operation):
        return ""
    return _signs(expression.left) + expression.sign + _signs(expression.right)
