"""Dealing at a level."""

from benchmarks.measure import KRYPTO, cpu_seconds, heading, process_cost, row
from krypto import PRESETS
from krypto.game.dealer import Dealer


def main() -> None:
    heading("work", "cost")
    for preset in "standard", "starter":
        dealer = Dealer(PRESETS[preset], seed="bench")
        dealer.deal(1)
        each = cpu_seconds(dealer.deal, [1, 2, 3, 4, 5] * 20) / 100
        whole = process_cost(KRYPTO, "deal", "--level", "5", "--rules", preset, runs=3).seconds
        row(f"a `{preset}` hand at a level", f"{each * 1000:.1f} ms; {whole:.2f} s as a command")
