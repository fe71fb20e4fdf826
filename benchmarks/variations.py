"""The heaviest ordinary searches with digits, as whole processes."""

from benchmarks.measure import KRYPTO, heading, process_cost, row

COMMANDS = [
    "date 1987-06-25 --all",
    "date 1987-06-25 --any-order --join --all",
    "fours --up-to 112 --allow all",
    "fours --digits 12345678 --allow all",
]


def main() -> None:
    heading("command", "cost")
    for command in COMMANDS:
        seconds, megabytes = process_cost(KRYPTO, *command.split())
        row(f"`krypto {command}`", f"{seconds:.2f} s, {megabytes:.0f} MB")
