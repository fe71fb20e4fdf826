"""A puzzle is a hand, a target and the rules. Its ID spells out all three, for good.

An ID is `K`, then a list of numbers, then two check letters. The list is the rules, the target
and the cards. Stored links depend on every constant here: add to the tables, never reorder them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from krypto.core.deck import Deck
from krypto.core.errors import KryptoError, quoted
from krypto.core.messages import _
from krypto.core.notebook import draw_cards
from krypto.core.numbers import THE_TARGET, checked_cards, checked_number
from krypto.core.rules import PRESETS, STANDARD, Rules, as_rules

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no I, L, O or U
LOOK_ALIKES = str.maketrans("ILO", "110", "- ")
_ONE_LETTER = 25  # a larger number is a letter that gives its length, then its digits
_LONGEST_ID = 80
_YOUNG = 3  # cards
_PRESETS = [PRESETS[name] for name in ("standard", "boxed", "primary", "starter", "open", "24")]
_DECKS = ["52", "56", "primary", "24"]
_OTHER = 25  # not in the table: the details follow


@dataclass(frozen=True, init=False)
class Puzzle:
    """Cards, a target and rules. Raises `KryptoError` for a number that no card can have.

    >>> puzzle = Puzzle([5, 9, 11, 2, 24], 21)
    >>> puzzle.id
    'K0N59B2RCQ'
    >>> Puzzle.from_id("K5R3388N6")
    Puzzle((3, 3, 8, 8), 24, '24')
    """

    cards: tuple[int, ...]
    target: int
    rules: Rules

    def __init__(self, cards: Iterable[int], target: int, rules: Rules | str = STANDARD) -> None:
        object.__setattr__(self, "cards", checked_cards(cards))
        object.__setattr__(self, "target", checked_number(target, THE_TARGET))
        object.__setattr__(self, "rules", as_rules(rules))

    def __repr__(self) -> str:
        rules = next((name for name in PRESETS if PRESETS[name] == self.rules), self.rules)
        ending = "" if self.rules == STANDARD else f", {rules!r}"
        return f"Puzzle({self.cards}, {self.target}{ending})"

    def _repr_html_(self) -> str:
        return draw_cards(map(str, self.cards), self.target)

    def __str__(self) -> str:
        return f"{' '.join(map(str, self.cards))} → {self.target}"

    @property
    def cards_and_target(self) -> tuple[tuple[int, ...], int]:
        """What two copies of a hand share, whatever their order and rules."""
        return tuple(sorted(self.cards)), self.target

    @property
    def young(self) -> bool:
        """Whether it is a young child's kind of hand, which gets shorter sentences."""
        return len(self.cards) <= _YOUNG and not (self.rules.fractions or self.rules.negatives)

    @property
    def id(self) -> str:
        numbers = [*rules_as_numbers(self.rules), self.target, *self.cards]
        body = "".join(map(_write_number, numbers))
        return f"K{body}{check_letters(body)}"

    @classmethod
    def from_id(cls, text: str) -> Self:
        """The puzzle with this ID. Case, hyphens and look-alike letters do not matter."""
        spelled = text.strip()[: 2 * _LONGEST_ID].upper().translate(LOOK_ALIKES)
        try:
            numbers = _read_numbers(spelled[1:-2])
            rules, target = rules_from_numbers(numbers), next(numbers)
            puzzle = cls(tuple(numbers), target, rules)
            if puzzle.id == spelled:
                return puzzle
        except (ValueError, IndexError, StopIteration):
            pass
        raise KryptoError(
            _("{text} is not a puzzle ID. Check that it is typed correctly.", text=quoted(text))
        )


def rules_as_numbers(rules: Rules) -> list[int]:
    if rules in _PRESETS:
        return [_PRESETS.index(rules)]
    signs = sum(1 << bit for bit, sign in enumerate("+-*/") if sign in rules.operations)
    flags = rules.fractions + 2 * rules.negatives + 4 * (rules.target is not None)
    run = Deck.named(rules.deck).runs[0]
    deck = [_DECKS.index(rules.deck)] if rules.deck in _DECKS else [_OTHER, run.low, run.high]
    target = [] if rules.target is None else [rules.target]
    return [_OTHER, signs, flags, rules.hand_size, *deck, *target]


def rules_from_numbers(numbers: Iterator[int]) -> Rules:
    if (preset := next(numbers)) != _OTHER:
        return _PRESETS[preset]
    signs, flags, hand_size, deck = next(numbers), next(numbers), next(numbers), next(numbers)
    return Rules(
        operations="".join(sign for bit, sign in enumerate("+-*/") if signs >> bit & 1),
        fractions=bool(flags & 1),
        negatives=bool(flags & 2),
        deck=f"{next(numbers)}-{next(numbers)}" if deck == _OTHER else _DECKS[deck],
        hand_size=hand_size,
        target=next(numbers) if flags & 4 else None,
    )


def _write_number(number: int) -> str:
    if number <= _ONE_LETTER:
        return LETTERS[number]
    digits = ""
    while number:
        number, digit = divmod(number, len(LETTERS))
        digits = LETTERS[digit] + digits
    return LETTERS[_ONE_LETTER + len(digits)] + digits


def _read_numbers(body: str) -> Iterator[int]:
    digits = [LETTERS.index(letter) for letter in reversed(body)]
    while digits:
        number = digits.pop()
        if number > _ONE_LETTER:
            length, number = number - _ONE_LETTER, 0
            for _digit in range(length):
                number = number * len(LETTERS) + digits.pop()
        yield number


def check_letters(body: str) -> str:
    """Catches any one wrong letter, and any two neighbours swapped."""
    total = 1
    for letter in body:
        total = (total * 37 + LETTERS.index(letter)) % 1021
    return "".join(LETTERS[digit] for digit in divmod(total, len(LETTERS)))
