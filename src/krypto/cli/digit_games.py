"""Date equations and four fours, played in the terminal."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from krypto.cli.check import show_verdict
from krypto.cli.console import patience, say, say_wrapped
from krypto.cli.prompt import ask
from krypto.cli.solve import runs
from krypto.forms.verdicts import VerdictForm
from krypto.referee import Verdict
from krypto.variations.dates import DatePuzzle
from krypto.variations.fours import Fours


def play_date(puzzle: DatePuzzle) -> None:
    say_wrapped(f"Make an equation from {' '.join(puzzle.digits)}. {puzzle.rules.describe()}")
    say("Type it with one equals sign, or type: hint, impossible, quit")
    with patience("Searching"):
        hints, asked = puzzle.hints(), 0
    for line in _lines():
        if line.lower() == "hint":
            say_wrapped(hints[min(asked, len(hints) - 1)], "yellow")
            asked += 1
        elif _judged(line, puzzle.check(line)).correct:
            return


def play_fours(game: Fours, up_to: int) -> None:
    within_reach = game.board(up_to).expressions
    say_wrapped(
        f"Make numbers from 0 to {up_to} with {' '.join(game.digits)}. {game.rules.describe()}"
    )
    say("Type an expression, or: hint, hint 7 (for any number), board, quit")
    filled: dict[int, str] = {}
    asked: Counter[int] = Counter()
    for line in _lines():
        to_find = [number for number in within_reach if number not in filled]
        word, _, number = line.lower().partition(" ")
        if word == "board":
            _show_board(filled)
            say_wrapped(f"Still to find: {', '.join(runs(to_find)) or 'none'}")
        elif word == "hint":
            wanted = (
                int(number) if number.isdecimal() and len(number) < 6 else min(to_find, default=0)
            )
            hints = game.hints(wanted) if wanted <= up_to else [f"The board ends at {up_to}."]
            say_wrapped(f"For {wanted}: {hints[min(asked[wanted], len(hints) - 1)]}", "yellow")
            asked[wanted] += 1
        elif made := _judged(line, game.check(line)).expression:
            if made.value > up_to:
                say(f"That is past the end of the board, which is {up_to}.")
            elif made.value in filled:
                say("You have that one already.")
            else:
                filled[int(made.value)] = made.pretty()
                if to_find == [made.value]:
                    say("That was the last one that I know of!", "green")
    _show_board(filled)
    say(f"You filled in {len(filled)}. I know of {len(within_reach.keys() | filled.keys())}.")


def _lines() -> Iterator[str]:
    with suppress(EOFError, KeyboardInterrupt):
        while (line := ask("> ").strip()).lower() != "quit":
            if line:
                yield line
    say()


def _judged(line: str, verdict: Verdict) -> Verdict:
    show_verdict(line, VerdictForm.uncoached(verdict))
    return verdict


def _show_board(filled: dict[int, str]) -> None:
    for number in sorted(filled):
        say(f"{number:>5} = {filled[number]}")
