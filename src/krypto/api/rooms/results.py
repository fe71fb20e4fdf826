"""A room's standings and log as tables, and its results as marks for a class."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from krypto.api.wire import Download
from krypto.classroom import marks
from krypto.classroom.marks import Mark
from krypto.classroom.record.lettered import PlayerMarks
from krypto.classroom.spreadsheets import Rows, to_csv, to_xlsx
from krypto.core.messages import _, pgettext
from krypto.game.rooms.room import LogEntry, Room
from krypto.game.rooms.teams import TEAMS
from krypto.game.rounds import with_seats_merged
from krypto.game.state import Mode, Round
from krypto.locales import ENGLISH
from krypto.referee import Reason

_LONGEST_KEPT = 200  # letters of a wrong answer


@dataclass(frozen=True)
class History:
    """A room, with the rounds that have ended in it and its log."""

    room: Room
    rounds: list[Round] = field(default_factory=list)
    log: list[tuple[float, LogEntry]] = field(default_factory=list)
    """Each line has its time of day."""

    @cached_property
    def _rounds(self) -> dict[int, Round]:
        return {each.number: each for each in (*self.rounds, self.room.match.round) if each}

    def game_and_hand(self, number: int) -> tuple[int, int]:
        """The numbers that the screens showed for this deal."""
        return self._rounds[number].game, self._rounds[number].place

    def with_seats_merged(self) -> "History":
        """The history, with each newcomer's work under the seat that they were given back."""
        merged, rounds = self.room.merged, []
        for dealt in self.rounds:
            for old, new in merged.items():
                dealt = with_seats_merged(dealt, old, new)
            rounds.append(dealt)
        log = [
            (at, entry._replace(seat=merged.get(entry.seat, entry.seat))) for at, entry in self.log
        ]
        return History(self.room, rounds, log)


def results_file(name: str, history: History, language: str = ENGLISH) -> Download:
    """`standings.csv`, which needs only the room, `log.csv`, or `results.xlsx`."""
    history = history.with_seats_merged()
    if name == "standings.csv":
        return Download(name, to_csv(_standings(history.room), language))
    if name == "log.csv":
        return Download(name, to_csv(_log(history), language))
    sheets = {
        pgettext("workbook tab", "Standings"): _standings(history.room),
        pgettext("workbook tab", "Log"): _log(history),
    }
    if history.room.match.game > 1:
        sheets[pgettext("workbook tab", "Every game")] = _every_game(history)
    return Download(name, to_xlsx(sheets, language))


def class_marks(history: History) -> list[PlayerMarks]:
    """Each player's marks.

    Where only the first to answer can score, a hand counts only for those who answered it.
    """
    history, room = history.with_seats_merged(), history.room
    all_play = room.match.settings.mode is Mode.EVERYONE
    wrong = {(e.hand, e.seat): e for _when, e in history.log if e.verdict in marks.MISTAKES}
    rounds: dict[int, list[Round]] = defaultdict(list)
    for dealt in history.rounds:
        answered = [s for s in dealt.seats if s in dealt.finds or (dealt.number, s) in wrong]
        # A hand that nobody answered was skipped, and says nothing about anyone.
        for seat in dealt.seats if all_play and answered else answered:
            rounds[seat].append(dealt)

    def marks_of(seat: int) -> PlayerMarks:
        given, mistakes, written = "", "", []
        for place, dealt in enumerate(rounds[seat]):
            hand = str(dealt.puzzle_for(seat))
            if seat in dealt.finds:
                given += Mark.HINTED if seat in dealt.hinted else Mark.RIGHT
                mistakes += marks.NO_MISTAKE
                written.append((place, hand, dealt.finds[seat][0].pretty))
                continue
            last = wrong.get((dealt.number, seat))
            is_unread = last and last.verdict == Reason.UNREADABLE
            given += Mark.UNREAD if is_unread else Mark.WRONG if last else Mark.BLANK
            mistakes += marks.LETTER_OF[Reason(last.verdict)] if last else marks.NO_MISTAKE
            answer = last.answer[:_LONGEST_KEPT] if last else ""
            written.append((place, last.puzzle if last else hand, answer))
        name = str.__str__(_name(room, seat))  # in English, since a class's record will store it
        return PlayerMarks(seat, name, given, mistakes, tuple(written))

    return [marks_of(seat) for seat, player in room.match.players.items() if not player.computer]


def _standings(room: Room) -> Rows:
    players = sorted(room.match.players.items(), key=lambda item: -item[1].score)
    scores = [player.score for _seat, player in players]
    rows = [
        (
            scores.index(player.score) + 1,
            _name(room, seat),
            player.score,
            player.solved,
            _made_up_name(room, seat),
            "" if player.team is None else [*TEAMS.values()][player.team],
        )
        for seat, player in players
    ]
    return [
        (
            pgettext("column", "Place"),
            pgettext("column", "Name"),
            pgettext("column", "Score"),
            pgettext("column", "Hands solved"),
            pgettext("column", "Made-up name"),
            pgettext("column", "Team"),
        ),
        *rows,
    ]


def _log(history: History) -> Rows:
    room = history.room
    headings = (
        pgettext("column", "Time"),
        pgettext("column", "Hand"),
        pgettext("column", "Puzzle"),
        pgettext("column", "Seconds"),
        pgettext("column", "Name"),
        pgettext("column", "Answer"),
        pgettext("column", "Verdict"),
        pgettext("column", "Message"),
        pgettext("column", "Points"),
        pgettext("column", "Made-up name"),
        pgettext("column", "Game"),
    )
    rows: list[tuple[str | int | float, ...]] = [headings]
    for when, (seat, number, puzzle, milliseconds, answer, verdict, why, points) in history.log:
        game, hand = history.game_and_hand(number)
        time = datetime.fromtimestamp(when, UTC).astimezone().isoformat(timespec="milliseconds")
        line = time, hand, puzzle, milliseconds / 1000, _name(room, seat), answer, verdict, why
        rows.append((*line, points, _made_up_name(room, seat), game))
    return rows


def _every_game(history: History) -> Rows:
    scores: Counter[tuple[int, int]] = Counter()
    for _when, entry in history.log:
        game, _hand = history.game_and_hand(entry.hand)
        scores[game, entry.seat] += entry.points
    ranked = sorted(scores.items(), key=lambda item: (item[0][0], -item[1]))
    rows = [(game, _name(history.room, seat), score) for (game, seat), score in ranked]
    return [
        (pgettext("column", "Game"), pgettext("column", "Name"), pgettext("column", "Score")),
        *rows,
    ]


def _name(room: Room, seat: int) -> str:
    if player := room.match.players.get(seat):
        return room.asked_names.get(seat) or player.name
    if gone := room.removed.get(seat):
        return _("{name} (removed)", name=gone.asked_name or gone.player.name)
    return _("(removed player {number})", number=seat)


def _made_up_name(room: Room, seat: int) -> str:
    """What the screens called a player whose own name was waiting for the host."""
    if seat in room.asked_names:
        return room.match.players[seat].name
    gone = room.removed.get(seat)
    return gone.player.name if gone and gone.asked_name else room.made_up_names.get(seat, "")
