"""The terminal game: turns typed lines into match commands, and shows what comes of them."""

import time
from collections import Counter
from collections.abc import Callable, Sequence

from krypto.cli.check import show_verdict
from krypto.cli.coach import show_strategies
from krypto.cli.console import patience, say, say_wrapped
from krypto.cli.drawing import draw_cards, draw_summary
from krypto.cli.prompt import ask
from krypto.cli.solve import show_solutions
from krypto.coach.hints import advise
from krypto.core.errors import KryptoError, LimitError, quoted
from krypto.core.puzzle import Puzzle
from krypto.core.text import printable
from krypto.forms.coaching import ExplainForm
from krypto.forms.puzzles import SolveForm
from krypto.forms.verdicts import VerdictForm
from krypto.game.commands import Answer, Call, Command, Deal, Join, Skip, Tick
from krypto.game.match import SECONDS_TO_SHOW, RefusedError, advance
from krypto.game.state import Match, Mode, Outcome, Round, Settings
from krypto.referee import Position, Reason, Verdict, check, follow

MAX_PLAYERS = 12
MAX_NAME = 30

_OTHER_WORDS = {"q": "quit", "exit": "quit", "?": "help", "h": "hint", "u": "undo"}


class Table:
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
        self.work: dict[int | None, list[str]] = {}
        """The steps that each player has taken in this hand."""
        self.rungs: Counter[tuple[object, ...]] = Counter()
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

    @property
    def puzzle(self) -> Puzzle:
        return self.round.puzzle_for(self.seat or 0)

    @property
    def steps(self) -> list[str]:
        return self.work.setdefault(self.seat, [])

    def do(self, command: Command) -> None:
        self.match = advance(self.match, command, self.now)

    def deal(self, puzzle: Puzzle | None = None) -> None:
        with patience("Dealing"):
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
            say()
        draw_summary(self.match, self.now // 1000)

    def play_hand(self) -> None:
        self.work = {}
        self.release_keyboard()
        say(f"\nHand {self.match.played + 1} of {self.match.settings.hands}", "cyan")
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
            except RefusedError as refusal:
                say_wrapped(str(refusal))
        self.close_hand()

    def close_hand(self) -> None:
        if self.round.outcome is Outcome.OUT_OF_TIME:
            say("Out of time.")
            self.reveal()
        elif self.round.outcome is Outcome.FAILED_CALL:
            say(f"{self.name(self.round.caller)}: 1 point off. Here is a new hand in its place.")
        if len(self.seats) > 1 and not self.match.over:
            say_wrapped(", ".join(f"{p.name} {p.score}" for p in self.match.standings()))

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
            say_wrapped(f"Who is answering? Type your name first, like this: {self.name(0)}: 2 + 3")
        elif line.casefold().rstrip("!") == "krypto":
            self.take_keyboard(self.seat)
            say("Now type how you did it.")
        else:
            self.try_line(self.seat, line)

    def take_keyboard(self, seat: int) -> None:
        if self.match.settings.mode is Mode.TOURNAMENT and self.round.caller != seat:
            self.do(Call(seat))
            say(f"Krypto! {self.name(seat)}: {SECONDS_TO_SHOW} seconds to show it.")
        self.seat = seat

    def release_keyboard(self) -> None:
        self.seat = 0 if len(self.seats) == 1 else None

    def try_line(self, seat: int, line: str) -> None:
        """A line is a whole answer, or else the next step."""
        alone, so_far = self.judge(line), "\n".join([*self.steps, line])
        if alone.reason in (Reason.CORRECT, Reason.SOLVABLE, Reason.WRONG_TOTAL):
            self.answer(seat, line, alone)
        elif (position := self.position(so_far)) and len(position.table) > 1 and position.steps:
            self.take_keyboard(seat)
            self.work[seat] = [step.write_step() for step in position.steps]
            self.draw(seat)
        else:
            self.answer(seat, so_far, self.judge(so_far))

    def judge(self, text: str) -> Verdict:
        with patience("Checking"):
            return check(text, self.puzzle.cards, self.puzzle.target, rules=self.puzzle.rules)

    def position(self, steps: str) -> Position | None:
        reached = follow(steps, self.puzzle.cards, rules=self.puzzle.rules)
        return reached if isinstance(reached, Position) else None

    def answer(self, seat: int, text: str, verdict: Verdict) -> None:
        self.do(Answer(seat, text))
        show_verdict(text, VerdictForm.of(verdict))
        if verdict.correct:
            say(f"{self.name(seat)}: +{self.round.attempts[seat].points}")
        elif self.round.caller is None and not self.steps:
            self.release_keyboard()

    def draw(self, seat: int | None) -> None:
        puzzle, steps = self.round.puzzle_for(seat or 0), self.work.get(seat)
        if steps and (position := self.position("\n".join(steps))):
            for step in position.steps:
                say(f"  {step.write_step(pretty=True)}")
            draw_cards([part.value for part in position.table], puzzle.target)
        else:
            say(f"{self.name(seat) if self.round.private_cards else 'Puzzle'} (ID {puzzle.id})")
            draw_cards(puzzle.cards, puzzle.target)

    def name(self, seat: int | None) -> str:
        return self.match.players[seat or 0].name

    def reveal(self) -> None:
        for seat in self.round.private_cards or [0]:
            say(f"{self.name(seat)}:" if self.round.private_cards else "One way:")
            with patience("Searching"):
                form = SolveForm.of(self.round.puzzle_for(seat))
            show_solutions(form, steps=True)

    def undo(self) -> None:
        """take back your last step"""
        if not self.steps:
            raise RefusedError("There is nothing to undo.")
        self.steps.pop()
        self.draw(self.seat)

    def hint(self) -> None:
        """get a small hint; ask again for a bigger one"""
        position = self.position("\n".join(self.steps))
        assert position
        with patience("Searching"):
            hints = advise(self.own_puzzle(), position.steps, self.match.settings.strategy).hints
        place = self.round.number, self.seat, *self.steps
        say_wrapped(hints[min(self.rungs[place], len(hints) - 1)], "yellow")
        self.rungs[place] += 1

    def explain(self) -> None:
        """see which strategies work, and go on to the next hand"""
        puzzle = self.own_puzzle()
        self.skip()
        with patience("Searching"):
            form = ExplainForm.of(puzzle)
        show_strategies(form)

    def own_puzzle(self) -> Puzzle:
        if self.seat is None and self.round.private_cards:
            raise RefusedError(
                f"For whose hand? Type your name first, like this: {self.name(0)}: hint"
            )
        return self.puzzle

    def show(self) -> None:
        """see a solution, and go on to the next hand"""
        self.skip()
        self.reveal()

    def skip(self) -> None:
        """go on to the next hand"""
        if self.round.caller is not None:
            raise RefusedError("Krypto has been called, so the answer must be shown first.")
        self.do(Skip())

    def help(self) -> None:
        """see this again"""
        say_wrapped(f"Make the target. {self.match.settings.rules.describe()}")
        say("Type a whole answer like (5 + 2) x 3, or one step at a time like 5 + 2.")
        if len(self.seats) > 1:
            say_wrapped(f"Type your name first, like this: {self.name(0)}: 5 + 2")
        if self.match.settings.blind:
            say("If you think that a hand cannot be done, type: impossible")
        for word, action in self.words.items():
            say(f"  {word:9}{action.__doc__}")

    def quit(self) -> None:
        """end the game"""
        raise EOFError
