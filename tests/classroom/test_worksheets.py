import pytest

from krypto import PRESETS, Puzzle, Rules
from krypto.classroom.printing.documents import Style
from krypto.classroom.printing.hands import hand_sheets
from krypto.classroom.worksheets import Sheet, plan
from krypto.game.dealer import Dealer


def test_a_small_game_gives_the_whole_class_different_hands_while_it_can():
    sheets = [Sheet("", None, []) for _ in range(12)]
    plan(sheets, 5, Dealer(PRESETS["starter"], seed="a"))
    hands = [{puzzle.cards_and_target for puzzle in sheet.puzzles} for sheet in sheets]
    assert len(set.union(*hands)) == 60


def example_for(puzzle):
    [page] = hand_sheets([Sheet("", None, [puzzle])], Style()).data["sheets"]
    return page["example"]


@pytest.mark.parametrize("cards", [(50, 30, 20), (1, 2, 3)], ids=["none dealt", "only this dealt"])
def test_an_example_is_never_one_of_the_sheets_own_hands(cards):
    rules = Rules(deck="1-3", hand_size=3, operations="+", target=sum(cards))
    assert example_for(Puzzle(cards, sum(cards), rules)) is None


def test_an_example_has_as_many_cards_as_the_sheets_hands():
    assert len(example_for(Puzzle((4, 3, 2), 10))["cards"]) == 3
