"""How free play settles, for simulated children."""

from statistics import mean

from benchmarks.measure import heading, row
from tests.simulated_players import PLAYERS, SETTLING, ratings_by_grade, win_rates

STARTS = {"the easiest hands": 0, "the full game": 800}


def main() -> None:
    ratings = ratings_by_grade(40)
    heading("player", "starting from", "hands 1–5", "hands 16–20", "hands 21–60")
    for player, reach in PLAYERS.items():
        for start, height in STARTS.items():
            rates = win_rates(reach, height, ratings, children=1000)
            spans = rates[:5], rates[SETTLING - 5 : SETTLING], rates[SETTLING:]
            row(player, start, *(f"{mean(span):.0%}" for span in spans))
