"""Which strategies work on a hand, and the odds that a deck deals a hand with no solution."""

from dataclasses import dataclass
from functools import lru_cache

from krypto.api.hands import QUICK_CARDS, ExpressionView, PuzzleRequest, PuzzleView
from krypto.api.operation import Cost, operation
from krypto.api.solving import searching
from krypto.coach.strategies import STRATEGIES
from krypto.core.deck import Deck
from krypto.core.errors import LimitError
from krypto.core.position import Position
from krypto.core.progress import Progress
from krypto.core.rules import Rules
from krypto.solver import solve
from krypto.solver.census import Census, census

MAX_PAGE_CENSUS_NUMBERS = 26


@dataclass(frozen=True)
class StrategyView:
    name: str
    title: str
    idea: str
    works: bool
    explanation: list[str]
    solution: ExpressionView | None


@dataclass(frozen=True)
class ExplanationView:
    puzzle: PuzzleView
    solvable: bool
    strategies: list[StrategyView]


@dataclass(frozen=True)
class CensusView(Census):
    rules: Rules


@operation("puzzles/{puzzle_id}/explain", searching, get=True)
def explain(request: PuzzleRequest) -> ExplanationView:
    puzzle, views = request.puzzle, []
    solvable = solve(puzzle.cards, puzzle.target, rules=puzzle.rules) is not None
    for each in STRATEGIES.values():
        explained = each.explain(Position.dealt(puzzle), solvable)
        shown = ExpressionView.of(explained.solution) if explained.solution else None
        views.append(
            StrategyView(each.name, each.title, each.idea, bool(shown), explained.lines, shown)
        )
    return ExplanationView(PuzzleView.of(puzzle), solvable, views)


def _census_cost(rules: Rules) -> Cost:
    numbers = sum(run.high - run.low + 1 for run in Deck.named(rules.deck).runs)
    if rules.hand_size > QUICK_CARDS or numbers > MAX_PAGE_CENSUS_NUMBERS:
        raise LimitError(
            f"The browser counts the odds for up to {QUICK_CARDS} cards from "
            f"{MAX_PAGE_CENSUS_NUMBERS} different numbers. The command krypto census goes further."
        )
    return Cost.STUDY


@operation("census", _census_cost)
@lru_cache(16)
def take_census(rules: Rules, progress: Progress | None = None) -> CensusView:
    return CensusView(**vars(census(rules, progress)), rules=rules)
