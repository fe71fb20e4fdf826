"""A room's standings and log, as tables."""

from datetime import UTC, datetime

from krypto.api.wire import Download
from krypto.classroom.spreadsheets import Rows, to_csv, to_xlsx
from krypto.game.rooms.room import Entry, Room

Log = list[tuple[float, Entry]]


def results_file(name: str, room: Room, log: Log) -> Download:
    """`standings.csv`, `log.csv`, or both as `results.xlsx`."""
    if name == "results.xlsx":
        return Download(name, to_xlsx({"Standings": _standings(room), "Log": _log(room, log)}))
    return Download(name, to_csv(_log(room, log) if name == "log.csv" else _standings(room)))


def _standings(room: Room) -> Rows:
    players = sorted(room.match.players.items(), key=lambda item: -item[1].score)
    scores = [player.score for _, player in players]
    rows = [
        (scores.index(p.score) + 1, _name(room, seat), p.score, p.solved) for seat, p in players
    ]
    return [("Place", "Name", "Score", "Hands solved"), *rows]


def _log(room: Room, log: Log) -> Rows:
    headings = "Time", "Hand", "Puzzle", "Seconds", "Name", "Answer", "Verdict", "Message", "Points"
    rows = [
        (
            datetime.fromtimestamp(when, UTC).astimezone().isoformat(timespec="milliseconds"),
            entry.hand,
            entry.puzzle,
            entry.milliseconds / 1000,
            _name(room, entry.seat),
            entry.answer,
            entry.verdict,
            entry.message,
            entry.points,
        )
        for when, entry in log
    ]
    return [headings, *rows]


def _name(room: Room, seat: int) -> str:
    if seat not in room.match.players:
        return f"(removed player {seat})"
    return room.asked_names.get(seat) or room.match.players[seat].name
