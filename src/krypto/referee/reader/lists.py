"""Bullets, step numbers and Markdown's stars, which are no part of the arithmetic."""

import re
from collections.abc import Iterator

from krypto.referee.reader.characters import Plain
from krypto.referee.reader.tokens import Token
from krypto.referee.reader.words import NUMBER_WORDS, PHRASES
from krypto.referee.verdict import Span

_EMPHASIS = r"(?<![\d)*])(?<![\d)] )\*\*(?=[\w(])|\*\*(?! *[-\w(*])|(?<=[a-z:])\*\*"
_ITALICS = r"(?<![^\s:])(\*)[\d(][^\n]{0,120}?[\d)](\*)(?![^\s.,!])"
_LETTER = r"(?<![^\s,;])\(?(?:[a-h]|i{1,3}|iv|vi{0,2})[.)]"
_CIRCLED = r"[①-⑳⑴-⒛❶-❿➀-➓]"
_STARTS_A_LINE = (
    r"(?m)(?:^|(?<=[a-z][:!])) *"  # or follows `Answer:`
    r"(?:\d{1,2}[.)]|\(\d{1,2}\)|#\d{1,2}[.):]?|>+)(?= +[^-+*/:x=\s]| +-\d)"
)
_NUMBER = r"(?<![^\s,;])\(?(\d{1,2})[.):]"
_A_NUMBER = re.compile(rf"\d|\b(?:{'|'.join(NUMBER_WORDS)})\b")  # a marker has one after it
_SIGN = r"(?m)^ *[-*+]"
_CARRIES_ON = r" *\d+ *(?:= *-?[\d.]+ *)?$"  # as `- 7 = 16` does, from the line above


def marker_choices(source: Plain) -> Iterator[tuple[Plain, list[Token]]]:
    """Every marker, and then only the surer ones: the text without them, and a break for each."""
    seen: list[list[Span]] = []
    for finders in (
        (_sign_bullets, _decoration, _counted, _line_numbers),
        (_sign_bullets, _decoration, _line_numbers),
        (_decoration,),
    ):
        text = source.text
        spans: list[Span] = []
        for find in finders:
            found = list(find(text))
            text, spans = _blanked(text, found), sorted(spans + found)
        if spans not in seen:
            seen.append(spans)
            breaks = [Token("break", "\n", source.span(*span), False) for span in spans]
            yield source._replace(text=text), breaks
        if not spans:
            return


def _blanked(text: str, spans: list[Span]) -> str:
    letters = list(text) if spans else []
    for start, end in spans:
        letters[start:end] = "\n".ljust(end - start)
    return "".join(letters) or text


def _decoration(text: str) -> Iterator[Span]:
    yield from (found.span() for found in re.finditer(f"{_LETTER}|{_CIRCLED}|{_EMPHASIS}", text))
    yield from (found.span(star) for found in re.finditer(_ITALICS, text) for star in (1, 2))


def _line_numbers(text: str) -> Iterator[Span]:
    markers = re.finditer(_STARTS_A_LINE, text)
    return (found.span() for found in markers if _A_NUMBER.search(text, found.end()))


def _counted(text: str) -> list[Span]:
    """Numbers that count up from 1 are markers even in mid-line, or with no space after."""
    markers: list[Span] = []
    for found in re.finditer(_NUMBER, text):
        if int(found[1]) != len(markers) + 1 or not _A_NUMBER.search(text, found.end()):
            continue
        before = text[markers[-1][1] if markers else 0 : found.start()].rstrip(" ")
        line = before.rpartition("\n")[2]
        in_a_sum = _wants_a_number(before) or line.count("(") > line.count(")")
        if not in_a_sum and (markers or not re.search(r"\d", line)):
            markers.append(found.span())
    return markers if len(markers) > 1 else []


def _wants_a_number(text: str) -> bool:
    last_word = text.rpartition(" ")[2]
    return text.endswith(tuple("+-*/x=(")) or PHRASES.get(last_word) in tuple("+-*/=")


def _sign_bullets(text: str) -> list[Span]:
    """A sign is a bullet if a space follows it, or if several lines all start with one."""
    signs = [found.span() for found in re.finditer(_SIGN, text)]
    if 1 < len(signs) == sum(bool(re.search(r"\d", line)) for line in text.split("\n")):
        return signs
    return [found.span() for found in re.finditer(f"{_SIGN}(?= )(?!{_CARRIES_ON})", text)]
