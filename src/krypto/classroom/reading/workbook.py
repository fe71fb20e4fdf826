"""An Excel workbook's cells as text."""

import datetime
import io
import warnings
import zipfile

import openpyxl

from krypto.classroom.reading.table import Date, Table, UnclearError
from krypto.core.errors import KryptoError, LimitError, quoted

# openpyxl builds an object for each XML element before we see a row, and most slowly for styles.
MAX_ELEMENTS = 1_200_000
MAX_STYLE_ELEMENTS = 100_000


def read_workbook(parts: dict[str, bytes], sheet: str | None, formulas: bool) -> Table:
    elements = {name: xml.count(b"<") - xml.count(b"</") for name, xml in parts.items()}
    if (
        sum(elements.values()) > MAX_ELEMENTS
        or elements.get("xl/styles.xml", 0) > MAX_STYLE_ELEMENTS
    ):
        raise LimitError("This workbook has too many cells or styles. Save the one sheet as CSV.")
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and features that we skip
            return _read(_packed(parts), sheet, formulas)
    except KryptoError:
        raise
    except Exception:  # openpyxl has no error type of its own for a damaged file
        raise KryptoError("This workbook is damaged. Open it, and save it again.") from None


def _packed(parts: dict[str, bytes]) -> io.BytesIO:
    """Zips the parts again, so that openpyxl reads just what was measured."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file


def _read(file: io.BytesIO, wanted: str | None, formulas: bool) -> Table:
    book = openpyxl.load_workbook(file, read_only=True, keep_links=False, data_only=not formulas)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    titles = ", ".join(quoted(sheet.title) for sheet in sheets)
    if wanted:
        sheets = [sheet for sheet in book.worksheets if sheet.title.casefold() == wanted.casefold()]
        if not sheets:
            raise UnclearError(
                f"There is no sheet {quoted(wanted)}. Choose from {titles}.", "sheet"
            )
    table = Table()
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs write wrong ones
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            table.add(number, [_text(value) for value in values] or [""])
        if table.rows:
            if len(sheets) > 1:
                table.notes.append(f"Read the sheet {quoted(sheet.title)} of {titles}.")
            break
    return table


def _text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Date(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = "" if value is None else str(getattr(value, "text", value))  # array formulas have .text
    return text.replace("_x000D_", "")  # Excel's carriage return, which openpyxl leaves as it is
