import pytest

from krypto import PRESETS, KryptoError, Rules
from krypto.core.deck import Deck


@pytest.mark.parametrize(
    ("name", "size", "sevens", "highest"),
    [
        ("52", 52, 3, 25),
        ("56", 56, 4, 25),
        ("primary", 30, 3, 10),
        ("24", 52, 4, 13),
        ("0-9", 30, 3, 9),
    ],
)
def test_decks(name, size, sevens, highest):
    deck = Deck.named(name)
    cards = list(deck)
    assert (len(cards), cards.count(7), max(cards)) == (size, sevens, highest)
    assert deck.counts() == {card: cards.count(card) for card in cards}


@pytest.mark.parametrize(
    ("step", "rules", "fault"),
    [
        ((8, "-", 8), Rules(), None),
        ((0, "/", 8), Rules(), None),
        ((8, "/", 0), PRESETS["open"], "divide-by-zero"),
        ((8, "/", 3), Rules(), "fraction"),
        ((8, "/", 3), Rules(fractions=True), None),
        ((3, "-", 8), Rules(fractions=True), "negative"),
        ((3, "-", 8), Rules(negatives=True), None),
        ((3, "*", 8), PRESETS["starter"], "operation"),
    ],
)
def test_which_steps_are_legal(step, rules, fault):
    assert rules.fault(*step) == fault


def test_rules_that_mean_the_same_are_equal():
    assert {Rules("÷ x − +"), Rules(deck=" 52")} == {Rules()}


@pytest.mark.parametrize(
    "fields",
    [
        {"operations": ""},
        {"operations": "+^"},
        {"deck": "tarot"},
        {"deck": "9-1"},
        {"deck": "1-1000001"},
        {"hand_size": 9},
        {"target": -1},
    ],
)
def test_rules_that_make_no_sense_are_refused(fields):
    with pytest.raises(KryptoError):
        Rules(**fields)
