"""From plain text to tokens. This is the only pass over the letters, and it never fails."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from krypto.core.numbers import Value
from krypto.referee.reader.characters import Plain
from krypto.referee.reader.words import (
    FILLER,
    LONGEST_PHRASE,
    NUMBER_WORDS,
    PHRASES,
    spelled_number,
)
from krypto.referee.verdict import Span

SIGNS = frozenset(["+", "-", "*", "/", "^", "mod"])
STARTS_A_VALUE = frozenset(["number", "carried", "(", "√"])
ENDS_A_VALUE = frozenset(["number", "carried", ")", "raised", "!"])
ARITHMETIC = SIGNS | STARTS_A_VALUE | ENDS_A_VALUE | {"="}
PROSE = frozenset(["word", "not", "into", "scale"])
"""The kinds of word that may mean anything, unlike `filler`."""


class Token(NamedTuple):
    kind: str
    """One of `ARITHMETIC` or `PROSE`, or else `filler` or `break`."""
    text: str
    span: Span
    spaced: bool
    """Whether a space comes before it."""
    value: Value = 0

    @property
    def worded(self) -> bool:
        """Whether it is spelled out. An x is as good as ×."""
        return self.text[:1].isalpha() and self.text != "x"


EDGE = Token("break", "\n", (0, 0), False)
"""Stands before the first token, and after the last."""

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_SYMBOLS = {
    **dict.fromkeys(["-->", "==>", "->", "=>", "→", "•", "\n", ",", ";", ".", "?", "&"], "break"),
    **dict.fromkeys([":)", ":-)", ":(", ":-(", ";)", "<3", "'"], "filler"),
    **{"**": "^", "//": "mod", "%": "mod", "==": "=", "&=": "=", "≠": "not"},
    **{":": "/", "\\": "/", "\\\\": "break", "\\*": "*", "\\+": "+", "\\-": "-"},
    **{sign: sign for sign in "+-*/=()^√!"},
}
_LATEX = {"times": "*", "cdot": "*", "div": "/", "sqrt": "√", "frac": "frac", "dfrac": "frac"}
_LATEX_SPACING = r"\\(?:left|right|[bB]igg?[lr]?|q?quad|displaystyle)(?![a-z])|\\[,;!]"
_LATEX_DELIMITERS = r"|\\[()]"
_WORD = rf"[^\W\d_{_RAISED}¼-¾⅐-⅞]+(?:'[a-z]+)?"
_TOKEN = (
    r"(?P<ordinal>\d+(?:st|nd|rd|th)\b)|(?P<numbered>\bn[or]\.(?= ?\d+ *[:(-]))|(?P<digits>\d+)"
    rf"|(?P<word>{_WORD})|(?P<raised>[{_RAISED}]+)|(?P<latex>\\[a-z]+)"
    rf"|(?P<symbol>{'|'.join(map(re.escape, sorted(_SYMBOLS, key=len, reverse=True)))})"
    r"|(?P<other>.)"
)
_SCANNERS = {
    delimited: re.compile(
        rf"(?: |{_LATEX_SPACING}{_LATEX_DELIMITERS * delimited})+|{_TOKEN}", re.DOTALL
    )
    for delimited in (False, True)
}
_RUN_OF_WORDS = re.compile(rf"{_WORD}(?:(?: +|(?<=ty)-|(?<=take)-){_WORD}){{0,7}}")
_ONE_WORD = re.compile(_WORD)
_PHRASE_STARTS = {phrase.split()[0] for phrase in PHRASES} | NUMBER_WORDS.keys() | {"a"}


def tokenize(source: Plain) -> Iterator[Token]:
    """Digits are taken as whole numbers here. `numerals` joins those that may be more."""
    text, origins = source.text, source.origins
    done = after_space = 0
    for found in _SCANNERS["\\)" in text].finditer(text):
        start, end = found.span()
        if start < done:
            continue
        if not found.lastgroup:
            after_space = end
            continue
        kind, written = found.lastgroup, found[0]
        value = 0
        if kind == "digits":
            kind, value = "number", int(written)
        elif kind == "symbol":
            kind = _SYMBOLS[written]
        elif kind == "word" and written in _PHRASE_STARTS:
            kind, done, value = _phrase(text, start)
            end, written = done, " ".join(text[start:done].split())
        elif kind == "word":
            kind = "filler" if written in FILLER else "word"
        elif kind == "raised":
            value = int("".join(str(_RAISED.index(digit)) for digit in written))
        elif kind == "latex":
            kind = _LATEX.get(written[1:], "word")
        else:
            kind = "filler" if kind == "ordinal" else "word"
        span = origins[start], origins[end - 1] + 1
        yield Token(kind, written, span, start == after_space > 0, value)


def _phrase(text: str, start: int) -> tuple[str, int, int]:
    """The kind, end and value of the longest phrase or number that starts here."""
    run = _RUN_OF_WORDS.match(text, start)
    found = list(_ONE_WORD.finditer(text, start, run.end() if run else start))
    words = [word[0] for word in found]
    value, used = spelled_number(words)
    if used:
        return "number", found[used - 1].end(), value
    for count in range(min(LONGEST_PHRASE, len(words)), 0, -1):
        if kind := PHRASES.get(" ".join(words[:count])):
            power = _RAISED.find(kind)
            return "raised" if power > 0 else kind, found[count - 1].end(), max(power, 0)
    return "filler" if words[0] in FILLER else "word", found[0].end(), 0


def overlaid(tokens: list[Token], over: list[Token]) -> list[Token]:
    """The tokens, with each of `over` in place of those that it covers. Both lists are in order."""
    if not over:
        return tokens
    result, place = [], 0
    for new in over:
        start, end = new.span
        while place < len(tokens) and tokens[place].span[1] <= start:
            result.append(tokens[place])
            place += 1
        result.append(new._replace(spaced=place < len(tokens) and tokens[place].spaced))
        while place < len(tokens) and tokens[place].span[0] < end:
            place += 1
    return result + tokens[place:]
