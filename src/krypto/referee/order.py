"""Steps written out of order, as by someone who works backwards from the target."""

from functools import cache
from typing import NamedTuple

from krypto.core.numbers import Value
from krypto.referee.evaluate import evaluate
from krypto.referee.literals import groupings, literal
from krypto.referee.reader.syntax import Line, Numeral, Unary, values, walk
from krypto.referee.verdict import MistakeError

_MOST_STATES = 300


class _Step(NamedTuple):
    line: Line
    needs: list[list[Value]]
    """The numbers that it takes, in each way to read its fractions and negatives."""
    makes: Value


def in_working_order(lines: list[Line], cards: tuple[int, ...]) -> list[Line]:
    """The lines so ordered that each number is made before it is used, or else as they are.

    This only suggests an order. Whether the steps are true and legal is judged afterwards.
    """
    remarks = [line for line in lines if _is_remark(line, cards)]
    working = [line for line in lines if line not in remarks]
    if not 1 < len(working) < len(cards):
        return lines
    try:
        made = [evaluate(line[-1]).value for line in working]
    except MistakeError:
        return lines
    steps = [
        _Step(line, _needs(line, made), value) for line, value in zip(working, made, strict=True)
    ]

    @cache
    def order(waiting: tuple[int, ...], table: tuple[Value, ...]) -> list[Line] | None:
        if not waiting or order.cache_info().misses > _MOST_STATES:
            return [] if len(table) == 1 else None
        for place in waiting:
            others = tuple(other for other in waiting if other != place)
            for numbers in steps[place].needs:
                if (rest := _without(numbers, table)) is not None:
                    later = order(others, tuple(sorted([*rest, steps[place].makes])))
                    if later is not None:
                        return [steps[place].line, *later]
        return None

    ordered = order(tuple(range(len(steps))), tuple(sorted(cards)))
    if ordered is None or len(ordered) < len(steps) or ordered == working:
        return lines
    return ordered + remarks


def _is_remark(line: Line, cards: tuple[int, ...]) -> bool:
    """Whether the line is no step, but a bare number or a summary of all the steps."""
    return all(isinstance(side, Numeral) for side in line) or any(
        sorted(values(side)) == sorted(cards) for side in line
    )


def _needs(line: Line, made: list[Value]) -> list[list[Value]]:
    sums = [side for side in line if not literal(side)] or line
    trees = (tree for side in sums[:2] for tree in groupings(side, made))
    needs = [values(tree) for tree in trees if not any(isinstance(n, Unary) for n in walk(tree))]
    if len(sums) > 1:  # with running equals signs, each side starts with the last one's result
        needs.append(values(sums[0]) + [value for side in sums[1:] for value in values(side)[1:]])
    return [numbers for numbers in needs if len(numbers) > 1]


def _without(numbers: list[Value], table: tuple[Value, ...]) -> list[Value] | None:
    rest = list(table)
    for number in numbers:
        if number not in rest:
            return None
        rest.remove(number)
    return rest
