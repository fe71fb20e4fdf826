"""Which brackets are arithmetic. One that holds words is an aside, and never a product."""

from itertools import pairwise

from krypto.referee.reader.tokens import EDGE, ENDS_A_VALUE, PROSE, SIGNS, STARTS_A_VALUE, Token
from krypto.referee.verdict import around


def without_asides(tokens: list[Token]) -> tuple[list[Token], bool]:
    """The tokens, and whether there was an aside. Brackets round whole steps become breaks."""
    kept: list[Token] = []
    opened: list[int] = []
    had_aside = False
    for token, after in pairwise([*tokens, EDGE]):
        kept.append(token)
        if token.kind == "(":
            opened.append(len(kept) - 1)
        elif token.kind == ")" and opened:
            start = opened.pop()
            before = [EDGE, EDGE, *kept[max(0, start - 2) : start]]
            role = _role(kept[start + 1 : -1], before[-1], after)
            if role == "steps":
                kept[start], kept[-1] = (kept[at]._replace(kind="break") for at in (start, -1))
            elif role == "aside":
                aside = Token("word", "(…)", around(kept[start].span, token.span), True)
                kept[start:] = [] if _is_inside_a_step(before, after) else [aside]
                had_aside = True
    return _fractions(kept), had_aside


def _is_dash(token: Token) -> bool:
    return token.text == "-" and token.spaced


def _is_inside_a_step(before: list[Token], after: Token) -> bool:
    """Whether the step goes on past an aside, as in `(5 + 2) (that is 7) × 3`."""
    if before[-1].kind in ENDS_A_VALUE:
        return before[-2].kind != "=" and after.kind in (*SIGNS, "=", ")") and not _is_dash(after)
    wants_number = before[-1].kind in (*SIGNS, "=") and not _is_dash(before[-1])
    return wants_number and after.kind in STARTS_A_VALUE and not before[-1].worded


def _role(inside: list[Token], before: Token, after: Token) -> str:
    """What a bracket holds: a `value`, whole `steps`, or an `aside`."""
    kinds = [token.kind for token in inside]
    holds = set(kinds)
    if "=" in holds and holds.isdisjoint(PROSE):
        return "steps" if "number" in holds else "aside"
    has_step = any(
        sign in SIGNS and left in ENDS_A_VALUE and right in STARTS_A_VALUE
        for left, sign, right in zip(kinds, kinds[1:], kinds[2:], strict=False)
    )
    signs = [each for each in (before, after) if each.kind in SIGNS]
    if after in signs and before.kind in ENDS_A_VALUE:
        signs.remove(after)  # that sign belongs to the value before
    if holds & PROSE or "filler" in holds:
        is_operand = any(not (_is_dash(sign) or sign.worded or sign.text == ":") for sign in signs)
        if is_operand and "number" in holds and "=" not in holds:
            return "value"  # its words are inside a step
        return "steps" if has_step else "aside"
    if has_step or signs:
        return "value"
    is_list = kinds.count("number") != 1 and not holds & SIGNS
    return "aside" if is_list or any(token.worded for token in inside) else "value"


def _fractions(tokens: list[Token]) -> list[Token]:
    """Rewrites LaTeX's `\\frac{a}{b}` as `((a)/(b))`."""
    if all(token.kind != "frac" for token in tokens):
        return tokens
    written: list[Token] = []
    due: list[tuple[int, str]] = []  # what to write when the brackets are back at this depth
    depth = 0
    for token in tokens:
        if token.kind == "frac":
            due += [(depth, ")"), (depth, "/")]
            token = token._replace(kind="(")
        else:
            depth += (token.kind == "(") - (token.kind == ")")
        written.append(token)
        if token.kind == ")" and due and due[-1][0] == depth:
            sign = due.pop()[1]
            written.append(token._replace(kind=sign, text=sign, spaced=False))
    return written
