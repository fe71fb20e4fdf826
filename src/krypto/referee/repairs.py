"""Mending an answer whose idea is right. Each repair keeps the player's own numbers and steps."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, reduce

from krypto.core.expression import Expression, Number, Operation, combine, signs_of, terms
from krypto.core.numbers import Value, magnitude
from krypto.core.operations import FAMILY, INVERSE
from krypto.core.position import Position
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules
from krypto.referee.evaluate import ANYTHING, evaluate
from krypto.referee.reader.syntax import Line, values
from krypto.referee.solution import in_order
from krypto.referee.verdict import MistakeError, Reason, Verdict
from krypto.referee.working import Effort

_WITH_BRACKETS = "It works with brackets like this: {mended}."
_IN_ANOTHER_ORDER = "Your idea works in a different order: {mended}."


def with_repair(judge: Callable[[], Verdict], lines: list[Line], start: Position) -> Verdict:
    """Judges the lines. A mistake is followed by any right answer that its idea leads to."""
    try:
        return judge()
    except MistakeError as mistake:
        mendable = mistake.verdict.reason not in (Reason.WRONG_CARDS, Reason.UNREADABLE)
        if mendable and (found := _repair(lines, start.puzzle)):
            advice, mended = found
            mistake.verdict = mistake.verdict.followed_by(
                advice.format(mended=mended), mended=mended, fault=mistake.verdict.message
            )
        raise


def _repair(lines: list[Line], puzzle: Puzzle) -> tuple[str, str] | None:
    target, rules = puzzle.target, puzzle.rules
    mended: Expression | None
    for idea in _ideas(lines, puzzle):
        if idea.value != target:
            advice, mended = _WITH_BRACKETS, _rebracketed(idea, target, rules)
        elif _is_legal(idea, rules):
            break
        else:
            advice, mended = _IN_ANOTHER_ORDER, _reordered(idea)
        if mended and mended.value == target and _is_legal(mended, rules):
            return advice, mended.pretty()
    return None


def _ideas(lines: list[Line], puzzle: Puzzle) -> Iterator[Expression]:
    """The answer as one expression over all the cards, legal or not."""
    for side in (side for line in lines for side in line.sides):
        if sorted(values(side)) == sorted(puzzle.cards):
            with suppress(MistakeError):
                yield evaluate(side)
                return
    with suppress(MistakeError):
        for trail in in_order(lines, Position.dealt(replace(puzzle, rules=ANYTHING)), Effort()):
            if trail.position.values == (puzzle.target,):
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
    sign = FAMILY[expression.sign]
    first: list[Expression] = []
    last: list[Expression] = []
    for inverted, term in terms(expression, sign):
        if sign == "+":
            inverted ^= (term.value < 0) ^ (expression.value < 0)
        (last if inverted else first).append(_reordered(term))
    start = reduce(lambda left, right: combine(left, sign, right), first or [last.pop()])
    return reduce(lambda left, right: combine(left, INVERSE[sign], right), last, start)


def _rebracketed(expression: Expression, target: int, rules: Rules) -> Expression | None:
    """The same numbers and signs in the same order, bracketed so as to make the target."""
    numbers, signs = expression.numbers(), signs_of(expression)

    @cache
    def makes(start: int, end: int) -> dict[Value, Expression]:
        if start == end:
            return {numbers[start]: Number(numbers[start])}
        found: dict[Value, Expression] = {}
        for cut in reversed(range(start, end)):  # left to right first, as a calculator works
            rights = makes(cut + 1, end).values()
            for left in makes(start, cut).values():
                for right in rights:
                    if not rules.fault(left.value, signs[cut], right.value):
                        step = combine(left, signs[cut], right)
                        found.setdefault(step.value, step)
        return found

    return makes(0, len(signs)).get(target)
