"""The dealer draws from the real deck, and deals again until the hand can be solved."""

from collections.abc import Iterator, Sequence

from krypto.core.deck import Deck
from krypto.core.errors import KryptoError
from krypto.core.numbers import Value
from krypto.core.operations import calculate
from krypto.core.puzzle import Puzzle
from krypto.core.rules import STANDARD, Rules
from krypto.game.chance import Chance
from krypto.solver import solve

_QUICK_TO_SOLVE = 5  # cards
_TRIES = 400  # with each part of the deck

Cards = tuple[int, ...]


class Dealer:
    """Each deal starts from a whole deck. The same rules and seed give the same deals."""

    def __init__(self, rules: Rules = STANDARD, *, seed: object, blind: bool = False) -> None:
        self._rules = rules
        self._blind = blind
        self._chance = Chance(seed)
        self._deck = Deck.named(rules.deck)
        self._needed = rules.hand_size + (rules.target is None)
        if len(self._deck) < self._needed:
            raise KryptoError(
                f"The {rules.deck} deck has {len(self._deck)} cards, but a deal needs "
                f"{self._needed}. Choose a larger deck or fewer cards."
            )

    def deal(self, target: int | None = None) -> Puzzle:
        """A hand and a target, or a hand for a target that is already on the table."""
        if puzzle := next(self._deals(target, dealt=[]), None):
            return puzzle
        raise KryptoError(
            "No hand that can be solved turns up under these rules. "
            "Allow more operations, or change the deck or the number of cards."
        )

    def deal_round(self, players: int) -> list[Puzzle]:
        """A hand each and one target: from one deck while it lasts, then from another."""
        puzzles = [self.deal()]
        target, dealt = puzzles[0].target, list(puzzles[0].cards)
        while len(puzzles) < players:
            puzzle = next(self._deals(target, dealt), None)
            if puzzle is None:
                puzzle, dealt = self.deal(target), []
            puzzles.append(puzzle)
            dealt += puzzle.cards
        return puzzles

    def _deals(self, target: int | None, dealt: list[int]) -> Iterator[Puzzle]:
        """Acceptable deals from the cards not yet dealt, for a bounded number of tries."""
        if self._rules.target is not None:
            target = self._rules.target
        elif target is not None:
            dealt = [*dealt, target]
        # Where solvable hands are rare (× alone, or a huge deck), the low cards hold most of them.
        depth = len(self._deck)
        while depth - len(dealt) >= self._rules.hand_size + (target is None):
            for _ in range(_TRIES):
                cards = self._draw(self._rules.hand_size, depth, dealt)
                goal = self._target_for(cards, target, depth, dealt)
                if goal is not None:
                    yield Puzzle(cards, goal, self._rules)
            depth = depth * 2 // 3 if depth < 100 else depth // 4

    def _target_for(
        self, cards: Cards, target: int | None, depth: int, dealt: list[int]
    ) -> int | None:
        """The target that goes with these cards, or `None` to deal again."""
        gone = [*dealt, *cards]
        if self._blind or len(cards) <= _QUICK_TO_SOLVE:
            if target is None and depth == len(self._deck):
                (target,) = self._draw(1, depth, gone)
            if target is not None:
                return target if self._blind or solve(cards, target, rules=self._rules) else None
        # Turning up targets has failed, or could take long: play the hand and see what it makes.
        made = self._play_at_random(cards)
        if not isinstance(made, int):
            return None
        if target is None:
            return made if gone.count(made) < self._deck.copies(made) else None
        return target if made == target else None

    def _draw(self, count: int, depth: int, gone: Sequence[int]) -> Cards:
        """Cards from the lowest `depth` of the deck, less those that are gone."""
        taken = list(gone)
        while len(taken) < len(gone) + count:
            card = self._deck[self._chance.below(depth)]
            if self._chance.below(self._deck.copies(card)) >= taken.count(card):
                taken.append(card)
        return tuple(taken[len(gone) :])

    def _play_at_random(self, cards: Cards) -> Value | None:
        table: list[Value] = list(cards)
        while len(table) > 1:
            pair = [table.pop(self._chance.below(len(table))) for _ in range(2)]
            sign = self._chance.choice(self._rules.operations)
            if self._rules.fault(max(pair), sign, min(pair)):
                sign = self._rules.operations[0]
                if self._rules.fault(max(pair), sign, min(pair)):
                    return None
            table.append(calculate(max(pair), sign, min(pair)))
        return table[0]
