"""What a column's heading says that it holds."""

import re
import unicodedata
from string import ascii_uppercase

from krypto.classroom.reading.table import Row, Table
from krypto.core.errors import KryptoError, quoted
from krypto.core.text import printable

_WHOSE = r"(?:(?:what is|what s|enter|type|write|please|your|the|pupil|student|child|learner|s) )*"
_PATTERNS = {
    "first": _WHOSE + r"(?:(?:first|given|christian) ?names?|forenames?|first|prenom|vorname)",
    "last": _WHOSE + r"(?:(?:last|family) ?name|surname|last|nachname|apellidos?)",
    "name": _WHOSE
    + r"(?:(?:full|display|first and last|first last|last first) ?)?(?:names?|nom|nombre|naam)"
    r"(?: of (?:the )?(?:pupil|student|child))?(?: first(?: and)? last| required| here)?"
    r"|(?:pupil|student|child|learner|player)s?(?:name)?|children|who are you",
    "email": r"(?:e ?mail(?: address)?|user ?name)",
    "level": r"(?:krypto )?(?:level|difficulty|lvl)(?: 1 5)?",
    "id": r"(?:puzzle|hand|krypto)? ?(?:id|code)",
    "cards": r"cards|hand|numbers|puzzle|question",
    "card": r"card ?\d",
    "target": r"(?:target|object|goal)(?: number| card)?|make",
    "answer": _WHOSE + r"(?:answer|solution|response|working|method)s?",
}
_HEADER_WITHIN = 30  # rows


def tidy_text(text: str) -> str:
    """A name or a heading on one line, less the mark that keeps it from being a formula."""
    return re.sub(
        r"^'(?=[-=+@])", "", " ".join(printable(unicodedata.normalize("NFC", text)).split())
    )


class Header:
    def __init__(self, row: Row) -> None:
        self.row = row
        self.kinds = [_kind(cell) for cell in row.cells]

    def columns(self, kind: str) -> list[int]:
        return [column for column, each in enumerate(self.kinds) if each == kind]

    def column(self, kind: str) -> int | None:
        return next(iter(self.columns(kind)), None)

    def chosen(self, choice: str) -> int:
        """The column that the teacher named by its heading, number or letter."""
        headings = [tidy_text(cell).casefold() for cell in self.row.cells]
        choice = tidy_text(choice)
        if choice.casefold() in headings:
            return headings.index(choice.casefold())
        if re.fullmatch(r"[1-9][0-9]{0,2}", choice):
            return int(choice) - 1
        if len(choice) == 1 and choice.upper() in ascii_uppercase:
            return ascii_uppercase.index(choice.upper())
        raise KryptoError(f"Row {self.row.number} has no column {quoted(choice)}.")

    def name_columns(self, rows: list[Row], choice: str | None) -> list[int]:
        """One column, or first and last names. A form may have a name column that nobody filled."""
        if choice:
            return [self.chosen(choice)]
        first, last, whole = (
            [
                column
                for column in self.columns(kind)
                if any(row.cell(column).strip() for row in rows)
            ]
            for kind in ("first", "last", "name")
        )
        if first and last:
            return [first[0], last[0]]
        if (
            whole and last and len(whole) == 1
        ):  # "Name" and "Surname", unless the one holds the other
            repeats = all(row.cell(last[0]).strip() in row.cell(whole[0]) for row in rows)
            return whole if repeats else [whole[0], last[0]]
        return (whole or first or last or self.columns("email") or self.columns("name"))[:1]


def name_in(row: Row, columns: list[int]) -> str:
    return tidy_text(" ".join(tidy_text(row.cell(column)) for column in columns))


def top_rows(table: Table) -> list[Header]:
    """Each row that might be the header, since a title may stand above it."""
    return [Header(row) for row in table.rows[:_HEADER_WITHIN]]


def _kind(heading: str) -> str | None:
    plain = unicodedata.normalize("NFKD", heading[:200]).encode("ascii", "ignore").decode()
    words = " ".join(re.findall(r"[a-z0-9]+", re.sub(r"^\s*\d+[.)]", "", plain.lower())))
    return next((kind for kind, pattern in _PATTERNS.items() if re.fullmatch(pattern, words)), None)
