"""The match engine: a state, a command and the time go in, and the next state comes out."""

from dataclasses import replace
from typing import assert_never

from krypto.core.errors import KryptoError
from krypto.core.puzzle import Puzzle
from krypto.game import scoring
from krypto.game.commands import Answer, Call, Command, Deal, End, Join, Leave, Skip, Tick, Update
from krypto.game.dealer import Dealer
from krypto.game.state import Attempt, Match, Mode, Outcome, Player, Round
from krypto.referee import Reason, check
from krypto.solver.sameness import way

SECONDS_TO_SHOW = 30
USUAL_SECONDS = {Mode.RACE: None, Mode.TOURNAMENT: 180, Mode.EVERYONE: 180}


class RefusedError(KryptoError):
    """A command that cannot be carried out just now. The match is unchanged."""


def advance(match: Match, command: Command, now: int) -> Match:
    """The match after this command, which is given at time `now`."""
    match = _run_clock(match, now)
    if match.over and not isinstance(command, Tick | End | Update | Leave):
        raise RefusedError("The game is over.")
    match command:
        case Join(seat, name, computer):
            if seat in match.players:
                raise RefusedError("That seat is taken.")
            return _join(match, seat, Player(name, computer=computer))
        case Update(seat, name, level):
            changed = replace(_player(match, seat), name=name, level=level)
            return replace(match, players={**match.players, seat: changed})
        case Leave(seat):
            return _leave(match, seat)
        case Deal(puzzle):
            return _deal(match, puzzle, now)
        case Call(seat):
            return _call(match, seat, now)
        case Answer(seat, text):
            return _answer(match, seat, text, now)
        case Skip():
            return _finish(match, Outcome.SKIPPED)
        case End():
            return replace(_finish(match, Outcome.SKIPPED) if match.live else match, over=True)
        case Tick():
            return match
    assert_never(command)


def _run_clock(match: Match, now: int) -> Match:
    live = match.live
    if not live or live.deadline is None or now < live.deadline:
        return match
    if live.caller is not None:
        return _fail_call(match, live.caller)
    return _finish(match, Outcome.OUT_OF_TIME)


def _join(match: Match, seat: int, player: Player) -> Match:
    match = replace(match, players={**match.players, seat: player})
    if not (live := match.live) or not match.settings.private:
        return match
    own = _dealer(match, f"{live.number}/{seat}").deal_beside(live.puzzle, match.settings.level)
    return replace(
        match, round=replace(live, private_cards={**live.private_cards, seat: own.cards})
    )


def _leave(match: Match, seat: int) -> Match:
    _player(match, seat)
    if match.live and match.live.caller == seat:
        match = _fail_call(match, seat)
    stayers = {other: player for other, player in match.players.items() if other != seat}
    return _finish_if_all_are_done(replace(match, players=stayers))


def _deal(match: Match, puzzle: Puzzle | None, now: int) -> Match:
    if match.live:
        raise RefusedError("This hand is still being played.")
    if not match.players:
        raise RefusedError("Nobody has joined yet.")
    settings, last = match.settings, match.round
    number = last.number + 1 if last else 1
    private_cards = {}
    if not puzzle and settings.private:
        # The first hand sets the target and the level, so it should be one at the usual level.
        seats = sorted(match.players, key=lambda seat: match.players[seat].level is not None)
        levels = [match.players[seat].level or settings.level for seat in seats]
        puzzles = _dealer(match, number).deal_round(levels)
        private_cards = {seat: own.cards for seat, own in zip(seats, puzzles, strict=True)}
        puzzle = puzzles[0]
    seconds = settings.seconds or USUAL_SECONDS[settings.mode]
    benched = last.benched if last else ()
    dealt = Round(
        number,
        puzzle or _dealer(match, number).deal(settings.level),
        started=now,
        deadline=now + 1000 * seconds if seconds else None,
        private_cards=private_cards,
        benched=benched if match.players.keys() - benched else (),
    )
    return replace(match, round=dealt)


def _call(match: Match, seat: int, now: int) -> Match:
    live = _round_open_to(match, seat)
    if match.settings.mode is not Mode.TOURNAMENT:
        raise RefusedError("There is no need to call in this game. Just give your answer.")
    if live.caller == seat:
        return match
    return replace(match, round=replace(live, caller=seat, deadline=now + 1000 * SECONDS_TO_SHOW))


def _answer(match: Match, seat: int, text: str, now: int) -> Match:
    mode = match.settings.mode
    if mode is Mode.TOURNAMENT:
        match = _call(match, seat, now)  # to show an answer is to call
    live = _round_open_to(match, seat)
    puzzle = live.puzzle_for(seat)
    verdict = check(text, puzzle.cards, puzzle.target, rules=puzzle.rules)
    # A slip of the keyboard is not a failed call: the caller has the rest of their time.
    failed = mode is Mode.TOURNAMENT and verdict.reason not in (Reason.BLANK, Reason.UNREADABLE)
    points = scoring.worth(match.players[seat]) if verdict.correct else -1 if failed else 0
    attempt = Attempt(verdict.reason, verdict.message, verdict.span, points)
    if made := verdict.expression:
        attempt = replace(attempt, pretty=made.pretty(), way=repr(way(made)))
    match = replace(match, round=replace(live, attempts={**live.attempts, seat: attempt}))
    if not verdict.correct:
        return _fail_call(match, seat) if failed else match
    match = replace(match, players=scoring.after_right_answer(match.players, seat, mode))
    return (
        _finish_if_all_are_done(match) if mode is Mode.EVERYONE else _finish(match, Outcome.SOLVED)
    )


def _fail_call(match: Match, seat: int) -> Match:
    live, players = _live(match), scoring.after_failed_call(match.players, seat)
    benched = replace(live, benched=(*live.benched, seat))
    return _finish(replace(match, players=players, round=benched), Outcome.FAILED_CALL)


def _finish_if_all_are_done(match: Match) -> Match:
    """Nobody is kept waiting for a computer."""
    people = {seat for seat, player in match.players.items() if not player.computer}
    if match.live and people and people <= match.live.solved.keys():
        return _finish(match, Outcome.SOLVED)
    return match


def _finish(match: Match, outcome: Outcome) -> Match:
    ended, mode = replace(_live(match), outcome=outcome), match.settings.mode
    if mode is Mode.TOURNAMENT and outcome in (Outcome.FAILED_CALL, Outcome.OUT_OF_TIME):
        return replace(match, round=ended)  # another hand is played in its place
    return replace(
        match,
        players=scoring.after_bonuses(match.players, ended)
        if mode is Mode.EVERYONE
        else match.players,
        round=replace(ended, benched=()),
        played=match.played + 1,
        over=match.played + 1 == match.settings.hands,
    )


def _live(match: Match) -> Round:
    if not match.live:
        raise RefusedError("That hand is over." if match.round else "The game has not started.")
    return match.live


def _player(match: Match, seat: int) -> Player:
    if seat not in match.players:
        raise RefusedError("That player is not in this game.")
    return match.players[seat]


def _round_open_to(match: Match, seat: int) -> Round:
    live, player = _live(match), _player(match, seat)
    if seat in live.benched:
        raise RefusedError(f"{player.name} sits this hand out.")
    if seat in live.attempts and live.attempts[seat].correct:
        raise RefusedError("You have solved this hand already.")
    if live.caller not in (None, seat):
        raise RefusedError(f"{match.players[live.caller].name} called Krypto first.")
    return live


def _dealer(match: Match, deal: object) -> Dealer:
    settings = match.settings
    seed = f"{settings.seed}/{deal}"
    return Dealer(settings.rules, seed=seed, blind=settings.blind, strategy=settings.strategy)
