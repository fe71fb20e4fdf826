"""Syntax trees: what was written, and where. They may hold what no game allows."""

from collections.abc import Iterator
from dataclasses import dataclass

from krypto.core.numbers import Value
from krypto.core.operations import printed
from krypto.referee.verdict import MistakeError, Span


@dataclass(frozen=True)
class Numeral:
    value: Value
    written: str
    """Its digits, as they were written: `44`, `.4`, `04`."""
    span: Span


@dataclass(frozen=True)
class Carried:
    """An earlier result that is not written, as in `× 3 = 9` and "multiply them"."""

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


@dataclass(frozen=True)
class Line:
    """A line of working. One that cannot be read has a mistake, and only its numbers for sides."""

    sides: tuple[Node, ...]
    """What stood between its equals signs."""
    span: Span
    apart: bool = False
    """Whether prose stands between it and the line before."""
    mistake: MistakeError | None = None

    @property
    def is_bare(self) -> bool:
        """Whether it takes no step, and only names a number."""
        return not self.mistake and all(isinstance(side, Numeral) for side in self.sides)

    def __str__(self) -> str:
        return " = ".join(map(write, self.sides))


@dataclass(frozen=True)
class Reading:
    """One sense of a text."""

    lines: list[Line]
    passed_over: bool
    """Whether any prose, or any number, was left out."""
    doubt: MistakeError | None
    """It points at a word that may be meant as a sign. That matters only if nothing is solved."""


def write(node: Node) -> str:
    """The tree with printed signs, and with its numbers and brackets as they were typed."""
    if isinstance(node, Numeral):
        return printed(node.written).replace("÷", "/")
    if isinstance(node, Binary):
        text = f"{write(node.left)} {printed(node.sign)} {write(node.right)}"
        return f"({text})" if node.bracketed else text
    if isinstance(node, Unary):
        operand = write(node.operand)
        return f"{operand}!" if node.sign == "!" else f"{printed(node.sign)}{operand}"
    return "…"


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
