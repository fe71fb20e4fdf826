"""Hints and explanations, as JSON."""

from dataclasses import dataclass
from typing import Self

from krypto.coach.hints import Advice
from krypto.coach.problem import Problem
from krypto.coach.strategies import STRATEGIES
from krypto.coach.strategies.strategy import Explanation
from krypto.core.puzzle import Puzzle
from krypto.forms.puzzles import ExpressionForm, PuzzleForm


@dataclass(frozen=True)
class HintForm:
    solvable: bool
    hints: list[str]
    step: str | None
    undo: int

    @classmethod
    def of(cls, advice: Advice) -> Self:
        step = advice.steps[0].write_step() if advice.steps else None
        return cls(advice.solvable, advice.hints, step, advice.undo)


@dataclass(frozen=True)
class StrategyForm:
    name: str
    title: str
    idea: str
    works: bool
    explanation: list[str]
    solution: ExpressionForm | None

    @classmethod
    def of(cls, explained: Explanation) -> Self:
        strategy, solution = explained.strategy, explained.solution
        shown = ExpressionForm.of(solution) if solution else None
        return cls(
            strategy.name, strategy.title, strategy.idea, bool(shown), explained.lines, shown
        )


@dataclass(frozen=True)
class ExplainForm:
    puzzle: PuzzleForm
    solvable: bool
    strategies: list[StrategyForm]

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        problem = Problem.of(puzzle)
        solvable = problem.is_solvable()
        explained = (each.explain(problem, solvable) for each in STRATEGIES.values())
        return cls(PuzzleForm.of(puzzle), solvable, list(map(StrategyForm.of, explained)))
