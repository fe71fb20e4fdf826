"""From the tokens of a line to syntax trees, by recursive descent."""

from dataclasses import replace

from krypto.core.errors import quoted
from krypto.core.operations import printed
from krypto.referee.reader.layout import is_value
from krypto.referee.reader.syntax import Binary, Carried, Node, Numeral, Unary
from krypto.referee.reader.tokens import Token
from krypto.referee.verdict import MistakeError, around, unreadable

# These keep recursion shallow and judging quick. No real answer comes near them.
MAX_DEPTH = 50
MAX_SIDE = 100


def parse_line(tokens: list[Token], may_carry: bool) -> tuple[Node, ...]:
    """The sides of a line, or a `MistakeError`. If it `may_carry`, it can start with a sign."""
    for token in tokens:
        if token.kind == "word":
            raise unknown_word(token)
    _check_brackets(tokens)
    sides = _sides(tokens)
    carries = may_carry and tokens[0].kind != "=" and _carries_on(sides)
    return tuple([_Parser(side).side(carries and side is sides[0]) for side in sides])


def unknown_word(word: Token) -> MistakeError:
    message = f"I can't read {quoted(word.text)} in this step. Use numbers, + − × ÷ and brackets."
    return unreadable(message, word.span)


def is_result(tokens: list[Token]) -> bool:
    """Whether the tokens are a number that could not be a step, as `8/3` could."""
    return is_value(tokens) and all(token.kind != "/" for token in tokens)


def _sides(tokens: list[Token]) -> list[list[Token]]:
    sides: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind == "=":
            sides.append([])
        else:
            sides[-1].append(token)
    return [side for side in sides if side]


def _carries_on(sides: list[list[Token]]) -> bool:
    """Whether a line starts with a sign. `- 7 = 16` does, but `-5 + 7` and `-5 = 3 - 8` do not."""
    sign = sides[0][0]
    if sign.kind != "-" or sign.text not in ("-", "minus", "negative"):
        return sign.kind in ("+", "-", "*", "/", "^", "raised")
    return len(sides[0]) == 2 and all(map(is_result, sides[1:2]))


def _check_brackets(tokens: list[Token]) -> None:
    opened: list[Token] = []
    for token in tokens:
        if token.kind == "(":
            opened.append(token)
            if len(opened) > MAX_DEPTH:
                raise unreadable("There are too many brackets here.", token.span)
        elif token.kind == ")":
            if not opened:
                raise unreadable("A bracket closes here, but it was never opened.", token.span)
            opened.pop()
        elif token.kind == "=" and opened:
            break
    if opened:
        raise unreadable("A bracket opens here, but it is never closed.", opened[-1].span)


class _Parser:
    """Reads one side of an equals sign, whose brackets are known to match."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.place = 0

    def side(self, carries: bool) -> Node:
        first = self.tokens[0].span
        if len(self.tokens) == 1 and self.tokens[0].kind == "number" and not carries:
            return self._atom()  # half of all sides are a bare result
        if sum(token.kind not in ("(", ")") for token in self.tokens) > MAX_SIDE:
            whole = around(first, self.tokens[-1].span)
            raise unreadable("There are too many numbers and signs here.", whole)
        node = self._sum(Carried(first) if carries else None)
        if self.place < len(self.tokens):
            raise self._missing_number()
        return node

    def _sum(self, start: Node | None = None) -> Node:
        if start is None:
            self._take("+")  # +5 is 5
        node = self._product(start)
        while sign := self._take("+", "-"):
            node = _join(node, sign, self._product())
        return node

    def _product(self, start: Node | None = None) -> Node:
        node = self._powers(start) if start else self._factor()
        while sign := self._take("*", "/", "mod") or self._implied_times():
            node = _join(node, sign, self._factor())
        return node

    def _implied_times(self) -> Token | None:
        if not (token := self._peek("number", "carried", "(", "√")):
            return None
        before = self.tokens[self.place - 1]
        if token.kind in ("number", "carried") and before.kind != ")":
            raise unreadable(
                f"There is no sign between {quoted(before.text)} and {quoted(token.text)}.",
                around(before.span, token.span),
            )
        return token._replace(kind="*")

    def _factor(self) -> Node:
        if sign := self._take("-", "√"):
            operand = self._factor()
            return Unary(sign.kind, operand, around(sign.span, operand.span), sign.span)
        return self._powers(self._atom())

    def _powers(self, node: Node) -> Node:
        while sign := self._take("!", "raised", "^"):
            if sign.kind == "!":
                node = Unary("!", node, around(node.span, sign.span), sign.span)
            elif sign.kind == "raised":
                power = Numeral(sign.value, str(sign.value), sign.span)
                node = _join(node, sign._replace(kind="^"), power)
            else:
                node = _join(node, sign, self._factor())
        return node

    def _atom(self) -> Node:
        if number := self._take("number"):
            written = str(number.value) if number.text[0].isalpha() else number.text
            return Numeral(number.value, written, number.span)
        if pronoun := self._take("carried"):
            return Carried(pronoun.span)
        if not (opening := self._take("(")):
            raise self._missing_number()
        node = self._sum()
        closing = self._take(")") or opening
        if isinstance(node, Binary):
            return replace(node, span=around(opening.span, closing.span), bracketed=True)
        return replace(node, span=around(opening.span, closing.span))

    def _missing_number(self) -> MistakeError:
        at_end = self.place == len(self.tokens)
        token = self.tokens[self.place - at_end]
        sign = quoted(printed(token.text))
        message = (
            f"A number is missing after {sign}."
            if at_end
            else f"A number is missing before {sign}."
        )
        return unreadable(message, token.span)

    def _peek(self, *kinds: str) -> Token | None:
        if self.place < len(self.tokens) and self.tokens[self.place].kind in kinds:
            return self.tokens[self.place]
        return None

    def _take(self, *kinds: str) -> Token | None:
        token = self._peek(*kinds)
        self.place += token is not None
        return token


def _join(left: Node, sign: Token, right: Node) -> Binary:
    return Binary(left, sign.kind, right, around(left.span, sign.span, right.span), sign.span)
