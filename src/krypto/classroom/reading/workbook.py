"""An Excel workbook's cells as text. A formula gives its own text, and not its result."""

import datetime
import io
import warnings

import openpyxl

from krypto.classroom.reading.table import Date, Table
from krypto.core.errors import KryptoError, quoted


def read_workbook(data: bytes, sheet: str | None) -> Table:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and features that we skip
            return _read(data, sheet)
    except KryptoError:
        raise
    except Exception:  # openpyxl has no error type of its own for a damaged file
        raise KryptoError("This workbook is damaged. Open it, and save it again.") from None


def _read(data: bytes, wanted: str | None) -> Table:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    titles = ", ".join(quoted(sheet.title) for sheet in sheets)
    if wanted:
        sheets = [sheet for sheet in book.worksheets if sheet.title.casefold() == wanted.casefold()]
        if not sheets:
            raise KryptoError(f"There is no sheet {quoted(wanted)}. The sheets are {titles}.")
    table = Table()
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs write wrong ones
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            table.add(number, [_text(value) for value in values] or [""])
        if table.rows:
            if len(sheets) > 1:
                table.notes.append(
                    f"Read the sheet {quoted(sheet.title)} of {titles} (see --sheet)."
                )
            break
    return table


def _text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Date(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(getattr(value, "text", value))  # array formulas have .text
