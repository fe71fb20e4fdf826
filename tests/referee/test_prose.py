"""Prose around the arithmetic does not change whether an answer is right."""

from random import Random

import pytest

from fuzz.referee import misjudged, right_answer, wrong_answer
from fuzz.referee_answers import SLIPS


@pytest.mark.parametrize("slip", SLIPS)
def test_prose_never_makes_a_wrong_answer_right(slip):
    random = Random(slip)
    # A missing card is the slip that a remark is likeliest to mend.
    count = 500 if slip == "card missing" else 100
    cases = [case for _ in range(count) if (case := wrong_answer(slip, random, prose=True))]
    assert len(cases) > 0.6 * count
    assert not misjudged(cases)


def test_harmless_prose_never_makes_a_right_answer_wrong():
    random = Random(1)
    assert not misjudged(right_answer(random, prose=True) for _ in range(600))
