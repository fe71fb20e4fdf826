"""The solver against the plain one, in one process. This also runs under Pyodide."""

import time
from collections.abc import Callable

from benchmarks.measure import heading, row
from krypto import PRESETS, Puzzle, difficulty, solutions, solve
from krypto.game.dealer import Dealer
from krypto.solver import effort, hands, search
from tests import plain_solver

DEALS = 200
RUNS = 5

Work = Callable[[Puzzle], object]

WORK: dict[str, Work] = {
    "`solve`": lambda p: solve(p.cards, p.target),
    "`solutions`": lambda p: solutions(p.cards, p.target),
    "`solutions`, with fractions and negatives": lambda p: solutions(
        p.cards, p.target, rules=PRESETS["open"]
    ),
    "`difficulty`": lambda p: difficulty(p.cards, p.target),
}


def seconds_a_deal(work: Work) -> float:
    """Over the same blind deals each time, from cold caches."""
    dealer = Dealer(seed="bench", blind=True)
    puzzles = [dealer.deal() for _ in range(DEALS)]
    for cached in search._shared_search, effort.step_effort, hands.splits, plain_solver.remembered:
        cached.cache_clear()
    start = time.perf_counter()
    for puzzle in puzzles:
        work(puzzle)
    return (time.perf_counter() - start) / DEALS


def unit() -> float:
    """The plain solver's time for one standard deal."""
    return seconds_a_deal(lambda p: p.target in plain_solver.plain_values(p.cards))


def main() -> None:
    heading("work", "a deal", "in units")
    for name, work in WORK.items():
        runs = [(seconds_a_deal(work), unit()) for _ in range(RUNS)]
        ours, plain = sorted(runs, key=lambda run: run[0] / run[1])[RUNS // 2]
        row(name, f"{1000 * ours:.2f} ms", f"{ours / plain:.2f}")
