import pytest


def test_a_spelled_date(krypto):
    reply = krypto("date September 17, 1997 --json").json
    assert reply["date"] == "9/17/97"
    assert krypto(f"date 9/17/97 --answer '{reply['equations'][0]}'").status == 0


def test_a_date_with_no_equation_names_an_option(krypto):
    result = krypto("date 1/6/97")
    assert result.status == 1
    assert "With --" in result.out


def test_a_month(krypto):
    assert len(krypto("date --month February 2024 --json").json["days"]) == 29
    assert "2.2.24" in krypto("date --month 2/2024 --format d.m.yy").out


def test_missing_numbers_are_impossible_only_after_a_full_search(krypto):
    assert "Cannot be made: 10, 11" in krypto("fours --up-to 12").out
    assert "Not found: 11" in krypto("fours --up-to 12 --allow sqrt").out


def test_other_digits(krypto):
    assert krypto("fours --digit 5 --count 5 -a '5+5+5+5+5' --json").json["value"] == 25
    assert krypto("fours --digits 2027 --up-to 11 --json").json["expressions"]["11"].count("+") == 3


def test_playing(krypto):
    out = krypto("fours --play", "4+4-4-4\n4*4-4*4\nhint\nhint\nhint 10\nboard\n").out
    for words in "already", "For 1: Its last step", "10 can't be made", "You filled in 1":
        assert words in out
    assert "Both sides make 16" in krypto("date 9/17/97 --play", "hint\n9=9\n9*1+7=9+7\n").out


@pytest.mark.parametrize(
    "line",
    [
        "date 2/30/97",
        "date --format d/d/d",
        "fours --allow magic",
        "fours --digits 4x",
        "date --all --play",
    ],
)
def test_bad_input(krypto, line):
    result = krypto(line)
    assert (result.status, result.err.count("\n")) == (2, 1)
