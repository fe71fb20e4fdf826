"""The errors that a user can cause. Each message is one line, fit to show as it is."""

from krypto.core.text import printable


class KryptoError(ValueError):
    """Input that cannot be used."""


class LimitError(KryptoError):
    """Input that makes sense, but is past a stated limit."""


def quoted(text: object, longest: int = 40) -> str:
    """A user's text as it may stand in a message: short, on one line, with no control codes."""
    shown = printable(str(text)[: longest + 1])
    return f"“{shown[:longest]}…”" if len(shown) > longest else f"“{shown}”"
