"""Playing a hand: asking for a hint, and having an answer judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from krypto.api import costs
from krypto.api.board import MovesRequest
from krypto.api.hands import ValueView, value_view
from krypto.api.operation import operation
from krypto.coach.hints import advise, places_meant
from krypto.coach.review import Review, review
from krypto.core.position import Position
from krypto.core.rules import Rules
from krypto.referee import Reason, Verdict, check_length, follow, follow_draft, judge


@dataclass(frozen=True)
class HintRequest(MovesRequest):
    after: str = ""
    """Typed steps, which carry on from any moves."""
    strategy: str | None = None
    draft: str = ""
    """What is still being typed. Unlike `after`, it is followed only as far as it is sound."""

    def __post_init__(self) -> None:
        check_length(self.after, self.draft)


@dataclass(frozen=True)
class CheckRequest(MovesRequest):
    answer: str = ""
    """A typed answer, which may carry on from any moves."""
    earlier: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_length(self.answer, *self.earlier)


@dataclass(frozen=True)
class HintsView:
    solvable: bool
    hints: list[str]
    step: str | None
    undo: int
    places: list[list[int]]
    """For each hint, the places of the cards that it means."""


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

    @classmethod
    def reviewed(cls, verdict: Verdict, rules: Rules, earlier: Sequence[Verdict] = ()) -> Self:
        made, others = verdict.expression, [other.expression for other in earlier]
        return cls.of(verdict, review(made, rules, others) if made else None)


@operation("puzzles/{puzzle_id}/hint", costs.searching)
def hint(request: HintRequest) -> HintsView:
    """Hints from where the player stands, gentlest first."""
    on_show = follow(request.after, Position.after(request.puzzle, request.moves))
    position = follow_draft(request.draft, on_show)
    advice = advise(position, request.strategy, is_draft=position != on_show)
    step = advice.steps[0].write_step() if advice.steps else None
    words = [each.words for each in advice.hints]
    places = [places_meant(each, position, on_show) for each in advice.hints]
    return HintsView(advice.solvable, words, step, advice.undo, places)


@operation("puzzles/{puzzle_id}/check", costs.judging)
def check(request: CheckRequest) -> VerdictView:
    verdict = judge(request.puzzle, request.answer, request.moves)
    earlier = request.earlier if verdict.correct else ()
    return VerdictView.reviewed(
        verdict, request.puzzle.rules, [judge(request.puzzle, text) for text in earlier]
    )
