"""Writing tables that open properly in a spreadsheet, with text that stays text."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from krypto.core.text import printable

Rows = Sequence[Sequence[str | int | float]]
"""The headings, then the rows."""

_FORMULA_STARTS = ("=", "+", "-", "@")
_WIDEST = 60
_LONGEST_CELL = 32_767  # Excel's limit


def spreadsheet(ending: str, sheets: Mapping[str, Rows]) -> bytes:
    """A workbook, or for `csv` its sheet of answers alone."""
    return to_csv(sheets["Answers"]) if ending == "csv" else to_xlsx(sheets)


def to_csv(rows: Rows) -> bytes:
    """UTF-8 with a byte-order mark, which is how Excel knows that it is UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows(map(_csv_cell, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def to_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for place, column in enumerate(zip(*rows[:200], strict=True), 1):
            longest = max(len(str(value)) for value in column)
            sheet.column_dimensions[get_column_letter(place)].width = min(longest + 3, _WIDEST)
        headings = [WriteOnlyCell(sheet, str(heading)) for heading in rows[0]]
        for cell in headings:
            cell.font = Font(bold=True)
        sheet.append(headings)
        for row in rows[1:]:
            sheet.append([_xlsx_cell(sheet, value) for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _xlsx_cell(sheet: Any, value: str | int | float) -> object:
    """A bare value is much quicker to write than a cell, so only risky text gets a cell."""
    if not isinstance(value, str):
        return value
    if (text := _clean(value))[:1] not in ("", "=", "#"):
        return text
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"  # or =1+1 would be a formula, and #REF! an error
    cell.number_format = "@"  # and what is typed into it later stays text too
    return cell


def _csv_cell(value: str | int | float) -> str | int | float:
    """A CSV has no types, so text that would run as a formula or turn into a date gets a mark."""
    if not isinstance(value, str):
        return value
    text = _clean(value)
    like_a_date = any(sign in text for sign in "/-:") and not text.strip("0123456789/-: ")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or like_a_date else text


def _clean(text: str) -> str:
    return "\n".join(map(printable, text[:_LONGEST_CELL].splitlines()))
