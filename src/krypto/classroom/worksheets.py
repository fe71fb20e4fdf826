"""Choosing the hands for each pupil's sheet."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from krypto.classroom.reading.roster import Pupil
from krypto.classroom.spreadsheets import Rows
from krypto.core.errors import KryptoError, LimitError
from krypto.core.progress import Progress, counted
from krypto.core.puzzle import Puzzle
from krypto.game.dealer import Dealer

MAX_COUNT = 100
MAX_HANDS = 2500
"""Printing takes about a quarter of a megabyte for each."""

_TRIES_FOR_UNSEEN = 4  # to be new to the whole class; after that, new to the neighbours will do
_TRIES = 60


@dataclass(frozen=True)
class Sheet:
    name: str
    level: int | None
    puzzles: list[Puzzle]


def plan(
    pupils: Sequence[Pupil],
    count: int,
    dealer: Dealer,
    progress: Progress | None = None,
) -> list[Sheet]:
    check_size(len(pupils), count)
    sheets: list[Sheet] = []
    seen: set[object] = set()
    for pupil in counted(pupils, progress):
        sheet = Sheet(pupil.name, pupil.level, [])
        neighbours = sheets[-1].puzzles if sheets else []
        for _ in range(count):
            sheet.puzzles.append(_another(dealer, sheet, neighbours, seen))
            seen.add(sheet.puzzles[-1].cards_and_target)
        sheets.append(sheet)
    return sheets


def replacement(sheets: Sequence[Sheet], place: int, dealer: Dealer) -> Puzzle:
    """A hand to swap into one sheet. Nothing else changes."""
    beside = [*sheets[max(0, place - 1) : place], *sheets[place + 1 : place + 2]]
    seen = {puzzle.cards_and_target for sheet in sheets for puzzle in sheet.puzzles}
    return _another(dealer, sheets[place], [p for sheet in beside for p in sheet.puzzles], seen)


def check_size(sheets: int, count: int) -> None:
    if not 1 <= count <= MAX_COUNT:
        raise LimitError(f"A sheet has from 1 to {MAX_COUNT} hands.")
    if sheets * count > MAX_HANDS:
        raise LimitError(f"That is {sheets * count:,} hands. One file may have {MAX_HANDS:,}.")


def labels(sheets: Sequence[Sheet]) -> list[str]:
    """Sheets with no names are numbered, so that each can be found in the key."""
    return [sheet.name or f"Sheet {number}" for number, sheet in enumerate(sheets, 1)]


def blank_answers(sheets: Sequence[Sheet]) -> Rows:
    """A table to type the answers into, which `mark` can read."""
    rows = (
        (label, number, " ".join(map(str, puzzle.cards)), puzzle.target, puzzle.id, "")
        for label, sheet in zip(labels(sheets), sheets, strict=True)
        for number, puzzle in enumerate(sheet.puzzles, 1)
    )
    return [("Name", "Number", "Cards", "Target", "ID", "Answer"), *rows]


def _another(dealer: Dealer, sheet: Sheet, neighbours: list[Puzzle], seen: Set[object]) -> Puzzle:
    near = {puzzle.cards_and_target for puzzle in (*sheet.puzzles, *neighbours)}
    for tries in range(_TRIES):
        puzzle = dealer.deal(sheet.level)
        hand = puzzle.cards_and_target
        if hand not in near and (hand not in seen or tries >= _TRIES_FOR_UNSEEN):
            return puzzle
    raise KryptoError(
        "These rules have too few different hands for neighbours not to share one. "
        "Ask for fewer hands, or use more cards or a larger deck."
    )
