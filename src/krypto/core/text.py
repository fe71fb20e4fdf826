"""Users' text, however it was saved."""

import codecs
import unicodedata


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text with plain line ends, from UTF-8, UTF-16 or Windows-1252 unless it is named.

    The order is fixed, since guessers corrupt short texts.
    """
    if encoding:
        text = data.decode(encoding).removeprefix("\ufeff")
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    elif data.count(0) > len(data) // 4:  # UTF-16 with no mark: the zeros show which way round
        little = data[1::2].count(0) > data[::2].count(0)
        text = data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal or a page would obey.

    The two joiners stay, since Persian and Indic names are misspelt without them.
    """
    if text.isprintable():
        return text
    return "".join(" " if _is_control(char) else char for char in text)


def _is_control(char: str) -> bool:
    """A letter newer than this Python's tables is unprintable to it, but is still a letter."""
    if char.isprintable() or char in "\u200c\u200d":
        return False
    return unicodedata.category(char) not in ("Cn", "Co") or char in "\ufffe\uffff"
