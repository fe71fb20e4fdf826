"""A class list: a name for each pupil, and perhaps a level."""

import re
from collections import Counter
from dataclasses import dataclass

from krypto.classroom.reading.files import read_table
from krypto.classroom.reading.headings import Header, name_in, tidy_text, top_rows
from krypto.classroom.reading.table import Layout, Row, Table, whole_number
from krypto.core.errors import KryptoError, LimitError, quoted
from krypto.game.levels import LEVELS

MAX_PUPILS = 1000
MAX_NAME = 100

_LEVEL_WORDS = {"easy": 1, "medium": 3, "hard": 5}
_TITLE = r"\b(class|roster|register|list|grade|year|period|room|pupils|students|krypto)\b"


@dataclass(frozen=True)
class Pupil:
    name: str
    level: int | None = None


@dataclass(frozen=True)
class Roster:
    pupils: list[Pupil]
    notes: list[str]


def read_roster(data: bytes, layout: Layout) -> Roster:
    table = read_table(data, layout)
    header = _find_header(table, layout)
    if header:
        rows = [row for row in table.rows if row.number > header.row.number]
        rows = [row for row in rows if row.cells != header.row.cells]
        names, level = header.name_columns(rows, layout.name_column), header.column("level")
    else:
        rows = _bare_rows(table)
        header = Header(Row(rows[0].number, []))
        names, level = _guess_columns(rows, header, layout)
    if layout.level_column:
        level = (
            None if layout.level_column.lower() == "none" else header.chosen(layout.level_column)
        )
    # In a list of bare names, the comma of "Lee, Ann" belongs to the name.
    whole_line = len(header.row.cells) <= 1 and level is None and not layout.name_column
    joiner = ", " if table.comma_and_space else " "
    pupils = []
    for row in rows:
        name = name_in(row, names)
        if whole_line and (header.row.cells or (len(names) > 1 and names[0] == 0)):
            name = tidy_text(
                joiner.join(row.cells if header.row.cells else row.cells[: names[-1] + 1])
            )
        if len(name) > MAX_NAME:
            raise LimitError(f"The name in row {row.number} has more than {MAX_NAME} letters.")
        if name:
            pupils.append(Pupil(name, _level(row, level)))
        else:
            table.notes.append(f"Row {row.number} has no name, so it was left out.")
    if not pupils:
        raise KryptoError(f"There are no names under the headings in row {header.row.number}.")
    if len(pupils) > MAX_PUPILS:
        raise LimitError(f"A class list may have {MAX_PUPILS:,} names, not {len(pupils):,}.")
    twins = [name for name, times in Counter(pupil.name for pupil in pupils).items() if times > 1]
    table.notes += [
        f"{quoted(name)} is listed more than once, and gets a sheet each time." for name in twins
    ]
    return Roster(pupils, table.notes)


def _find_header(table: Table, layout: Layout) -> Header | None:
    """The fullest row of headings, so that a title such as "Pupils" is not taken for it."""
    wanted = (layout.name_column or "").casefold()
    headers = [
        header
        for header in top_rows(table)
        if {"name", "first", "last", "level"} & set(header.kinds)
        or (len(wanted) > 1 and wanted in (tidy_text(cell).casefold() for cell in header.row.cells))
    ]
    header = max(headers, key=lambda each: sum(map(bool, each.kinds)), default=None)
    if header and not layout.name_column and not header.name_columns(table.rows, None):
        raise KryptoError(
            f"Row {header.row.number} has no Name heading. Say which with --name-column."
        )
    return header


def _bare_rows(table: Table) -> list[Row]:
    """A list with no headings, less any title. One line of several names is a list too."""
    rows = table.rows
    if len(rows) == 1 and len(rows[0].cells) > 2 and all(map(_is_wordy, rows[0].cells)):
        return [Row(rows[0].number, [cell]) for cell in rows[0].cells]
    # A title is known by its words, or by the gap under it in a list that has no other gaps.
    gaps = [
        place for place in range(1, len(rows)) if rows[place].number > rows[place - 1].number + 1
    ]
    start = 0
    while start < min(3, len(rows) - 1) and re.search(_TITLE, rows[start].cells[0], re.IGNORECASE):
        start += 1
    if start and len(gaps) == 1 and start < gaps[0] <= 3:
        start = gaps[0]
    table.notes += [
        f"Row {row.number}, {quoted(row.cells[0])}, was taken as a title." for row in rows[:start]
    ]
    return [Row(row.number, [_unlisted(row.cells[0]), *row.cells[1:]]) for row in rows[start:]]


def _guess_columns(rows: list[Row], header: Header, layout: Layout) -> tuple[list[int], int | None]:
    filled = {
        column: cells
        for column in range(max(len(row.cells) for row in rows))
        if (cells := [row.cell(column) for row in rows if row.cell(column).strip()])
    }
    if layout.name_column:
        names = [header.chosen(layout.name_column)]
    else:
        levels = {c for c, cells in filled.items() if all(map(_read_level, cells))}
        names = [c for c, cells in filled.items() if c not in levels and any(map(_is_wordy, cells))]
        names = names or list(filled)[:1]
    if len(names) > 2 and len(filled[names[2]]) * 2 > len(rows):
        raise KryptoError(
            f"Row {rows[0].number} has several columns and no headings, so which is the name? "
            "Add a Name heading, or say which with --name-column."
        )
    later = (c for c, cells in filled.items() if c > names[-1] and any(map(_read_level, cells)))
    return names, next(later, None)


def _is_wordy(cell: str) -> bool:
    return "@" not in cell and sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell))


def _unlisted(cell: str) -> str:
    return re.sub(r"^\s*(?:\d+[.)]|[-•*])\s+", "", cell)


def _read_level(cell: str) -> int | None:
    text = tidy_text(cell).lower()
    number = whole_number(re.sub(r"^(?:level|lvl|l)", "", text))
    return number if number in LEVELS else _LEVEL_WORDS.get(text)


def _level(row: Row, column: int | None) -> int | None:
    cell = row.cell(column)
    if tidy_text(cell).lower() in ("", "-", "n/a", "na", "none"):
        return None
    if level := _read_level(cell):
        return level
    raise KryptoError(
        f"Row {row.number} has the level {quoted(cell)}. Levels are 1 to 5; "
        "change it, or use --level-column none."
    )
