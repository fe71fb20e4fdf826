"""Date equations and four fours, as JSON."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from krypto.variations.calendar import MONTHS, days_in_month, write_date
from krypto.variations.dates import DatePuzzle
from krypto.variations.fours import Fours
from krypto.variations.rules import DigitRules


@dataclass(frozen=True)
class RemedyForm:
    options: list[str]
    equation: str
    pretty: str


@dataclass(frozen=True)
class DateForm:
    date: str
    digits: str
    instructions: str
    equations: list[str]
    pretty: list[str]
    left_out: str | None
    remedies: list[RemedyForm]
    """Where there is no equation, the options that give one."""

    @classmethod
    def of(cls, puzzle: DatePuzzle, every: bool = False) -> Self:
        equations, left_out = puzzle.find(every)
        remedies = () if equations else puzzle.remedies()
        return cls(
            puzzle.date,
            puzzle.digits,
            puzzle.rules.describe(),
            [str(equation) for equation in equations],
            [equation.pretty() for equation in equations],
            left_out,
            [RemedyForm(name.split(), str(found), found.pretty()) for name, found in remedies],
        )


@dataclass(frozen=True)
class MonthForm:
    month: str
    days: list[DateForm]

    @classmethod
    def of(cls, month: date, pattern: str, rules: DigitRules) -> Self:
        puzzles = (DatePuzzle(write_date(day, pattern), rules) for day in days_in_month(month))
        return cls(f"{MONTHS[month.month - 1]} {month.year}", [DateForm.of(p) for p in puzzles])


@dataclass(frozen=True)
class FoursForm:
    digits: str
    instructions: str
    expressions: dict[int, str]
    pretty: dict[int, str]
    missing: list[int]
    complete: bool
    """False if the search was cut off, so that the missing numbers are only "not found"."""

    @classmethod
    def of(cls, game: Fours, up_to: int) -> Self:
        board = game.board(up_to)
        return cls(
            game.digits,
            game.rules.describe(),
            {number: str(made) for number, made in board.expressions.items()},
            {number: made.pretty() for number, made in board.expressions.items()},
            board.missing,
            board.complete,
        )
