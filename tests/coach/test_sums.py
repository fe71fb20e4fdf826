import re
from itertools import product

import pytest

from krypto import PRESETS, Puzzle, Rules
from krypto.api.board import MovesRequest, SumRequest, board, check_sum
from krypto.core.position import Move


def asked(left, sign, right, result, slips=0, rules=PRESETS["open"]):
    puzzle = Puzzle((left, right, 1), 1, rules)
    return check_sum(SumRequest(puzzle.id, (Move(0, sign, 1),), result, slips))


@pytest.mark.parametrize(
    ("step", "right", "wrong"),
    [
        ((8, "+", 10), ["18", "018", "36/2"], ["81", "-18", "18/", "1/0", "", "١٨"]),
        ((3, "-", 5), ["-2"], ["2", "--2", "2-"]),
        ((2, "/", 4), ["1/2", "2/4", "0.5", ".5"], ["2", "0", "1/2/1", "5", "."]),
        ((7, "/", 2), ["7/2", "3 1/2", "3.50"], ["3", "31/2", "3 1", "-3 1/2"]),
    ],
)
def test_a_result_is_right_exactly_when_it_has_the_steps_value(step, right, wrong):
    assert [text for text in right + wrong if asked(*step, text).correct] == right


@pytest.mark.parametrize(
    ("step", "result", "words"),
    [
        ((8, "+", 5), "12", "So close! Add 2 to make 10. Then add 3 more."),
        ((8, "+", 2), "6", "That is 8 − 2. Look at the sign again."),
        ((9, "-", 6), "1", "Not quite. Count up from 6 to 9."),
        ((7, "*", 8), "54", "Not quite. 6 × 8 is 48. Add one more 8."),
        ((24, "/", 4), "8", "Not quite. What times 4 makes 24?"),
    ],
)
def test_a_slip_gets_a_way_to_work_it_out(step, result, words):
    assert asked(*step, result).help == words


def test_a_second_slip_gets_the_result():
    assert asked(7, "*", 8, "54", slips=1).help == "7 × 8 is 56. Now you put it in."


def test_a_sign_that_the_game_lacks_is_never_blamed():
    assert "×" not in asked(3, "+", 2, "6", rules=PRESETS["starter"]).help


def test_every_method_in_two_parts_is_true():
    checked = 0
    for left, sign, right in product(range(40), "+-", range(40)):
        words = asked(left, sign, right, "999").help
        if parts := re.search(r"(\d+) to make (\d+). Then \w+ (\d+) more", words):
            first, middle, second = map(int, parts.groups())
            start, moved = (max(left, right), min(left, right)) if sign == "+" else (left, right)
            assert (first + second, abs(middle - start), middle % 10) == (moved, first, 0)
            checked += 1
    assert checked > 100


@pytest.mark.parametrize(
    ("puzzle", "moves", "cheer"),
    [
        (
            Puzzle((24, 5, 2, 9, 11), 21),
            [(0, "-", 1), (1, "+", 2)],
            "You made 21 with three cards! Can you use four?",
        ),
        (
            Puzzle((3, 2, 1), 5, Rules("+-")),
            [(0, "+", 1)],
            "You made 5 with two cards! Can you use all three? Undo, and try.",
        ),
        (Puzzle((3, 2, 1, 1), 5), [(0, "+", 1), (2, "-", 3)], None),
        (Puzzle((3, 2), 5), [(0, "+", 1)], None),
    ],
)
def test_the_target_with_cards_to_spare_is_cheered(puzzle, moves, cheer):
    assert board(MovesRequest(puzzle.id, tuple(Move(*move) for move in moves))).cheer == cheer
