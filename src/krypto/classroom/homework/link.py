"""A homework, and the letters that stand for it in its link. They hold hands, and no names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, quote, urlencode

from krypto.classroom.days import in_figures
from krypto.classroom.homework.packing import (
    CHECK_LETTERS,
    Packer,
    Unpacker,
    is_sealed,
    sealed,
    spell,
)
from krypto.core.errors import KryptoError, LimitError
from krypto.core.messages import _
from krypto.core.puzzle import LOOK_ALIKES, Puzzle, rules_as_numbers, rules_from_numbers

MAX_HANDS = 30
MAX_HOMEWORK_CARDS = 6
MAX_SETS = 20
MAX_PUPILS = 100
MAX_LETTERS = 1800
NUMBERS = range(100, 1000)
"""What a pupil of a class is known by. A pupil of no class takes a number below these."""

LINK = r"(?i)(?:\b|%(?:25)*(?:3F|26|23|3B))set(?:=|%(?:25)*3D)(KS[0-9A-Z]*)"
"""Finds a link's letters, even where a mail program has wrapped it in a link of its own."""
NEWER = _("A newer Krypto set this homework. Load the page again, or update Krypto.")
_PREFIX = "KS1"  # the digit is the format's version
_FIRST_DAY, _DAYS = date(2020, 1, 1), 32**3
_STRATEGIES = None, "zero", "one", "add-subtract", "divide-and-conquer", "work-backwards"
_STRATEGY_CHOICES = 16


class HandSet(NamedTuple):
    """The hands for the pupils of one level. Nothing says which level that is."""

    puzzles: tuple[Puzzle, ...]
    strategy: str | None = None
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Homework:
    day: date
    sets: tuple[HandSet, ...]
    """A pupil whose number is in none of them gets the first."""
    sums: bool = True
    """Whether the pupils work out each step themselves."""

    def __post_init__(self) -> None:
        sizes = [len(each.puzzles) for each in self.sets]
        if not 1 <= len(sizes) <= MAX_SETS or not 1 <= min(sizes) <= max(sizes) <= MAX_HANDS:
            raise LimitError(
                _(
                    "Homework has 1 to {most} hands, in up to {sets} sets.",
                    most=MAX_HANDS,
                    sets=MAX_SETS,
                )
            )
        if any(
            not 2 <= len(p.cards) <= MAX_HOMEWORK_CARDS for each in self.sets for p in each.puzzles
        ):
            raise LimitError(
                _("A hand of homework has from 2 to {most} cards.", most=MAX_HOMEWORK_CARDS)
            )
        numbers = [number for each in self.sets for number in each.numbers]
        check_class_size(len(numbers))
        if len({*numbers} & {*NUMBERS}) < len(numbers):
            raise LimitError(
                _(
                    "Up to {most} pupils each need a number of their own, of three digits.",
                    most=MAX_PUPILS,
                )
            )
        if not 0 <= (self.day - _FIRST_DAY).days < _DAYS:
            raise KryptoError(
                _(
                    "Homework cannot be dated {day}. Check this computer's clock.",
                    day=in_figures(self.day),
                )
            )
        if any(each.strategy not in _STRATEGIES for each in self.sets):
            raise KryptoError(_("There is no such strategy."))

    def set_for(self, number: int) -> HandSet:
        return next((each for each in self.sets if number in each.numbers), self.sets[0])

    @cached_property
    def letters(self) -> str:
        packer = Packer()
        packer.put((self.day - _FIRST_DAY).days, _DAYS)
        packer.put(self.sums, 2)
        packer.put_any(len(self.sets))
        for each in self.sets:
            _put_set(packer, each)
        if len(letters := sealed(_PREFIX + packer.letters())) > MAX_LETTERS:
            raise LimitError(_("That is too much for one link. Set fewer hands, or fewer levels."))
        return letters

    @property
    def tag(self) -> str:
        """What its hand-in codes carry: its day, and enough to tell it from that day's others."""
        return spell((self.day - _FIRST_DAY).days, 3) + self.letters[-3:]

    @classmethod
    def from_link(cls, text: str) -> Self:
        """Takes the whole link, or only its letters."""
        found = re.search(LINK, text)
        letters = (found[1] if found else text.strip()).upper().translate(LOOK_ALIKES)
        if re.match(r"KS[2-9]", letters):
            raise KryptoError(NEWER)
        if letters.startswith(_PREFIX) and len(letters) <= MAX_LETTERS and is_sealed(letters):
            try:
                return cls._unpacked(Unpacker(letters[len(_PREFIX) : -CHECK_LETTERS]))
            except (ValueError, IndexError):
                pass
        raise KryptoError(
            _("This homework link is cut off or mistyped. Ask for the whole link again.")
        )

    @classmethod
    def _unpacked(cls, packed: Unpacker) -> Self:
        day, sums = day_numbered(packed.take(_DAYS)), bool(packed.take(2))
        return cls(day, tuple(_take_set(packed) for _set in _count(packed, MAX_SETS)), sums)


def write_fragment(fields: Mapping[str, object]) -> str:
    """What follows the `#` in a link, without any field that is empty.

    Give the letters last, so that their check also shows whether the link is cut off.
    """
    return urlencode({name: value for name, value in fields.items() if value}, quote_via=quote)


def read_fragment(link: str) -> dict[str, str]:
    return dict(parse_qsl(link.partition("#")[2]))


def day_numbered(number: int) -> date:
    return _FIRST_DAY + timedelta(number)


def _put_set(packer: Packer, hands: HandSet) -> None:
    packer.put(_STRATEGIES.index(hands.strategy), _STRATEGY_CHOICES)
    packer.put_any(len(hands.numbers))
    for number in hands.numbers:
        packer.put(number, NUMBERS.stop)
    packer.put_any(len(hands.puzzles))
    packer.put_any(largest := max(max(*p.cards, p.target) for p in hands.puzzles))
    rules = None
    for puzzle in hands.puzzles:
        packer.put(changes := puzzle.rules != rules, 2)
        for number in rules_as_numbers(rules := puzzle.rules) if changes else ():
            packer.put_any(number)
        packer.put(len(puzzle.cards), MAX_HOMEWORK_CARDS + 1)
        for number in puzzle.target, *puzzle.cards:
            packer.put(number, largest + 1)


def _take_set(packed: Unpacker) -> HandSet:
    strategy = _STRATEGIES[packed.take(_STRATEGY_CHOICES)]
    numbers = tuple(packed.take(NUMBERS.stop) for _pupil in _count(packed, MAX_PUPILS))
    count, choices, puzzles = _count(packed, MAX_HANDS), packed.take_any() + 1, list[Puzzle]()
    for _hand in count:
        rules = rules_from_numbers(packed.each_any()) if packed.take(2) else puzzles[-1].rules
        target, *cards = (
            packed.take(choices) for _card in range(packed.take(MAX_HOMEWORK_CARDS + 1) + 1)
        )
        puzzles.append(Puzzle(tuple(cards), target, rules))
    return HandSet(tuple(puzzles), strategy, numbers)


def _count(packed: Unpacker, most: int) -> range:
    if (count := packed.take_any()) > most:
        raise ValueError(count)
    return range(count)


def check_class_size(pupils: int) -> None:
    if pupils > MAX_PUPILS:
        raise LimitError(
            _("A class has up to {most} pupils. Make another class for the rest.", most=MAX_PUPILS)
        )
