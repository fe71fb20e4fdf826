from krypto.coach.strategies import STRATEGIES

GUIDE = "5 9 11 2 24 --target 21"


def test_hints_start_from_the_steps_taken(krypto):
    reply = krypto(f"hint {GUIDE} --after '5+2=7, 24+9=33' --json").json
    assert (reply["solvable"], reply["step"]) == (True, "33 / 11 = 3")


def test_a_dead_end_says_how_far_back_to_go(krypto):
    result = krypto(f"hint {GUIDE} --after '5+2=7, 24x9=216, 216+11'")
    assert (result.status, result.out) == (
        1,
        "You can't make 21 from here. Undo your last 2 steps.\n",
    )


def test_false_steps_are_bad_input(krypto):
    result = krypto(f"hint {GUIDE} --after '5+2=8'")
    assert (result.status, result.err) == (2, "krypto: 5 + 2 makes 7, not 8.\n")


def test_explain_covers_every_strategy(krypto):
    strategies = krypto("explain 23 5 7 9 4 --target 13 --json").json["strategies"]
    assert [each["name"] for each in strategies] == list(STRATEGIES)
    assert {each["name"]: each["works"] for each in strategies}["add-subtract"] is False


def test_check_compares_with_earlier_answers(krypto):
    out = krypto(f"check {GUIDE} -a '(24+9)/11*(2+5)' --earlier 1 --earlier '(5+2)(24+9)/11'").out
    assert "two groups" in out
    assert "really the same as (5+2)(24+9)/11" in out


def test_the_game_climbs_the_ladder(krypto):
    out = krypto("play 8 10 4 8 21 -t 21", "hint\nhint\n8-8\nhint\nexplain\n").out
    assert out.index("others make 0") < out.index("from 8 and 8") < out.index("0 can swallow")
    assert "Work backwards: works" in out
