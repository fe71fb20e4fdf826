"""`krypto play`: the flags. The game itself is in `terminal_game`."""

import click

from krypto.cli.options import (
    RuleFlags,
    blind_flag,
    cards_argument,
    level_option,
    read_puzzle,
    rule_flags,
    seed_option,
    strategy_option,
    target_option,
)
from krypto.cli.terminal_game import TerminalGame
from krypto.core.errors import KryptoError
from krypto.game.state import Mode, Settings


@click.command()
@cards_argument
@target_option
@click.option(
    "--player", "-p", "names", multiple=True, metavar="NAME", help="Once for each player."
)
@click.option("--hands", type=click.IntRange(1, 1000), help="[default: 10, or the one given]")
@click.option("--private", is_flag=True, help="A hand each, and one target for all.")
@click.option("--tournament", is_flag=True, help="Call first, show in 30 seconds; streaks double.")
@click.option("--clock", type=click.IntRange(1, 3600), metavar="SECONDS", help="Time for a hand.")
@seed_option
@level_option
@strategy_option
@blind_flag
@rule_flags
def play(
    words: tuple[str, ...],
    target: str | None,
    names: tuple[str, ...],
    hands: int | None,
    private: bool,
    tournament: bool,
    clock: int | None,
    seed: str,
    level: int | None,
    strategy: str | None,
    blind: bool,
    flags: RuleFlags,
) -> None:
    """Play in the terminal, alone or with friends.

    \b
    Example:
      krypto play --player Red --player Blue --hands 5
    """
    if target and not words:
        raise KryptoError("Give the cards that go with that target.")
    first = read_puzzle(words, target, flags) if words else None
    settings = Settings(
        seed=seed,
        rules=first.rules if first else flags.rules(),
        mode=Mode.TOURNAMENT if tournament else Mode.RACE,
        private=private,
        hands=hands or (1 if first else 10),
        seconds=clock,
        blind=blind,
        level=level,
        strategy=strategy,
    )
    TerminalGame(settings, names).play(first)
