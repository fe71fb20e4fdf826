"""What the coach says about a right answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from krypto.coach.strategies import STRATEGIES
from krypto.core.expression import Expression, Operation
from krypto.solver.sameness import way


@dataclass(frozen=True)
class Review:
    praise: dict[str, str]
    """A sentence for each strategy that the answer used, by the strategy's name."""
    same_as: int | None
    """The place of the first earlier answer that is really the same, or `None` if it is new."""


def review(solution: Expression, earlier: Sequence[Expression | None] = ()) -> Review:
    """`None` holds the place of an earlier answer that was not right."""
    praise = {
        name: words
        for name, strategy in STRATEGIES.items()
        if isinstance(solution, Operation) and (words := strategy.praise(solution))
    }
    own = way(solution)
    same = (place for place, other in enumerate(earlier) if other and way(other) == own)
    return Review(praise, next(same, None))
