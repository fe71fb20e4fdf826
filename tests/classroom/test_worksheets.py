from krypto import PRESETS
from krypto.classroom.worksheets import Sheet, plan
from krypto.game.dealer import Dealer


def test_a_small_game_gives_the_whole_class_different_hands_while_it_can():
    sheets = [Sheet("", None, []) for _ in range(12)]
    plan(sheets, 5, Dealer(PRESETS["starter"], seed="a"))
    hands = [{puzzle.cards_and_target for puzzle in sheet.puzzles} for sheet in sheets]
    assert len(set.union(*hands)) == 60
