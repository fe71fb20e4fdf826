import doctest
import re
from pathlib import Path

from krypto import check
from krypto.coach.review import review
from krypto.coach.strategies import STRATEGIES

ROOT = Path(__file__).parent.parent


def test_the_readmes_example_runs():
    result = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_the_strategy_guides_examples_are_right():
    guide = (ROOT / "docs/strategies.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\S+)` .* `([\d ]+) → (\d+)` \| `(.+)` \|$", guide, re.MULTILINE)
    assert [name for name, *_ in rows] == list(STRATEGIES)
    for name, cards, target, answer in rows:
        assert name in review(check(answer, map(int, cards.split()), int(target)).expression).praise
