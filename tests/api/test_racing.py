from dataclasses import replace

import pytest

from krypto import solve
from krypto.api.dealing import DealRequest
from krypto.api.racing import MAX_TURNS, RaceRequest, RaceTurn, race
from krypto.core.errors import NotNowError
from krypto.game.computer import Strength

START = RaceRequest(order=DealRequest(level=1, seed="a"), strength=Strength.SHARP)


def take(request, turn):
    """As the page does: the request to build on, and the reply."""
    sent = replace(request, turns=(*request.turns, turn))
    return sent if (view := race(sent)).keep else request, view


def test_the_first_right_answer_wins_each_of_five_hands():
    request, view = take(START, RaceTurn(0))
    while view.due is not None:
        if (puzzle := view.room.puzzle) and view.room.hand % 2:
            request, wrong = take(request, RaceTurn(view.due - 2, "answer", answer="999"))
            assert (wrong.verdict.correct, wrong.keep) == (False, False)
            right = str(solve(puzzle.cards, puzzle.target))
            request, view = take(request, RaceTurn(view.due - 1, "answer", answer=right))
            assert view.way is None
        else:
            request, view = take(request, RaceTurn(view.due))
            assert (view.way is None) == (view.room.phase == "playing")
    assert (view.room.phase, [player.score for player in view.room.players]) == ("over", [3, 2])
    assert len(request.turns) < MAX_TURNS


def test_an_answer_after_the_robots_is_too_late():
    _, view = take(START, RaceTurn(0))
    with pytest.raises(NotNowError, match="over"):
        take(START, RaceTurn(view.due, "answer", hand=1, answer="1"))
