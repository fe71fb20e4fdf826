"""Worksheets and marking as whole processes, for a class and for ten times as many."""

import csv
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import KRYPTO, heading, process_cost, row
from krypto import solutions
from krypto.game.dealer import Dealer


def write_roster(path: Path, pupils: int) -> None:
    path.write_text("".join(f"Pupil {n},{1 + n % 3 * 2}\n" for n in range(pupils)))


def write_answers(path: Path, pupils: int) -> None:
    """A third each of right expressions, right steps, and steps with a sign changed.

    Pupils space their answers differently, so that few are judged from memory.
    """
    dealer, chance = Dealer(seed="bench"), random.Random(1)
    puzzles = [dealer.deal() for _ in range(20)]
    ways = [solutions(puzzle.cards, puzzle.target) for puzzle in puzzles]
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["Name", *puzzles])
        for pupil in range(pupils):
            answers = []
            for way in map(chance.choice, ways):
                steps = "\n".join(way.steps())
                answer = chance.choice([str(way), steps, steps.replace("+", "-", 1)])
                answers.append(_respaced(answer, pupil))
            table.writerow([f"Pupil {pupil}", *answers])


def _respaced(answer: str, pupil: int) -> str:
    """The pupil's number, in binary, says which spaces are left out."""
    first, *words = answer.split(" ")
    return first + "".join(" " * (pupil >> place & 1) + word for place, word in enumerate(words))


def main() -> None:
    heading("work", "cost", "ten times as many", "ratio")
    with TemporaryDirectory() as folder:
        source = Path(folder, "in.csv")
        sheets = ["worksheet", "-o", f"{folder}/a.pdf", "--key", f"{folder}/b.pdf", "--roster"]
        jobs = {
            "30 sheets of 8 hands, at levels 1, 3 and 5, and the key": (write_roster, 30, sheets),
            "marking 300 pupils on 20 hands, to xlsx": (
                write_answers,
                300,
                ["mark", "-o", f"{folder}/c.xlsx"],
            ),
        }
        for name, (write, pupils, command) in jobs.items():
            costs = []
            for size in pupils, 10 * pupils:
                write(source, size)
                costs.append(process_cost(KRYPTO, *command, str(source)))
            cells = (f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB" for cost in costs)
            row(name, *cells, f"{costs[1].seconds / costs[0].seconds:.1f}×")
