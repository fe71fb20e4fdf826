"""A method as the projector shows it: tidy steps to play on the cards, and no spoiler."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, Self

from krypto.api.checking import check_earlier
from krypto.api.hands import PuzzleRequest, PuzzleView, search_cost
from krypto.api.operation import operation
from krypto.coach.brackets import about_brackets
from krypto.coach.review import review
from krypto.core.errors import KryptoError
from krypto.core.expression import Operation, write_value
from krypto.core.messages import _, joined, ngettext
from krypto.core.position import Move, Position
from krypto.core.puzzle import Puzzle
from krypto.game.stage import Stage
from krypto.referee import Reason, Verdict, check_length, follow, judge
from krypto.solver import nearest, solutions


@dataclass(frozen=True)
class Offer:
    """What a pupil tapped, or said, or both."""

    answer: str = ""
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class MethodRequest(PuzzleRequest):
    offer: Offer
    earlier: tuple[Offer, ...] = ()

    def __post_init__(self) -> None:
        check_length(*(each.answer for each in (self.offer, *self.earlier)))
        check_earlier(self.earlier)


@dataclass(frozen=True)
class StepView:
    move: Move
    step: str
    so_far: str
    """All that has gone into its result, as one expression."""
    brackets: str
    """Why that has the brackets that it has."""


@dataclass(frozen=True)
class MethodView:
    outcome: Literal["right", "near", "unsure", "wrong"]
    remark: str
    steps: list[StepView]
    """There are none if the working is not true and legal."""
    span: tuple[int, int] | None = None
    mended: str | None = None
    """This is a solution, so it is for after the teacher has revealed one."""


@dataclass(frozen=True)
class ExampleView:
    """A stage's worked example."""

    puzzle: PuzzleView
    method: MethodView
    """Its remark states the task."""
    narration: tuple[str, ...]
    """A sentence for each step."""

    @classmethod
    def of(cls, stage: Stage) -> Self:
        target, rules = stage.example.target, stage.example.rules
        task = joined([_("Make {target}.", target=target), rules.describe_briefly()])
        method = MethodView("right", task, steps_of(stage.played))
        return cls(PuzzleView.of(stage.example), method, stage.narration)


@operation("puzzles/{puzzle_id}/method", search_cost)
def method(request: MethodRequest) -> MethodView:
    puzzle, offer = request.puzzle, request.offer
    verdict = judge(puzzle, offer.answer, offer.moves)
    if made := verdict.expression:
        earlier = [judge(puzzle, each.answer, each.moves).expression for each in request.earlier]
        seen = review(made, puzzle.rules, earlier)
        remark = (
            _("A new way.")
            if seen.same_as is None
            else _("The same as {number}.", number=seen.same_as + 1)
        )
        played = (
            Position.making(puzzle, made) if offer.answer else Position.after(puzzle, offer.moves)
        )
        return MethodView("right", remark, steps_of(played))
    if verdict.correct:
        return MethodView("right", verdict.message, [])
    if verdict.reason is Reason.UNREADABLE:
        return MethodView("unsure", verdict.message, [], verdict.span)
    steps = []
    with suppress(KryptoError):
        steps = steps_of(follow(offer.answer, Position.after(puzzle, offer.moves)))
    return _short_of_it(verdict, puzzle, steps)


def _short_of_it(verdict: Verdict, puzzle: Puzzle, steps: list[StepView]) -> MethodView:
    if verdict.cards_used:
        credit = _(
            "Made {target} with {used} of the {cards} cards!",
            target=puzzle.target,
            used=verdict.cards_used,
            cards=len(puzzle.cards),
        )
        return MethodView("near", credit, steps)
    return MethodView(
        "wrong", verdict.fault or verdict.message, steps, verdict.span, verdict.mended
    )


@operation("puzzles/{puzzle_id}/reveal", search_cost)
def reveal(request: PuzzleRequest) -> MethodView:
    """The easiest solution, or else the nearest that the cards come."""
    puzzle = request.puzzle
    if ways := solutions(puzzle.cards, puzzle.target, rules=puzzle.rules):
        tally = ngettext(
            "This hand has just one way.", "This hand has {count:,} different ways.", len(ways)
        )
        return MethodView("right", tally, steps_of(Position.making(puzzle, ways[0])))
    if not (close := nearest(puzzle.cards, puzzle.target, rules=puzzle.rules)):
        return MethodView("wrong", _("There is no solution."), [])
    remark = _(
        "There is no solution. The nearest is {value}.",
        value=write_value(close.expression.value),
    )
    return MethodView("near", remark, steps_of(Position.making(puzzle, close.expression)))


def steps_of(position: Position) -> list[StepView]:
    return [_step(*each) for each in zip(position.moves, position.steps, strict=True)]


def _step(move: Move, step: Operation) -> StepView:
    so_far = f"{step.pretty()} = {write_value(step.value)}"
    return StepView(move, step.write_step(pretty=True), so_far, about_brackets(step))
