"""A game round one device: a match in which players call "Krypto!", with its robots and hints."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from krypto.core.errors import KryptoError, NotNowError
from krypto.core.messages import _
from krypto.core.rules import PRESETS, Rules
from krypto.game import commands
from krypto.game.computer import Strength, computer_answer, thinking_time
from krypto.game.events import CallMissed, Event, Judged
from krypto.game.games import FOUR_CARDS, TO_TWENTY
from krypto.game.match import advance
from krypto.game.state import Match, Mode, Player, Settings

SEATS = "Red", "Blue", "Purple", "Orange"
COUNTDOWN = 3000
"""Milliseconds from a deal until its cards are turned over."""
MOST_HINTS = 3

_ROBOT_ALONE = 2000  # milliseconds that it takes, once nobody else may call


class Handicap(NamedTuple):
    words: str
    rules: Rules
    level: int | None = None


HANDICAPS = {
    "to-ten": Handicap(_("Three cards, + and − to 10"), PRESETS["starter"]),
    "to-twenty": Handicap(_("Three cards, + and − to 20"), TO_TWENTY),
    "four-cards": Handicap(_("Four cards, up to 10"), FOUR_CARDS),
    "five-cards": Handicap(_("Five cards, up to 10"), PRESETS["primary"]),
    "full": Handicap(_("Five cards, up to 25"), PRESETS["standard"]),
    "hard": Handicap(_("Five cards, up to 25, and hard"), PRESETS["standard"], 5),
}
"""What a table, or one player at it, may be dealt. The gentlest comes first."""


@dataclass(frozen=True)
class Sitter:
    handicap: str = "five-cards"
    """For private hands. A shared hand has the first player's."""
    robot: Strength | None = None


@dataclass(frozen=True)
class Tabletop:
    match: Match
    robot_times: dict[int, int] = field(default_factory=dict)
    """When each robot will have solved this hand."""
    hints: int = 0
    missed: int | None = None
    """Whose call failed last, in this hand."""


def seat_players(
    sitters: Sequence[Sitter], seed: str, private: bool, first_to: int | None
) -> Tabletop:
    """A table with its first hand dealt. With no `first_to`, it plays the tournament."""
    if not 2 <= len(sitters) <= len(SEATS) or all(each.robot for each in sitters):
        raise KryptoError(
            _("A table has 2 to {number} players, and one must be a person.", number=len(SEATS))
        )
    if not {each.handicap for each in sitters} <= HANDICAPS.keys() or (first_to or 1) < 1:
        raise KryptoError(_("There is no such game."))
    _words, rules, level = HANDICAPS[sitters[0].handicap]
    settings = Settings(seed, rules, Mode.TOURNAMENT, private, level=None if private else level)
    if first_to:
        settings = replace(settings, mode=Mode.RACE, hands=None, first_to=first_to, calls=True)
    players = {}
    for seat, each in enumerate(sitters, 1):
        _words, rules, level = HANDICAPS[each.handicap]
        players[seat] = Player(SEATS[seat - 1], level=level, rules=rules, computer=each.robot)
    return deal(Tabletop(Match(settings, players)), 0)


def deal(table: Tabletop, now: int) -> Tabletop:
    """The table with its next hand, or with a new game's first if this game is over."""
    match = advance(table.match, commands.PlayAgain(), now)[0] if table.match.over else table.match
    match, _ = advance(match, commands.Deal(), start := now + COUNTDOWN)
    live = match.live
    assert live
    seed = f"{match.settings.seed}/{live.number}"
    robot_times = {
        seat: start + thinking_time(player.computer, live.puzzle_for(seat), f"{seed}/{seat}")
        for seat, player in match.players.items()
        if player.computer and seat not in live.benched
    }
    return _hurried(Tabletop(match, robot_times), start)


def play(table: Tabletop, command: commands.Command, now: int) -> Tabletop:
    """The table after whatever has fallen due, and then the command. Raises `NotNowError`."""
    table = catch_up(table, now)
    if (live := table.match.live) and now < live.started:
        raise NotNowError(_("The cards have not been turned over yet."))
    return _advanced(table, command, now)


def with_hint(table: Tabletop) -> Tabletop:
    return replace(table, hints=min(table.hints + 1, MOST_HINTS))


def next_due(table: Tabletop) -> int | None:
    """When something will happen by itself."""
    live = table.match.live
    return live.next_due(table.robot_times.values()) if live else None


def catch_up(table: Tabletop, now: int) -> Tabletop:
    while (live := table.match.live) and (due := next_due(table)) is not None and due <= now:
        if due == live.deadline:
            table = _advanced(table, commands.Tick(), due)
        else:
            seat = min(table.robot_times, key=table.robot_times.__getitem__)
            answer = commands.Answer(seat, computer_answer(live.puzzle_for(seat)))
            table = _advanced(table, answer, due)
    return table


def _advanced(table: Tabletop, command: commands.Command, now: int) -> Tabletop:
    match, events = advance(table.match, command, now)
    missed = next(filter(None, map(_missed_by, events)), table.missed)
    return _hurried(replace(table, match=match, missed=missed), now)


def _missed_by(event: Event) -> int | None:
    if isinstance(event, Judged) and not event.verdict.correct:
        return event.answer.seat
    return event.seat if isinstance(event, CallMissed) else None


def _hurried(table: Tabletop, now: int) -> Tabletop:
    """Nobody wants to watch a robot think when every person sits the hand out."""
    live, players = table.match.live, table.match.players
    if not live or any(not players[seat].computer for seat in players.keys() - live.benched):
        return table
    times = {seat: min(time, now + _ROBOT_ALONE) for seat, time in table.robot_times.items()}
    return replace(table, robot_times=times)
