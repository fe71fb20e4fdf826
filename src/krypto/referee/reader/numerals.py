"""Numbers that are more than digits, and may be read in several ways: `1,200`, `2.5`, `2 2/3`."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction

from krypto.core.numbers import Value, exact
from krypto.referee.reader.characters import REPEATS, Plain
from krypto.referee.reader.tokens import Token

_PLACES = rf"(?:(?:\d{REPEATS}?)+(?:(?<=(\d))(?<=\1\1)\.\.\.)?)"
_PART = "[¼-¾⅐-⅞]"
_STARTS = r"(?:(?<![\w.)])|(?<=x)(?<![^\W\d]x))"  # not after a word, but the x of 8x.5 is a sign
_DECIMAL = rf"(?:\d++|{_STARTS})\.{_PLACES}|{_STARTS}0?\.\(\d+\)"
_GROUPED = r"\d{1,3}(?:,\d{3})+(?!\d)"
_STYLES = [
    re.compile(rf"{style}|\d+")
    for style in (
        rf"(?:\d++ ?)?{_PART}|{_DECIMAL}|{_GROUPED}",
        _DECIMAL,  # every comma parts two steps
        rf"(?:(?<==)|(?<== ))\d+|{_DECIMAL}",  # and so does a full stop after a result
        rf"\d++ (?:and )?\d+/\d+|\d++\.\d*\(\d+\)|{_DECIMAL}",  # 2 2/3 and 2.1(6)
        rf"\d++,\d+|{_DECIMAL}",  # 2,5
    )
]
"""The ways that numbers are written, the likeliest first."""
_ANY = re.compile(rf"[.,]\(?\d|{_PART}|\d (?:and )?\d+/\d")


def numeral_choices(source: Plain) -> Iterator[list[Token]]:
    """For each style that sees them differently, the numbers that are more than digits."""
    seen: list[list[Token]] = []
    for style in _STYLES if _ANY.search(source.text) else _STYLES[:1]:
        found = (each for each in style.finditer(source.text) if not each[0].isdecimal())
        numerals = [
            Token("number", each[0], source.span(*each.span()), False, value)
            for each in found
            if (value := _value(each[0], grouped=style is _STYLES[0])) is not None
        ]
        if numerals not in seen:
            seen.append(numerals)
            yield numerals


def _value(numeral: str, grouped: bool) -> Value | None:
    """The exact value, or `None` for what only looks like a mixed number, as `2 5/3` does."""
    numeral = numeral.replace(",", "" if grouped else ".")
    if re.match(_PART, numeral[-1]):
        part = Fraction(unicodedata.normalize("NFKC", numeral[-1]).replace("⁄", "/"))
        return int(numeral[:-1] or 0) + part
    if "/" in numeral:
        units, top, bottom = map(int, re.findall(r"\d+", numeral))
        return units + Fraction(top, bottom) if 0 < top < bottom else None
    # Spell each kind of repeating decimal as 0.1(6).
    numeral = re.sub(rf"(\d){REPEATS}|(\d)\.\.\.", r"(\1\2", numeral, count=1)
    once, _, again = numeral.replace(REPEATS, "").rstrip(".)").partition("(")
    whole, _, places = once.partition(".")
    value = Fraction(int(whole + places or 0), 10 ** len(places))
    if again:
        value += Fraction(int(again), (10 ** len(again) - 1) * 10 ** len(places))
    return exact(value)
