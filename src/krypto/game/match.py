"""The match engine: a state, a command and the time go in; the next state and events come out."""

from dataclasses import replace
from typing import assert_never

from krypto.core.errors import NotNowError
from krypto.core.puzzle import Puzzle
from krypto.game import scoring
from krypto.game.commands import Answer, Call, Command, Deal, End, Join, Leave, Skip, Tick, Update
from krypto.game.dealer import Dealer, fresh
from krypto.game.events import Bonus, CallMissed, Event, HandEnded, Judged
from krypto.game.state import Attempt, Match, Mode, Outcome, Player, Round
from krypto.referee import Reason, judge
from krypto.solver.sameness import way

SECONDS_TO_SHOW = 30
USUAL_SECONDS = {Mode.RACE: None, Mode.TOURNAMENT: 180, Mode.EVERYONE: 180}


Turn = tuple[Match, list[Event]]
"""A match, and what has just happened to it."""


def advance(match: Match, command: Command, now: int) -> Turn:
    """Carries out a command that is given at time `now`, or raises `NotNowError`."""
    match, by_the_clock = _run_clock(match, now)
    match, events = _obey(match, command, now)
    return match, by_the_clock + events


def _obey(match: Match, command: Command, now: int) -> Turn:
    if match.over and not isinstance(command, Tick | End | Update | Leave):
        raise NotNowError("The game is over.")
    match command:
        case Join(seat, name, computer):
            if seat in match.players:
                raise NotNowError("That seat is taken.")
            return _join(match, seat, Player(name, computer=computer)), []
        case Update(seat, name, level):
            changed = replace(player_at(match, seat), name=name, level=level)
            return replace(match, players={**match.players, seat: changed}), []
        case Leave(seat):
            return _leave(match, seat)
        case Deal(puzzle):
            return _deal(match, puzzle, now), []
        case Call(seat):
            return _call(match, seat, now), []
        case Answer():
            return _answer(match, command, now)
        case Skip():
            return _finish(match, Outcome.SKIPPED)
        case End():
            match, events = _finish(match, Outcome.SKIPPED) if match.live else (match, [])
            return replace(match, over=True), events
        case Tick():
            return match, []
    assert_never(command)


def _run_clock(match: Match, now: int) -> Turn:
    live = match.live
    if not live or live.deadline is None or now < live.deadline:
        return match, []
    if live.caller is not None:
        return _fail_call(match, live.caller, CallMissed(live.caller, scoring.FAILED_CALL))
    return _finish(match, Outcome.OUT_OF_TIME)


def _join(match: Match, seat: int, player: Player) -> Match:
    match = replace(match, players={**match.players, seat: player})
    if not (live := match.live) or not match.settings.private:
        return match
    own = _dealer(match, f"{live.number}/{seat}").deal_beside(live.puzzle, match.settings.level)
    return replace(
        match, round=replace(live, private_cards={**live.private_cards, seat: own.cards})
    )


def _leave(match: Match, seat: int) -> Turn:
    player_at(match, seat)
    events: list[Event] = []
    if match.live and match.live.caller == seat:
        match, events = _fail_call(match, seat, CallMissed(seat, scoring.FAILED_CALL))
    stayers = {other: player for other, player in match.players.items() if other != seat}
    return _finish_if_all_are_done(replace(match, players=stayers), *events)


def _deal(match: Match, puzzle: Puzzle | None, now: int) -> Match:
    if match.live:
        raise NotNowError("This hand is still being played.")
    if not match.players:
        raise NotNowError("Nobody has joined yet.")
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
    elif not puzzle:
        # With no level, a seed must deal what it always has, even the last hand again.
        seen = [last.puzzle] if last and settings.level else []
        puzzle = fresh(_dealer(match, number).hands(settings.level), seen)
    seconds = settings.seconds or USUAL_SECONDS[settings.mode]
    benched = last.benched if last else ()
    dealt = Round(
        number,
        puzzle,
        started=now,
        deadline=now + 1000 * seconds if seconds else None,
        private_cards=private_cards,
        benched=benched if match.players.keys() - benched else (),
    )
    return replace(match, round=dealt)


def _call(match: Match, seat: int, now: int) -> Match:
    live = _round_open_to(match, seat)
    if match.settings.mode is not Mode.TOURNAMENT:
        raise NotNowError("There is no need to call in this game. Just give your answer.")
    if live.caller == seat:
        return match
    return replace(match, round=replace(live, caller=seat, deadline=now + 1000 * SECONDS_TO_SHOW))


def _answer(match: Match, answer: Answer, now: int) -> Turn:
    seat, mode = answer.seat, match.settings.mode
    if mode is Mode.TOURNAMENT:
        match = _call(match, seat, now)  # to show an answer is to call
    live = _round_open_to(match, seat)
    verdict = judge(live.puzzle_for(seat), answer.text, answer.moves)
    # A slip of the keyboard is not a failed call: the caller has the rest of their time.
    failed = mode is Mode.TOURNAMENT and verdict.reason not in (Reason.BLANK, Reason.UNREADABLE)
    penalty = scoring.FAILED_CALL if failed else 0
    points = scoring.worth(match.players[seat]) if verdict.correct else penalty
    attempt = Attempt(verdict.reason, verdict.message, verdict.span, points)
    if made := verdict.expression:
        attempt = replace(attempt, pretty=made.pretty(), way=repr(way(made)))
    match = replace(match, round=replace(live, attempts={**live.attempts, seat: attempt}))
    judged = Judged(answer, verdict, points)
    if not verdict.correct:
        return _fail_call(match, seat, judged) if failed else (match, [judged])
    match = replace(match, players=scoring.after_right_answer(match.players, seat, mode))
    if mode is Mode.EVERYONE:
        return _finish_if_all_are_done(match, judged)
    return _finish(match, Outcome.SOLVED, judged)


def _fail_call(match: Match, seat: int, cause: Event) -> Turn:
    live, players = _live(match), scoring.after_failed_call(match.players, seat)
    benched = replace(live, benched=(*live.benched, seat))
    return _finish(replace(match, players=players, round=benched), Outcome.FAILED_CALL, cause)


def _finish_if_all_are_done(match: Match, *events: Event) -> Turn:
    """Nobody is kept waiting for a computer."""
    people = {seat for seat, player in match.players.items() if not player.computer}
    if match.live and people and people <= match.live.solved.keys():
        return _finish(match, Outcome.SOLVED, *events)
    return match, list(events)


def _finish(match: Match, outcome: Outcome, *events: Event) -> Turn:
    ended, mode = replace(_live(match), outcome=outcome), match.settings.mode
    if mode is Mode.TOURNAMENT and outcome in (Outcome.FAILED_CALL, Outcome.OUT_OF_TIME):
        return replace(match, round=ended), [*events, HandEnded(outcome)]  # it does not count
    rewarded = scoring.with_own_way(match.players, ended) if mode is Mode.EVERYONE else {}
    match = replace(
        match,
        players=match.players | rewarded,
        round=replace(ended, benched=()),
        played=match.played + 1,
        over=match.played + 1 == match.settings.hands,
    )
    bonuses = [Bonus(seat, scoring.OWN_WAY) for seat in rewarded]
    return match, [*events, *bonuses, HandEnded(outcome)]


def _live(match: Match) -> Round:
    if not match.live:
        raise NotNowError("That hand is over." if match.round else "The game has not started.")
    return match.live


def player_at(match: Match, seat: int) -> Player:
    if seat not in match.players:
        raise NotNowError("That player is not in this game.")
    return match.players[seat]


def _round_open_to(match: Match, seat: int) -> Round:
    live, player = _live(match), player_at(match, seat)
    if seat in live.benched:
        raise NotNowError(f"{player.name} sits this hand out.")
    if seat in live.attempts and live.attempts[seat].correct:
        raise NotNowError("You have solved this hand already.")
    if live.caller not in (None, seat):
        raise NotNowError(f"{match.players[live.caller].name} called Krypto first.")
    return live


def _dealer(match: Match, deal: object) -> Dealer:
    settings = match.settings
    seed = f"{settings.seed}/{deal}"
    return Dealer(settings.rules, seed=seed, blind=settings.blind, strategy=settings.strategy)
