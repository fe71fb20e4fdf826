"""Where arithmetic starts and ends. The words beside it may claim a number or a sign."""

from collections.abc import Collection, Iterator

from krypto.core.numbers import Value
from krypto.referee.lexicons import Role
from krypto.referee.reader.layout import stands_out
from krypto.referee.reader.tokens import (
    ARITHMETIC,
    EDGE,
    ENDS_A_VALUE,
    PROSE,
    SIGNS,
    STARTS_A_VALUE,
    Token,
)

MARGIN = [EDGE] * 3
"""It goes before and after the tokens, so that looking around never runs off an end."""

_LONGEST_LIST = 20  # tokens


def runs(tokens: list[Token], cards: Collection[Value]) -> Iterator[tuple[int, int]]:
    """Where each run of numbers and signs starts and ends, among tokens that have a `MARGIN`."""
    start = 0
    for place, token in enumerate(tokens):
        if token.kind not in ARITHMETIC:
            if start < place and (start := _start(tokens, start, place, cards)) < place:
                yield start, _end(tokens, start, place)
            start = place + 1


def _start(tokens: list[Token], start: int, end: int, cards: Collection[Value]) -> int:
    while start < end:
        before, token, after = tokens[start - 1 : start + 2]
        if token.kind == "number":
            if _is_label(tokens, start, end, cards):
                start += after.kind in SIGNS or after.kind in ("=", ")")
            elif not _is_listed(tokens, start):
                break
        elif token.kind == "=":
            if before.kind == "break" and not token.worded:
                break
        elif token.kind in SIGNS:
            has_operand = after.kind in STARTS_A_VALUE or after.text in ("-", "negative")
            if has_operand and (token.text != ":" or before.kind == "break"):
                break
        elif token.kind in STARTS_A_VALUE or not token.worded:
            break
        start += 1
    return start


def _is_label(tokens: list[Token], place: int, end: int, cards: Collection[Value]) -> bool:
    """Whether the number names or counts something, as in `Step 2` and `21: ...`."""
    before, number, mark, after = tokens[place - 1 : place + 3]
    if before.kind in PROSE and mark.kind == "*" and mark.worded and after.kind == "number":
        sign = tokens[place + 3]
        return sign.kind in SIGNS and not sign.spaced  # I tried 3 times 5+2
    if Role.LABEL not in before.roles:
        if before is EDGE and mark.text == "-" and after.spaced and cards:
            return number.value not in cards and stands_out(mark, tokens[place:end])
        is_colon = mark.text == ":" and not mark.spaced and after.spaced
        ends_a_list = before.text == "," and not number.spaced
        return is_colon and place + 2 < end and (ends_a_list or number.value not in cards)
    is_surely_a_label = Role.WEAK not in before.roles
    if mark.kind in ("number", "(", ")") or mark.text == ":":
        return mark.spaced or (mark.kind != "(" and (after.spaced or is_surely_a_label))
    if mark.text == "-" and mark.spaced:
        is_no_card = bool(cards) and number.value not in cards
        return is_surely_a_label or is_no_card or stands_out(mark, tokens[place:end])
    return mark.kind == "=" and Role.ANSWER not in before.roles


def _is_listed(tokens: list[Token], place: int) -> bool:
    """Whether a number that has no sign after it is one of a list, or ends a remark."""
    before, number, after, later = tokens[place - 1 : place + 3]
    if after.kind == "number":
        return before.kind != "break" or later.kind == "number" or number.worded
    if after.kind != "(" or not after.spaced:
        return False
    earlier = reversed(tokens[max(0, place - _LONGEST_LIST) : place])
    words = (each for each in earlier if each.kind != "number" and each.text not in (":", ","))
    word = next((w for w in words if Role.NOTE in w.roles or Role.ARTICLE not in w.roles), EDGE)
    return before.kind == "number" or number.worded or word.kind in PROSE or Role.NOTE in word.roles


def _end(tokens: list[Token], start: int, end: int) -> int:
    while start < end:
        token, after = tokens[end - 1 : end + 1]
        if token.kind == "number":
            if not (after.worded and _starts_a_remark(tokens[start:end], after)):
                break
        elif token.kind in SIGNS:
            if not _is_idle(tokens[start:end], after):
                break
        elif token.kind in ENDS_A_VALUE or (token.kind in STARTS_A_VALUE and not token.worded):
            break
        end -= 1
    return end


def _starts_a_remark(run: list[Token], word: Token) -> bool:
    """Whether the run's last number belongs to the word after it, as in `= 20 +1 spare`."""
    *_, equals, _, before, number = *MARGIN, *run
    if before.kind == ")":
        return number.spaced and Role.CONJUNCTION not in word.roles
    if len(run) < 3 or word.roles.isdisjoint({Role.UNIT, Role.NOTE}):
        return False
    is_apart = before.spaced and (equals.kind == "=" or stands_out(before, run))
    return before.kind == "number" or (before.kind in SIGNS and is_apart)


def _is_idle(run: list[Token], after: Token) -> bool:
    """Whether the run's last sign is punctuation or prose, and not half of a step."""
    *_, equals, value, sign = *MARGIN, *run
    if sign.text in (":", "✗", "•", "x") or Role.WEAK in sign.roles:
        return True
    if value.kind not in ENDS_A_VALUE or (len(run) == 2 and sign.text == "*"):
        return True
    if sign.worded:
        return after.kind != "unknown"
    return equals.kind == "=" or (sign.spaced and (sign.text == "-" or stands_out(sign, run)))
