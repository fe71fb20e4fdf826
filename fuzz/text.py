"""Typed text other than a hand's answer: dates, IDs, steps so far, and the digit games' answers."""

import datetime
import re
from collections.abc import Callable
from random import Random

from fuzz.campaign import campaign, spoiled_text, trying
from krypto import KryptoError, Puzzle, Rules
from krypto.api.playing import VerdictView
from krypto.coach.hints import advise
from krypto.core.position import Position
from krypto.core.rules import PRESETS
from krypto.referee import Verdict, follow
from krypto.variations.calendar import days_in_month, read_date, read_month, write_date
from krypto.variations.dates import DatePuzzle
from krypto.variations.fours import Fours
from krypto.variations.rules import DigitRules, Extra

FORMATS = ["m/d/yy", "d.m.yy", "yyyy-mm-dd", "dd mm yyyy"]
TERMS = ["{}"] * 8 + ["{}!", "√{}", ".{}", ".({})", "sqrt({})", "({}!)!", "-{}", ".{}..."]
SIGNS = [*"+-*/+-*/^", "**", ""]


def main(seconds: float) -> None:
    campaign("text", seconds, trial)


def trial(random: Random) -> str:
    reader = random.choice(READERS)
    try:
        reader(random, lambda text: spoiled_text(text, random) if random.random() < 0.7 else text)
    except KryptoError as error:
        assert str(error).isprintable(), ascii(error)
        return f"{reader.__name__} refused"
    return f"{reader.__name__} read"


Spoil = Callable[[str], str]


def date(random: Random, spoil: Spoil) -> None:
    day = _day(random)
    text = spoil(day.strftime(random.choice(["%m/%d/%y", "%A, %B %dth %Y", "%d %b %y", "%Y%m%d"])))
    pattern = random.choice([*FORMATS, spoil(random.choice(FORMATS))])
    with trying(text, pattern):
        written = read_date(text, pattern)
        assert re.fullmatch("[0-9]{2,8}", DatePuzzle(written).digits)
        assert written.isprintable()


def month(random: Random, spoil: Spoil) -> None:
    text = spoil(_day(random).strftime(random.choice(["%B %Y", "%m/%Y", "%Y-%m", "%b %y"])))
    with trying(text):
        assert 28 <= len(days_in_month(read_month(text))) <= 31


def puzzle_id(random: Random, spoil: Spoil) -> None:
    own = Rules("+*", fractions=True, deck=f"0-{random.randint(0, 10**6)}", target=7)
    target, *cards = (random.randint(0, 10 ** random.randint(0, 6)) for _ in range(9))
    rules = random.choice([own, *PRESETS.values()])
    puzzle = Puzzle(tuple(cards[: random.randint(1, 8)]), target, rules)
    text = spoil(puzzle.id)
    with trying(text):
        read = Puzzle.from_id(text)
        assert Puzzle.from_id(read.id) == read
        assert read == puzzle or text != puzzle.id


def steps(random: Random, spoil: Spoil) -> None:
    rules = random.choice(list(PRESETS.values()))
    puzzle = Puzzle(tuple(random.choices(range(14), k=4)), random.randint(0, 24), rules)
    plan = [
        step.write_step() for step in advise(Position.dealt(puzzle)).steps[: random.randint(0, 3)]
    ]
    own = _expression([str(card) for card in puzzle.cards[: random.randint(2, 4)]], random)
    text = spoil(random.choice([own, random.choice([", ", "\n", "; "]).join(plan)]))
    with trying(puzzle, text):
        position = follow(text, Position.dealt(puzzle))
        advice = advise(position)
        assert advice.hints
        assert not advice.solvable or len(advice.steps) == len(position.table) - 1


def date_answer(random: Random, spoil: Spoil) -> None:
    puzzle = DatePuzzle(write_date(_day(random)), _digit_rules(random))
    digits, cut = list(puzzle.digits), random.randint(1, 3)
    text = spoil(f"{_expression(digits[:cut], random)} = {_expression(digits[cut:], random)}")
    with trying(puzzle, text):
        _must_be_fit_to_show(puzzle.check(text))


def fours_answer(random: Random, spoil: Spoil) -> None:
    game = Fours(random.choice(["4444", "9999", "2027", "000"]), _digit_rules(random))
    text = spoil(_expression(list(game.digits), random))
    with trying(game, text):
        _must_be_fit_to_show(verdict := game.check(text))
        if verdict.correct:
            assert verdict.expression
            again = game.check(verdict.expression.pretty()).expression
            assert again
            assert again.value == verdict.expression.value


READERS = [date, month, puzzle_id, steps, date_answer, fours_answer]


def _must_be_fit_to_show(verdict: Verdict) -> None:
    message = VerdictView.of(verdict).message
    assert message
    assert message.isprintable(), ascii(message)


def _day(random: Random) -> datetime.date:
    return datetime.date.fromordinal(random.randint(1, datetime.date.max.toordinal()))


def _digit_rules(random: Random) -> DigitRules:
    extras = frozenset(extra for extra in Extra if random.random() < 0.8)
    return DigitRules(random.choice(list(PRESETS.values())), extras, random.random() < 0.5)


def _expression(numbers: list[str], random: Random) -> str:
    if len(numbers) == 1:
        return random.choice(TERMS).format(numbers[0])
    cut = random.randrange(1, len(numbers))
    left, right = _expression(numbers[:cut], random), _expression(numbers[cut:], random)
    return random.choice(["{}", "({})", "({})", "({})!", "√({})"]).format(
        left + random.choice(SIGNS) + right
    )
