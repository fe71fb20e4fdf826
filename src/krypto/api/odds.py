"""The odds that a deck deals a hand with no solution."""

from dataclasses import dataclass

from krypto.api import costs
from krypto.api.operation import operation
from krypto.core.progress import Progress
from krypto.core.rules import Rules
from krypto.solver.census import Census, census

_last: list["CensusView"] = []


@dataclass(frozen=True)
class CensusView(Census):
    rules: Rules


@operation("census", costs.census)
def take_census(rules: Rules, progress: Progress | None = None) -> CensusView:
    """The last one is kept, since the Solver page asks again for each hand."""
    if not _last or _last[0].rules != rules:
        _last[:] = [CensusView(**vars(census(rules, progress)), rules=rules)]
    return _last[0]
