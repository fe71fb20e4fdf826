"""Users' text, however it was saved."""

import codecs


def decode(data: bytes) -> str:
    """Text with plain line ends, from UTF-8, UTF-16 or Windows-1252.

    The order is fixed, since guessers corrupt short texts.
    """
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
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
    return "".join(char if char.isprintable() or char in "\u200c\u200d" else " " for char in text)
