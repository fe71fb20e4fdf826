"""`krypto deal`."""

import click

from krypto.api.dealing import MAX_DEALS, DealRequest, deal_many
from krypto.cli.console import echo, echo_json, progress_bar
from krypto.cli.options import (
    RuleFlags,
    blind_flag,
    json_flag,
    level_option,
    rule_flags,
    seed_option,
    strategy_option,
)
from krypto.core.puzzle import Puzzle


@click.command()
@click.option("--count", "-n", type=click.IntRange(1, MAX_DEALS), default=1, help="How many hands.")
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
    with progress_bar("Dealing") as progress:
        dealt = deal_many(
            DealRequest(flags.rules(), level, strategy, blind, seed=seed), count, progress
        )
    if as_json:
        echo_json(dealt)
        return
    hands = [str(Puzzle(each.cards, each.target)) for each in dealt]
    width = max(map(len, hands))
    for hand, each in zip(hands, dealt, strict=True):
        echo(f"{hand:{width}}   {each.id}")
