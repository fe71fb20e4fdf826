"""A class list: a name for each pupil, and perhaps a level. No row is left out in silence."""

import re
from collections import Counter
from dataclasses import dataclass

from krypto.classroom.reading import bare_list
from krypto.classroom.reading.files import read_table
from krypto.classroom.reading.headings import Header, tidy_text, top_rows
from krypto.classroom.reading.table import Layout, Row, Table, UnclearError
from krypto.core.errors import KryptoError, LimitError, quoted

MAX_PUPILS = 1000
MAX_NAME = 100

_NOT_A_PUPIL = r"(?i)points possible|(?:total|count|number of)\b[a-z :=]*\d+|total:?"
_ALSO_SURNAMES = {"child", "first", "last", "player"}


@dataclass(frozen=True)
class Pupil:
    name: str
    level: int | None = None


@dataclass(frozen=True)
class Roster:
    pupils: list[Pupil]
    notes: list[str]


def read_roster(data: bytes, layout: Layout) -> Roster:
    table = read_table(data, layout, formulas=False)
    if header := _find_header(table, layout.name_column):
        rows = header.rows_under(table)
        names, level = _headed_names(table, header, rows, layout), header.column("level")
        titles = [row for row in table.rows if row.number < header.row.number]
    else:
        rows = bare_list.listed_rows(table)
        columns, level = bare_list.guess_columns(rows, layout.name_column)
        names = bare_list.joined_names(table, rows, columns)
        titles = [row for row in table.rows if row.number < rows[0].number]
        header = Header(Row(rows[0].number, []))
    if choice := layout.level_column:
        level = None if choice.lower() == "none" else header.chosen(choice, "level_column")

    notes = table.notes + [
        f"Row {row.number}, {_shown(row)}, was taken as a title." for row in titles
    ]
    pupils = []
    for name, row in zip(names, rows, strict=True):
        if len(name) > MAX_NAME:
            raise LimitError(f"The name in row {row.number} has more than {MAX_NAME} letters.")
        if name and not re.fullmatch(_NOT_A_PUPIL, name):
            pupils.append(Pupil(name, _level(row, level)))
        else:
            notes.append(f"Row {row.number}, {_shown(row)}, has no name, so it was left out.")
    if not pupils:
        raise KryptoError(f"There are no names from row {header.row.number} on.")
    if len(pupils) > MAX_PUPILS:
        raise LimitError(f"A class list may have {MAX_PUPILS:,} names, not {len(pupils):,}.")
    for name, times in Counter(pupil.name for pupil in pupils).items():
        if times > 1:
            notes.append(f"{quoted(name)} is listed more than once, and gets a sheet each time.")
    return Roster(pupils, notes)


def _find_header(table: Table, name_column: str | None) -> Header | None:
    """The fullest row of headings, so that a title like "Pupils" or "Name: Ms Lee" is not it."""
    headers = [
        each for each in top_rows(table, name_column) if _is_header(each, table, name_column)
    ]
    return max(
        headers,
        key=lambda header: (header.known(), not header.row.cells[0].rstrip().endswith(":")),
        default=None,
    )


def _is_header(header: Header, table: Table, name_column: str | None) -> bool:
    cells = [tidy_text(cell).casefold() for cell in header.row.cells]
    if name_column and len(name_column) > 1 and name_column.casefold() in cells:
        return True
    if not header.columns("name", "first", "last", "level"):
        return len(cells) > 1 and bool(header.columns("school")) and not re.search(r"\d", cells[1])
    surname = header.known() == 1 and _ALSO_SURNAMES.intersection(cells)
    return not surname or header.row == table.rows[0]


def _headed_names(table: Table, header: Header, rows: list[Row], layout: Layout) -> list[str]:
    headings = header.row.cells
    if (
        len(headings) == 1 and not layout.name_column
    ):  # so "Lee, Ann" is one name, and not two cells
        joiner = ", " if table.comma_and_space else " "
        return [tidy_text(joiner.join(row.cells)) for row in rows]
    used = [headings[column] for column in header.name_columns() if column < len(headings)]
    if len(set(used)) < len(used):
        raise UnclearError(
            f"Row {header.row.number} has the same name heading twice. "
            "Put the lists one under the other, or choose one column.",
            "name_column",
        )
    table.notes += [
        f"Row {row.number} has more cells than there are headings, so check its name."
        for row in rows
        if len(row.cells) > len(headings)
    ]
    return header.names(rows)


def _level(row: Row, column: int | None) -> int | None:
    cell = row.cell(column)
    if tidy_text(cell).lower() in ("", "-", "n/a", "na", "none"):
        return None
    if level := bare_list.read_level(cell):
        return level
    raise UnclearError(
        f"Row {row.number} has the level {quoted(cell)}. Levels are 1 to 5. "
        "Change it, or give “none” as the level column.",
        "level_column",
    )


def _shown(row: Row) -> str:
    return quoted(" ".join(row.cells).strip())
