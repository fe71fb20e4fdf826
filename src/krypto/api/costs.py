"""What each kind of request costs, which decides where it runs.

Each function also refuses what is too large for a page. The commands call none of them, and take
more.
"""

from collections.abc import Sized
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from typing import TYPE_CHECKING

from krypto.core.deck import Deck
from krypto.core.errors import KryptoError, LimitError, RequestError
from krypto.core.puzzle import Puzzle
from krypto.core.rules import PRESETS, Rules

if TYPE_CHECKING:
    from krypto.api.hands import PuzzleRequest, TypedHand
    from krypto.api.playing import CheckRequest
    from krypto.api.variations import DateRequest, FoursRequest
    from krypto.api.worksheets import PrintRequest, SheetsRequest

MAX_PAGE_CARDS = 6
MAX_EARLIER = 100
MAX_CENSUS_NUMBERS = 26
MAX_FOURS_DIGITS = 5
MAX_FOURS_UP_TO = 1000

_USUAL_CARDS = 5
_USUAL_DATE = 6  # digits
_SMALL_NUMBER = 100
_SHORT_TEXT = 120
_TOO_MANY = (
    f"In the browser a hand has up to {MAX_PAGE_CARDS} cards. The krypto command takes more."
)


class Cost(Enum):
    """The value is the time limit, in seconds."""

    INSTANT = 0
    """It takes less time to do than to hand to a worker."""
    PLAY = 30
    """A player is waiting for it, so it never queues behind study."""
    STUDY = 240


def check_rules(rules: Rules) -> None:
    if rules.hand_size > MAX_PAGE_CARDS:
        raise RequestError(_TOO_MANY)


def check_earlier(answers: Sized) -> None:
    if len(answers) > MAX_EARLIER:
        raise RequestError(f"Up to {MAX_EARLIER} earlier answers can be compared.")


def _weight(puzzle: Puzzle) -> int:
    """0 for a usual hand. A sixth card, fractions and large numbers each make a search longer."""
    if len(puzzle.cards) > MAX_PAGE_CARDS:
        raise LimitError(_TOO_MANY)
    large = max(puzzle.cards) > _SMALL_NUMBER
    return (len(puzzle.cards) > _USUAL_CARDS) + puzzle.rules.fractions + large


def _deck_weight(rules: Rules) -> int:
    """The weight of the heaviest hand that these rules deal."""
    large = Deck.named(rules.deck).runs[-1].high > _SMALL_NUMBER
    return (rules.hand_size > _USUAL_CARDS) + rules.fractions + large


def showing(request: "PuzzleRequest | TypedHand") -> Cost:
    _weight(request.puzzle)
    return Cost.INSTANT


def searching(request: "PuzzleRequest") -> Cost:
    return Cost.PLAY if _weight(request.puzzle) <= 1 else Cost.STUDY


def listing(request: "PuzzleRequest") -> Cost:
    return Cost.STUDY if _weight(request.puzzle) else Cost.PLAY


def judging(request: "CheckRequest") -> Cost:
    """A right answer is compared with the other solutions, so judging is never instant."""
    check_earlier(request.earlier)
    _weight(request.puzzle)
    return Cost.PLAY


def winning(request: "CheckRequest") -> Cost:
    judging(request)
    return searching(request)


@lru_cache(256)
def dealing(rules: Rules) -> Cost:
    """Unusual rules may need thousands of tries."""
    check_rules(rules)
    return Cost.PLAY if not _deck_weight(rules) or rules in PRESETS.values() else Cost.STUDY


def census(rules: Rules) -> Cost:
    numbers = sum(run.high - run.low + 1 for run in Deck.named(rules.deck).runs)
    if rules.hand_size > _USUAL_CARDS or numbers > MAX_CENSUS_NUMBERS:
        raise LimitError(
            f"The browser counts the odds for up to {_USUAL_CARDS} cards from "
            f"{MAX_CENSUS_NUMBERS} different numbers. The command krypto census goes further."
        )
    return Cost.STUDY


def date(request: "DateRequest") -> Cost:
    usual = len(request.puzzle().digits) <= _USUAL_DATE and not request.every
    return Cost.PLAY if usual else Cost.STUDY


def fours(request: "FoursRequest") -> Cost:
    if len(request.digits) > MAX_FOURS_DIGITS or not 0 <= request.up_to <= MAX_FOURS_UP_TO:
        raise RequestError(
            f"In the browser there are up to {MAX_FOURS_DIGITS} digits, and the numbers go "
            f"from 0 to {MAX_FOURS_UP_TO:,}. The krypto command takes more."
        )
    return Cost.PLAY if len(request.digits) < MAX_FOURS_DIGITS and not request.allow else Cost.STUDY


def judging_fours(request: "FoursRequest") -> Cost:
    fours(request)
    return Cost.PLAY


def sheets(request: "SheetsRequest") -> Cost:
    check_rules(request.rules)
    puzzles = []
    with suppress(KryptoError):  # the operation names a faulty ID, if it uses the hands at all
        puzzles = [Puzzle.from_id(hand) for sheet in request.sheets for hand in sheet.hands]
    for puzzle in puzzles:
        _weight(puzzle)
    return Cost.STUDY


def printing(request: "PrintRequest") -> Cost:
    fours(request.fours)
    return sheets(request)


def changing_a_room(rules: Rules, searches: bool, answer: str = "") -> Cost:
    """Under unusual rules any change may be slow, since one that ends a hand also solves it."""
    if dealing(rules) is Cost.PLAY:
        return Cost.PLAY if searches or len(answer) > _SHORT_TEXT else Cost.INSTANT
    return Cost.STUDY if searches or _deck_weight(rules) > 1 else Cost.PLAY
