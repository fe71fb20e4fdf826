from dataclasses import replace
from datetime import date, timedelta

import pytest

from krypto import PRESETS, KryptoError
from krypto.variations.calendar import read_date, read_month, write_date
from krypto.variations.dates import DATE_RULES, DatePuzzle
from krypto.variations.rules import DigitRules, Extra


@pytest.mark.parametrize(
    ("written", "places"), [("9/17/97", {1, 2, 3, 4}), ("9/19/97", {1, 2, 4}), ("1/4/97", set())]
)
def test_where_the_equals_sign_can_stand(written, places):
    equations = DatePuzzle(written).find(every=True).equations
    assert {len(left.numbers()) for left, _ in equations} == places


def test_260_days_of_1997_have_an_equation():
    days = (date(1997, 1, 1) + timedelta(n) for n in range(365))
    assert sum(len(DatePuzzle(write_date(day)).find().equations) for day in days) == 260


@pytest.mark.parametrize(
    "rules",
    [
        DATE_RULES,
        replace(DATE_RULES, extras=frozenset([Extra.JOIN])),
        DigitRules(PRESETS["open"], frozenset([Extra.JOIN])),
    ],
)
@pytest.mark.parametrize("written", ["9/17/97", "1/02/20"])
def test_the_referee_accepts_every_equation_listed(written, rules):
    puzzle = DatePuzzle(written, rules)
    equations = puzzle.find(every=True).equations
    assert len(set(map(str, equations))) == len(equations) > 0
    for equation in equations:
        assert puzzle.check(str(equation)).correct, equation
        assert puzzle.check(equation.pretty()).correct, equation


def test_needless_brackets_make_no_new_equation():
    listed = set(map(str, DatePuzzle("9/1/18").find(every=True).equations))
    assert "9 - 1 * 1 = 8" in listed
    assert "(9 - 1) * 1 = 8" not in listed
    assert "9 = 1 * (1 + 8)" not in listed


def test_says_which_option_would_give_an_equation():
    assert [name for name, _ in DatePuzzle("1/6/97").remedies()] == ["join"]


@pytest.mark.parametrize(
    ("answer", "reason", "words"),
    [
        ("9 x 1 + 7 = 9 + 7 = 16", "correct", "Both sides make 16"),
        ("9/17/97: 9x1 = 7+9-7!", "correct", "Both sides make 9"),
        ("9x1=9, 7+9-7=9", "correct", "Both sides make 9"),
        ("9+1=9, 7+9-7=9", "wrong-step", "9 + 1 makes 10, not 9"),
        ("9 + 7 = 1 x 9 + 7", "wrong-cards", "The 1 comes before this 7"),
        ("9 + 1 + 7 = 9 + 7", "wrong-step", "left side makes 17"),
        ("9 x 1 + 7 = 9 + 7 = 15", "wrong-step", "not 15"),
        ("9 = 17 - 9 + 7", "wrong-cards", "Joined digits"),
        ("9 x 1 = 9", "wrong-cards", "7 and 7 to use"),
        ("9 + 1 - 7 + 9 - 7", "unreadable", "equals sign"),
        ("9 ^ 1 + 7 = 9 + 7", "operation", "Powers"),
        ("9 = 1 / 7 x 9 x 7", "fraction", "1 ÷ 7"),
        ("impossible", "solvable", "Keep looking"),
        (" ", "blank", "Nothing"),
    ],
)
def test_judging_an_equation(answer, reason, words):
    verdict = DatePuzzle("9/17/97").check(answer)
    assert verdict.reason == reason
    assert words in verdict.message


@pytest.mark.parametrize("written", ["9/17/97", "17.9.97", "09-17-1997", "1997-09-17", "19970917"])
def test_digits_stay_as_written(written):
    assert read_date(written) == written


@pytest.mark.parametrize(
    "text", ["September 17, 1997", "Wed, the 17th of Sept. '97", "1997 sep 17"]
)
def test_a_spelled_date_takes_the_format(text):
    assert (read_date(text), read_date(text, "dd.mm.yy")) == ("9/17/97", "17.09.97")


@pytest.mark.parametrize(
    "text", ["2/30/97", "13/13/13", "February 29, 1997", "May", "soon", "9" * 5000]
)
def test_impossible_dates(text):
    with pytest.raises(KryptoError):
        read_date(text)


@pytest.mark.parametrize("text", ["September 1997", "9/1997", "9/97", "1997-09"])
def test_months(text):
    assert read_month(text) == date(1997, 9, 1)


@pytest.mark.parametrize("in_order", [True, False])
def test_hints_lead_to_each_number_once(in_order):
    puzzle, made = DatePuzzle("9/17/97", replace(DATE_RULES, in_order=in_order)), []
    while len(hints := puzzle.hints(made)) > 1:
        made.append(puzzle.check(hints[-1]).equation.left.value)
        assert len(set(made)) == len(made)
    assert set(made) == {equation.left.value for equation in puzzle.find(every=True).equations}
    assert hints[0].startswith("You have made every number")
