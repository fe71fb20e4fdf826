from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from krypto import PRESETS, KryptoError, Puzzle
from tests.generate import any_rules, hands

dealing_rules = st.builds(
    replace,
    any_rules,
    deck=st.sampled_from(["52", "56", "primary", "24", "0-9", "26-1000000"]),
    hand_size=st.integers(1, 8),
    target=st.none() | st.integers(0, 10**6),
)
GUIDE = Puzzle((5, 9, 11, 2, 24), 21)


@given(hands(8, 10**6), st.integers(0, 10**6), dealing_rules | st.sampled_from([*PRESETS.values()]))
def test_an_id_gives_back_the_whole_puzzle(cards, target, rules):
    puzzle = Puzzle(cards, target, rules)
    assert Puzzle.from_id(puzzle.id) == puzzle


def test_an_id_may_be_typed_loosely():
    assert Puzzle.from_id(f" k-o{GUIDE.id[2:].lower()} ") == GUIDE


def test_any_one_wrong_letter_is_noticed():
    for place, right in enumerate(GUIDE.id):
        for wrong in set("0123456789ABCDEFGHJKMNPQRSTVWXYZ") - {right}:
            with pytest.raises(KryptoError):
                Puzzle.from_id(GUIDE.id[:place] + wrong + GUIDE.id[place + 1 :])


@given(st.text() | st.text("KSZYX019", max_size=300))
def test_other_text_is_refused(text):
    with pytest.raises(KryptoError, match="not a puzzle ID"):
        Puzzle.from_id(text)


@pytest.mark.parametrize("cards", [[], [1] * 9, [-1], [10**6 + 1], [1.0], ["1"], [True]])
def test_what_is_not_a_hand(cards):
    with pytest.raises(KryptoError):
        Puzzle(cards, 1)
