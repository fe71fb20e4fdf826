"""`krypto deal`."""

import click

from krypto.cli.console import patience, say, say_json
from krypto.cli.options import (
    RuleFlags,
    blind_flag,
    json_flag,
    level_option,
    rule_flags,
    seed_option,
    strategy_option,
)
from krypto.forms.puzzles import PuzzleForm
from krypto.game.dealer import Dealer

MAX_COUNT = 10_000


@click.command()
@click.option("--count", "-n", type=click.IntRange(1, MAX_COUNT), default=1, help="How many hands.")
@seed_option
@level_option
@strategy_option
@blind_flag
@rule_flags
@json_flag
def deal(
    count: int,
    seed: str,
    level: int | None,
    strategy: str | None,
    blind: bool,
    flags: RuleFlags,
    as_json: bool,
) -> None:
    """Deal hands that can be solved, each with its ID.

    \b
    Example:
      krypto deal --count 3 --level 2 --seed monday
    """
    dealer = Dealer(flags.rules(), seed=seed, blind=blind, strategy=strategy)
    with patience("Dealing"):
        puzzles = [dealer.deal(level) for _ in range(count)]
    if as_json:
        say_json([PuzzleForm.of(puzzle) for puzzle in puzzles])
        return
    width = max(len(str(puzzle)) for puzzle in puzzles)
    for puzzle in puzzles:
        say(f"{puzzle!s:{width}}   {puzzle.id}")
