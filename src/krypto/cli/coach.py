"""`krypto hint` and `krypto explain`."""

import click

from krypto.api import playing, studying
from krypto.api.hands import PuzzleRequest
from krypto.cli.console import echo, echo_json, echo_wrapped, progress_bar
from krypto.cli.options import json_flag, puzzle_argument, strategy_option
from krypto.core.puzzle import Puzzle


@click.command()
@puzzle_argument
@click.option("--after", metavar="STEPS", default="", help="The steps taken so far.")
@click.option("--rungs", type=click.IntRange(1, 4), default=4, help="Show only this many hints.")
@strategy_option
@json_flag
def hint(puzzle: Puzzle, after: str, rungs: int, strategy: str | None, as_json: bool) -> int:
    """Give hints from where you stand, gentlest first.

    \b
    Example:
      krypto hint 5 9 11 2 24 --target 21 --after "5+2=7" --rungs 2
    """
    with progress_bar("Searching"):
        result = playing.hint(playing.HintRequest(puzzle.id, after=after, strategy=strategy))
    del result.hints[rungs:], result.places[rungs:]
    if as_json:
        echo_json(result)
    else:
        for rung, words in enumerate(result.hints, 1):
            echo_wrapped(f"{rung}. {words}" if result.step else words)
    return 0 if result.solvable else 1


@click.command()
@puzzle_argument
@json_flag
def explain(puzzle: Puzzle, as_json: bool) -> int:
    """Say which strategies work on a hand, and how.

    \b
    Example:
      krypto explain 11 22 9 8 3 --target 12
    """
    with progress_bar("Searching"):
        result = studying.explain(PuzzleRequest(puzzle.id))
    if as_json:
        echo_json(result)
    else:
        echo(str(puzzle))
        show_strategies(result)
    return 0 if result.solvable else 1


def show_strategies(result: studying.ExplanationView) -> None:
    for strategy in result.strategies:
        if strategy.works:
            echo(f"\n{strategy.title}: works", "green")
        else:
            echo(f"\n{strategy.title}: does not work")
        for line in strategy.explanation:
            echo_wrapped(line, indent="  ")
        for step in strategy.solution.pretty_steps if strategy.solution else ():
            echo(f"    {step}")
