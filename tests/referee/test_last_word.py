"""What stands when a writer changes their mind, and when the referee says that it is unsure."""

import pytest

from krypto import Rules, check

HAND = [5, 9, 11, 2, 24], 21
NO_SOLUTION = [1, 2, 3, 1, 2], 23
WHOLE = "(5+2)*(24+9)/11"
STEPS = "5+2=7, 24+9=33, 33/11=3, 7x3=21"
GUESS = "5+9+11+2+24"


@pytest.mark.parametrize(
    "answer",
    [
        f"{GUESS}\n{WHOLE}",
        f"{GUESS}=51 too big. {STEPS}",
        f"{WHOLE}\n24-11+(9-5)*2",
        f"impossible. No wait! {WHOLE}",
        f"24-5=19, 19+2=21, but that leaves 9 and 11. Start again. {STEPS}",
        "5+2=7, 24+9=33, 33-11=22, 33/11=3, 7x3=21",
        "5+2=7, 24+9=33, 33/11=3, 7+3=10 no wait 7x3=21",
        "5+2=8 oops I mean 7, 24+9=33, 33/11=3, 7x3=21",
        "5+2=7, 24+9=33, 33/11=3, 7x3=22 *21",
        "5+2=7, 24+9=33, 33/11=3, 7x3=22\n21*",
        "5+2=7, 24+9=33, 33/11=3, 7x4=21 sorry 3",
        "5+2=7, 24+9=33, 33/11=3 (because 3x11=33), 7x3=21",
        "21=7x3. 3=33/11. 33=24+9 and 7=5+2",
        f"{STEPS}. So the answer is 21, not 22",
        f"{WHOLE}=21. I also tried {GUESS}=51 but that was too big",
        f"{WHOLE}=21. Check: 21/3=7",
        f"{STEPS} because 7+7+7=21",
        "24+9=33, 11x3=33 so 33/11=3, 5+2=7, 7x3=21",
        "1 - 24+9=33\n2 - 33/11=3\n3 - 5+2=7\n4 - 7x3=21",
        "24+9=33, divide 11 into 33 to get 3, 5+2=7, 7x3=21",
        f"21 - {WHOLE}",
        f"{WHOLE}=21 no card is used twice, and don't forget the brackets",
        f"{WHOLE}. I used add, times and divide",
        f"{WHOLE}. That was not hard",
        f"{WHOLE}. Dang, I found it by accident",
        f"{WHOLE}. That was sooo easyyy, from Ann and Matt",
        f"{WHOLE}. Is that wrong?",
        f"{WHOLE}. My brother said it was impossible",
    ],
)
def test_a_right_last_word_is_right(answer):
    assert check(answer, *HAND).correct


@pytest.mark.parametrize(
    ("answer", "reason", "place"),
    [
        (f"{STEPS}. So the answer is 22", "wrong-step", "22"),
        (f"{WHOLE}=21\n*22", "wrong-step", "22"),
        (f"{STEPS} sorry 22", "wrong-step", "22"),
        (f"{STEPS}\nAnswer: {GUESS}=21", "wrong-step", "21"),
        (f"{GUESS}\n{WHOLE}\n24-5+2+11-9", "wrong-total", "24-5+2+11-9"),
        (f"{WHOLE} because 24+9=34", "wrong-step", "34"),
        (f"{WHOLE}\nActually it's impossible", "solvable", None),
        ("9-5=4x2=8+24=31-11=21", "wrong-step", "31"),
        ("24-5=19, 19+2=21, 11-9=2, 21+5=26", "wrong-cards", "5"),
    ],
)
def test_a_wrong_last_word_is_wrong(answer, reason, place):
    verdict = check(answer, *HAND)
    assert (verdict.reason, verdict.span and answer[slice(*verdict.span)]) == (reason, place)


@pytest.mark.parametrize(
    ("answer", "place"),
    [
        (f"Not {WHOLE}", "Not"),
        (f"{WHOLE}. No, that is wrong.", "No"),
        (f"1) {WHOLE}\n2) scratch that", "scratch that"),
        (f"{STEPS}. Answer: 21. Nope", "Nope"),
        (f"{STEPS}. Nooo", "Nooo"),
        (f"{STEPS}. Ooops", "Ooops"),
        (f"{STEPS} wrongg", "wrongg"),
        (f"{STEPS} thats worng", "thats worng"),
        (f"{WHOLE}. Cancel", "Cancel"),
        (f"{GUESS}\n{WHOLE}. Oh dear", "Oh dear"),
        (f"{WHOLE}. I miscounted", "I miscounted"),
        (f"{WHOLE}=21. And 21+2=23", "21+2=23"),
        (f"{WHOLE}=21, 24-9=15", "24-9=15"),
        (f"{STEPS}, 21/3=7", "21/3=7"),
        (f"{STEPS} then times by itself", "then times by itself"),
        (f"{STEPS} I meant add", "I meant add"),
        (f"{WHOLE}=21 swap the 9 and 11", "swap the 9 and 11"),
        ("24+9 (35), 33/11 (3), 5+2 (7), 7x3 (21)", "35"),
        (f"My answer is 22. {STEPS}", "22"),
        (f"{WHOLE} != 21", "!= 21"),
        (f"{WHOLE}=21. Without the brackets it is 5+2x24+9/11", "5+2x24+9/11"),
        (f"{WHOLE}=21\n{GUESS}=51 (first try)", f"{GUESS}=51"),
        (f"{STEPS} (7+3 is 10)", "7+3 is 10"),
        (f"9+2=11, {STEPS}", "5+2=7"),
        (f"{GUESS} or {WHOLE}", GUESS),
        (f"{WHOLE}. My friend wrote {GUESS}", GUESS),
        (f"{WHOLE}=21 (5+2", "("),
        ("5+2=7\n24+9=33\nhow many 11s in 33? 3\n7x3=21", "how many 11s in 33"),
        ("5+2=7, 24+9=33, I chopped 33 by 11 and got 3, 7x3=21", "chopped"),
        ("5 plus 2 times 24 plus 9 over 11", "5 plus 2 times 24 plus 9 over 11"),
    ],
)
def test_doubt_is_pointed_at_and_says_what_was_understood(answer, place):
    verdict = check(answer, *HAND)
    assert (verdict.reason, answer[slice(*verdict.span)]) == ("unreadable", place)
    assert verdict.message.endswith(f"I read: {verdict.read}.")
    assert not verdict.mended


@pytest.mark.parametrize(
    ("answer", "cards"),
    [
        ("2/1=2/2/(1/2)=3 then sorry 2", [1, 2, 2, 2, 1]),
        ("0+0=0, 2+0=2/(1x0)=0+0=0", [1, 0, 0, 0, 2]),
    ],
)
def test_a_slash_that_may_part_steps_or_divide_is_doubt_unless_a_result_shows_which(answer, cards):
    assert check(answer, cards, 2, rules="open").reason == "unreadable"


@pytest.mark.parametrize(
    ("answer", "cards", "target"),
    [
        ("1+1=2\n0+1=1/1=1x1=1", [1, 1, 1, 0], 1),
        ("9/(3/1*9)=1/3 then 9/3*1*9=27 then 9*3/9=3/1=3", [3, 9, 9, 1], 3),
    ],
)
def test_an_earlier_try_does_not_make_a_right_last_line_wrong(answer, cards, target):
    assert check(answer, cards, target, rules="open").reason == "unreadable"


@pytest.mark.parametrize(
    ("answer", "cards", "target"),
    [
        ("sobra el 1 (3 + 10) x 7 - 1 = 90", [1, 3, 7, 10, 1], 90),
        ("1x0=0, 0/2=0, 3-3=0, 0-0=0\nAnswer: 1. (0 to spare)", [3, 3, 2, 1, 0], 0),
    ],
)
def test_a_number_before_a_bracket_is_not_always_a_factor_or_a_marker(answer, cards, target):
    assert not check(answer, cards, target).correct


def test_no_with_an_object_takes_nothing_back_in_any_language():
    assert check("19 mal 19 ist 361, geteilt durch 19 no calculator", [19, 19, 19], 19).correct
    assert check("19 mal 19 ist 361, geteilt durch 19. Nö", [19, 19, 19], 19).reason == "unreadable"


def test_a_step_that_may_build_on_the_one_that_it_replaces_is_doubt():
    assert check("11-8=3, 4-2=2, 3*2=6, 6*4=24", [2, 4, 8, 11], 24).reason == "unreadable"


@pytest.mark.parametrize(
    "answer",
    [
        "14 times 2 minus 3 equals 25, (sobra el 3), no that's wrong Solution 25",
        "14*2-3, (sobra el 3), no that's wrong 25",
        "14*2-3=24 oops 14*2-3=25, no that's wrong Solution 25",
    ],
)
def test_saying_the_total_again_does_not_restore_a_solution_that_is_taken_back(answer):
    assert check(answer, [2, 3, 14], 25).reason == "unreadable"


def test_a_number_that_is_given_as_the_answer_can_be_mended():
    assert check(f"{STEPS}. Answer 22, oops 21", *HAND).correct


@pytest.mark.parametrize(
    ("answer", "cards", "totals"),
    [
        (r"1-3X(1X0)=1, 3X0=0, 0\1=0, 0\1=0", [1, 3, 0, 1], (1, 0)),
        ("3+3+2-[3+3]=2 -> 3+3=6 -> 6-3=3 -> 2-3=-1 -> 3-[-1]=4", [2, 3, 3, 3, 3], (2, 4)),
    ],
)
def test_steps_that_pass_for_working_but_make_another_total_are_doubt(answer, cards, totals):
    guess = "+".join(map(str, cards))
    for text in answer, f"{guess}, {answer}":
        for target in totals:
            assert check(text, cards, target, rules=Rules(negatives=True)).reason == "unreadable"


def test_a_remark_about_another_hand_is_no_sure_claim():
    assert check(f"{WHOLE}=21. The other one is impossible", *HAND).reason == "unreadable"


def test_a_result_shows_that_a_list_of_numbers_carries_on():
    assert check("12-8=4, 4/4=1, add 6 and 3 to get 10", [3, 4, 6, 8, 12], 10).correct
    assert check("12-8=4, 4/4=1, then add 6 and 3", [3, 4, 6, 8, 12], 10).reason == "unreadable"


def test_a_card_is_not_used_up_by_adding_it_and_taking_it_away():
    answer = "22/11=2, 2+5=7, 7-4=3, 9/3=3, then +4 and -4"
    assert check(answer, [11, 22, 4, 9, 5], 3).reason == "unreadable"


def test_a_zero_before_an_answer_is_no_claim():
    assert check("3x0=0\ncards left: zero Answer: 10", [3, 0], 0).reason == "unreadable"


def test_unfinished_work_is_doubt_after_a_line_that_could_not_be_read():
    assert check("9-5)=5 oops 4x2=8, 24-11=13, 13+8=21", *HAND).reason == "unreadable"


def test_a_slip_in_a_running_line_is_not_saved_by_being_true():
    assert check("20-15=5+8=13+3=16-6=7+3=10", [15, 3, 20, 8, 6], 10).reason == "wrong-step"


@pytest.mark.parametrize(
    "answer",
    ["2+1=3, 3x3=9, 9x2=18, 18+2=20\nAnswer: 2+1x3x2+2", "Answer: 2+1x3x2+2, 2+1=3x3=9x2=18+2=20"],
)
def test_an_answer_without_its_brackets_is_wrong_and_mended(answer):
    verdict = check(answer, [2, 1, 2, 2, 3], 20)
    assert (verdict.reason, verdict.mended) == ("wrong-total", "(2 + 1) × 3 × 2 + 2")


def test_right_steps_are_credited_above_an_answer_that_does_not_match_them():
    verdict = check(f"{STEPS}\nAnswer: 5+2x24+9/11", *HAND)
    assert verdict.fault.startswith("Your steps are right")
    assert verdict.mended not in verdict.fault


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("3x2x2=12, 12+1+1=14. It can't be done", "correct"),
        ("It can't be done because the most is (2+1)x(2+1)x3=27", "correct"),
        ("I dont think it can be done. The closest was 3x2x2x(1+1)=24", "correct"),
        ("impossible. Oh wait, 22+3-1-1", "unreadable"),
        ("impossible. No wait, ignore that", "unreadable"),
        ("no solution jk", "unreadable"),
        ("no solution actually there is", "unreadable"),
        ("no solution sorry", "correct"),
        ("no sollution\n1+2+3+1+2=9", "correct"),
        ("1+2+3+1+2=9 so its unpossable", "unreadable"),
        ("There isn't one that I can see, 3x2x2x(1+1)=24", "unreadable"),
    ],
)
def test_a_claim_stands_unless_something_after_it_takes_its_place(answer, reason):
    assert check(answer, *NO_SOLUTION).reason == reason


@pytest.mark.parametrize("answer", [f"{WHOLE}\n{GUESS}", f"{GUESS}\n{WHOLE}", f"9+5=14, {STEPS}"])
def test_what_is_read_does_not_depend_on_the_target(answer):
    assert len({check(answer, HAND[0], target).read for target in (21, 51, 11)}) == 1
