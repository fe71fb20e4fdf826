from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from krypto import check
from krypto.variations.fours import FOURS_RULES, Fours
from krypto.variations.rules import DigitRules, read_extras
from tests.generate import any_rules
from tests.plain_solver import plain_values


def fours(allow="", digits="4444", **changes):
    return Fours(digits, replace(FOURS_RULES, extras=read_extras([allow]), **changes))


def test_the_published_list_for_four_operations():
    board = fours().coverage(1000)
    assert list(board.expressions) == [
        *range(10),
        12,
        15,
        16,
        17,
        20,
        24,
        28,
        32,
        36,
        48,
        60,
        64,
        68,
        80,
        128,
        256,
    ]
    assert board.complete


@pytest.mark.parametrize(
    ("allow", "first_missing"), [("join,decimal,power,sqrt,factorial", 73), ("all", 113)]
)
def test_the_published_runs(allow, first_missing):
    board = fours(allow).coverage(120)
    assert (board.missing[0], board.complete) == (first_missing, False)


@pytest.mark.parametrize(
    "game",
    [fours("all"), fours("all", "207"), fours("join,power", "1997", in_order=True)],
    ids=lambda game: game.digits,
)
def test_the_referee_reads_back_everything_printed(game):
    for number, made in game.coverage(200).expressions.items():
        for text in str(made), made.pretty():
            verdict = game.check(text)
            assert verdict.correct, (text, verdict.message)
            assert verdict.expression.value == number


@given(st.text("0123456789", min_size=1, max_size=4), any_rules)
def test_agrees_with_the_plain_solver(digits, rules):
    values = plain_values(map(int, digits), rules)
    board = Fours(digits, DigitRules(rules)).coverage(100)
    assert set(board.expressions) == values & set(range(101))


@pytest.mark.parametrize(
    ("answer", "value"),
    [
        ("(4 + 4) - (4 + 4) = 0", 0),
        ("(4 + 4) / (4 + 4) = 1", 1),
        ("16 = (4 x 4 x 4) / 4", 16),
        ("4+4=8, 8+4=12, 12/4=3", 3),
        ("4/0.4 + 4/4", 11),
        ("4! + √4 + 4/4", 27),
        ("√(√(√(4^(4!)))) + 4/4", 65),
        ("4444", 4444),
        ("4/.444... + 4 + 4", 17),
        ("4/.4̇ + 4 + 4", 17),
    ],
)
def test_right_answers(answer, value):
    assert fours("all").check(answer).expression.value == value


@pytest.mark.parametrize(
    ("allow", "answer", "reason"),
    [
        ("", "(4 x 4 x 4) / 4) = 16", "unreadable"),
        ("", "44/44", "wrong-cards"),
        ("", "4+4+4", "wrong-cards"),
        ("", "4+4+4+4+4", "wrong-cards"),
        ("", "4+4+4+4=15", "wrong-step"),
        ("", "4-4-4-4", "wrong-total"),
        ("join", "4!+4+4+4", "operation"),
        ("all", "4!!!!!!+4+4+4", "operation"),
        ("all", "4^4^4^4", "operation"),
        ("all", "√(4-44)+4", "negative"),
        ("all", "√(4+4)+4+4", "operation"),
        ("all", "(4-4)^(4-4)", "divide-by-zero"),
    ],
)
def test_wrong_answers(allow, answer, reason):
    assert fours(allow).check(answer).reason == reason


@given(st.text("4.()!^√+-/= ", max_size=30))
def test_no_text_makes_the_judge_raise(text):
    assert fours("all").check(text).message


def test_a_lone_factorial_is_not_a_shout():
    assert fours("factorial", "4").check("4!").expression.value == 24


def test_the_main_game_still_refuses_the_extras():
    assert not any(check(a, [4] * 4, 1).correct for a in ["44/44", "4^4/4^4", "√4×√4/√4/√4"])
