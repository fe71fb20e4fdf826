"""Text may bear several senses. Any sound one will do, and otherwise one mistake is chosen."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from krypto.referee.verdict import MistakeError, Reason

Sense = TypeVar("Sense")
Result = TypeVar("Result")

TELLING = [
    Reason.OPERATION,
    Reason.WRONG_TOTAL,
    Reason.WRONG_STEP,
    Reason.DIVIDE_BY_ZERO,
    Reason.FRACTION,
    Reason.NEGATIVE,
    Reason.WRONG_CARDS,
    Reason.UNREADABLE,
]
"""The mistakes, the most telling first. A sense that passed more of the checks is likelier to be
the writer's own, and a sign that the game does not have explains whatever else went wrong.
"""


def most_telling(mistakes: Iterable[MistakeError]) -> MistakeError:
    """By `TELLING`, then the one that lies furthest into the text, then the likeliest sense's."""

    def rank(mistake: MistakeError) -> tuple[int, float]:
        verdict = mistake.verdict
        return TELLING.index(verdict.reason), -(verdict.span[1] if verdict.span else float("inf"))

    return min(mistakes, key=rank)


def first_sound(senses: Iterable[Sense], judge: Callable[[Sense], Result]) -> Result:
    """What the first sense with no mistake gives. If each has one, the most telling is raised."""
    mistakes = []
    for sense in senses:
        try:
            return judge(sense)
        except MistakeError as mistake:
            mistakes.append(mistake)
    raise most_telling(mistakes)


def all_sound(senses: Iterable[Sense], judge: Callable[[Sense], list[Result]]) -> list[Result]:
    """All that the senses lead to. If that is nothing, the most telling mistake is raised."""
    found, mistakes = [], []
    for sense in senses:
        try:
            found += judge(sense)
        except MistakeError as mistake:
            mistakes.append(mistake)
    if mistakes and not found:
        raise most_telling(mistakes)
    return found
