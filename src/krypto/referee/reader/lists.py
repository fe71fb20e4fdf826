"""Bullets and step numbers, which are no part of the arithmetic."""

import re
from collections.abc import Iterator

from krypto.referee.reader.characters import Plain
from krypto.referee.verdict import Span

_LABEL = r"\b(?:step|line) *#?(?:\d{1,2}|one|two|three|four|five|six|seven)\b *[-:.)]?"
_LETTER = r"(?<![^\s,;])\(?(?:[a-h]|i{1,3}|iv|vi{0,2})[.)]"
_CIRCLED = r"[①-⑳⑴-⒛❶-❿➀-➓]"
_STARTS_A_LINE = r"(?m)^ *(?:\d{1,2}[.)]|\(\d{1,2}\)|#\d{1,2}[.):]?|>+)(?= +[^-+*/:x=\s]| +-\d)"
_NUMBER = r"(?<![^\s,;])\(?(\d{1,2})[.):]"
_SIGN = r"(?m)^ *[-*+]"
_CARRIES_ON = r" *\d+ *(?:= *-?[\d.]+ *)?$"  # as `- 7 = 16` does, from the line above


def without_markers(source: Plain) -> Plain:
    """The text with a break in place of each list marker."""
    text = source.text
    for find in (_sign_bullets, _labels, _counted, _line_numbers):
        for start, end in list(find(text)):
            text = text[:start] + "\n".ljust(end - start) + text[end:]
    return source._replace(text=text)


def _labels(text: str) -> Iterator[Span]:
    return (found.span() for found in re.finditer(f"{_LABEL}|{_LETTER}|{_CIRCLED}", text))


def _line_numbers(text: str) -> Iterator[Span]:
    return (found.span() for found in re.finditer(_STARTS_A_LINE, text))


def _counted(text: str) -> list[Span]:
    """Numbers that count up from 1 are markers even in mid-line, or with no space after."""
    markers: list[Span] = []
    for found in re.finditer(_NUMBER, text):
        before = text[: found.start()].rstrip(" ")
        if int(found[1]) == len(markers) + 1 and not before.endswith(tuple("+-*/x=(")):
            if not markers and re.search(r"\d", before.rpartition("\n")[2]):
                continue
            markers.append(found.span())
    return markers if len(markers) > 1 else []


def _sign_bullets(text: str) -> list[Span]:
    """A sign is a bullet if a space follows it, or if several lines all start with one."""
    signs = [found.span() for found in re.finditer(_SIGN, text)]
    if 1 < len(signs) == sum(bool(re.search(r"\d", line)) for line in text.split("\n")):
        return signs
    return [found.span() for found in re.finditer(f"{_SIGN}(?= )(?!{_CARRIES_ON})", text)]
