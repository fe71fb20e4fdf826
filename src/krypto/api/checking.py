"""Judging an answer, and saying what it wins."""

from collections.abc import Sized
from dataclasses import dataclass

from krypto.api.board import MovesRequest
from krypto.api.hands import search_cost
from krypto.api.operation import Cost, operation
from krypto.api.playing import VerdictView
from krypto.api.winning import Stakes, WinView, win
from krypto.coach.review import review
from krypto.core.errors import RequestError
from krypto.referee import check_length, judge

MAX_EARLIER = 100


@dataclass(frozen=True)
class CheckRequest(MovesRequest):
    answer: str = ""
    """A typed answer, which may carry on from any moves."""
    earlier: tuple[str, ...] = ()
    """The different ways that have been found so far."""
    stakes: Stakes | None = None
    """With these, a right answer also wins stars, and the ways found so far are theirs."""

    @property
    def found(self) -> tuple[str, ...]:
        return self.stakes.standing.attempt.ways if self.stakes else self.earlier

    def __post_init__(self) -> None:
        check_length(self.answer, *self.found)

    def cost(self) -> Cost:
        """The cost, which is greater for a win, since that counts the hand's ways."""
        check_earlier(self.found)
        counting = search_cost(self)
        return counting if self.stakes else Cost.PLAY


@dataclass(frozen=True)
class CheckView(VerdictView):
    win: WinView | None = None


def check_earlier(answers: Sized) -> None:
    if len(answers) > MAX_EARLIER:
        raise RequestError(f"Up to {MAX_EARLIER} earlier answers can be compared.")


@operation("puzzles/{puzzle_id}/check", CheckRequest.cost)
def check(request: CheckRequest) -> CheckView:
    puzzle, stakes = request.puzzle, request.stakes
    verdict = judge(puzzle, request.answer, request.moves)
    if not (made := verdict.expression):
        return CheckView(**vars(VerdictView.of(verdict)))
    earlier = [judge(puzzle, text).expression for text in request.found]
    seen = review(made, puzzle.rules, earlier)
    won = win(puzzle, made, [*filter(None, earlier)], seen, stakes) if stakes else None
    return CheckView(**vars(VerdictView.of(verdict, seen)), win=won)
