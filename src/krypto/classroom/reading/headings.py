"""What a column's heading says that it holds, and the name in each row under it."""

import re
import unicodedata
from string import ascii_uppercase

from krypto.classroom.reading.table import Row, Table, UnclearError
from krypto.core.errors import quoted
from krypto.core.text import printable

_WHOSE = (
    r"(?:(?:what|is|s|enter|type|write|please|your|the|pupils?|students?|child|learner"
    r"|legal|preferred|chosen) )*"
)
_FIRST = r"(?:(?:first|given|christian) ?names?|forenames?|first|prenom|vorname|voornaam)"
_LAST = r"(?:(?:last|family) ?name|surname|last|nachname|apellidos?|achternaam|cognome)"
_PATTERNS = {
    "first": _WHOSE + _FIRST,
    "last": _WHOSE + _LAST,
    "name": _WHOSE
    + r"(?:(?:full|display) ?)?(?:names?|nom|nombre|nome|naam|姓名|氏名|名前|имя|фио|الاسم)"
    r"(?: of (?:the )?(?:pupil|student|child))?(?: first(?: and)? last| required| here)? ?\d?"
    rf"|{_WHOSE}(?:{_FIRST} (?:and )?{_LAST}|{_LAST} (?:and )?{_FIRST})"
    r"|(?:pupil|student|child|learner|player)s?(?:name)?|children|who are you",
    "email": _WHOSE + r"(?:e ?mail(?: address)?|user ?name)",
    "level": r"(?:krypto )?(?:level|difficulty|lvl)(?: 1 5)?",
    "id": r"(?:puzzle|hand|krypto)? ?(?:id|code)",
    "cards": r"cards|hand|numbers|puzzle|question",
    "card": r"card ?\d",
    "target": r"(?:target|object|goal)(?: number| card)?|make",
    "answer": _WHOSE + r"(?:answer|solution|response)s?",
    "working": _WHOSE + r"(?:working|method)s?",
    # Not read, but they show that a row is one of headings.
    "school": r"gender|sex|dob|date of birth|(?:year|grade|reg|class|form)(?: group| level)?",
}
_NAME_KINDS = ("first", "last", "name")
_HEADER_WITHIN = 30  # rows
_LONGEST = 1000  # far past any name or heading, and keeps a huge cell from being slow


def tidy_text(text: str) -> str:
    """A name or a heading on one line, less the mark that keeps it from being a formula."""
    line = " ".join(printable(unicodedata.normalize("NFC", text[:_LONGEST])).split())
    return re.sub(r"^'(?=[-=+@])", "", line)


class Header:
    def __init__(self, row: Row, name_column: str | None = None) -> None:
        self.row = row
        self._choice = name_column
        self._columns: dict[str | None, list[int]] = {}
        for column, cell in enumerate(row.cells):
            self._columns.setdefault(_kind(cell), []).append(column)

    def columns(self, *kinds: str) -> list[int]:
        return [column for kind in kinds for column in self._columns.get(kind, ())]

    def column(self, *kinds: str) -> int | None:
        return next(iter(self.columns(*kinds)), None)

    def known(self) -> int:
        """How many of the headings mean something."""
        return len(self.columns(*_PATTERNS))

    def rows_under(self, table: Table) -> list[Row]:
        """The rows below, without the headings that repeat where two files were joined."""
        number, headings = self.row
        return [row for row in table.rows if row.number > number and row.cells != headings]

    def chosen(self, choice: str, setting: str) -> int:
        """The column that the teacher named by its heading, number or letter."""
        headings = [tidy_text(cell).casefold() for cell in self.row.cells]
        choice = tidy_text(choice)
        if choice.casefold() in headings:
            return headings.index(choice.casefold())
        if re.fullmatch(r"[1-9][0-9]{0,2}", choice):
            return int(choice) - 1
        if re.fullmatch(r"[A-Za-z]", choice):
            return ascii_uppercase.index(choice.upper())
        raise UnclearError(
            f"Row {self.row.number} has no column {quoted(choice)}. Give its heading or letter.",
            setting,
        )

    def name_columns(self) -> list[int]:
        """Every column that `names` may read."""
        if self._choice:
            return [self.chosen(self._choice, "name_column")]
        if columns := self.columns(*_NAME_KINDS) or self.columns("email"):
            return columns
        raise UnclearError(
            f"Row {self.row.number} has no Name heading. Say where the names are.", "name_column"
        )

    def names(self, rows: list[Row]) -> list[str]:
        """Each row's own name, since a form has name columns that only some pupils fill."""
        columns = self.name_columns()
        if self._choice:
            return [tidy_text(row.cell(columns[0])) for row in rows]
        return [self._name(row) for row in rows]

    def email(self, row: Row) -> str:
        address = self._filled(row, "email")
        return "" if address.lower() == "anonymous" else address  # as Microsoft Forms writes it

    def _name(self, row: Row) -> str:
        first, last, name = (self._filled(row, kind) for kind in _NAME_KINDS)
        if first and last:
            return f"{first} {last}"
        # Beside "Surname" or "Vorname", the heading "Name" may be the other half, or the whole.
        if name and _words(first or last) <= _words(name):
            return name
        return " ".join(filter(None, (first, name, last))) or self.email(row)

    def _filled(self, row: Row, kind: str) -> str:
        return next(filter(None, (tidy_text(row.cell(c)) for c in self.columns(kind))), "")


def top_rows(table: Table, name_column: str | None) -> list[Header]:
    """Each row that might be the header, since a title may stand above it."""
    return [Header(row, name_column) for row in table.rows[:_HEADER_WITHIN]]


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.casefold()))


def _kind(heading: str) -> str | None:
    letters = unicodedata.normalize("NFKD", heading[:200].lower())
    plain = re.sub(r"^\s*\d+[.)]|\(.*\)|[\u0300-\u036f]", "", letters)  # number, aside, accents
    words = " ".join(re.findall(r"[^\W_]+", plain))
    return next((kind for kind, pattern in _PATTERNS.items() if re.fullmatch(pattern, words)), None)
