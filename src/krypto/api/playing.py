"""Playing a hand: hints, a worked solution, and how a verdict is shown."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from krypto.api.board import MovesRequest
from krypto.api.hands import ValueView, search_cost, value_view
from krypto.api.operation import operation
from krypto.coach.goals import Goal
from krypto.coach.hints import Advice, advise
from krypto.coach.review import Review
from krypto.coach.strategies import strategy_named
from krypto.core.expression import Expression, tidy
from krypto.core.messages import _
from krypto.core.position import Position
from krypto.referee import Reason, Verdict, check_length, follow, follow_draft, judge


@dataclass(frozen=True)
class HintRequest(MovesRequest):
    after: str = ""
    """Typed steps, which carry on from any moves."""
    strategy: str | None = None
    draft: str = ""
    """What is still being typed. Unlike `after`, it is followed only as far as it is sound."""
    towards: str = ""
    """A solution for the help to lead to."""
    goal: Goal | None = None

    def __post_init__(self) -> None:
        check_length(self.after, self.draft, self.towards)

    @cached_property
    def _solution(self) -> Expression | None:
        return judge(self.puzzle, self.towards).expression

    def advice(self, position: Position, on_show: Position | None = None) -> Advice:
        return advise(position, self.strategy, self._solution, on_show=on_show, goal=self.goal)

    def positions(self) -> tuple[Position, Position]:
        """What the cards show, and where the draft leads from there."""
        on_show = follow(self.after, Position.after(self.puzzle, self.moves))
        return on_show, follow_draft(self.draft, on_show)


@dataclass(frozen=True)
class HintsView:
    solvable: bool
    hints: list[str]
    step: str | None
    undo: int
    places: list[list[int]]
    """For each hint, the places of the cards that it means."""
    asks_for_goal: bool = False
    """Whether the first hint asks what the others must make, if its card is kept for last."""

    @classmethod
    def of(cls, advice: Advice) -> Self:
        step = advice.steps[0].write_step() if advice.steps else None
        words = [each.words for each in advice.hints]
        asks = advice.hints[0].asks_for_goal
        return cls(advice.solvable, words, step, advice.undo, list(advice.places), asks)


@dataclass(frozen=True)
class WorkedView:
    way: str | None
    """The solution on one line, if the hand has one."""
    steps: list[str]
    kept: int
    """How many of the first steps are the player's own."""
    undo: int
    """How many of the player's steps lead nowhere."""
    explanation: list[str]


@dataclass(frozen=True)
class VerdictView:
    correct: bool
    reason: Reason
    message: str
    span: tuple[int, int] | None
    """Where the fault starts and ends in the answer, counted in Unicode code points."""
    mended: str | None
    value: ValueView | None
    """What a right answer makes."""
    pretty: str | None
    """A right answer as one expression."""
    read: str | None
    """The arithmetic that was judged, if anything else in the text was passed over."""
    cards_used: int | None
    """For a near miss, how many of the cards made the target."""
    strategies: list[str]
    praise: list[str]
    same_as: int | None
    """Which of the earlier answers, counting from 0, this one really repeats."""

    @classmethod
    def of(cls, verdict: Verdict, seen: Review | None = None) -> Self:
        made, seen = verdict.expression, seen or Review([], [], None)
        return cls(
            verdict.correct,
            verdict.reason,
            verdict.message,
            verdict.span,
            verdict.mended,
            value_view(made.value) if made else None,
            made.pretty() if made else None,
            verdict.read,
            verdict.cards_used,
            seen.strategies,
            seen.praise,
            seen.same_as,
        )


@operation("puzzles/{puzzle_id}/hint", search_cost)
def hint(request: HintRequest) -> HintsView:
    """Hints from where the player stands, gentlest first."""
    on_show, position = request.positions()
    return HintsView.of(request.advice(position, on_show))


@operation("puzzles/{puzzle_id}/worked", search_cost)
def worked(request: HintRequest) -> WorkedView:
    """A solution that carries on from as many of the player's steps as lead to one."""
    _on_show, reached = request.positions()
    undo = request.advice(reached).undo
    start = Position.after(request.puzzle, reached.moves[: len(reached.moves) - undo])
    end = start
    for step in request.advice(start).steps:
        end = end.combine(step.left.value, step.sign, step.right.value)
    if not end.solved:
        return WorkedView(
            None,
            [],
            0,
            0,
            [_("There is no way to make {target} from these cards.", target=end.target)],
        )
    lesson = strategy_named(request.strategy).explain(start) if request.strategy else None
    is_its_own = not (start.moves or request.towards or request.goal)
    lines = lesson.lines if lesson and lesson.solution and is_its_own else []
    return WorkedView(tidy(end.table[0]).pretty(), end.working, len(start.moves), undo, lines)
