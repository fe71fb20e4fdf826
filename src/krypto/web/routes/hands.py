"""Dealing, playing and studying one hand. These routes keep no state."""

import secrets
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import Field

from krypto.coach.hints import advise
from krypto.coach.strategies import STRATEGIES
from krypto.core.deck import Deck
from krypto.core.errors import KryptoError, LimitError
from krypto.core.numbers import read_number
from krypto.core.puzzle import Puzzle
from krypto.core.rules import PRESETS, STANDARD, Rules
from krypto.forms.board import BoardForm
from krypto.forms.census import CensusForm
from krypto.forms.coaching import ExplainForm, HintForm
from krypto.forms.puzzles import PuzzleForm, ReachForm, SolveForm
from krypto.forms.verdicts import VerdictForm
from krypto.game.board import Move, replay
from krypto.game.daily import daily_hands
from krypto.game.dealer import Dealer
from krypto.referee import position_after
from krypto.solver import reachable, solutions
from krypto.web.fields import (
    MAX_WEB_CARDS,
    QUICK_CARDS,
    AnswerText,
    Body,
    Level,
    ShortText,
    WebRules,
    deals_quickly,
    is_quick,
    web_puzzle,
)
from krypto.web.workers import TheWorkers

MAX_EARLIER = 100
CENSUS_NUMBERS = 26
REACH_SHOWN = 1000

router = APIRouter()


async def _puzzle(puzzle_id: str) -> Puzzle:
    return web_puzzle(Puzzle.from_id(puzzle_id))


ThePuzzle = Annotated[Puzzle, Depends(_puzzle)]


@dataclass(frozen=True)
class Choices:
    presets: dict[str, Rules]
    strategies: dict[str, str]
    most_cards: int


@dataclass(frozen=True)
class Count:
    ways: int


class DealRequest(Body):
    rules: WebRules = STANDARD
    level: Level | None = None
    strategy: ShortText | None = None
    seed: ShortText | None = None


class TypedHand(Body):
    cards: ShortText
    """Numbers or a puzzle's ID. With no target given, the last number is the target."""
    target: ShortText = ""
    rules: WebRules = STANDARD


class Moves(Body):
    moves: Annotated[list[Move], Field(max_length=MAX_WEB_CARDS)]


class HintRequest(Body):
    after: AnswerText = ""
    strategy: ShortText | None = None


class CheckRequest(Body):
    answer: AnswerText
    earlier: Annotated[tuple[AnswerText, ...], Field(max_length=MAX_EARLIER)] = ()


@router.get("/choices")
async def choices() -> Choices:
    """What the pages may offer."""
    return Choices(PRESETS, {name: s.title for name, s in STRATEGIES.items()}, MAX_WEB_CARDS)


@router.post("/deal")
async def deal(body: DealRequest, workers: TheWorkers) -> PuzzleForm:
    dealer = Dealer(body.rules, seed=body.seed or secrets.token_hex(8), strategy=body.strategy)
    quick = deals_quickly(body.rules, body.strategy)
    return PuzzleForm.of(await workers.run(dealer.deal, body.level, quick=quick, play=True))


@router.get("/daily/{day}")
def daily(day: date) -> list[PuzzleForm]:
    return [PuzzleForm.of(puzzle) for puzzle in daily_hands(day)]


@router.post("/puzzles")
async def name_a_hand(body: TypedHand) -> PuzzleForm:
    """The puzzle, and its ID, for numbers that someone typed."""
    words = "".join(
        " " if char in ",;→" else char for char in body.cards.replace("->", " ")
    ).split()
    if len(words) == 1 and words[0][0] in "Kk":
        return PuzzleForm.of(await _puzzle(words[0]))
    cards = [read_number(word) for word in words]
    target = read_number(body.target, "The target") if body.target.strip() else body.rules.target
    if len(cards) < (1 if target is not None else 2):
        raise KryptoError("Type the cards and then the target, like this: 5 9 11 2 24 21")
    target = cards.pop() if target is None else target
    return PuzzleForm.of(web_puzzle(Puzzle(tuple(cards), target, body.rules)))


@router.get("/puzzles/{puzzle_id}")
async def open_a_hand(puzzle: ThePuzzle) -> PuzzleForm:
    return PuzzleForm.of(puzzle)


@router.post("/puzzles/{puzzle_id}/board")
async def board(puzzle: ThePuzzle, body: Moves) -> BoardForm:
    """The table after these moves, or after those before the first illegal one."""
    return BoardForm.of(replay(puzzle, body.moves))


@router.post("/puzzles/{puzzle_id}/hint")
async def hint(puzzle: ThePuzzle, body: HintRequest, workers: TheWorkers) -> HintForm:
    quick = is_quick(puzzle)
    return await workers.run(_hint, puzzle, body.after, body.strategy, quick=quick, play=True)


@router.post("/puzzles/{puzzle_id}/check")
async def judge(puzzle: ThePuzzle, body: CheckRequest, workers: TheWorkers) -> VerdictForm:
    quick = is_quick(puzzle) and sum(map(len, body.earlier)) < 2000
    return await workers.run(
        VerdictForm.judge, puzzle, body.answer, body.earlier, quick=quick, play=True
    )


@router.get("/puzzles/{puzzle_id}/count")
async def count(puzzle: ThePuzzle, workers: TheWorkers) -> Count:
    """How many distinct solutions there are, without giving one away."""
    return await workers.run(_count, puzzle, quick=is_quick(puzzle))


@router.get("/puzzles/{puzzle_id}/solve")
async def solve(puzzle: ThePuzzle, workers: TheWorkers, every: bool = False) -> SolveForm:
    return await workers.run(SolveForm.of, puzzle, every, quick=is_quick(puzzle))


@router.get("/puzzles/{puzzle_id}/explain")
async def explain(puzzle: ThePuzzle, workers: TheWorkers) -> ExplainForm:
    return await workers.run(ExplainForm.of, puzzle, quick=is_quick(puzzle))


@router.get("/puzzles/{puzzle_id}/reach")
async def reach(puzzle: ThePuzzle, workers: TheWorkers) -> ReachForm:
    """The whole numbers from 0 to 1,000 that the cards make, and the largest value of all."""
    return await workers.run(_reach, puzzle, quick=is_quick(puzzle) and not puzzle.rules.fractions)


@router.post("/census")
async def census(rules: WebRules, workers: TheWorkers) -> CensusForm:
    numbers = sum(run.high - run.low + 1 for run in Deck.named(rules.deck).runs)
    if rules.hand_size > QUICK_CARDS or numbers > CENSUS_NUMBERS:
        raise LimitError(
            f"The browser counts the odds for up to {QUICK_CARDS} cards from {CENSUS_NUMBERS} "
            "different numbers. The command krypto census goes further."
        )
    return await workers.run(_census, rules)


def _hint(puzzle: Puzzle, after: str, strategy: str | None) -> HintForm:
    taken = position_after(after, puzzle.cards, rules=puzzle.rules).steps
    return HintForm.of(advise(puzzle, taken, strategy))


def _count(puzzle: Puzzle) -> Count:
    return Count(len(solutions(puzzle.cards, puzzle.target, rules=puzzle.rules)))


def _reach(puzzle: Puzzle) -> ReachForm:
    values = reachable(puzzle.cards, rules=puzzle.rules)
    return ReachForm.of(values & {*range(REACH_SHOWN + 1), max(values, default=0)})


@lru_cache(16)
def _census(rules: Rules) -> CensusForm:
    return CensusForm.of(rules)
