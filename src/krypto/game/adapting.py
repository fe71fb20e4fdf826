"""Free play that keeps a child winning about three hands in four unaided."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from krypto.core.rules import PRESETS, Rules
from krypto.game.games import FOUR_CARDS, THREE_CARDS, TO_TWENTY
from krypto.game.levels import LEVELS
from krypto.game.stages import STAGES

TOP = 1000
_LONGEST_STRIDE = 70
_SHORTEST_STRIDE = 20

Showing = Literal["unaided", "stuck", "too-easy", "too-hard"]
"""How the last hand went, or what the child said of it."""


class Grade(NamedTuple):
    rules: Rules
    level: int


def grades_of(rules: Rules) -> list[Grade]:
    return [Grade(rules, level) for level in LEVELS]


GRADES = [
    *grades_of(PRESETS["starter"]),
    Grade(TO_TWENTY, 2),
    Grade(THREE_CARDS, 5),
    *grades_of(FOUR_CARDS)[1:4],
    *grades_of(PRESETS["primary"])[0:4:2],
    *grades_of(PRESETS["standard"]),
]
"""What a child climbs when no rules are chosen, the easiest first."""


@dataclass(frozen=True)
class Skill:
    height: int = 0
    """How far up the grades the child is, from 0 to `TOP`."""
    stride: int = _LONGEST_STRIDE

    def after(self, showing: Showing) -> "Skill":
        """Up a stride for a win and down three for a miss, which balance at three wins in four.

        Strides lengthen over a run of wins, to catch a child up, and shorten with each miss.
        """
        stride = self.stride if showing in ("unaided", "stuck") else _LONGEST_STRIDE
        strides = {"unaided": 1, "stuck": -3, "too-easy": 3, "too-hard": -3}[showing]
        height = min(TOP, max(0, self.height + strides * stride))
        stride = stride * 8 // 7 if strides > 0 else stride * 2 // 3
        return Skill(height, min(_LONGEST_STRIDE, max(_SHORTEST_STRIDE, stride)))

    def grade(self, grades: list[Grade]) -> Grade:
        return grades[min(TOP, max(0, self.height)) * len(grades) // (TOP + 1)]


def starting_skill(stage: str | None) -> Skill:
    """The skill of a child at this stage of the journey, or the lowest if there is no such."""
    return Skill(STAGES[stage].height if stage in STAGES else 0)
