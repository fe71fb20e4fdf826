"""Marks as a string of letters, which is how a room gives them and how format 1 kept them."""

from collections.abc import Iterable
from dataclasses import dataclass

from krypto.classroom.marks import REASON_OF, Mark
from krypto.classroom.reading.questions import puzzle_in
from krypto.classroom.record.model import KeptAnswer
from krypto.core.errors import KryptoError
from krypto.core.messages import _
from krypto.core.rules import STANDARD

Written = tuple[int, str, str]
"""An answer's place, its hand and its text. Format 1 has none for those that were right."""


@dataclass(frozen=True)
class PlayerMarks:
    """A player's marks, as a letter of `classroom/marks.py` for each hand that counts."""

    seat: int
    name: str
    marks: str
    mistakes: str
    written: tuple[Written, ...]


def answers_from(marks: str, mistakes: str, written: Iterable[Written]) -> tuple[KeptAnswer, ...]:
    """Raises `KryptoError` for a letter that is no mark."""
    if not {*marks} <= {*Mark}:
        raise KryptoError(_("Some of its marks cannot be read."))
    texts = {place: (puzzle_in(hand, STANDARD), text) for place, hand, text in written}
    answers = []
    for place, mark in enumerate(marks):
        puzzle, text = texts.get(place, (None, None))
        mistake = REASON_OF.get(mistakes[place : place + 1])
        answers.append(KeptAnswer(Mark(mark), mistake, puzzle.id if puzzle else None, text))
    return tuple(answers)
