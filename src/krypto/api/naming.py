"""Getting a hand from what someone typed, or from its ID."""

import re
from dataclasses import dataclass

from krypto.api.hands import PuzzleRequest, PuzzleView, check_page_hand
from krypto.api.operation import Cost, operation
from krypto.core.errors import KryptoError
from krypto.core.numbers import read_number
from krypto.core.puzzle import Puzzle
from krypto.core.rules import STANDARD, Rules


@dataclass(frozen=True)
class TypedHand:
    cards: str
    """A puzzle's ID, or numbers. A target after an arrow comes before any other."""
    target: str = ""
    rules: Rules = STANDARD
    any_size: bool = True
    """With no target given, the last number is the target. If this is false, that is so only
    where the others are as many as the rules deal, and a forgotten target is an error.
    """

    def puzzle(self) -> Puzzle:
        cards, *after_arrow = re.split("→|[-=]>|=", self.cards, maxsplit=1)
        words = re.findall(r"[^\s,;]+", cards)
        if len(words) == 1 and words[0].startswith(("K", "k")):
            return Puzzle.from_id(words[0])
        numbers, target = [read_number(word) for word in words], self.rules.target
        if typed := "".join(after_arrow).strip() or self.target.strip():
            target = read_number(typed, "The target")
        elif target is None and len(numbers) > 1:
            if not self.any_size and len(numbers) != self.rules.hand_size + 1:
                raise KryptoError("Say which number to make, like this: 5 9 11 2 24 → 21")
            target = numbers.pop()
        if target is None or not numbers:
            raise KryptoError("Give the cards and then the target, like this: 5 9 11 2 24 → 21")
        return Puzzle(tuple(numbers), target, self.rules)


def _cost(request: TypedHand) -> Cost:
    check_page_hand(request.puzzle())
    return Cost.INSTANT


@operation("puzzles", _cost)
def read_hand(request: TypedHand) -> PuzzleView:
    """The puzzle, and its ID, for numbers that someone typed."""
    return PuzzleView.of(request.puzzle())


@operation("puzzles/{puzzle_id}", lambda request: request.cost_as(Cost.INSTANT), get=True)
def open_hand(request: PuzzleRequest) -> PuzzleView:
    return PuzzleView.of(request.puzzle)
