"""Gives `krypto.check` right answers, surely wrong ones and junk. Any wrong verdict is a fault."""

import time
from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import krypto
from fuzz.campaign import trying
from fuzz.referee_answers import SLIPS, as_steps, solved_game, with_spare_line
from fuzz.referee_model import Game, is_right, is_surely_wrong
from fuzz.referee_text import bare, harmless_remarks, junk, tempting_remarks, with_prose, written

_MOST_CARDS_SHUFFLED = 6  # the stated limit for steps in any order


class Case(NamedTuple):
    text: str
    game: Game
    right: bool


def main(seconds: float) -> None:
    seed, counts = time.time_ns(), Counter[str]()
    random, end = Random(seed), time.monotonic() + seconds
    while time.monotonic() < end:
        counts[trial(random)] += 1
    print(f"referee, seed {seed}: {counts.total():,} answers, {dict(sorted(counts.items()))}")
    share = counts["discarded"] / max(1, counts["discarded"] + counts["wrong"])
    print(f"referee: {share:.1%} of the spoiled answers were discarded as not surely wrong")
    if counts["FAULT"]:
        raise SystemExit(1)


def trial(random: Random) -> str:
    """Judges one answer, and says what kind it was, or prints it and says `FAULT`."""
    roll, prose = random.random(), random.random() < 0.5
    if roll < 0.1:
        _verdict(junk(random), solved_game(random)[0])
        return "junk"
    slip = random.choice(list(SLIPS))
    case = right_answer(random, prose) if roll < 0.45 else wrong_answer(slip, random, prose)
    if case is None:
        return "discarded"
    if faults := misjudged([case]):
        print(*faults)
        return "FAULT"
    return "right" if case.right else "wrong"


def right_answer(random: Random, prose: bool) -> Case:
    game, tree = solved_game(random)
    steps = as_steps(tree, random)
    assert is_right(steps, game), (steps, game)
    spare = random.random() < 0.2
    if spare:
        steps = with_spare_line(steps, game, tree, random)
    in_order = spare or len(game.cards) > _MOST_CARDS_SHUFFLED
    lines = written(steps, game, random, right=True, in_order=in_order)
    if prose:
        text = with_prose(lines, harmless_remarks(game, random), random, right=True)
    else:
        text = bare(lines, game, random, right=True)
    return Case(text, game, right=True)


def wrong_answer(slip: str, random: Random, prose: bool) -> Case | None:
    """An answer with this slip in it, or `None` if some reading might still make it right."""
    game, steps = SLIPS[slip](*solved_game(random), random)
    if not is_surely_wrong(steps, game):
        return None
    lines = written(steps, game, random, right=False, in_order=True)
    if prose:
        text = with_prose(lines, tempting_remarks(steps, game, random), random, right=False)
    else:
        text = bare(lines, game, random, right=False)
    return Case(text, game, right=False)


def misjudged(cases: Iterable[Case]) -> list[str]:
    """A line about each case that the referee gets wrong."""
    return [
        f"{'refused' if right else 'accepted'}: {text!r} in {tuple(game)}: {verdict.message}"
        for text, game, right in cases
        if (verdict := _verdict(text, game)).correct != right
    ]


def _verdict(text: str, game: Game) -> krypto.Verdict:
    rules = krypto.Rules(game.operations, game.fractions, game.negatives)
    with trying(text, game):
        return krypto.check(text, game.cards, game.target, rules=rules)
