"""The stars that show how a hand was won."""

from enum import StrEnum


class Star(StrEnum):
    SOLVED = "solved"
    UNAIDED = "unaided"
    ANOTHER_WAY = "another-way"


def stars_after(earned: frozenset[Star], *, helped: bool, copied: bool, new: bool) -> set[Star]:
    """A hand's stars after a right answer. None is ever taken back."""
    if copied:
        return {*earned}
    if not earned:
        return {Star.SOLVED} if helped else {Star.SOLVED, Star.UNAIDED}
    return {*earned, Star.ANOTHER_WAY} if new else {*earned}
