"""Reading a player's line, from a keyboard or a pipe."""

import sys
import threading
from contextlib import suppress

from krypto.cli.console import echo
from krypto.core.text import printable


def ask(prompt: str, seconds_left: int | None = None) -> str:
    """One line. Raises `EOFError` at the end of input."""
    if seconds_left is not None:
        prompt = f"[{seconds_left // 60}:{seconds_left % 60:02}] {prompt}"
    if not sys.stdin.isatty():
        line = input()
        echo(prompt + printable(line[:200]))  # so that the output reads as the game went
        return line
    with suppress(ImportError):
        import readline  # noqa: F401  (gives input() arrow keys and history, where it exists)
    # No portable way interrupts input(), so the alarm only tells the player.
    alarm = threading.Timer(seconds_left or 0, echo, ["\nTime is up! Press Enter."])
    alarm.daemon = True
    if seconds_left is not None:
        alarm.start()
    try:
        return input(prompt)
    finally:
        alarm.cancel()
