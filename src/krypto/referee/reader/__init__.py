"""From text to syntax trees. The reader knows nothing of cards, targets or rules."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from krypto.referee.reader.characters import Plain, plain
from krypto.referee.reader.layout import Gaps, split_lines
from krypto.referee.reader.lists import without_markers
from krypto.referee.reader.parser import parse_lines
from krypto.referee.reader.syntax import Line
from krypto.referee.reader.tokens import NUMERAL_STYLES, tokenize
from krypto.referee.verdict import Refusal, unreadable

MAX_ANSWER = 2000


def read(text: str) -> list[Line]:
    """The likeliest reading of the text, or a `Refusal`. Blank text has no lines."""
    if len(text) > MAX_ANSWER:
        raise unreadable(f"That is too long. An answer can have {MAX_ANSWER:,} characters at most.")
    tokens = tokenize(without_markers(plain(text)), NUMERAL_STYLES[0])
    return parse_lines(split_lines(tokens, Gaps.AFTER_RESULTS))


def readings(text: str) -> Iterator[list[Line]]:
    """Every way to read the text, likeliest first: `1,200` may be one number or two."""
    if len(text) > MAX_ANSWER:
        return
    whole = plain(text)
    texts: dict[Plain, None] = dict.fromkeys([without_markers(whole), whole])
    seen: list[object] = []
    for source, style in product(texts, NUMERAL_STYLES):
        with suppress(Refusal):
            tokens = tokenize(source, style)
            if tokens in seen:
                continue
            seen.append(tokens)
            for gaps in Gaps:
                with suppress(Refusal):
                    if (lines := split_lines(tokens, gaps)) not in seen:
                        seen.append(lines)
                        yield parse_lines(lines)
