"""What answers are worth, in each mode."""

from collections import Counter
from dataclasses import replace

from krypto.game.state import Mode, Player, Round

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
    return {**players, seat: replace(players[seat], score=players[seat].score - 1, streak=0)}


def after_bonuses(players: Players, ended: Round) -> Players:
    """A point more for a way that nobody else found."""
    finders = Counter(attempt.way for attempt in ended.solved.values())
    alone = {seat for seat, attempt in ended.solved.items() if finders[attempt.way] == 1}
    return {
        seat: replace(player, score=player.score + 1) if seat in alone else player
        for seat, player in players.items()
    }
