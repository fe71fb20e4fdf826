"""Where one line of working ends and the next begins, however they were parted."""

import re
from enum import Enum, auto

from krypto.referee.reader.tokens import Token
from krypto.referee.verdict import unreadable

SIGNS = ("+", "-", "*", "/", "^", "mod")
_WANTS_MORE = (*SIGNS, "=", "(", "√")
_ENDS_A_VALUE = ("number", ")", "raised", "!")
_PAUSES = ("break", "chatter", "link")
_LINKS = {"+": ("and", "to", "with"), "-": ("from",), "*": ("and", "by", "with"), "/": ("by",)}


class Gaps(Enum):
    """Which spaces part two steps. `= 7 (24 + 9)` may be a product, or a new step."""

    AFTER_RESULTS = auto()
    BETWEEN_NUMBERS = auto()
    AFTER_ANY_STEP = auto()


def split_lines(tokens: list[Token], gaps: Gaps) -> list[list[Token]]:
    """The tokens of each line, with nothing left but arithmetic."""
    tokens = _signs_between(_without_asides(tokens))
    lines: list[list[Token]] = [[]]
    for place, token in enumerate(tokens):
        line, ahead = lines[-1], tokens[place + 1 :]
        if token.kind in _PAUSES or (token.text == "!" and _exclaims(line, token, ahead)):
            if not _goes_on(line, ahead):
                lines.append([])
        elif token.spaced and _starts_a_step(line, token, ahead, gaps):
            lines.append([token])
        else:
            line.append(token)
    return [line for line in lines if line]


def is_value(tokens: list[Token]) -> bool:
    """Whether the tokens are one number, perhaps a fraction or a negative."""
    shape = "".join("n" if token.kind == "number" else token.kind for token in tokens)
    return bool(re.fullmatch(r"-?n(/n)?", shape))


def _without_asides(tokens: list[Token]) -> list[Token]:
    """Takes the sense out of signs that belong to chatter: `Answer:`, `it is`, `(easy)`."""
    kept: list[Token] = []
    for token in tokens:
        before = kept[-1].kind if kept else "break"
        announces = token.text == ":" or (token.kind == "=" and token.text[0].isalpha())
        if (announces and before in _PAUSES) or (token.kind == "=" and before == "chatter"):
            token = token._replace(kind="chatter")
        elif token.kind == ")" and before == "chatter":
            opening = next((old for old in reversed(kept) if old.kind != "chatter"), token)
            if opening.kind == "(":
                kept.remove(opening)
                continue
        elif token.text == "from" and before == "chatter" and _follows_minus(kept):
            raise unreadable("Write this step with numbers and a − sign.", token.span)
        elif token.text == "!" and before in _PAUSES:
            token = token._replace(kind="chatter")
        elif token.text == ":" and len(kept) > 1 and _is_heading(kept[-2], kept[-1]):
            token = token._replace(kind="break")
        kept.append(token)
    return kept


def _follows_minus(tokens: list[Token]) -> bool:
    """`Subtract it from 20` must not be read as `- 20`."""
    return [token.kind for token in tokens if token.kind != "chatter"][-1:] == ["-"]


def _is_heading(word: Token, number: Token) -> bool:
    """`Make 21:` does not divide."""
    return number.kind == "number" and word.text in ("make", "to make", "to get", "target")


def _signs_between(tokens: list[Token]) -> list[Token]:
    """Rewrites `take 3 from 8` as `8 - 3`, and `5 and 2 make 7` as `5 + 2 = 7`."""
    tokens = list(tokens)
    for place in range(len(tokens) - 3):
        if place and tokens[place - 1].kind not in _PAUSES:
            continue
        first, second, third, fourth = tokens[place : place + 4]
        if second.kind == fourth.kind == "number":
            if first.text.isascii() and first.text[1:] and third.text in _LINKS.get(first.kind, ()):
                left, right = (fourth, second) if third.text == "from" else (second, fourth)
                tokens[place : place + 4] = third._replace(kind="break"), left, first, right
        elif first.kind == third.kind == "number" and (second.text, fourth.kind) == ("and", "="):
            tokens[place + 1] = second._replace(kind="+")
    first_step = next((token for token in tokens if token.kind not in _PAUSES), None)
    if first_step and first_step.text == "take":  # "take 5 and add 2" starts with 5
        tokens.remove(first_step)
    return tokens


def _goes_on(line: list[Token], ahead: list[Token]) -> bool:
    """Whether the line is plainly unfinished, and so runs past a break."""
    if line and line[-1].kind in _WANTS_MORE:
        return True
    return _depth(line) > 0 and bool(ahead) and ahead[0].kind in (*SIGNS, ")")


def _exclaims(line: list[Token], mark: Token, ahead: list[Token]) -> bool:
    """Whether a `!` is a shout and not a factorial: it ends a line, after a result or a space."""
    if next((token.kind for token in ahead if token.kind != "!"), None) in (*SIGNS, "=", ")"):
        return False
    return not line or mark.spaced or is_value(_last_side(line))


def _starts_a_step(line: list[Token], token: Token, ahead: list[Token], gaps: Gaps) -> bool:
    if not line or line[-1].kind not in _ENDS_A_VALUE or _depth(line):
        return False
    has_result = any(old.kind == "=" for old in line[1:])
    negative = token.text == "-" and bool(ahead) and not ahead[0].spaced
    opens = token.kind in ("number", "(") or negative
    if gaps is Gaps.AFTER_ANY_STEP:
        return opens and len(line) > 1
    if token.kind == line[-1].kind == "number":
        return has_result
    return gaps is Gaps.AFTER_RESULTS and has_result and opens


def _last_side(line: list[Token]) -> list[Token]:
    equals = [place for place, token in enumerate(line) if token.kind == "="]
    return line[equals[-1] + 1 :] if equals else line


def _depth(line: list[Token]) -> int:
    kinds = [token.kind for token in line]
    return kinds.count("(") - kinds.count(")")
