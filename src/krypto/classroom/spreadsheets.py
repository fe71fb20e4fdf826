"""Writing tables that open properly in a spreadsheet, with text that stays text."""

import csv
import io
from collections.abc import Mapping, Sequence

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from krypto.core.text import printable

Rows = Sequence[Sequence[str | int | float]]
"""The headings, then the rows."""

_FORMULA_STARTS = ("=", "+", "-", "@")
_WIDEST = 60
_LONGEST_CELL = 32_767  # Excel's limit


def spreadsheet(ending: str, sheets: Mapping[str, Rows]) -> bytes:
    """A workbook, or for `.csv` its sheet of answers alone."""
    return to_csv(sheets["Answers"]) if ending.lower() == ".csv" else to_xlsx(sheets)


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
        for number, row in enumerate(rows):
            cells = [WriteOnlyCell(sheet) for _ in row]
            for cell, value in zip(cells, row, strict=True):
                _fill(cell, value)
                if number == 0:
                    cell.font = Font(bold=True)
            sheet.append(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _fill(cell: Cell, value: str | int | float) -> None:
    if isinstance(value, str):
        cell.value = _clean(value)
        cell.data_type = "s"  # or =1+1 would be a formula
        cell.number_format = "@"  # and what is typed into it later stays text too
    else:
        cell.value = value


def _csv_cell(value: str | int | float) -> str | int | float:
    """A CSV has no types, so text that would run as a formula or turn into a date gets a mark."""
    if not isinstance(value, str):
        return value
    text = _clean(value)
    like_a_date = any(sign in text for sign in "/-:") and not text.strip("0123456789/-: ")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or like_a_date else text


def _clean(text: str) -> str:
    return "\n".join(map(printable, text[:_LONGEST_CELL].splitlines()))
