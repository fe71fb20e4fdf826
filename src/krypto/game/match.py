"""The match engine: a state, a command and the time go in, and the next state comes out."""

from dataclasses import replace
from typing import assert_never

from krypto.core.errors import KryptoError
from krypto.core.puzzle import Puzzle
from krypto.game.commands import Answer, Call, Command, Deal, End, Join, Skip, Tick
from krypto.game.dealer import Dealer
from krypto.game.state import Attempt, Match, Mode, Outcome, Player, Round
from krypto.referee import Reason, check

SECONDS_TO_SHOW = 30
TOURNAMENT_SECONDS = 180


class RefusedError(KryptoError):
    """A command that cannot be carried out just now. The match is unchanged."""


def advance(match: Match, command: Command, now: int) -> Match:
    """The match after this command, which is given at time `now`."""
    match = _run_clock(match, now)
    if match.over and not isinstance(command, Tick | End):
        raise RefusedError("The game is over.")
    match command:
        case Join(seat, name):
            return _join(match, seat, name)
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


def _join(match: Match, seat: int, name: str) -> Match:
    if seat in match.players:
        raise RefusedError("That seat is taken.")
    match = replace(match, players={**match.players, seat: Player(name)})
    if (live := match.live) and match.settings.private:
        cards = (
            _dealer(match, f"{live.number}/{seat}")
            .deal_beside(live.puzzle, match.settings.level)
            .cards
        )
        return replace(
            match, round=replace(live, private_cards={**live.private_cards, seat: cards})
        )
    return match


def _deal(match: Match, puzzle: Puzzle | None, now: int) -> Match:
    if match.live:
        raise RefusedError("This hand is still being played.")
    if not match.players:
        raise RefusedError("Nobody has joined yet.")
    settings, last = match.settings, match.round
    number = last.number + 1 if last else 1
    private_cards = {}
    if not puzzle and settings.private:
        puzzles = _dealer(match, number).deal_round([settings.level] * len(match.players))
        private_cards = {seat: own.cards for seat, own in zip(match.players, puzzles, strict=True)}
        puzzle = puzzles[0]
    seconds = settings.seconds or (TOURNAMENT_SECONDS if _is_tournament(match) else None)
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
    if not _is_tournament(match):
        raise RefusedError("There is no need to call in this game. Just give your answer.")
    if live.caller == seat:
        return match
    return replace(match, round=replace(live, caller=seat, deadline=now + 1000 * SECONDS_TO_SHOW))


def _answer(match: Match, seat: int, text: str, now: int) -> Match:
    if _is_tournament(match):
        match = _call(match, seat, now)  # to show an answer is to call
    live, player = _round_open_to(match, seat), match.players[seat]
    puzzle = live.puzzle_for(seat)
    verdict = check(text, puzzle.cards, puzzle.target, rules=puzzle.rules)
    # A slip of the keyboard is not a failed call: the caller has the rest of their time.
    failed = _is_tournament(match) and verdict.reason not in (Reason.BLANK, Reason.UNREADABLE)
    points = 1 << player.streak if verdict.correct else -1 if failed else 0
    attempt = Attempt(text, verdict.reason, verdict.message, points)
    match = replace(match, round=replace(live, attempts={**live.attempts, seat: attempt}))
    if verdict.correct:
        return _win(match, seat, points)
    return _fail_call(match, seat) if failed else match


def _win(match: Match, seat: int, points: int) -> Match:
    winner = match.players[seat]
    players = {other: replace(player, streak=0) for other, player in match.players.items()}
    players[seat] = replace(
        winner,
        score=winner.score + points,
        solved=winner.solved + 1,
        streak=winner.streak + 1 if _is_tournament(match) else 0,
    )
    return _finish(replace(match, players=players), Outcome.SOLVED)


def _fail_call(match: Match, seat: int) -> Match:
    live, player = _live(match), match.players[seat]
    players = {**match.players, seat: replace(player, score=player.score - 1, streak=0)}
    benched = replace(live, benched=(*live.benched, seat))
    return _finish(replace(match, players=players, round=benched), Outcome.FAILED_CALL)


def _finish(match: Match, outcome: Outcome) -> Match:
    ended = replace(_live(match), outcome=outcome)
    if _is_tournament(match) and outcome in (Outcome.FAILED_CALL, Outcome.OUT_OF_TIME):
        return replace(match, round=ended)  # another hand is played in its place
    played = match.played + 1
    return replace(
        match, round=replace(ended, benched=()), played=played, over=played == match.settings.hands
    )


def _live(match: Match) -> Round:
    if not match.live:
        raise RefusedError("That hand is over." if match.round else "The game has not started.")
    return match.live


def _round_open_to(match: Match, seat: int) -> Round:
    live = _live(match)
    if seat not in match.players:
        raise RefusedError("You are not in this game.")
    if seat in live.benched:
        raise RefusedError(f"{match.players[seat].name} sits this hand out.")
    if live.caller not in (None, seat):
        raise RefusedError(f"{match.players[live.caller].name} called Krypto first.")
    return live


def _is_tournament(match: Match) -> bool:
    return match.settings.mode is Mode.TOURNAMENT


def _dealer(match: Match, deal: object) -> Dealer:
    settings = match.settings
    return Dealer(
        settings.rules,
        seed=f"{settings.seed}/{deal}",
        blind=settings.blind,
        strategy=settings.strategy,
    )
