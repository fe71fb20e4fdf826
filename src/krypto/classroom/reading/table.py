"""A file as rows of text, and what the teacher can say to settle how it is read."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from string import ascii_uppercase
from typing import NamedTuple

from krypto.core.errors import KryptoError, LimitError
from krypto.core.messages import _

MAX_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 50 * 2**20
MAX_ROWS = 100_000
MAX_COLUMNS = 1000
MAX_CELLS = 1_000_000

_RULING = "`-=_*~ \t"  # a row of only these is decoration


@dataclass(frozen=True)
class RowChoice:
    """What the teacher says of one row. A `level` of 0 means none."""

    number: int
    keep: bool | None = None
    name: str | None = None
    level: int | None = None


@dataclass(frozen=True)
class Layout:
    """Each of these is guessed unless it is given. A column is a heading, a number or a letter."""

    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    name_column: str | None = None
    level_column: str | None = None
    """This may also be `none`."""
    heading_row: int | None = None
    """0 says that there are no headings."""
    columns: tuple[tuple[str, str], ...] = ()
    """A column, and then its role or its hand."""
    rows: tuple[RowChoice, ...] = ()


class UnclearError(KryptoError):
    """A file that one setting of the `Layout` would make clear."""

    def __init__(self, message: str, setting: str) -> None:
        super().__init__(message, setting)
        self.setting = setting


class Date(str):
    """The text of a cell that the spreadsheet holds as a date or a time."""


class Row(NamedTuple):
    number: int
    """The row's number, as a spreadsheet would show it."""
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def whole_number(cell: str) -> int | None:
    """The number in any dress: `21`, `'21`, `21.0`, `21,00`, `1,000` or `2.1E+01`."""
    text = cell.strip().removeprefix("'")
    text = text.replace(",", "" if re.fullmatch(r"\d{1,3}(,\d{3})+", text) else ".")
    if not re.fullmatch(r"\+?\d{1,12}(\.\d{0,12})?([eE][+-]?\d\d?)?", text):
        return None
    number = Decimal(text)
    return int(number) if number == int(number) else None


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    """No row is blank, or ends with a blank cell."""
    notes: list[str] = field(default_factory=list)
    """What the teacher should know about how the file was read."""
    joiner: str = " "
    """What stands between the parts of a name. In text like `Lee, Ann`, it is the comma."""
    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    _cells: int = 0

    def add(self, number: int, cells: list[str]) -> None:
        self._cells += len(cells)
        while cells and not cells[-1].strip():
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise LimitError(
                _("Row {row} has more than {most:,} columns.", row=number, most=MAX_COLUMNS)
            )
        if any(cell.strip(_RULING) for cell in cells):
            self.rows.append(Row(number, cells))
        check_size(len(self.rows), self._cells)


def check_size(rows: int, cells: int) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise LimitError(
            _(
                "A file may have up to {rows:,} rows and {cells:,} cells.",
                rows=MAX_ROWS,
                cells=MAX_CELLS,
            )
        )


def column_letters(column: int) -> str:
    """What a spreadsheet calls a column: A for 0, and AA for 26."""
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def column_at(letters: str) -> int:
    before = column_at(letters[:-1]) + 1 if letters[:-1] else 0
    return before * len(ascii_uppercase) + ascii_uppercase.index(letters[-1].upper())
