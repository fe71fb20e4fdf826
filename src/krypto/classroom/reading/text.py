"""Bytes as text, and a cell as one tidy line."""

import re
import unicodedata

from charset_normalizer import from_bytes

from krypto.core.text import printable

# With more to choose from, short lists of names are often misread.
_DETECTED = ["utf_8", "utf_16", "cp1252", "mac_roman"]
_ANY_MESS = 10  # arithmetic is full of signs, which the detector would take for a mess
_LONGEST = 1000  # far past any name or heading, and keeps a huge cell from being slow


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text with plain line ends, and its encoding, which is detected unless it is given.

    Text is never valid UTF-8 by chance, so that reading wins however odd its letters look.
    """
    if not encoding:
        fitting = from_bytes(data, cp_isolation=_DETECTED, threshold=_ANY_MESS)
        encoding = min(fitting, key=lambda each: each.encoding != "utf_8").encoding
    return re.sub(r"\r\n?", "\n", data.decode(encoding).removeprefix("\ufeff")), encoding


def tidy_text(text: str) -> str:
    """A name or a heading on one line, less the marks that keep it from being a formula."""
    line = " ".join(printable(unicodedata.normalize("NFC", text[:_LONGEST])).split())
    return re.sub(r"(^|; ?)'(?=[-=+@])", r"\1", line)
