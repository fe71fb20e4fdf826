"""Compare our count of distinct solutions with a published list's, for each hand of the 24 game."""

import argparse
import sys
from pathlib import Path

from krypto import PRESETS, solutions

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("list", type=Path, help="a line for each hand: its cards, a tab, and the count")
rows = [line.split("\t") for line in parser.parse_args().list.read_text("utf-8").splitlines()]
differences = 0
for cards, count, *_ in rows:
    ours = len(solutions(map(int, cards.split()), 24, rules=PRESETS["24"]))
    if ours != int(count):
        differences += 1
        print(f"{cards}: the list has {count}, and Krypto finds {ours}")
print(f"{len(rows) - differences:,} of {len(rows):,} hands agree.")
sys.exit(bool(differences))
