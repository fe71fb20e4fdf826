"""What each line says that it makes, and the unwritten results that later lines take from it."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from krypto.core.numbers import Value
from krypto.core.wording import say
from krypto.referee.evaluate import evaluate
from krypto.referee.literals import groupings, literal, mentions
from krypto.referee.reader.syntax import Binary, Carried, Line, Node, Numeral, walk
from krypto.referee.verdict import MistakeError, unreadable


def result_of(line: Line) -> Value | None:
    """The result that the line states, true or not, or else what its last side comes to."""
    if not line.sides:
        return None
    last, first = line.sides[-1], line.sides[0]
    with suppress(MistakeError):
        return evaluate(literal(last) or (len(line.sides) == 2 and literal(first)) or last).value
    return None


def takes(line: Line, value: Value | None, known: Collection[Value] = ()) -> bool:
    """Whether the line uses this number in a step, and not as part of a `known` one, like 7/3."""
    steps = (side for side in line.sides if line.mistake or not isinstance(side, Numeral))
    return value is not None and any(
        all(mentions(each, value) for each in groupings(side, known)) for side in steps
    )


def with_results_written(lines: list[Line], waiting: list[Value]) -> list[Line]:
    """The lines, with a number for each "it" and "them", and before each leading sign.

    `waiting` holds the results that were made before the first line.
    """
    written = []
    for line in lines:
        needed = sum(isinstance(node, Carried) for side in line.sides for node in walk(side))
        if needed > len(waiting):
            mistake = unreadable("I can't tell which number this step starts from.", line.span)
            line = replace(line, sides=(), mistake=mistake)
        elif needed:
            numbers = sorted(waiting[-needed:])
            line = replace(line, sides=tuple(_filled(side, numbers) for side in line.sides))
        written.append(line)
        if (result := result_of(line)) is not None and not (line.is_bare and result in waiting):
            waiting = [*(value for value in waiting[-8:] if not takes(line, value)), result]
    return written


def _filled(node: Node, numbers: list[Value]) -> Node:
    """The larger of two numbers goes first, so that "subtract them" stays above zero."""
    if isinstance(node, Binary):
        return replace(node, left=_filled(node.left, numbers), right=_filled(node.right, numbers))
    if not isinstance(node, Carried):
        return node
    value = numbers.pop()
    return Numeral(value, say(value), node.span)
