"""`krypto hint` and `krypto explain`."""

import click

from krypto.cli.console import patience, say, say_json, say_wrapped
from krypto.cli.options import json_flag, puzzle_argument, strategy_option
from krypto.coach.hints import advise
from krypto.core.puzzle import Puzzle
from krypto.forms.coaching import ExplainForm, HintForm
from krypto.referee import position_after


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
    taken = position_after(after, puzzle.cards, rules=puzzle.rules).steps
    with patience("Searching"):
        form = HintForm.of(advise(puzzle, taken, strategy))
    del form.hints[rungs:]
    if as_json:
        say_json(form)
    else:
        for rung, words in enumerate(form.hints, 1):
            say_wrapped(f"{rung}. {words}" if form.step else words)
    return 0 if form.solvable else 1


@click.command()
@puzzle_argument
@json_flag
def explain(puzzle: Puzzle, as_json: bool) -> int:
    """Say which strategies work on a hand, and how.

    \b
    Example:
      krypto explain 11 22 9 8 3 --target 12
    """
    with patience("Searching"):
        form = ExplainForm.of(puzzle)
    if as_json:
        say_json(form)
    else:
        say(str(puzzle))
        show_strategies(form)
    return 0 if form.solvable else 1


def show_strategies(form: ExplainForm) -> None:
    for strategy in form.strategies:
        verdict = "works" if strategy.works else "does not work"
        say(f"\n{strategy.title}: {verdict}", "green" if strategy.works else None)
        for line in strategy.explanation:
            say_wrapped(line, indent="  ")
        for step in strategy.solution.pretty_steps if strategy.solution else ():
            say(f"    {step}")
