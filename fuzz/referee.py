"""Compares `krypto.check` with a model, on answers that are right, subtly wrong, or junk."""

import time
from collections import Counter
from random import Random

import krypto
from fuzz.referee_answers import as_steps, junk, solved_game, spoiled_steps, spoiled_tree, typed
from fuzz.referee_model import Game, Tree, is_right, may_be_right

ANSWERS_PER_GAME = 10


def main(seconds: float) -> None:
    seed, counts = time.time_ns(), Counter[str]()
    random, end = Random(seed), time.monotonic() + seconds
    while time.monotonic() < end:
        game, solution = solved_game(random)
        counts.update(trial(game, solution, random) for _ in range(ANSWERS_PER_GAME))
    print(f"referee, seed {seed}: {counts.total():,} answers, {dict(sorted(counts.items()))}")
    if counts["FAULT"]:
        raise SystemExit(1)


def trial(game: Game, tree: Tree, random: Random) -> str:
    """Judges one answer, and says what kind it was, or prints it and says `FAULT`."""
    if random.random() < 0.1:
        _verdict(junk(random), game)
        return "junk"
    slip = random.choice(["none", "none", "tree", "tree", "steps"])
    if slip == "tree":
        tree = spoiled_tree(tree, game, random)
    steps = as_steps(tree, random.choice([0, 0, 0.5, 1, 1]), random)
    if slip == "steps":
        steps = spoiled_steps(steps, game, random)
    running = random.random() < 0.3
    if not running and random.random() < 0.2:
        random.shuffle(steps)
    text, right = typed(steps, game, running, random), is_right(steps, game, in_order=running)
    verdict = _verdict(text, game)
    if verdict.correct == right:
        return "right" if right else "wrong"
    if verdict.correct and may_be_right(steps, game):
        return "right in another sense"
    print(f"{'refused' if right else 'accepted'}: {text!r} in {tuple(game)}: {verdict.message}")
    return "FAULT"


def _verdict(text: str, game: Game) -> krypto.Verdict:
    rules = krypto.Rules(game.operations, game.fractions, game.negatives)
    try:
        return krypto.check(text, game.cards, game.target, rules=rules)
    except Exception as error:
        error.add_note(f"{text!r} in {game}")
        raise
