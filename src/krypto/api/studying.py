"""Which strategies work on a hand, and the odds that a deck deals a hand with no solution."""

from dataclasses import dataclass

from krypto.api import costs
from krypto.api.hands import ExpressionView, PuzzleRequest, PuzzleView
from krypto.api.operation import operation
from krypto.coach.strategies import STRATEGIES
from krypto.core.position import Position
from krypto.core.progress import Progress
from krypto.core.rules import Rules
from krypto.solver import solve
from krypto.solver.census import Census, census

_last: list["CensusView"] = []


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


@operation("puzzles/{puzzle_id}/explain", costs.searching, get=True)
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


@operation("census", costs.census)
def take_census(rules: Rules, progress: Progress | None = None) -> CensusView:
    """The last one is kept, since the Solver page asks again for each hand."""
    if not _last or _last[0].rules != rules:
        _last[:] = [CensusView(**vars(census(rules, progress)), rules=rules)]
    return _last[0]
