"""From text to syntax trees. The reader knows nothing of cards, targets or rules."""

from collections.abc import Iterator
from contextlib import suppress

from krypto.core.errors import LimitError
from krypto.referee.reader.characters import Plain, plain
from krypto.referee.reader.layout import Gaps, split_lines
from krypto.referee.reader.lists import without_markers
from krypto.referee.reader.parser import parse_lines
from krypto.referee.reader.prose import as_arithmetic
from krypto.referee.reader.syntax import Line
from krypto.referee.reader.tokens import Token, numeral_styles, tokenize
from krypto.referee.verdict import MistakeError, unreadable

MAX_ANSWER = 2000
TOO_LONG = f"That is too long. An answer can have {MAX_ANSWER:,} characters at most."


def check_length(*answers: str) -> None:
    """To a command or a route, an overlong answer is bad input and not a wrong answer."""
    if any(len(answer) > MAX_ANSWER for answer in answers):
        raise LimitError(TOO_LONG)


def read(text: str) -> list[Line]:
    """The likeliest reading of the text, or a `MistakeError`. Blank text has no lines."""
    if len(text) > MAX_ANSWER:
        raise unreadable(TOO_LONG)
    return parse_lines(split_lines(as_arithmetic(tokenize(next(without_markers(plain(text)))))))


def readings(text: str, *, factorials: bool = True) -> Iterator[list[Line]]:
    """Every way to read the text, likeliest first: `1,200` may be one number or two.

    In a game without `factorials`, a `!` that ends an expression is a shout.
    """
    if len(text) > MAX_ANSWER:
        return
    seen: list[list[list[Token]]] = []
    for tokens in _tokenizations(plain(text)):
        for gaps in Gaps:
            if (lines := split_lines(tokens, gaps, factorials)) not in seen:
                seen.append(lines)
                with suppress(MistakeError):
                    yield parse_lines(lines)


def _tokenizations(whole: Plain) -> Iterator[list[Token]]:
    for source in dict.fromkeys(without_markers(whole)):
        for style in numeral_styles(source.text):
            with suppress(MistakeError):
                yield as_arithmetic(tokenize(source, style))
