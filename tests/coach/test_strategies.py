import pytest
from hypothesis import given
from hypothesis import strategies as st

from krypto import Puzzle, check, solve
from krypto.coach.review import strategies_in
from krypto.coach.strategies import STRATEGIES
from krypto.core.position import Position
from tests.generate import any_rules, hands


def explain(name, cards, target):
    return STRATEGIES[name].explain(Position.dealt(Puzzle(cards, target)))


@pytest.mark.parametrize(
    ("name", "cards", "target", "works", "words"),
    [
        ("zero", (8, 10, 4, 8, 21), 21, True, "Make 0 from 8 and 8"),
        ("zero", (5, 2, 7, 21, 3), 6, False, "You can make 0, but"),  # the misprinted example
        ("one", (6, 9, 5, 18, 3), 14, True, "Make 1 from"),
        ("add-subtract", (23, 5, 7, 9, 4), 13, False, "48, which is even"),
        ("add-subtract", (23, 5, 7, 9, 4), 16, True, "cards worth 16"),
        ("add-subtract", (1, 1, 1, 2, 2), 25, False, "no promise"),
        ("divide-and-conquer", (24, 12, 16, 8, 4), 5, True, "in one group"),
        (
            "work-backwards",
            (11, 22, 9, 8, 3),
            12,
            True,
            "Set 9 aside: the others must make 3, 21 or 108. They can make 3 and 21, but not 108.",
        ),
    ],
)
def test_the_documents_examples(name, cards, target, works, words):
    explained = explain(name, cards, target)
    assert bool(explained.solution) is works
    assert words in " ".join(explained.lines)


@given(hands(), st.integers(0, 25), any_rules)
def test_every_explanation_is_right_and_shows_its_strategy(cards, target, rules):
    explained = [
        each.explain(Position.dealt(Puzzle(cards, target, rules))) for each in STRATEGIES.values()
    ]
    if len(cards) > 1:
        assert any(each.solution for each in explained) == bool(solve(cards, target, rules=rules))
    for each in explained:
        assert each.lines
        if each.solution and len(cards) > 2:
            steps = "\n".join(each.solution.steps(pretty=True))
            assert check(steps, cards, target, rules=rules).correct
            assert each.strategy.name in strategies_in(each.solution)
