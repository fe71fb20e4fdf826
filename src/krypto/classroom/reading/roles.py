"""Guessing what each column holds: from its heading, or in a bare list from its cells."""

import re
import unicodedata
from enum import StrEnum

from krypto.classroom.reading import vocabulary as known
from krypto.classroom.reading.table import Row, whole_number
from krypto.classroom.reading.text import tidy_text
from krypto.game.levels import LEVELS


class Role(StrEnum):
    IGNORED = "ignored"
    NAME = "name"
    FIRST = "first"
    LAST = "last"
    PART = "part"  # of a name, in a list with no headings
    EMAIL = "email"
    LEVEL = "level"
    STATUS = "status"
    HAND = "hand"  # answers to the hand in its heading
    ID = "id"
    CARDS = "cards"
    CARD = "card"
    TARGET = "target"
    ANSWER = "answer"


NAMING = Role.NAME, Role.FIRST, Role.LAST, Role.PART
ANSWERING = Role.HAND, Role.ID, Role.CARDS, Role.CARD, Role.TARGET, Role.ANSWER

_KINDS = {phrase: kind for kind, phrases in known.HEADINGS.items() for phrase in phrases}
_DECORATION = r"^\s*(?:\d+[.)]|[-•*])\s+|<[^<>@\s]{1,99}@[^<>\s]{1,99}>"  # a bullet, an address
_NAME_AND_LEVEL = r"(?i)(.*?\w\.?)(?<!stage)[\s，、،;:=/(\[–-]+((?:level |lvl |l)?\d)[)\]]?"


def words_of(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200])  # givenName
    letters = re.sub(r"\(.*\)|[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced.lower()))
    return re.findall(r"[^\W\d_]+", letters)


def kind_of(heading: str) -> str | None:
    """Which of the vocabulary's kinds of heading this is."""
    words = words_of(heading)
    own = [word for word in words if word not in known.FILLERS]
    if re.search(r"(?i)(?:level|lvl) ?\d\W*$", heading):  # that is a pupil's level
        return None
    if not own:
        return "name" if known.PUPIL.intersection(words) and not re.search(r"\d", heading) else None
    if (kind := _KINDS.get(" ".join(own))) or known.SOMETHING_ELSE.intersection(own):
        return kind
    if own[0] == "name":  # Name and class
        return "name"
    return "level" if _KINDS.get(own[-1]) == "level" else None  # Maths level


def read_level(cell: str) -> int | None:
    text = tidy_text(cell).lower()
    number = whole_number(re.sub(r"^(?:level|lvl|l)", "", text))
    return number if number in LEVELS else known.LEVEL_WORDS.get(text)


def as_listed(rows: list[Row], has_levels: bool) -> list[Row]:
    """A typed list's rows, without bullets, and with all the levels in one column."""
    split = [[re.sub(_DECORATION, "", cell).strip() for cell in row.cells] for row in rows]
    several = len(rows) == 1 and len(split[0]) > 2 - ("@" in rows[0].cells[0])
    if several and all(map(_is_wordy, split[0])):  # the whole class is on one line
        split = [[name] for name in split[0]]
        rows = [Row(rows[0].number + place, cells) for place, cells in enumerate(split)]
    ends = [
        None if read_level(c[-1]) else re.fullmatch(_NAME_AND_LEVEL, c[-1][:200]) for c in split
    ]
    pairs = [(*cells[:-1], end[1]) for cells, end in zip(split, ends, strict=True) if end]
    # In "Pupil 1" and "Pupil 2" the numbers are part of the names.
    if len(set(pairs)) == len(pairs) and all(read_level(end[2]) for end in ends if end):
        split = [[*c[:-1], *end.groups()] if end else c for c, end in zip(split, ends, strict=True)]
    places = [_level_place(cells, has_levels) for cells in split]
    before, after = max(places, default=0), max(map(len, split), default=0)
    return [
        Row(
            row.number,
            [*cells[:at], *[""] * (before - at), *cells[at:], *[""] * after][: before + after],
        )
        for row, cells, at in zip(rows, split, places, strict=True)
    ]


def _level_place(cells: list[str], has_levels: bool) -> int:
    """Where the row's level is, even one that is no good, or else just past its end."""
    ends_in_one = len(cells) > 1 and (cells[-1][:1].isdigit() or (has_levels and len(cells) == 2))
    levels = (at for at in range(1, len(cells)) if read_level(cells[at]))
    return next(levels, len(cells) - ends_in_one)


def roles_by_content(rows: list[Row], most_parts: int) -> list[Role]:
    roles: list[Role] = []
    for column in zip(*(row.cells for row in rows), strict=True):
        cells = [cell for cell in column if cell]
        if Role.PART in roles and Role.LEVEL not in roles and any(map(read_level, cells)):
            roles.append(Role.LEVEL)
        elif any(map(_is_wordy, cells)) and roles.count(Role.PART) < most_parts * (
            Role.LEVEL not in roles
        ):
            genders = Role.PART in roles and all(cell.lower() in known.GENDERS for cell in cells)
            roles.append(Role.IGNORED if genders else Role.PART)
        else:
            roles.append(Role.IGNORED)
    return roles


def _is_wordy(cell: str) -> bool:
    return "@" not in cell and sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell))
