"""A class list: a name for each pupil, and perhaps a level. No row is left out in silence."""

from collections import Counter
from dataclasses import dataclass

from krypto.classroom.reading.files import read_tables
from krypto.classroom.reading.roles import NAMING, ColumnRole
from krypto.classroom.reading.rows import read_rows
from krypto.classroom.reading.shown import TableRead
from krypto.classroom.reading.table import Layout
from krypto.core.errors import LimitError, quoted
from krypto.core.messages import _, ngettext

MAX_PUPILS = 1000
MAX_NAME = 100


@dataclass(frozen=True)
class ListedPupil:
    name: str
    level: int | None = None


@dataclass(frozen=True)
class Roster:
    pupils: list[ListedPupil]
    reading: TableRead


def check_name_length(name: str) -> None:
    if len(name) > MAX_NAME:
        raise LimitError(_("A name may have up to {most} letters.", most=MAX_NAME))


def read_roster(data: bytes, layout: Layout) -> Roster:
    """The class list in a file. Call `insist` on its reading before using it."""
    shown, columns, _rows = read_rows(read_tables(data, layout, formulas=False), layout, None)
    kept = [row for row in shown.rows if not row.left_out]
    if len(kept) > MAX_PUPILS:
        raise LimitError(
            _(
                "A class list may have {most:,} names, not {names:,}.",
                most=MAX_PUPILS,
                names=len(kept),
            )
        )
    headings = [columns.row.cell(column) for column in columns.having(ColumnRole.NAME)]
    if len(set(headings)) < len(headings) and all(headings):
        shown.object_to(
            _(
                "Row {row} has the same name heading twice. Put the lists one under the "
                "other, or choose one column.",
                row=shown.heading_row,
            ),
            "name_column",
        )
    if not kept or not columns.having(*NAMING, ColumnRole.EMAIL):
        shown.object_to(_("I found no names. Say which column they are in."), "name_column")
    for row in kept:
        if len(row.name) > MAX_NAME:
            shown.object_to(
                _(
                    "The name in row {row} is over {most} letters long.",
                    row=row.number,
                    most=MAX_NAME,
                ),
                "rows",
            )
    if numbered := [row for row in kept if any(map(str.isdigit, row.name))]:
        shown.notes.append(
            _(
                "A name with a number in it prints as it is: {name}, in row {row}. "
                "Is that a level?",
                name=quoted(numbered[0].name),
                row=numbered[0].number,
            )
        )
    for name, times in Counter(row.name for row in kept).items():
        if times > 1:
            shown.notes.append(
                ngettext(
                    "{name} is listed {count} time, as {count} pupil.",
                    "{name} is listed {count} times, as {count} pupils.",
                    times,
                    name=quoted(name),
                )
            )
    return Roster([ListedPupil(row.name, row.level) for row in kept], shown)
