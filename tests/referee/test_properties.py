"""The referee against the solver, and against nonsense."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fuzz.referee import misjudged, right_answer, wrong_answer
from fuzz.referee_answers import SLIPS
from fuzz.referee_model import Game, Step, is_surely_wrong
from krypto import Puzzle
from krypto.core.expression import Number, combine
from krypto.core.position import Position
from krypto.core.rules import PRESETS, Rules
from krypto.referee import MAX_ANSWER, check, follow
from krypto.referee.verdict import MistakeError
from krypto.solver import solve

any_rules = st.builds(
    Rules, st.sampled_from(["+-*/", "+-", "*/", "-/", "+*"]), st.booleans(), st.booleans()
)
hands = st.lists(st.integers(0, 12), min_size=1, max_size=5)
PIECES = [
    *"0123+-*/=()., \n!^√²:½x",
    "12",
    " and ",
    " take ",
    " from ",
    "is",
    "1. ",
    "\u0305",
    "...",
]


@st.composite
def games(draw):
    """Rules, cards, and some legal way to use the cards up."""
    rules, cards = draw(any_rules), draw(hands)
    table = [Number(card) for card in cards]
    while len(table) > 1:
        left, right, *table = draw(st.permutations(table))
        signs = [sign for sign in "-/+*" if not rules.fault(left.value, sign, right.value)]
        assume(signs)
        table.append(combine(left, draw(st.sampled_from(signs)), right))
    assume(table[0].value >= 0 and table[0].value.denominator == 1)
    return rules, cards, table[0]


def spellings(expression):
    yield from (str(expression), expression.pretty())
    if steps := expression.steps():
        yield from (gap.join(steps) for gap in ("\n", ", ", " "))
        yield "\n".join(expression.steps(pretty=True))
        yield "\n".join(steps).replace("(", "").replace(")", "")
        yield "\n".join(step.partition(" =")[0] for step in steps)


@given(games())
def test_solutions_are_accepted_until_a_card_changes(game):
    rules, cards, played = game
    target = played.value
    for expression in (played, solve(cards, target, rules=rules)):
        for answer in spellings(expression):
            assert check(answer, cards, target, rules=rules).correct, answer
            assert not check(answer, [cards[0] + 1, *cards[1:]], target, rules=rules).correct
            assert not check(answer, [*cards, 1], target, rules=rules).correct
        steps, whole = expression.steps(), str(expression)
        for lines in ([*steps, whole], [whole, *steps]):
            assert check("\n".join(lines), cards, target, rules=rules).correct, lines


@settings(max_examples=300)
@given(
    st.text(st.characters()) | st.lists(st.sampled_from(PIECES)).map("".join),
    st.lists(st.integers(0, 3), min_size=1, max_size=3),
    st.integers(0, 6),
    any_rules,
)
def test_any_text_gets_a_verdict(text, cards, target, rules):
    with suppress(MistakeError):
        follow(text, Position.dealt(Puzzle(cards, 0, rules)))
    verdict = check(text, cards, target, rules=rules)
    verdict.message.encode()
    if verdict.span:
        assert 0 <= verdict.span[0] < verdict.span[1] <= len(text)
    if verdict.mended:
        assert check(verdict.mended, cards, target, rules=rules).correct


@pytest.mark.parametrize(
    "piece",
    [
        *"(9-!√²🔟\ud800",
        "1+",
        "1=",
        "1^",
        "1*1=",
        "1/2/",
        "1*1,",
        "1. ",
        "a ",
        "one ",
        "1,000",
        ".1",
        "1/1+1/2-" * 20 + "1=",
        "1*1*1*1*1*1*1*1=",
        "1*1*1*1*1*1*1*1\n",
    ],
)
def test_long_text_gets_a_verdict(piece):
    text = piece * ((MAX_ANSWER - 1) // len(piece)) + "1"
    verdict = check(text, [1] * 8, 9, rules=PRESETS["open"])
    assert not verdict.correct
    assert verdict.message.encode()


def test_effort_is_limited():
    assert "too many steps" in check("1*1=" * 70 + "1", [1] * 8, 2).message
    assert "too many steps" in check("1*1, " * 70, [1] * 8, 2).message


def test_generated_right_answers_are_accepted():
    random = Random(1)
    assert not misjudged(right_answer(random, prose=False) for _ in range(400))


@pytest.mark.parametrize("slip", SLIPS)
def test_generated_wrong_answers_are_refused(slip):
    random = Random(slip)
    cases = [case for _ in range(100) if (case := wrong_answer(slip, random, prose=False))]
    assert len(cases) > 60
    assert not misjudged(cases)


@pytest.mark.parametrize(
    ("steps", "wrong"),
    [
        ([((5, "+", 2), 7), ((7, "*", 3), 21)], False),
        ([((7, "*", 3), 21), ((5, "-", 2), 3), ((5, "+", 2), 7)], False),
        ([((5, "+", 2), 7), ((7, "*", 3), 21), ((21, "/", 3), 7)], False),
        ([((5, "+", 2), 8), ((7, "*", 3), 21)], True),
        ([((7, "*", 3), 21)], True),
        ([(((5, "+", 2), "*", (5, "-", 2)), 21)], True),
        ([((5, "+", 2), 7), ((7, "*", 3), 21), ((21, "+", 3), 24)], True),
    ],
)
def test_the_model_calls_an_answer_wrong_only_when_no_reading_saves_it(steps, wrong):
    game = Game([5, 2, 3], 21, "+-*/", fractions=False, negatives=False)
    assert is_surely_wrong([Step(*step) for step in steps], game) == wrong
