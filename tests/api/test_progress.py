"""Long work says how much of it is done."""

import pytest

from krypto import Puzzle
from krypto.api import dealing, solving, variations
from krypto.api.hands import PuzzleRequest

SEVEN = Puzzle((5, 9, 11, 2, 24, 17, 7), 999_331).id
WORK = {
    "solve": lambda tell: solving.solve(solving.SolveRequest(SEVEN), tell),
    "reach": lambda tell: solving.reach(PuzzleRequest(SEVEN), tell),
    "deal": lambda tell: dealing.deal_many(dealing.DealRequest(seed="a"), 20, tell),
    "fours": lambda tell: variations.fours(variations.FoursRequest(digits="13579"), tell),
    "date": lambda tell: variations.date(variations.DateRequest(date="12/25/97"), tell),
    "month": lambda tell: variations.month(variations.DateRequest(date="2/1997"), tell),
}


@pytest.mark.parametrize("name", WORK)
def test_reports_go_from_little_to_much(name):
    shares = []
    WORK[name](lambda done, total: shares.append(done / total))
    assert len(set(shares)) > 5
    assert 0 <= min(shares) < 0.1 < 0.4 < max(shares) <= 1
