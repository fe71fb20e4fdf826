"""Where one line of working ends and the next begins, however they were parted."""

import re
from enum import Enum, auto
from itertools import takewhile

from krypto.referee.reader.prose import PAUSES
from krypto.referee.reader.tokens import Token

SIGNS = ("+", "-", "*", "/", "^", "mod")
_WANTS_MORE = (*SIGNS, "=", "(", "√")
_ENDS_A_VALUE = ("number", ")", "raised", "!")
_LOOK_AHEAD = 8


class Gaps(Enum):
    """Which gaps part two steps. `= 7 (24 + 9)` may be a product, or a new step."""

    AFTER_RESULTS = auto()
    BETWEEN_NUMBERS = auto()
    AFTER_ANY_STEP = auto()
    AT_PUNCTUATION = auto()
    """As in `5+2=7 / 24+9=33`, `5+2=7 - 24+9=33` and `21: 7×3`."""


def split_lines(
    tokens: list[Token], gaps: Gaps = Gaps.AFTER_RESULTS, factorials: bool = True
) -> list[list[Token]]:
    """The tokens of each line, with nothing left but arithmetic."""
    lines: list[list[Token]] = [[]]
    depth, has_result = 0, False
    for place, token in enumerate(tokens):
        line, ahead = lines[-1], tokens[place + 1 : place + 1 + _LOOK_AHEAD]
        if (
            token.kind in PAUSES
            or (token.text == "!" and _shouts(line, token, ahead, factorials))
            or (gaps is Gaps.AT_PUNCTUATION and _punctuates(line, token, ahead, has_result))
        ):
            if not _goes_on(line, ahead, depth):
                lines.append([])
                depth, has_result = 0, False
            continue
        if token.spaced and not depth and _starts_a_step(line, token, ahead, has_result, gaps):
            lines.append(line := [])
            has_result = False
        depth += (token.kind == "(") - (token.kind == ")")
        has_result |= token.kind == "=" and bool(line)
        line.append(token)
    return [line for line in lines if line]


def is_value(tokens: list[Token]) -> bool:
    """Whether the tokens are one number, perhaps a fraction or a negative."""
    shape = "".join("n" if token.kind == "number" else token.kind for token in tokens)
    return bool(re.fullmatch(r"-?n(/n)?", shape))


def _goes_on(line: list[Token], ahead: list[Token], depth: int) -> bool:
    """Whether the line is plainly unfinished, and so runs past a break."""
    if line and line[-1].kind in _WANTS_MORE:
        return True
    return depth > 0 and bool(ahead) and ahead[0].kind in (*SIGNS, ")")


def _shouts(line: list[Token], mark: Token, ahead: list[Token], factorials: bool) -> bool:
    """Whether a `!` ends a line. If it might be a factorial, it must follow a result or a space."""
    if next((token.kind for token in ahead if token.kind != "!"), None) in (*SIGNS, "=", ")"):
        return False
    after_result = any(old.kind == "=" for old in line) and is_value(_last_side(line))
    return not factorials or not line or mark.spaced or after_result


def _punctuates(line: list[Token], sign: Token, ahead: list[Token], has_result: bool) -> bool:
    if sign.text not in ("/", "-", ":") or not ahead or not ahead[0].spaced:
        return False
    if sign.text == ":" and not sign.spaced:
        return is_value(_last_side(line))
    # A sign spaced like the step after it is arithmetic.
    stands_out = sign.spaced and len(ahead) > 1 and ahead[1].kind in SIGNS and not ahead[1].spaced
    return has_result and stands_out and is_value(_last_side(line))


def _starts_a_step(
    line: list[Token], token: Token, ahead: list[Token], has_result: bool, gaps: Gaps
) -> bool:
    if not line or line[-1].kind not in _ENDS_A_VALUE:
        return False
    negative = token.text == "-" and bool(ahead) and not ahead[0].spaced
    opens = token.kind in ("number", "(") or negative
    if gaps is Gaps.AFTER_ANY_STEP:
        return opens and len(line) > 1
    if token.kind == line[-1].kind == "number":
        return has_result
    return gaps is Gaps.AFTER_RESULTS and has_result and opens


def _last_side(line: list[Token]) -> list[Token]:
    """What follows the last equals sign, or enough of it to show that it is no single number."""
    return list(takewhile(lambda token: token.kind != "=", line[:-_LOOK_AHEAD:-1]))[::-1]
