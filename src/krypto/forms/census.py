"""A census, as JSON."""

from dataclasses import dataclass
from typing import Self

from krypto.core.progress import Progress
from krypto.core.rules import Rules
from krypto.solver.census import TargetCount, census


@dataclass(frozen=True)
class CensusForm:
    rules: Rules
    hands: int
    problems: int
    unsolvable_problems: int
    deals: int
    unsolvable_deals: int
    targets: tuple[TargetCount, ...]

    @classmethod
    def of(cls, rules: Rules, progress: Progress | None = None) -> Self:
        return cls(rules, **vars(census(rules, progress)))
