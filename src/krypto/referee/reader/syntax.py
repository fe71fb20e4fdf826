"""Syntax trees: what was written, and where. They may hold what no game allows."""

from collections.abc import Iterator
from dataclasses import dataclass

from krypto.core.numbers import Value
from krypto.referee.verdict import Span


@dataclass(frozen=True)
class Numeral:
    value: Value
    written: str
    """In plain digits, as written: `44`, `.4`, `04`."""
    span: Span


@dataclass(frozen=True)
class Carried:
    """The result of the line above, unwritten, in a line such as `× 3 = 9`."""

    span: Span


@dataclass(frozen=True)
class Unary:
    sign: str
    """One of `-`, `√` and `!`."""
    operand: "Node"
    span: Span
    sign_span: Span


@dataclass(frozen=True)
class Binary:
    left: "Node"
    sign: str
    """One of `+ - * /`, `^`, or `mod` for any division that has a remainder."""
    right: "Node"
    span: Span
    sign_span: Span
    bracketed: bool = False


Node = Numeral | Carried | Unary | Binary
Line = tuple[Node, ...]
"""The sides of a line of working, which had equals signs between them."""


def walk(node: Node) -> Iterator[Node]:
    """Every node, in the order in which they are worked out."""
    if isinstance(node, Binary):
        yield from walk(node.left)
        yield from walk(node.right)
    elif isinstance(node, Unary):
        yield from walk(node.operand)
    yield node


def numerals(node: Node) -> list[Numeral]:
    """The numbers written, left to right."""
    if isinstance(node, Binary):
        return numerals(node.left) + numerals(node.right)
    if isinstance(node, Unary):
        return numerals(node.operand)
    return [node] if isinstance(node, Numeral) else []


def values(node: Node) -> list[Value]:
    return [numeral.value for numeral in numerals(node)]
