"""Step numbers, bullets and Markdown's marks, which are no part of the arithmetic."""

import re

from krypto.referee.lexicons import Role
from krypto.referee.reader.glossary import Glossary
from krypto.referee.verdict import Span

_LETTERED = re.compile(r"(?<![^\s,;])\(?(?:[a-h]|i{1,3}|iv|vi{0,2})[.)]|[①-⑳⑴-⒛❶-❿➀-➓]")
_STRUCK_OUT = re.compile(r"~~[^~\n]{1,200}~~")
_BOLD = re.compile(r"(?<![\d)*])(?<![\d)] )\*\*(?=[\w(\\])|\*\*(?! *[-\w(*])|(?<=[a-z:])\*\*")
# It may follow `Answer:`, unless a remark comes next, as in `Answer: 1. (0 to spare)`.
_LINE_NUMBER = re.compile(
    r"(?m)(?:^|(?<=[a-z][:!])(?= *\(?1[.)] +(?!\(\d+ [a-w])\(*\d)) *"
    r"(?:\d{1,2}[.)]|\(\d{1,2}\)(?! *\()|#\d{1,2}[.):]?|>+|#+)(?= +[^-+*/:x=\s]| +-\d)"
)
_COUNT = re.compile(r"(?<![^\s,;])\(?(\d{1,2})(?:[.):]| ?- (?=\(?\d+[-+*/x]))")
_BULLETED = re.compile(r"(?m)^ *•.*")
_SIGN = re.compile(r"(?m)^ *[-*+]")
_WORD = re.compile(r"\d|[a-z]+")
_NEEDS_A_NUMBER = {Role.PLUS, Role.MINUS, Role.TIMES, Role.DIVIDE, Role.EQUALS, Role.AMENDMENT}


def without_markers(text: str, glossary: Glossary) -> str:
    """Plain text of the same length, with a line break in place of each marker."""
    if "•" in text:
        text = _BULLETED.sub(lambda line: re.sub(r"(?<!\S)•", "\n", line[0]), text)
    text = _LETTERED.sub(_blank, _STRUCK_OUT.sub(_blank, text))
    if "*" in text:
        text = _BOLD.sub(_blank, text)
    for start, end in _counted(text, glossary):
        text = text[:start] + "\n".ljust(end - start) + text[end:]
    if "=" not in text and 1 < len(_SIGN.findall(text)) == len(text.strip().splitlines()):
        text = _SIGN.sub(_blank, text)  # with results, their truth shows what a sign is
    return _LINE_NUMBER.sub(
        lambda found: _blank(found) if _leads_on(found, glossary) else found[0], text
    )


def _blank(found: re.Match[str]) -> str:
    return "\n".ljust(len(found[0]))


def _leads_on(marker: re.Match[str], glossary: Glossary) -> bool:
    """Whether an item comes after it. In `= 21. Done`, the last number is no marker."""
    if marker[0].endswith(")"):
        return bool(marker.string[marker.end() :].strip())
    words = _WORD.finditer(marker.string, marker.end())
    return any(word[0].isdecimal() or glossary.meaning(word[0]).kind == "number" for word in words)


def _counted(text: str, glossary: Glossary) -> list[Span]:
    """Numbers that count up from 1 are markers even in mid-line, or with no space after."""
    markers: list[Span] = []
    for found in _COUNT.finditer(text):
        if int(found[1]) != len(markers) + 1 or not _leads_on(found, glossary):
            continue
        before = text[markers[-1][1] if markers else 0 : found.start()].rstrip(" ")
        line = before.rpartition("\n")[2]
        in_a_sum = _needs_a_number(before, glossary) or line.count("(") > line.count(")")
        is_late = "=" in before or re.search(r"\d", line)
        if not in_a_sum and (markers or not is_late):
            markers.append(found.span())
    return markers if len(markers) > 1 else []


def _needs_a_number(text: str, glossary: Glossary) -> bool:
    roles = glossary.meaning(text.rpartition(" ")[2]).roles
    return text.endswith(tuple("+-*/x=(")) or not _NEEDS_A_NUMBER.isdisjoint(roles)
