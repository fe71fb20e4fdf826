import pytest

from krypto import solve


def test_json_has_the_counts(krypto):
    result = krypto("census --deck primary --json")
    names = "hands", "problems", "unsolvable_problems", "deals", "unsolvable_deals"
    assert [result.json[name] for name in names] == [1_902, 18_570, 14, 3_562_650, 198]
    assert sum(row["unsolvable_deals"] for row in result.json["targets"]) == 198
    assert result.status == 0


def test_people_get_the_odds_a_chart_and_the_hardest_targets(krypto):
    out = krypto("census --deck primary").out
    assert "no solution: 1 in 17,993." in out
    assert "█" * 40 in out
    assert "The hardest targets: " in out
    assert max(map(len, out.splitlines())) < 80


def test_many_targets_share_bars(krypto):
    assert " 97-100 █" in krypto("census --deck 1-100 --cards 2").out


def test_a_deck_with_nothing_unsolvable(krypto):
    assert "Every deal has a solution." in krypto("census --deck 1-1 --cards 2").out


def test_unsolvable_problems_as_csv(krypto):
    header, *rows = krypto("census --deck primary --unsolvable").out.splitlines()
    assert header == "card1,card2,card3,card4,card5,target"
    assert len(set(rows)) == 14
    for row in rows:
        *cards, target = map(int, row.split(","))
        assert solve(cards, target) is None


@pytest.mark.parametrize(
    "flags", ["--deck 1-1000000", "--deck 1-999 --unsolvable", "--deck 1-1", "--unsolvable --json"]
)
def test_refusals_take_one_line(krypto, flags):
    result = krypto(f"census {flags}")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
