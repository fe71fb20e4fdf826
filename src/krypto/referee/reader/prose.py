"""Sentences and asides, rewritten as plain arithmetic and pauses."""

from krypto.referee.reader.tokens import Token
from krypto.referee.verdict import unreadable

PAUSES = ("break", "chatter", "link")
_FROM = ("from", "away from")
_LINKS = {"+": ("and", "to", "with"), "-": _FROM, "*": ("and", "by", "with"), "/": ("by",)}


def as_arithmetic(tokens: list[Token]) -> list[Token]:
    return _signs_between(_without_asides(_without_bracketed_steps(tokens)))


def _without_bracketed_steps(tokens: list[Token]) -> list[Token]:
    """Brackets round whole steps, as in `7×3=21 (5+2=7)`, only part them from the rest."""
    tokens = list(tokens)
    opened: list[int] = []
    last_equals = -1
    for place, token in enumerate(tokens):
        if token.kind == "(":
            opened.append(place)
        elif token.kind == "=":
            last_equals = place
        elif token.kind == ")" and opened and (start := opened.pop()) < last_equals:
            tokens[start] = tokens[start]._replace(kind="break")
            tokens[place] = token._replace(kind="break")
    return tokens


def _without_asides(tokens: list[Token]) -> list[Token]:
    """Takes the sense out of signs that belong to chatter: `Answer:`, `it is`, `(easy)`."""
    kept: list[Token] = []
    for token in tokens:
        before = kept[-1].kind if kept else "break"
        announces = token.text == ":" or (token.kind == "=" and token.text[0].isalpha())
        if (announces and before in PAUSES) or (token.kind == "=" and before == "chatter"):
            token = token._replace(kind="chatter")
        elif token.kind == ")" and before == "chatter":
            opening = next((old for old in reversed(kept) if old.kind != "chatter"), token)
            if opening.kind == "(":
                kept.remove(opening)
                continue
        elif token.text in _FROM and _follows_minus(kept):
            raise unreadable("Write this step with numbers and a − sign.", token.span)
        elif token.text == "!" and before in PAUSES:
            token = token._replace(kind="chatter")
        elif token.text == ":" and len(kept) > 1 and _is_heading(kept[-2], kept[-1]):
            token = token._replace(kind="break")
        kept.append(token)
    return kept


def _follows_minus(tokens: list[Token]) -> bool:
    """`Subtract it from 20` and `3 subtracted from 20` must not be read as `- 20`."""
    return [token.kind for token in tokens if token.kind != "chatter"][-1:] == ["-"]


def _is_heading(word: Token, number: Token) -> bool:
    """`Make 21:` does not divide."""
    return number.kind == "number" and word.text in ("make", "to make", "to get", "target")


def _signs_between(tokens: list[Token]) -> list[Token]:
    """Rewrites `take 3 from 8` as `8 - 3`, and `5 and 2 make 7` as `5 + 2 = 7`."""
    tokens = list(tokens)
    for place in range(len(tokens) - 3):
        if place and tokens[place - 1].kind not in PAUSES:
            continue
        first, second, third, fourth = tokens[place : place + 4]
        if second.kind == fourth.kind == "number":
            if first.text.isascii() and first.text[1:] and third.text in _LINKS.get(first.kind, ()):
                left, right = (fourth, second) if third.text in _FROM else (second, fourth)
                tokens[place : place + 4] = third._replace(kind="break"), left, first, right
        elif first.kind == third.kind == "number" and (second.text, fourth.kind) == ("and", "="):
            tokens[place + 1] = second._replace(kind="+")
    first_step = next((token for token in tokens if token.kind not in PAUSES), None)
    if first_step and first_step.text in ("take", "took"):  # "take 5 and add 2" starts with 5
        tokens.remove(first_step)
    return tokens
