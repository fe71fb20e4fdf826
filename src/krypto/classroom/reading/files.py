"""Telling what kind of file it is from what is in it, since its name may be wrong."""

import io
import zipfile
import zlib

from krypto.classroom.reading.delimited import read_delimited
from krypto.classroom.reading.table import MAX_BYTES, MAX_UNPACKED_BYTES, Layout, Table
from krypto.classroom.reading.workbook import read_workbook
from krypto.core.errors import KryptoError, LimitError, quoted
from krypto.core.text import decode

_SAVE_AS = "Save it as xlsx or CSV."
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file, or has a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def read_table(data: bytes, layout: Layout) -> Table:
    if len(data) > MAX_BYTES:
        raise LimitError(f"A file may be up to {MAX_BYTES >> 20} MB.")
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise KryptoError(f"This file is {kind}. {_SAVE_AS}")
    table = _read_zip(data, layout) if data.startswith(b"PK\x03\x04") else _read_text(data, layout)
    if not table.rows:
        raise KryptoError("There is nothing in this file.")
    return table


def _read_zip(data: bytes, layout: Layout) -> Table:
    """A workbook, or the zipped CSV that Google Forms downloads."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise LimitError(f"A file may unpack to up to {MAX_UNPACKED_BYTES >> 20} MB.")
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
            if len(names) == 1 and names[0].lower().endswith((".csv", ".tsv", ".txt")):
                return _read_text(archive.read(names[0]), layout)
    except (
        zipfile.BadZipFile,
        zlib.error,
        RuntimeError,
        EOFError,
        OSError,
        UnicodeError,
        ValueError,
    ) as error:
        if isinstance(error, KryptoError):
            raise
        raise KryptoError("This file is damaged or cut short. Download it again.") from None
    if not any(name.startswith("xl/") for name in names):
        raise KryptoError(f"This is not an Excel workbook. {_SAVE_AS}")
    return read_workbook(data, layout.sheet)


def _read_text(data: bytes, layout: Layout) -> Table:
    try:
        text = decode(data, layout.encoding)
    except (LookupError, ValueError):
        raise KryptoError(f"This file cannot be read as {quoted(layout.encoding)} text.") from None
    controls = sum(char < " " and char not in "\t\n" for char in text[:2000].rstrip("\0"))
    if controls > 10:
        raise KryptoError(f"This file is not text. {_SAVE_AS}")
    return read_delimited(text.rstrip("\0\x1a"), layout.delimiter)
