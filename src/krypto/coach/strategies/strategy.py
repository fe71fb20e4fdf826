"""What every strategy can do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from krypto.core.expression import Expression, Operation
from krypto.core.position import Position
from krypto.core.wording import say, say_values


class Lead(NamedTuple):
    """The two gentlest hints towards a plan, and the part of the plan that they point at."""

    nudge: str
    pointer: str
    focus: Operation


@dataclass(frozen=True)
class Explanation:
    strategy: "Strategy"
    lines: list[str]
    solution: Expression | None


class Strategy(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    idea: ClassVar[str]

    @abstractmethod
    def find(self, position: Position) -> Expression | None:
        """A solution that uses this strategy, if there is one."""

    @abstractmethod
    def talk_through(self, position: Position, solution: Expression | None) -> list[str]:
        """How a teacher would lead up to what `find` found, or say why it found nothing."""

    @abstractmethod
    def lead(self, plan: Operation) -> Lead | None:
        """Hints towards this plan, if it uses the strategy."""

    @abstractmethod
    def praise(self, solution: Operation) -> str | None:
        """What to tell the player, if their answer used the strategy."""

    def explain(self, position: Position, solvable: bool = True) -> Explanation:
        """A hand known to have no solution is not searched again: that is the longest search."""
        solution = self.find(position) if solvable else None
        return Explanation(self, self.talk_through(position, solution), solution)


def cards_of(part: Expression) -> str:
    """The part's numbers in rising order, which says nothing about how they go together."""
    return say_values(sorted(part.numbers()))


def point_at(part: Operation) -> str:
    """Two numbers and what they make would be the whole step, so a pair is only named."""
    if len(part.numbers()) == 2:
        return f"Look at {cards_of(part)}."
    return f"Try to make {say(part.value)} from {cards_of(part)}."
