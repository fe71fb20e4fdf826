"""A game round one device. The page keeps the table as text, and runs its clock."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from krypto.api.codec import structure, to_json
from krypto.api.dealing import Seeded
from krypto.api.hands import PuzzleView
from krypto.api.operation import Cost, NoRequest, operation
from krypto.api.wire import parsed
from krypto.coach.hints import advise
from krypto.core.errors import KryptoError, NotNowError
from krypto.core.messages import _
from krypto.core.position import Move, Position
from krypto.game import commands, table
from krypto.game.computer import Strength, computer_answer
from krypto.game.state import Outcome, Round
from krypto.game.table import HANDICAPS, SEATS, Sitter, Tabletop


@dataclass(frozen=True, kw_only=True)
class NewTable(Seeded):
    players: tuple[Sitter, ...]
    private: bool = False
    first_to: int | None = 5
    """With none, it is the tournament."""


@dataclass(frozen=True)
class TableTurn:
    table: str
    now: int
    """Milliseconds of play since the table was seated."""
    type: Literal["wait", "call", "answer", "right", "wrong", "hint", "pass", "deal"] = "wait"
    """With real cards, the table says whether a call was `right`. A caller may give up: `wrong`."""
    seat: int = 0
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class TableSeat:
    seat: int
    robot: Strength | None
    score: int
    puzzle: PuzzleView
    sits_out: bool
    hint: str | None
    way: str | None
    """Once the hand is over, a solution to it: theirs, if they won."""


@dataclass(frozen=True)
class TableView:
    table: str
    seats: list[TableSeat]
    place: int
    hands: int | None
    first_to: int | None
    started: int
    deadline: int | None
    due: int | None
    """When a turn should be taken, even if nobody does anything."""
    caller: int | None
    missed: int | None
    """Whose call failed last, in this hand."""
    outcome: Outcome | None
    won_by: int | None
    winners: list[int]
    """There are none until the game is over."""


@operation("table/handicaps", Cost.INSTANT, get=True)
def handicaps(_: NoRequest) -> dict[str, str]:
    return {name: each.words for name, each in HANDICAPS.items()}


@operation("table/new", Cost.PLAY)
def new_table(request: NewTable) -> TableView:
    return _view(
        table.seat_players(request.players, request.any_seed, request.private, request.first_to)
    )


@operation("table/turn", Cost.PLAY)
def take_turn(request: TableTurn) -> TableView:
    """A turn that comes too late, such as the second of two calls, changes nothing."""
    now = request.now
    after = table.catch_up(_read(request.table), now)
    by_type: dict[str, commands.Command] = {
        "call": commands.Call(request.seat),
        "answer": commands.Answer(request.seat, moves=request.moves),
        "right": commands.Settle(request.seat, correct=True),
        "wrong": commands.Settle(request.seat, correct=False),
        "pass": commands.Skip(),
    }
    with suppress(NotNowError):
        if command := by_type.get(request.type):
            after = table.play(after, command, now)
        elif request.type == "deal":
            after = table.deal(after, now)
        elif request.type == "hint":
            after = table.with_hint(after)
    return _view(after)


def _read(text: str) -> Tabletop:
    """Raises `KryptoError` for a table that no game could have come to."""
    kept = structure(parsed(text.encode()), Tabletop)
    match, seats = kept.match, {*range(1, len(SEATS) + 1)}
    rules = [match.settings.rules, *(each.rules for each in match.players.values())]
    is_whole = (
        match.round
        and kept.robot_times.keys() <= match.players.keys() <= seats
        and not kept.robot_times.keys() & {*match.round.benched}
        and match.round.caller in (None, *match.players)
        and {*rules} <= {each.rules for each in HANDICAPS.values()}
        and all(len(match.round.puzzle_for(seat).cards) <= 5 for seat in match.players)
    )
    if not is_whole or not match.players:
        raise KryptoError(_("That game cannot be carried on. Start another."))
    return kept


def _view(kept: Tabletop) -> TableView:
    match, dealt = kept.match, kept.match.round
    assert dealt
    best = max(player.score for player in match.players.values())
    return TableView(
        table=to_json(kept, brief=True),
        seats=[_seat(kept, dealt, seat) for seat in match.players],
        place=dealt.place,
        hands=match.settings.hands,
        first_to=match.settings.first_to,
        started=dealt.started,
        deadline=dealt.deadline,
        due=table.next_due(kept),
        caller=None if dealt.outcome else dealt.caller,
        missed=kept.missed,
        outcome=dealt.outcome,
        won_by=next(iter(dealt.finds), None),
        winners=[seat for seat, each in match.players.items() if match.over and each.score == best],
    )


def _seat(kept: Tabletop, dealt: Round, seat: int) -> TableSeat:
    player, puzzle = kept.match.players[seat], dealt.puzzle_for(seat)
    hints = advise(Position.dealt(puzzle)).hints[: kept.hints] if kept.hints > 0 else ()
    # With a shared hand, everyone sees how it was won.
    finds = dealt.finds_of(seat if dealt.private_cards else next(iter(dealt.finds), seat))
    way = (finds and finds[0].pretty) or (dealt.outcome and computer_answer(puzzle))
    return TableSeat(
        seat,
        player.computer,
        player.score,
        PuzzleView.of(puzzle),
        seat in dealt.benched,
        hints[-1].words if hints else None,
        way or None,
    )
