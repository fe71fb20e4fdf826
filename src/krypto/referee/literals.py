"""Fractions and negatives written without brackets.

In `8 ÷ 1/3`, the `1/3` may be two cards and a sign, or one number made earlier.
"""

from collections.abc import Collection
from dataclasses import replace

from krypto.core.numbers import Value, are_natural
from krypto.core.operations import calculate
from krypto.referee.reader.syntax import Binary, Node, Numeral, Unary, numerals, walk
from krypto.referee.verdict import around

_MOST_GROUPINGS = 16


def groupings(node: Node, known: Collection[Value]) -> list[Node]:
    """The tree as written, then each way to see `known` values in it as single numbers."""
    if are_natural(known):
        return [node]
    return _groupings(node, known)


def _groupings(node: Node, known: Collection[Value]) -> list[Node]:
    found: list[Node] = [node]
    if isinstance(node, Binary):
        lefts, rights = _groupings(node.left, known), _groupings(node.right, known)
        if len(lefts) > 1 or len(rights) > 1:
            found = [replace(node, left=left, right=right) for left in lefts for right in rights]
        above = node.left
        if isinstance(above, Binary) and above.sign in "*/" and not above.bracketed:
            span = around(above.right.span, node.right.span)
            tail = literal(replace(node, left=above.right, span=span))
            if tail and tail.value in known:
                # `above.left` is two levels down, so it is not regrouped afresh.
                heads = [left.left for left in lefts if isinstance(left, Binary)]
                found += [
                    replace(above, left=head, right=tail, span=node.span, bracketed=node.bracketed)
                    for head in dict.fromkeys(heads)
                ]
    if not isinstance(node, Numeral) and (whole := literal(node)) and whole.value in known:
        found.append(whole)
    half = _MOST_GROUPINGS // 2
    return found if len(found) <= _MOST_GROUPINGS else found[:half] + found[-half:]


def literal(node: Node) -> Numeral | None:
    """The tree as one number, if it is written like one: `7`, `-5`, `8/3`, `-8/3`."""
    match node:
        case Numeral():
            return node
        case Unary(sign="-", operand=operand):
            if (number := literal(operand)) and number.value > 0:
                return Numeral(-number.value, f"-{number.written}", node.span)
        case Binary(left=Numeral() | Unary() as left, sign="/", right=Numeral() as bottom):
            top = literal(left)
            if not top or not bottom.value or top.value.denominator * bottom.value.denominator > 1:
                return None
            value = calculate(top.value, "/", bottom.value)
            if value.denominator > 1:
                return Numeral(value, f"{top.written}/{bottom.written}", node.span)
    return None


def mentions(node: Node, value: Value) -> bool:
    """Whether the value is one of the numbers written in the tree. `-7` does not mention 7."""
    negated = [each.operand for each in walk(node) if isinstance(each, Unary) and each.sign == "-"]
    return any(
        number.value == value and number not in negated
        for tree in groupings(node, {value})
        for number in numerals(tree)
    )
