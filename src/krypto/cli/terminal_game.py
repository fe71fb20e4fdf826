"""The terminal game: turns typed lines into match commands, and shows what comes of them."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from krypto.api import playing, solving, studying
from krypto.api.hands import PuzzleRequest
from krypto.cli.check import show_verdict
from krypto.cli.coach import show_strategies
from krypto.cli.console import echo, echo_wrapped, progress_bar
from krypto.cli.drawing import draw_cards, draw_summary
from krypto.cli.prompt import ask
from krypto.cli.solve import show_solutions
from krypto.coach.review import review
from krypto.core.errors import KryptoError, LimitError, NotNowError, quoted
from krypto.core.position import Position
from krypto.core.puzzle import Puzzle
from krypto.core.text import printable
from krypto.game.commands import Answer, Call, Command, Deal, Join, Skip, Tick
from krypto.game.events import CallMissed, Event, HandEnded, Judged
from krypto.game.match import SECONDS_TO_SHOW, advance
from krypto.game.state import Match, Mode, Outcome, Round, Settings
from krypto.referee import follow
from krypto.referee.verdict import MistakeError

MAX_PLAYERS = 12
MAX_NAME = 30

_OTHER_WORDS = {"q": "quit", "exit": "quit", "?": "help", "h": "hint", "u": "undo"}


class TerminalGame:
    def __init__(self, settings: Settings, names: Sequence[str]) -> None:
        self.words: dict[str, Callable[[], None]] = {
            "undo": self.undo,
            "hint": self.hint,
            "explain": self.explain,
            "show": self.show,
            "skip": self.skip,
            "help": self.help,
            "quit": self.quit,
        }
        self.began = time.monotonic_ns()
        self.match = Match(settings)
        self.seats = self._seat(names or ["You"])
        self.seat: int | None = None
        """Who has the keyboard."""
        self.positions: dict[int | None, Position] = {}
        """Where each player who has taken a step stands in this hand."""
        self.rungs: Counter[tuple[int | None, Position]] = Counter()
        """How many hints have been given from each position."""

    def _seat(self, names: Sequence[str]) -> dict[str, int]:
        if len(names) > MAX_PLAYERS:
            raise LimitError(f"Up to {MAX_PLAYERS} players can share a keyboard.")
        seats: dict[str, int] = {}
        for seat, given in enumerate(names):
            name = printable(given).strip()
            if not name[:1].isalpha() or ":" in name or len(name) > MAX_NAME:
                raise KryptoError(
                    f"A name starts with a letter, has no colon, and has up to {MAX_NAME} letters."
                )
            if name.casefold() in (*seats, *self.words):
                raise KryptoError(f"The name {quoted(name)} is already in use. Choose another.")
            seats[name.casefold()] = seat
            self.do(Join(seat, name))
        return seats

    @property
    def now(self) -> int:
        return (time.monotonic_ns() - self.began) // 1_000_000

    @property
    def round(self) -> Round:
        assert self.match.round
        return self.match.round

    def position(self, seat: int | None) -> Position:
        return self.positions.get(seat) or Position.dealt(self.round.puzzle_for(seat or 0))

    def do(self, command: Command) -> None:
        self.match, events = advance(self.match, command, self.now)
        for event in events:
            self.report(event)

    def deal(self, puzzle: Puzzle | None = None) -> None:
        with progress_bar("Dealing"):
            self.do(Deal(puzzle))

    def play(self, first: Puzzle | None) -> None:
        self.deal(first)
        self.help()
        try:
            self.play_hand()
            while not self.match.over:
                self.deal()
                self.play_hand()
        except (EOFError, KeyboardInterrupt):
            echo()
        draw_summary(self.match, self.now // 1000)

    def play_hand(self) -> None:
        self.positions, self.rungs = {}, Counter()
        self.release_keyboard()
        echo(f"\nHand {self.match.played + 1} of {self.match.settings.hands}", "cyan")
        for seat in self.round.private_cards or [None]:
            self.draw(seat)
        while self.match.live:
            deadline = self.round.deadline
            several = self.seat is not None and len(self.seats) > 1
            line = ask(
                f"{self.name(self.seat)}> " if several else "> ",
                None if deadline is None else max(0, deadline - self.now + 999) // 1000,
            )
            self.do(Tick())
            try:
                if self.match.live:
                    self.read(line.strip())
            except NotNowError as refusal:
                echo_wrapped(str(refusal))
        if len(self.seats) > 1 and not self.match.over:
            echo_wrapped(", ".join(f"{p.name} {p.score}" for p in self.match.standings()))

    def report(self, event: Event) -> None:
        match event:
            case Judged(answer, verdict, points):
                made = verdict.expression
                seen = review(made, self.match.settings.rules, []) if made else None
                show_verdict(answer.text, playing.VerdictView.of(verdict, seen))
                if points:
                    echo(f"{self.name(answer.seat)}: {points:+}")
            case CallMissed(seat, points):
                echo(f"{self.name(seat)}: {points:+}")
            case HandEnded(Outcome.OUT_OF_TIME):
                echo("Out of time.")
                self.reveal()
            case HandEnded(Outcome.FAILED_CALL):
                echo("That call failed. Here is a new hand in its place.")

    def read(self, line: str) -> None:
        name, _, rest = line.partition(":")
        if name.strip().casefold() in self.seats:
            self.take_keyboard(self.seats[name.strip().casefold()])
            if not (line := rest.strip()):
                self.draw(self.seat)
        if not line:
            return
        if action := self.words.get(_OTHER_WORDS.get(line.casefold(), line.casefold())):
            action()
        elif self.seat is None:
            echo_wrapped(
                f"Who is answering? Type your name first, like this: {self.name(0)}: 2 + 3"
            )
        elif line.casefold().rstrip("!") == "krypto":
            self.take_keyboard(self.seat)
            echo("Now type how you did it.")
        else:
            self.try_line(self.seat, line)

    def take_keyboard(self, seat: int) -> None:
        if self.match.settings.mode is Mode.TOURNAMENT and self.round.caller != seat:
            self.do(Call(seat))
            echo(f"Krypto! {self.name(seat)}: {SECONDS_TO_SHOW} seconds to show it.")
        self.seat = seat

    def release_keyboard(self) -> None:
        self.seat = 0 if len(self.seats) == 1 else None

    def try_line(self, seat: int, line: str) -> None:
        """Plays the line as the next step, or else gives it as an answer."""
        before = self.position(seat)
        with suppress(MistakeError):
            after = follow(line, before)
            if not after.finished and after != before:
                self.take_keyboard(seat)
                self.positions[seat] = after
                self.draw(seat)
                return
        self.do(Answer(seat, line, before.moves))
        if self.round.caller is None and not before.moves:
            self.release_keyboard()

    def draw(self, seat: int | None) -> None:
        position = self.position(seat)
        for step in position.steps:
            echo(f"  {step.write_step(pretty=True)}")
        if not position.steps:
            whose = self.name(seat) if self.round.private_cards else "Puzzle"
            echo(f"{whose} (ID {position.puzzle.id})")
        draw_cards(position.values, position.target)

    def name(self, seat: int | None) -> str:
        return self.match.players[seat or 0].name

    def reveal(self) -> None:
        for seat in self.round.private_cards or [0]:
            echo(f"{self.name(seat)}:" if self.round.private_cards else "One way:")
            with progress_bar("Searching"):
                result = solving.solve(solving.SolveRequest(self.round.puzzle_for(seat).id))
            show_solutions(result, steps=True)

    def undo(self) -> None:
        """take back your last step"""
        if not (position := self.position(self.seat)).moves:
            raise NotNowError("There is nothing to undo.")
        self.positions[self.seat] = position.undo()
        self.draw(self.seat)

    def hint(self) -> None:
        """get a small hint; ask again for a bigger one"""
        position, strategy = self.own_position(), self.match.settings.strategy
        request = playing.HintRequest(position.puzzle.id, position.moves, strategy=strategy)
        with progress_bar("Searching"):
            hints = playing.hint(request).hints
        place = self.seat, position
        echo_wrapped(hints[min(self.rungs[place], len(hints) - 1)], "yellow")
        self.rungs[place] += 1

    def explain(self) -> None:
        """see which strategies work, and go on to the next hand"""
        puzzle = self.own_position().puzzle
        self.skip()
        with progress_bar("Searching"):
            result = studying.explain(PuzzleRequest(puzzle.id))
        show_strategies(result)

    def own_position(self) -> Position:
        if self.seat is None and self.round.private_cards:
            raise NotNowError(
                f"For whose hand? Type your name first, like this: {self.name(0)}: hint"
            )
        return self.position(self.seat)

    def show(self) -> None:
        """see a solution, and go on to the next hand"""
        self.skip()
        self.reveal()

    def skip(self) -> None:
        """go on to the next hand"""
        if self.round.caller is not None:
            raise NotNowError("Krypto has been called, so the answer must be shown first.")
        self.do(Skip())

    def help(self) -> None:
        """see this again"""
        echo_wrapped(f"Make the target. {self.match.settings.rules.describe()}")
        echo("Type a whole answer like (5 + 2) x 3, or one step at a time like 5 + 2.")
        if len(self.seats) > 1:
            echo_wrapped(f"Type your name first, like this: {self.name(0)}: 5 + 2")
        if self.match.settings.blind:
            echo("If you think that a hand cannot be done, type: impossible")
        for word, action in self.words.items():
            echo(f"  {word:9}{action.__doc__}")

    def quit(self) -> None:
        """end the game"""
        raise EOFError
