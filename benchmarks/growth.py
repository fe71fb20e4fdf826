"""What `krypto solve` costs from four cards to eight, as a whole process."""

from benchmarks.measure import KRYPTO, heading, process_cost, row

DECK_CARDS = [5, 9, 11, 2, 24, 17, 7, 13]
HUGE_CARDS = [999983, 314159, 271828, 161803, 141421, 577215, 693147, 999979]
OUT_OF_REACH = 999331
CASES = {
    "solvable": (DECK_CARDS, 3, []),
    "unsolvable": (DECK_CARDS, OUT_OF_REACH, []),
    "unsolvable, huge cards": (HUGE_CARDS, OUT_OF_REACH, []),
    "unsolvable, huge cards, fractions": (HUGE_CARDS, OUT_OF_REACH, ["--rules", "open"]),
}


def main() -> None:
    heading("cards", *CASES)
    for size in range(4, 9):
        costs = (
            process_cost(KRYPTO, "solve", *map(str, cards[:size]), "-t", str(target), *flags)
            for cards, target, flags in CASES.values()
        )
        row(size, *(f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in costs))
