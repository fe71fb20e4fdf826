"""From plain text to tokens: numbers, signs, brackets and breaks."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from krypto.core.errors import quoted
from krypto.core.numbers import Value, exact
from krypto.referee.reader.characters import REPEATS, Plain
from krypto.referee.reader.words import CHATTER, LONGEST_PHRASE, PHRASES, spelled_number
from krypto.referee.verdict import Span, unreadable


class Token(NamedTuple):
    kind: str
    """A keyboard sign, or one of: number, raised, link, chatter, break, mod."""
    text: str
    span: Span
    spaced: bool
    """Whether a space comes before it."""
    value: Value = 0


_WHOLE = r"\d{1,3}(?:,\d{3})+(?!\d)|\d+"
_PLACES = rf"(?:(?:\d{REPEATS}?)+(?:(?<=(\d))(?<=\1\1)\.\.\.)?)"
_PART = "[¼-¾⅐-⅞]"
_DECIMAL = rf"(?:\d+|(?<![\w.)]))\.{_PLACES}|(?<![\w.)])0?\.\(\d+\)"
_NUMERAL_STYLES = (
    rf"(?:\d+ ?)?{_PART}|{_DECIMAL}|{_WHOLE}",
    rf"{_DECIMAL}|\d+",  # every comma parts two steps
    rf"(?:(?<==)|(?<== ))\d+|{_DECIMAL}|\d+",  # and so does a full stop after a result
    rf"\d+ \d+/\d+|\d+\.\d*\(\d+\)|{_DECIMAL}|\d+",  # 2 2/3 and 2.1(6)
    rf"\d+,\d+|{_DECIMAL}|\d+",  # 2,5
)
"""Patterns for a numeral, the likeliest first."""

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_SIGNS = {
    **dict.fromkeys(["-->", "==>", "->", "=>", "→", "•", "\n", ",", ";", ".", "?", "&"], "break"),
    **{"**": "^", "//": "mod", "%": "mod", "==": "=", ":)": "chatter", ":-)": "chatter"},
    **{":d": "chatter", ":": "/", "\\": "/"},
    **{"\\times": "*", "\\cdot": "*", "\\div": "/", "\\left(": "(", "\\right)": ")"},
    **{sign: sign for sign in "+-*/=()^√!"},
}
_SIGN = re.compile("|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True))))
_WORD = r"[a-z]+(?:'[a-z]+)?"
_JOINED_WORDS = rf"{_WORD}(?:(?: +|(?<=ty)-|(?<=take)-){_WORD}){{0,11}}"
_CHEERS = "✓✔✅☑☺❤⭐✨'"


def numeral_styles(text: str) -> Iterator[str]:
    """The styles that each find different numerals in the text."""
    seen = []
    for style in _NUMERAL_STYLES:
        numerals = [found.span() for found in re.finditer(style, text)]
        if numerals not in seen:
            seen.append(numerals)
            yield style


def tokenize(source: Plain, numeral_style: str = _NUMERAL_STYLES[0]) -> list[Token]:
    tokens: list[Token] = []
    numeral, text, place = re.compile(numeral_style), source.text, 0
    while place < len(text):
        if text[place] == " ":
            place += 1
            continue
        value: Value = 0
        if found := numeral.match(text, place):
            kind, end = "number", found.end()
            value = _value(found[0], grouped=numeral_style == _NUMERAL_STYLES[0])
        elif "a" <= text[place] <= "z":
            kind, end, value = _words(text, place)
        else:
            kind, end, value = _symbol(text, place)
        span = source.span(place, end)
        if not kind:
            typed = source.typed[slice(*span)]
            shown = quoted(typed) if typed.isprintable() else "one of these marks"
            raise unreadable(f"I can't read {shown}. Use numbers, + − × ÷ and brackets.", span)
        if kind in ("²", "³"):
            kind, value = "raised", _RAISED.index(kind)
        tokens.append(Token(kind, text[place:end], span, text[place - 1 : place] == " ", value))
        place = end
    return tokens


def _value(numeral: str, grouped: bool) -> Value:
    """The exact value of anything that matches a numeral style."""
    if numeral.isdecimal():
        return int(numeral)
    numeral = numeral.replace(",", "" if grouped else ".")
    if re.match(_PART, numeral[-1]):
        part = Fraction(unicodedata.normalize("NFKC", numeral[-1]).replace("⁄", "/"))
        return int(numeral[:-1] or 0) + part
    if "/" in numeral:
        units, top, bottom = map(int, re.split("[ /]", numeral))
        if not 0 < top < bottom:
            raise unreadable("That is not a mixed number.")
        return units + Fraction(top, bottom)
    # Spell each kind of repeating decimal as 0.1(6).
    numeral = re.sub(rf"(\d){REPEATS}|(\d)\.\.\.", r"(\1\2", numeral, count=1)
    once, _, again = numeral.replace(REPEATS, "").rstrip(".)").partition("(")
    whole, _, places = once.partition(".")
    value = Fraction(int(whole + places or 0), 10 ** len(places))
    if again:
        value += Fraction(int(again), (10 ** len(again) - 1) * 10 ** len(places))
    return exact(value)


def _words(text: str, start: int) -> tuple[str, int, int]:
    """The kind, end and value of the longest phrase here. An unknown word has no kind."""
    run = re.compile(_JOINED_WORDS).match(text, start)
    found = list(re.compile(_WORD).finditer(text, start, run.end() if run else start))
    words = [word[0] for word in found]
    value, used = spelled_number(words)
    if used:
        return "number", found[used - 1].end(), value
    for count in range(min(LONGEST_PHRASE, len(words)), 0, -1):
        if kind := PHRASES.get(" ".join(words[:count])):
            return kind, found[count - 1].end(), 0
    return "chatter" if words[0] in CHATTER else "", found[0].end(), 0


def _symbol(text: str, start: int) -> tuple[str, int, int]:
    """The kind, end and value of the sign here. An unknown sign has no kind."""
    if found := _SIGN.match(text, start):
        return _SIGNS[found[0]], found.end(), 0
    if raised := re.compile(f"[{_RAISED}]+").match(text, start):
        digits = "".join(str(_RAISED.index(digit)) for digit in raised[0])
        return "raised", raised.end(), int(digits)
    is_emoji = "\U0001f300" <= text[start] <= "\U0001faff"
    return "chatter" if is_emoji or text[start] in _CHEERS else "", start + 1, 0
