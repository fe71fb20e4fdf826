"""Where one step ends and the next begins, when only a space or a mark parts them."""

import re
from enum import Enum, auto
from itertools import takewhile

from krypto.core.numbers import Value
from krypto.core.operations import calculate
from krypto.referee.reader.passages import Passage
from krypto.referee.reader.tokens import ENDS_A_VALUE, SIGNS, Token

_LOOK_AHEAD = 8


class Gaps(Enum):
    """Which gaps part two steps. `= 7 (24 + 9)` may be a product, or a new step."""

    AFTER_RESULTS = auto()
    BETWEEN_NUMBERS = auto()
    AFTER_ANY_STEP = auto()
    AT_PUNCTUATION = auto()
    """A mark parts them in `5+2=7 / 24+9=33`, `5+2=7 - 24+9=33` and `21: 7×3`."""
    AT_SLASHES = auto()
    """So does a slash that is spaced like a sign, as in `5+2=7/24+9=33`."""


_AT_MARKS = Gaps.AT_PUNCTUATION, Gaps.AT_SLASHES


def shouts_as_breaks(tokens: list[Token], every: bool) -> list[Token]:
    """A `!` that could be a factorial is a shout only if `every` one that ends a step is."""
    result: list[Token] = []
    for place, token in enumerate(tokens):
        if token.text == "!":
            ahead = (each for each in tokens[place + 1 : place + _LOOK_AHEAD] if each.text != "!")
            following = next(ahead, token)
            inside = following.kind in (*SIGNS, "=", ")") and not following.worded
            on_a_value = bool(result) and result[-1].kind in ENDS_A_VALUE and not token.spaced
            last_side = _last_side(result)
            on_a_result = is_value(last_side) and len(last_side) < len(result)
            if not on_a_value or on_a_result or (every and not inside):
                token = token._replace(kind="break")
        result.append(token)
    return result


def split_steps(passage: Passage, gaps: Gaps) -> list[list[Token]]:
    tokens = passage.tokens
    lines: list[list[Token]] = [[]]
    depth, has_result = 0, False
    for place, token in enumerate(tokens):
        line, kind = lines[-1], token.kind
        may_part = token.spaced or token.text == ":" or (token.text == "/" and has_result)
        if may_part and line and not depth and line[-1].kind in ENDS_A_VALUE:
            ahead = tokens[place + 1 : place + _LOOK_AHEAD]
            parts = has_result or (passage.named and place == 1)  # `Task 1 - 3+7`
            is_mark = gaps in _AT_MARKS and _punctuates(line, token, ahead, parts)
            if gaps is Gaps.AT_SLASHES and token.text == "/" and has_result:
                is_mark |= _is_no_division(_last_side(line), ahead)
            if is_mark or _starts_a_step(line, token, ahead, has_result, gaps):
                lines.append(line := [])
                has_result = False
            if is_mark:
                continue
        depth += (kind == "(") - (kind == ")")
        has_result |= kind == "=" and bool(line)
        line.append(token)
    if gaps is Gaps.AT_SLASHES and any(_shape(line).count("=") > 1 for line in lines):
        return split_steps(passage, Gaps.AT_PUNCTUATION)  # in a running line, a slash divides
    return [line for line in lines if line]


def is_value(tokens: list[Token]) -> bool:
    """Whether the tokens are one number, perhaps a fraction or a negative."""
    return bool(re.fullmatch(r"-?n(/n)?", _shape(tokens[:5])))


def _punctuates(line: list[Token], sign: Token, ahead: list[Token], may_part: bool) -> bool:
    if sign.text not in ("/", "-", ":") or not ahead or not ahead[0].spaced:
        return False
    if sign.text == ":" and not sign.spaced:
        return is_value(_last_side(line))
    # A sign spaced like the step after it is arithmetic.
    signs = [each for each in ahead if each.kind in SIGNS][:1]
    stands_out = bool(signs) and not signs[0].spaced
    return may_part and stands_out and is_value(_last_side(line))


def _is_no_division(result: list[Token], ahead: list[Token]) -> bool:
    """Whether a step follows the slash that uses the result again, or is true only on its own."""
    step = list(takewhile(lambda token: token.kind != "=", ahead))
    if _shape(result) != "n" or not re.match(r"n[-+*/]n", _shape(step)):
        return False
    made = result[0].value
    if any(token.kind == "number" and token.value == made for token in step):
        return True
    if not _shape(ahead).startswith("=n", 3):
        return False
    left, sign, right, _, stated = ahead[:5]

    def is_true(first: Value) -> bool:
        return calculate(first, sign.kind, right.value) == stated.value

    if (sign.kind == "/" and not right.value) or not is_true(left.value):
        return False
    return not left.value or not is_true(calculate(made, "/", left.value))


def _shape(tokens: list[Token]) -> str:
    return "".join(["n" if token.kind == "number" else token.kind for token in tokens])


def _starts_a_step(
    line: list[Token], token: Token, ahead: list[Token], has_result: bool, gaps: Gaps
) -> bool:
    negative = token.text == "-" and bool(ahead) and not ahead[0].spaced
    opens = token.spaced and (token.kind in ("number", "(") or negative)
    if gaps is Gaps.AFTER_ANY_STEP:
        return opens and len(line) > 1
    if token.kind == line[-1].kind == "number":
        return has_result
    # After a result, `(1)` multiplies only if another result follows, as in `= 7 (3) = 21`.
    is_note = [each.kind for each in ahead] == ["number", ")"]
    return has_result and opens and (is_note or gaps is not Gaps.BETWEEN_NUMBERS)


def _last_side(line: list[Token]) -> list[Token]:
    """What follows the last equals sign, or enough of it to show that it is no single number."""
    return list(takewhile(lambda token: token.kind != "=", line[:-_LOOK_AHEAD:-1]))[::-1]
