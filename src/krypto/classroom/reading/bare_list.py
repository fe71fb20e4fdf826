"""A class list with no headings, where the columns are known by what is in them."""

import re

from krypto.classroom.reading.headings import Header, tidy_text
from krypto.classroom.reading.table import Row, Table, UnclearError, whole_number
from krypto.core.errors import quoted
from krypto.game.levels import LEVELS

_LEVEL_WORDS = {"easy": 1, "medium": 3, "hard": 5}
_TITLE = r"(?i)\b(class|roster|register|list|grade|year|period|room|pupils|students|krypto)\b"
_TITLE_ROWS = 3
_BULLET_OR_ADDRESS = r"^\s*(?:\d+[.)]|[-•*])\s+|<[^<>@\s]{1,99}@[^<>\s]{1,99}>"
_GENDERS = {"m", "f", "male", "female", "boy", "girl"}


def read_level(cell: str) -> int | None:
    text = tidy_text(cell).lower()
    number = whole_number(re.sub(r"^(?:level|lvl|l)", "", text))
    return number if number in LEVELS else _LEVEL_WORDS.get(text)


def listed_rows(table: Table) -> list[Row]:
    """A row for each pupil, without any title or bullets. One line of names is a list too."""
    rows = [
        Row(number, [re.sub(_BULLET_OR_ADDRESS, "", cell) for cell in cells])
        for number, cells in table.rows
    ]
    if len(rows) == 1 and len(rows[0].cells) > 2 and all(map(_is_wordy, rows[0].cells)):
        return [Row(rows[0].number, [cell]) for cell in rows[0].cells]
    return rows[_title_length(rows) :]


def guess_columns(rows: list[Row], name_column: str | None) -> tuple[list[int], int | None]:
    """The columns of the name, and that of the level if there is one."""
    filled: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell.strip():
                filled.setdefault(column, []).append(cell)
    columns = sorted(filled)
    if name_column:
        names = [Header(Row(rows[0].number, [])).chosen(name_column, "name_column")]
    else:
        names = [column for column in columns if _are_names(filled[column])] or columns[:1] or [0]
    if len(names) > 2 and len(filled[names[2]]) * 2 > len(rows):
        raise UnclearError(
            f"Row {rows[0].number} has several columns and no headings. "
            "Add a Name heading, or say where the names are.",
            "name_column",
        )
    levels = (c for c in columns if c > names[-1] and any(map(read_level, filled[c])))
    return names, next(levels, None)


def joined_names(table: Table, rows: list[Row], columns: list[int]) -> list[str]:
    """The comma of "Lee, Ann" belongs to the name. Any other joining is a guess, and is noted."""
    joiner = ", " if table.comma_and_space else " "
    parts = ([tidy_text(row.cell(c)) for c in columns if c < len(row.cells)] for row in rows)
    names = [joiner.join(filter(None, each)) for each in parts]
    if len(columns) > 1:
        row, name = next(pair for pair in zip(rows, names, strict=True) if pair[0].cell(columns[1]))
        table.notes.append(
            f"Row {row.number} and any like it are read as one name: {quoted(name)}."
        )
    return names


def _title_length(rows: list[Row]) -> int:
    """A title is known by its words. It runs on to a gap, in a list that has no other gaps."""
    length = 0
    while length < min(_TITLE_ROWS, len(rows) - 1) and re.search(_TITLE, rows[length].cells[0]):
        length += 1
    gaps = [at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1]
    return gaps[0] if length and len(gaps) == 1 and length < gaps[0] <= _TITLE_ROWS else length


def _are_names(cells: list[str]) -> bool:
    genders = all(cell.strip().lower() in _GENDERS for cell in cells)
    return any(map(_is_wordy, cells)) and not genders and not all(map(read_level, cells))


def _is_wordy(cell: str) -> bool:
    return "@" not in cell and sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell))
