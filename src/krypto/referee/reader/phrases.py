"""Steps said as sentences, rewritten with their signs in the usual places."""

from krypto.core.operations import calculate
from krypto.referee.reader.tokens import EDGE, ENDS_A_VALUE, SIGNS, Token
from krypto.referee.reader.words import (
    ARTICLES,
    PLURAL_NUMBERS,
    PLURAL_PRONOUNS,
    PRONOUNS,
    misspelt_sign,
)

Rewrite = tuple[list[Token], int]
"""The new tokens, and the place after the old ones."""

_FROM = ("from", "away from")
_LINKS = {"+": ("and", "to", "with", "onto"), "-": _FROM, "*": ("and", "by", "with"), "/": ("by",)}
_ALL_LINKS = {link for links in _LINKS.values() for link in links}
_NAMED = {"difference": "-", "product": "*", "quotient": "/"}
_LONGEST_OPERAND = 40  # tokens


def rephrased(tokens: list[Token]) -> list[Token]:
    tokens = _without_articles(tokens)
    written: list[Token] = []
    place = 0
    while place < len(tokens):
        token, rewrite = tokens[place], None
        follows_value = bool(written) and written[-1].kind in ENDS_A_VALUE
        if token.kind in _LINKS and token.worded:
            rewrite = _verb_first(token, tokens, place, follows_value)
        elif token.text in _NAMED:
            rewrite = _named(tokens, place)
        elif token.kind == "scale":
            rewrite = _scaling(tokens, place, follows_value)
        elif token.kind == "word":
            rewrite = _misspelt(tokens, place)
        elif token.kind == "number" and not (written and written[-1].kind in SIGNS):
            rewrite = _table_fact(tokens, place) or _number_first(tokens, place)
        new, place = rewrite or ([token], place + 1)
        written += new
    return written


def _at(tokens: list[Token], place: int) -> Token:
    return tokens[place] if 0 <= place < len(tokens) else EDGE


def _pause(token: Token) -> Token:
    """Parts a new step from a value before it."""
    return token._replace(kind="filler", text="then")


def _without_articles(tokens: list[Token]) -> list[Token]:
    """`add the other 2` is `add 2`, and `times the answer by 3` is `times answer by 3`."""
    kept: list[Token] = []
    waiting: list[Token] = []
    for token in tokens:
        after_sign = kept and (
            kept[-1].kind in SIGNS or kept[-1].kind == "scale" or kept[-1].text in _ALL_LINKS
        )
        if after_sign and token.text in ARTICLES:
            waiting.append(token)
            continue
        if token.kind != "number" and token.text not in PRONOUNS:
            kept += waiting
        kept.append(token)
        waiting = []
    return kept + waiting


def _operand(tokens: list[Token], place: int) -> list[Token]:
    """A number, a bracket, or a word for the last result. It is empty if none starts here."""
    first = _at(tokens, place)
    if first.text in PRONOUNS:
        return [first._replace(kind="carried")]
    depth = 0
    for end, token in enumerate(tokens[place : place + _LONGEST_OPERAND], place + 1):
        depth += (token.kind == "(") - (token.kind == ")")
        if not depth:
            return tokens[place:end] if first.kind in ("number", "(") else []
    return []


def _verb_first(
    verb: Token, tokens: list[Token], place: int, follows_value: bool
) -> Rewrite | None:
    """`take 3 from 8`, `multiply it by 2`, `add them together`, `take 3 away`, `24 minus that`."""
    if (them := _at(tokens, place + 1)).text in PLURAL_PRONOUNS:
        both = them._replace(kind="carried")
        return [_pause(verb), both, verb, both], _past(tokens, place + 2, "together", "up")
    if not (first := _operand(tokens, place + 1)):
        return None
    link, is_pronoun = _at(tokens, end := place + 1 + len(first)), first[0].kind == "carried"
    second = _operand(tokens, end + 1) if link.text in _LINKS[verb.kind] else []
    # In "5 plus 2 and 24 plus 9", the plus is not a verb.
    if second and not (follows_value and link.text in ("and", "with")):
        left, right = (second, first) if link.text in _FROM else (first, second)
        return [_pause(link), *left, verb._replace(text=verb.kind), *right], end + 1 + len(second)
    if link.text == "away" and verb.kind == "-":
        return [_pause(verb), verb._replace(text="take away"), *first], end + 1
    return ([verb, *first], end) if is_pronoun and follows_value else None


def _misspelt(tokens: list[Token], place: int) -> Rewrite | None:
    """`4 tims 2 = 8` and `timesd it by 2`.

    Prose may look like a sign too, as `timed` does. So the word must stand in a whole step, which
    is either true or has no words before it, or else say what is done to the result, by one number.
    """
    word, after = tokens[place], _at(tokens, place + 1)
    if after.text in PRONOUNS and _at(tokens, place + 2).text == "by":
        sign, number, later = (
            misspelt_sign(word.text),
            _at(tokens, place + 3),
            _at(tokens, place + 4),
        )
        if not sign or number.kind != "number" or (later.kind in SIGNS and not later.worded):
            return None
        return _verb_first(word._replace(kind=sign), tokens, place, False)
    end = place + 1 + (after.worded and after.kind != "number")
    earlier, left, right, equals, result, later = (
        _at(tokens, at) for at in (place - 2, place - 1, *range(end, end + 4))
    )
    if (left.kind, right.kind, equals.kind, result.kind) != ("number", "number", "=", "number"):
        return None
    if not (sign := misspelt_sign(" ".join(each.text for each in tokens[place:end]))):
        return None
    is_true = (right.value or sign != "/") and calculate(
        left.value, sign, right.value
    ) == result.value
    stands_alone = not earlier.worded and later.kind not in SIGNS
    return ([word._replace(kind=sign, text=sign)], end) if is_true or stands_alone else None


def _named(tokens: list[Token], place: int) -> Rewrite | None:
    """`the product of 3 and 8`. With one number, as in `a difference of 1`, it is prose."""
    name, of, first, link, second = (_at(tokens, place + ahead) for ahead in range(5))
    if of.text not in ("of", "between") or link.text != "and":
        return None
    if not first.kind == second.kind == "number":
        return None
    if (sign := _NAMED[name.text]) == "-" and first.value < second.value:
        first, second = second, first
    return [_pause(name), first, name._replace(kind=sign, text=sign), second], place + 5


def _past(tokens: list[Token], place: int, *words: str) -> int:
    return place + (_at(tokens, place).text in words)


def _scaling(tokens: list[Token], place: int, follows_value: bool) -> Rewrite | None:
    """`double 9`, `halve it` and `9 doubled`. Each spends a card that is not written."""
    word = tokens[place]
    sign = word._replace(kind="/" if word.text.startswith("hal") else "*")
    number = word._replace(kind="number", value=3 if word.text.startswith("tr") else 2)
    if operand := _operand(tokens, place + 1):
        return [_pause(word), *operand, sign, number], place + 1 + len(operand)
    if word.text.endswith("ed") and (follows_value or _at(tokens, place + 1).kind == "="):
        return [_pause(word), sign, number], place + 1
    return None


def _table_fact(tokens: list[Token], place: int) -> Rewrite | None:
    """`7 threes are 21` and `7 3s are 21`."""
    many, end = _at(tokens, place + 1), place + 2
    if many.text in PLURAL_NUMBERS:
        many = many._replace(kind="number", value=PLURAL_NUMBERS[many.text])
    else:
        end = _past(tokens, end, "'") + 1
        if many.kind != "number" or (ending := _at(tokens, end - 1)).text != "s" or ending.spaced:
            return None
    if (_at(tokens, end).kind, _at(tokens, end + 1).kind) != ("=", "number"):
        return None
    return [tokens[place], many._replace(kind="*", text="*"), many], end


def _number_first(tokens: list[Token], place: int) -> Rewrite | None:
    """`5 and 2 make 7`, `11 goes into 33 3 times` and `3 subtracted from 8`."""
    first, link = tokens[place], _at(tokens, place + 1)
    if link.text not in ("and", "subtracted") and link.kind != "into":
        return None
    second, fourth, fifth = (_at(tokens, place + ahead) for ahead in (2, 3, 4))
    if link.text == "subtracted":
        swapped = second.text in _FROM and (whole := _operand(tokens, place + 3))
        return ([*whole, link, first], place + 3 + len(whole)) if swapped else None
    if second.kind != "number":
        return None
    if link.text == "and":
        is_sum = (fourth.kind, fifth.kind, fifth.value) == (
            "=",
            "number",
            first.value + second.value,
        )
        return ([first, link._replace(kind="+"), second], place + 3) if is_sum else None
    step = [second, link._replace(kind="/"), first]
    if fourth.kind == "number" and fifth.text in ("times", "time"):
        return [*step, fifth._replace(kind="=", text="="), fourth], place + 5
    return (step, place + 3) if link.text != "into" or fourth.kind == "=" else None
