"""What answers are worth, in each mode."""

from collections import Counter
from dataclasses import replace

from krypto.game.state import Mode, Player, Round

FAILED_CALL = -1
OWN_WAY = 1

Players = dict[int, Player]


def worth(player: Player) -> int:
    """What this player's next right answer scores: double for each win in a row."""
    return 1 << player.streak


def after_right_answer(players: Players, seat: int, mode: Mode) -> Players:
    winner = players[seat]
    winner = replace(winner, score=winner.score + worth(winner), solved=winner.solved + 1)
    if mode is not Mode.TOURNAMENT:
        return {**players, seat: winner}
    others = {other: replace(player, streak=0) for other, player in players.items()}
    return {**others, seat: replace(winner, streak=winner.streak + 1)}


def after_failed_call(players: Players, seat: int) -> Players:
    caller = players[seat]
    return {**players, seat: replace(caller, score=caller.score + FAILED_CALL, streak=0)}


def with_own_way(players: Players, ended: Round) -> Players:
    """Those who found a way that nobody else did, with their bonus."""
    solved = ended.solved
    finders = Counter(attempt.way for attempt in solved.values())
    return {
        seat: replace(player, score=player.score + OWN_WAY)
        for seat, player in players.items()
        if seat in solved and finders[solved[seat].way] == 1
    }
