"""The commands, as whole processes."""

import sys

from benchmarks.growth import HUGE_CARDS, OUT_OF_REACH
from benchmarks.measure import KRYPTO, heading, process_cost, row
from benchmarks.solving import unit

PLAIN_CENSUS = """
from itertools import combinations_with_replacement as hands
from krypto.core.deck import Deck
from tests.plain_solver import list_values
deck = Deck.named("52").counts()
for hand in hands(deck, 5):
    if all(hand.count(card) <= deck[card] for card in hand):
        deck.keys() - list_values(hand)
"""
MANY_SOLVES = """
from krypto import solve
from krypto.game.dealer import Dealer
dealer = Dealer(seed=1, blind=True)
for _ in range({}):
    puzzle = dealer.deal()
    solve(puzzle.cards, puzzle.target)
"""


def main() -> None:
    heading("work", "ours", "baseline", "ratio")
    hand = *map(str, HUGE_CARDS[:6]), "-t", str(OUT_OF_REACH), "--rules", "open"
    ours, plain = (
        process_cost(KRYPTO, "solve", *hand, runs=3).seconds,
        min(unit() for _ in range(3)),
    )
    row(
        "six huge cards with fractions, unsolvable",
        f"{ours:.2f} s",
        f"{1000 * plain:.1f} ms",
        f"{ours / plain:.0f} units",
    )

    ours, plain = (
        sum(
            process_cost(KRYPTO, "deal", "--seed", str(seed), *flags, runs=2).seconds
            for seed in range(10)
        )
        / 10
        for flags in (["--level", "3"], [])
    )
    row(
        "`krypto deal --level 3`",
        f"{ours:.2f} s",
        f"{plain:.2f} s",
        f"{ours / plain:.2f}× `krypto deal`",
    )

    ours, peak = process_cost(KRYPTO, "census", "--json", runs=5)
    plain = process_cost(sys.executable, "-c", PLAIN_CENSUS).seconds
    cost = f"{ours:.2f} s, {peak:.0f} MB"
    row("`krypto census`", cost, f"{plain:.0f} s", f"{plain / ours:.0f}× faster")

    ours = process_cost(KRYPTO, "solve", "5,9,11,2,24", "-t", "21", runs=20).seconds
    bare = process_cost(sys.executable, "-c", "pass", runs=20).seconds
    row("`krypto solve`", f"{ours:.3f} s", f"{bare:.3f} s", f"{ours / bare:.1f}× `python -c pass`")

    few, many = (process_cost(sys.executable, "-c", MANY_SOLVES.format(n)) for n in (10**4, 10**5))
    growth = f"{many.megabytes / few.megabytes:.2f}× the memory of 10,000"
    row("100,000 solves", f"{many.megabytes:.0f} MB", f"{few.megabytes:.0f} MB", growth)
