"""The five-minute practice of a day: the child's own slips, and the stages that are due again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice

from krypto.core.puzzle import Puzzle
from krypto.game.dealer import fresh
from krypto.game.facts import Fact, hands_for
from krypto.game.progress import PlayerProgress
from krypto.game.stages import STAGES

STEPS = 10  # at half a minute each
_SLIPS_FIRST = 3
_MIDDLING = 5  # stars


@dataclass(frozen=True)
class Exercise:
    puzzle: Puzzle
    stage: str | None = None
    """The stage that it comes from, unless it was built for a slip."""


def practice(
    progress: PlayerProgress, today: date, seed: object, seen: Sequence[Puzzle] = ()
) -> list[Exercise]:
    """Hands with about `STEPS` steps in all.

    The latest slips come first, then the stages that are most overdue, then older slips. The
    child's own stage makes up the rest.
    """
    chosen: list[Exercise] = []
    for exercise in _exercises(progress, today, seed, [*seen]):
        chosen.append(exercise)
        if sum(len(each.puzzle.cards) - 1 for each in chosen) >= STEPS:
            break
    return chosen


def _exercises(
    progress: PlayerProgress, today: date, seed: object, seen: list[Puzzle]
) -> Iterator[Exercise]:
    own = STAGES.get(progress.stage or "", STAGES["basics"])

    def from_stage(name: str) -> Exercise:
        seen.append(fresh(STAGES[name].hands_after(_MIDDLING, f"{seed}/{len(seen)}"), seen))
        return Exercise(seen[-1], name)

    slips = _for_slips(progress.slips, own.example, seed)
    yield from islice(slips, _SLIPS_FIRST)
    yield from map(from_stage, progress.due(today))
    yield from slips
    while True:
        yield from_stage(own.name)


def _for_slips(slips: Sequence[str], usual: Puzzle, seed: object) -> Iterator[Exercise]:
    """A hand for each slip that cards can show, with the signs that the child is used to."""
    for slip in slips:
        if fact := Fact.read(slip):
            signs = "".join(sign for sign in "+-*/" if sign in usual.rules.operations + fact.sign)
            rules = replace(usual.rules, operations=signs, fractions=False, hand_size=3)
            for puzzle in islice(hands_for([fact], rules, f"{seed}/{slip}"), 1):
                yield Exercise(puzzle)
