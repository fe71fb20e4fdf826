"""Telling what kind of file it is from what is in it, since its name may be wrong."""

from krypto.classroom.reading.archive import unpack
from krypto.classroom.reading.delimited import read_delimited
from krypto.classroom.reading.table import MAX_BYTES, Layout, Table, UnclearError
from krypto.classroom.reading.text import decode
from krypto.classroom.reading.workbook import read_workbook
from krypto.core.errors import KryptoError, LimitError, quoted

_SAVE_AS = "Save it as xlsx or CSV."
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file, or has a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def read_tables(data: bytes, layout: Layout, *, formulas: bool) -> list[Table]:
    """Each sheet that has rows. With `formulas`, a formula gives its text and not its result."""
    _check_length(data)
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise KryptoError(f"This file is {kind}. {_SAVE_AS}")
    zipped = data.startswith(b"PK\x03\x04")
    tables = _read_zip(unpack(data), layout, formulas) if zipped else [_read_text(data, layout)]
    if not any(table.rows for table in tables):
        raise KryptoError("There is nothing in this file.")
    return [table for table in tables if table.rows]


def _check_length(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise LimitError(f"A file may be up to {MAX_BYTES >> 20} MB.")


def _read_zip(parts: dict[str, bytes], layout: Layout, formulas: bool) -> list[Table]:
    """A workbook, or the zipped CSV that Google Forms downloads."""
    if any(name.startswith("xl/") for name in parts):
        return read_workbook(parts, formulas)
    texts = [data for name, data in parts.items() if name.lower().endswith((".csv", ".tsv"))]
    if len(texts) != 1:
        raise KryptoError(f"This is not an Excel workbook, or one zipped CSV. {_SAVE_AS}")
    return [_read_text(texts[0], layout)]


def _read_text(data: bytes, layout: Layout) -> Table:
    _check_length(data)
    try:
        text, encoding = decode(data, layout.encoding)
    except (LookupError, ValueError):
        advice = (
            f"This file cannot be read as {quoted(layout.encoding)} text. Try another encoding."
        )
        raise UnclearError(advice, "encoding") from None
    text = text.rstrip("\0\x1a")
    if sum(char < " " and char not in "\t\n" for char in text[:2000]) > min(10, len(text) // 4):
        raise UnclearError("This file is not text, or its encoding must be named.", "encoding")
    table = read_delimited(text, layout.delimiter)
    table.encoding = encoding
    return table
