"""Date equations and four fours, played in the terminal."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from krypto.api import variations
from krypto.api.playing import VerdictView
from krypto.api.variations import (
    DateAnswer,
    DateRequest,
    FoursAnswer,
    FoursHint,
    FoursRequest,
    FoursView,
)
from krypto.cli.check import show_verdict
from krypto.cli.console import echo, echo_wrapped, progress_bar
from krypto.cli.prompt import ask
from krypto.cli.solve import runs
from krypto.referee.reader import MAX_ANSWER, TOO_LONG


def play_date(request: DateRequest) -> None:
    puzzle = request.puzzle()
    echo_wrapped(f"Make an equation from {' '.join(puzzle.digits)}. {puzzle.rules.describe()}")
    echo("Type it with one equals sign, or type: hint, impossible, quit")
    with progress_bar("Searching"):
        hints, asked = variations.date_hints(request), 0
    for line in _lines():
        if line.lower() == "hint":
            echo_wrapped(hints[min(asked, len(hints) - 1)], "yellow")
            asked += 1
        elif _shown(line, variations.check_date(DateAnswer(**vars(request), answer=line))).correct:
            return


def play_fours(request: FoursRequest, known: FoursView) -> None:
    up_to = request.up_to
    echo_wrapped(
        f"Make numbers from 0 to {up_to} with {' '.join(known.digits)}. {known.instructions}"
    )
    echo("Type an expression, or: hint, hint 7 (for any number), board, quit")
    filled: dict[int, str | None] = {}
    asked: Counter[int] = Counter()
    for line in _lines():
        to_find = [number for number in known.expressions if number not in filled]
        word, _, number = line.lower().partition(" ")
        if word == "board":
            _show_board(filled)
            echo_wrapped(f"Still to find: {', '.join(runs(to_find)) or 'none'}")
        elif word == "hint":
            wanted = (
                int(number) if number.isdecimal() and len(number) < 6 else min(to_find, default=0)
            )
            hints = [f"The board ends at {up_to}."]
            if wanted <= up_to:
                hints = variations.fours_hints(FoursHint(**vars(request), number=wanted))
            echo_wrapped(f"For {wanted}: {hints[min(asked[wanted], len(hints) - 1)]}", "yellow")
            asked[wanted] += 1
        else:
            verdict = _shown(
                line, variations.check_fours(FoursAnswer(**vars(request), answer=line))
            )
            if not isinstance(verdict.value, int):
                continue
            if verdict.value > up_to:
                echo(f"That is past the end of the board, which is {up_to}.")
            elif verdict.value in filled:
                echo("You have that one already.")
            else:
                filled[verdict.value] = verdict.pretty
                if to_find == [verdict.value]:
                    echo("That was the last one that I know of!", "green")
    _show_board(filled)
    echo(f"You filled in {len(filled)}. I know of {len(known.expressions.keys() | filled.keys())}.")


def _lines() -> Iterator[str]:
    with suppress(EOFError, KeyboardInterrupt):
        while (line := ask("> ").strip()).lower() != "quit":
            if len(line) > MAX_ANSWER:
                echo(TOO_LONG)
            elif line:
                yield line
    echo()


def _shown(line: str, verdict: VerdictView) -> VerdictView:
    show_verdict(line, verdict)
    return verdict


def _show_board(filled: dict[int, str | None]) -> None:
    for number in sorted(filled):
        echo(f"{number:>5} = {filled[number]}")
