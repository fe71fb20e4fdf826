"""The solver against the plain one."""

import sys
from collections.abc import Callable

from benchmarks.measure import KRYPTO, cpu_seconds, heading, process_cost, row
from krypto import Puzzle, solutions, solve
from krypto.game.dealer import Dealer
from krypto.solver import effort, search
from tests import plain_solver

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


def against_plain(work: Callable[[Puzzle], object], deals: int) -> tuple[float, float]:
    """CPU seconds for this work and for the plain solver, on the same deals, from cold caches."""
    dealer = Dealer(seed="bench", blind=True)
    puzzles = [dealer.deal() for _ in range(deals)]
    for cached in search._shared_search, effort.step_effort, plain_solver.remembered:
        cached.cache_clear()
    ours = cpu_seconds(work, puzzles)
    return ours, cpu_seconds(lambda p: p.target in plain_solver.plain_values(p.cards), puzzles)


def main() -> None:
    heading("work", "ours", "baseline", "ratio")
    ours, plain = against_plain(lambda p: solve(p.cards, p.target), 2000)
    row("`solve`, 2,000 deals", f"{ours:.3f} s", f"{plain:.2f} s", f"{plain / ours:.0f}× faster")
    ours, plain = against_plain(lambda p: solutions(p.cards, p.target), 200)
    row(
        "`solutions`, 200 deals", f"{ours:.2f} s", f"{plain:.2f} s", f"{ours / plain:.2f}× its time"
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
