"""`krypto solve` and `krypto reach`."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count, groupby

import click

from krypto.cli.console import patience, plural, say, say_json, say_wrapped
from krypto.cli.options import (
    RuleFlags,
    cards_argument,
    json_flag,
    puzzle_argument,
    read_hand,
    rule_flags,
)
from krypto.core.expression import write_value
from krypto.core.numbers import Value
from krypto.core.puzzle import Puzzle
from krypto.forms.puzzles import ExpressionForm, ReachForm, SolveForm
from krypto.solver import reachable
from krypto.solver.search import make

_RUNS_SHOWN = 200


@click.command()
@puzzle_argument
@click.option("--all", "every", is_flag=True, help="Every distinct solution, easiest first.")
@click.option("--steps", is_flag=True, help="Write one step to a line.")
@json_flag
def solve(puzzle: Puzzle, every: bool, steps: bool, as_json: bool) -> int:
    """Solve a hand, or come as near as it can.

    \b
    Example:
      krypto solve 5 9 11 2 24 --target 21 --steps
    """
    with patience("Searching"):
        form = SolveForm.of(puzzle, every)
    if as_json:
        say_json(form)
    else:
        show_solutions(form, steps)
        if not form.solvable and _fractions_would_do(puzzle):
            say("With --fractions there is a solution.")
    return 0 if form.solvable else 1


def _fractions_would_do(puzzle: Puzzle) -> bool:
    """Asked only of hands small enough to answer at once."""
    looser = replace(puzzle.rules, fractions=True)
    return len(puzzle.cards) <= 5 and make(puzzle.cards, puzzle.target, looser) is not None


def show_solutions(form: SolveForm, steps: bool) -> None:
    if len(form.solutions) > 1:
        say(f"{len(form.solutions):,} distinct solutions, easiest first:")
    for solution in form.solutions:
        if steps and len(form.solutions) > 1:
            say()
        _show(solution, steps)
    if not form.solvable:
        say(f"There is no way to make {form.puzzle.target} from these cards.")
    if form.nearest:
        nearest = "The nearest" if form.nearest_is_proven else "The nearest found"
        say(f"{nearest} is {form.nearest.value}:")
        _show(form.nearest, steps)


def _show(made: ExpressionForm, steps: bool) -> None:
    say("\n".join((steps and made.pretty_steps) or [f"{made.pretty} = {made.value}"]))


@click.command()
@cards_argument
@rule_flags
@json_flag
def reach(words: tuple[str, ...], flags: RuleFlags, as_json: bool) -> int:
    """List every value that a hand can make.

    \b
    Example:
      krypto reach 1 1 1 2 2
    """
    cards, _, rules = read_hand(words, flags)
    with patience("Listing"):
        values = reachable(cards, rules=rules)
        largest = make(cards, max(values), rules) if values else None
    if as_json:
        say_json(ReachForm.of(values))
    elif largest:
        say(f"These cards make {plural(len(values), 'value')}:")
        say_wrapped(", ".join(runs(sorted(values))), indent="  ")
        say(f"The largest is {write_value(largest.value)} = {largest.pretty()}")
        say(f"The first whole number missing is {next(n for n in count() if n not in values)}.")
    else:
        say("These cards make nothing under these rules.")
    return 0 if values else 1


def runs(values: Iterable[Value]) -> list[str]:
    """`0 to 10` for whole numbers in a row."""
    written: list[str] = []
    for _, pairs in groupby(enumerate(values), key=lambda pair: pair[1] - pair[0]):
        run = [value for _, value in pairs]
        if len(run) > 2 and isinstance(run[0], int):
            written.append(f"{write_value(run[0])} to {write_value(run[-1])}")
        else:
            written += map(write_value, run)
        if len(written) > _RUNS_SHOWN:
            return [*written[:_RUNS_SHOWN], "and more (--json lists them all)"]
    return written
