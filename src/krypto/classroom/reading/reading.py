"""A table as it was read: each column's role, and each row's pupil or why it was left out.

This is shown to the teacher, who corrects it with a `Layout`.
"""

from dataclasses import dataclass, field
from itertools import takewhile

from openpyxl.utils import get_column_letter

from krypto.classroom.reading import vocabulary as known
from krypto.classroom.reading.columns import Columns, find_headings, is_a_title
from krypto.classroom.reading.roles import (
    NAMING,
    Role,
    as_listed,
    read_level,
    roles_by_content,
    words_of,
)
from krypto.classroom.reading.table import Layout, Row, RowChoice, Table, UnclearError
from krypto.classroom.reading.text import tidy_text
from krypto.core.errors import quoted
from krypto.core.rules import Rules
from krypto.core.wording import shortened

_TITLE_ROWS = 3


@dataclass(frozen=True)
class ColumnRead:
    letter: str
    heading: str
    example: str
    role: Role
    hand: str | None


@dataclass
class RowRead:
    number: int
    text: str
    name: str
    level: int | None
    left_out: str | None
    """Why, if it was."""


@dataclass
class TableRead:
    encoding: str | None
    delimiter: str | None
    sheet: str | None
    sheets: list[str]
    heading_row: int
    notes: list[str]
    columns: list[ColumnRead] = field(default_factory=list)
    rows: list[RowRead] = field(default_factory=list)
    problem: tuple[str, str] | None = None
    """The first thing that the teacher must settle, and the setting that does it."""

    def object_to(self, message: str, setting: str) -> None:
        self.problem = self.problem or (message, setting)

    def all_notes(self) -> list[str]:
        """With what the rest of the reading would show, for those who see only the notes."""
        notes = [*self.notes]
        if not (self.encoding or "utf").lower().startswith(("utf", "ascii")):
            notes.append(
                f"The file was read as {self.encoding}. If accents look wrong, give its --encoding."
            )
        left_out = (row for row in self.rows if row.left_out)
        return notes + [
            f"Row {r.number}, {quoted(r.text)}, is left out: {r.left_out}." for r in left_out
        ]

    def insist(self) -> None:
        if self.problem:
            raise UnclearError(*self.problem)


def read(
    tables: list[Table], layout: Layout, rules: Rules | None
) -> tuple[TableRead, Columns, list[Row]]:
    """The reading, and the columns and rows that it describes. A class list needs no `rules`."""
    table, found = _choose_sheet(tables, layout, rules)
    columns = found or Columns(Row(0, []), {}, {})
    # Headings come again where two files were joined.
    rows = [row for row in table.rows if row.cells != columns.row.cells]
    titles = [row for row in rows if row.number < columns.row.number]
    if not found:
        titles = list(takewhile(is_a_title, rows[: min(_TITLE_ROWS, len(rows) - 1)]))
    rows = rows[len(titles) :]
    if not rules and _is_typed(columns, rows):
        rows = as_listed(rows, has_levels := bool(columns.having(Role.LEVEL)))
        guessed = roles_by_content(rows, 3 if table.comma_and_space else 2)
        if has_levels and Role.LEVEL not in guessed:  # none of them is any good
            guessed[1:2] = [Role.LEVEL]
        columns.roles = dict(enumerate(guessed))
        if guessed.count(Role.PART) > 1 and not table.comma_and_space:
            table.notes.append("Two columns are read as one name. Check that they are.")
    columns.correct(layout, rules)
    sheets = [each.sheet for each in tables if each.sheet]
    saved_as = table.encoding, table.delimiter, table.sheet, sheets
    shown = TableRead(*saved_as, columns.row.number, table.notes)
    choices = {choice.number: choice for choice in layout.rows}
    for place, row in enumerate(rows := titles + rows):
        choice = choices.get(row.number, RowChoice(row.number))
        name = tidy_text(choice.name or "") or _name(
            row, columns, ", " if table.comma_and_space else " "
        )
        reason = (
            "it is a title" if place < len(titles) else _not_a_pupil(row, name, columns, not rules)
        )
        reason = {True: None, False: "you left it out", None: reason}[choice.keep]
        level = None if reason or place < len(titles) else _level(row, columns, choice, shown)
        shown.rows.append(
            RowRead(row.number, shortened(tidy_text(" ".join(row.cells))), name, level, reason)
        )
        if not reason and len(row.cells) > max(len(columns.row.cells), len(columns.roles)) > 0:
            shown.notes.append(
                f"Row {row.number} has more cells than there are headings, so check it."
            )
    kept = [row for row, each in zip(rows, shown.rows, strict=True) if not each.left_out]
    shown.columns = _describe(columns, kept or rows)
    return shown, columns, rows


def _choose_sheet(
    tables: list[Table], layout: Layout, rules: Rules | None
) -> tuple[Table, Columns | None]:
    """The first sheet whose headings say where the names are, since a cover may come before it."""
    wanted = (layout.sheet or "").casefold()
    chosen = [each for each in tables if not each.sheet or wanted in ("", each.sheet.casefold())]
    if not chosen:
        titles = ", ".join(quoted(table.sheet) for table in tables)
        raise UnclearError(
            f"No sheet {quoted(layout.sheet)} has rows. Choose from {titles}.", "sheet"
        )
    found = [(table, find_headings(table, layout, rules)) for table in chosen]
    needs = [NAMING, (Role.HAND, Role.ANSWER)] if rules else [NAMING]
    return max(found, key=lambda each: sum(bool(each[1] and each[1].having(*r)) for r in needs))


def _is_typed(columns: Columns, rows: list[Row]) -> bool:
    """Whether the headings say too little, as they do above `Lee, Ann, 3`."""
    kinds = [columns.roles.get(column) for column in range(len(columns.row.cells))]
    ragged = any(len(row.cells) != 2 for row in rows)
    return kinds in ([], [Role.NAME]) or (kinds == [Role.NAME, Role.LEVEL] and ragged)


def _describe(columns: Columns, rows: list[Row]) -> list[ColumnRead]:
    sample, described = rows[:100], []
    for column in range(max(len(row.cells) for row in [columns.row, *sample])):
        heading, role = tidy_text(columns.row.cell(column)), columns.roles.get(column, Role.IGNORED)
        example = next(
            (shortened(tidy_text(r.cell(column)), 30) for r in sample if r.cell(column)), ""
        )
        hand = str(columns.hands[column]) if role == Role.HAND else None
        if heading or example:
            described.append(
                ColumnRead(get_column_letter(column + 1), heading, example, role, hand)
            )
    return described


def _name(row: Row, columns: Columns, joiner: str) -> str:
    name, first, last = ("".join(columns.filled(row, role)[:1]) for role in NAMING[:3])
    # Beside "Surname" or "Vorname", the heading "Name" may be the other half, or the whole.
    whole = name and not (first and last) and {*words_of(first + last)} <= {*words_of(name)}
    halves = [name] if whole else [first, "" if first and last else name, last]
    named = " ".join(filter(None, [*halves, joiner.join(columns.filled(row, Role.PART))]))
    addresses = [
        each
        for each in columns.filled(row, Role.EMAIL)
        if "@" in each or not columns.having(*NAMING)
    ]
    return named or next((each for each in addresses if each != "anonymous"), "")


def _not_a_pupil(row: Row, name: str, columns: Columns, needs_a_name: bool) -> str | None:
    for status in columns.filled(row, Role.STATUS):
        if status.lower() in known.NOT_PUPILS:
            return f"it says {quoted(status)}"
    if " ".join(words_of(name)) in known.NOT_NAMES:
        return "it is not a pupil"
    return "it has no name" if needs_a_name and not name else None


def _level(row: Row, columns: Columns, choice: RowChoice, shown: TableRead) -> int | None:
    cell = (
        "".join(columns.filled(row, Role.LEVEL)[:1])
        if choice.level is None
        else str(choice.level or "")
    )
    if not (level := read_level(cell)) and cell.lower() not in known.NO_LEVEL:
        advice = "Levels are 1 to 5. Change it, or give “none” as the level column."
        shown.object_to(f"Row {row.number} has the level {quoted(cell)}. {advice}", "level_column")
    return level
