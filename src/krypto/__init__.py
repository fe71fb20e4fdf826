"""Krypto, the arithmetic card game: solve a hand, list what it makes, and judge an answer."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from krypto.coach.difficulty import difficulty as difficulty
    from krypto.core.errors import KryptoError as KryptoError
    from krypto.core.errors import LimitError as LimitError
    from krypto.core.expression import Expression as Expression
    from krypto.core.puzzle import Puzzle as Puzzle
    from krypto.core.rules import PRESETS as PRESETS
    from krypto.core.rules import Rules as Rules
    from krypto.referee import Reason as Reason
    from krypto.referee import Verdict as Verdict
    from krypto.referee import check as check
    from krypto.solver import reachable as reachable
    from krypto.solver import solutions as solutions
    from krypto.solver import solve as solve

# Names load on first use, so that a command pays only for the layers that it needs.
_HOMES = {
    "difficulty": "coach.difficulty",
    "KryptoError": "core.errors",
    "LimitError": "core.errors",
    "Expression": "core.expression",
    "Puzzle": "core.puzzle",
    "PRESETS": "core.rules",
    "Rules": "core.rules",
    "Reason": "referee",
    "Verdict": "referee",
    "check": "referee",
    "reachable": "solver",
    "solutions": "solver",
    "solve": "solver",
}
__all__ = list(_HOMES)


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'krypto' has no attribute {name!r}")
        globals()[name] = found = getattr(import_module(f"krypto.{_HOMES[name]}"), name)
        return found
