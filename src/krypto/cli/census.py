"""`krypto census`."""

import sys
from contextlib import nullcontext

import click

from krypto.api.odds import CensusView, take_census
from krypto.cli.console import echo, echo_json, echo_wrapped, progress_bar
from krypto.cli.options import RuleFlags, json_flag, rule_flags
from krypto.core.errors import KryptoError
from krypto.core.rules import Rules
from krypto.solver.census import TargetCount, unsolvable_problems

_CHART_ROWS = 25
_CHART_WIDTH = 40
_HARDEST_SHOWN = 3


@click.command()
@rule_flags
@click.option("--unsolvable", is_flag=True, help="List the unsolvable problems as CSV.")
@json_flag
def census(flags: RuleFlags, unsolvable: bool, as_json: bool) -> int:
    """Count the deals that have no solution.

    \b
    Example:
      krypto census --deck primary
    """
    rules = flags.rules()
    if unsolvable and as_json:
        raise KryptoError("--unsolvable prints CSV, so it cannot go with --json.")
    if unsolvable:
        _list_unsolvable(rules)
        return 0
    with progress_bar("Counting") as progress:
        result = take_census(rules, progress)
    if as_json:
        echo_json(result)
    else:
        _show(result)
    return 0


def _list_unsolvable(rules: Rules) -> None:
    # A bar would write over rows that go to the same screen.
    with nullcontext() if sys.stdout.isatty() else progress_bar("Counting") as progress:
        problems = unsolvable_problems(rules, progress)
        echo(",".join([*(f"card{n + 1}" for n in range(rules.hand_size)), "target"]))
        sys.stdout.writelines(f"{','.join(map(str, hand))},{goal}\n" for hand, goal in problems)


def _show(result: CensusView) -> None:
    rules = result.rules
    echo_wrapped(f"Deck {rules.deck}, hands of {rules.hand_size}. {rules.describe()}")
    if rules.target is not None:
        echo(f"The target is always {rules.target}.")
    echo()
    echo(f"{'':8}{'in all':>20}{'solvable':>20}{'unsolvable':>20}")
    echo(f"{'Hands':8}{result.hands:20,}")
    for name, total, failed in (
        ("Problems", result.problems, result.unsolvable_problems),
        ("Deals", result.deals, result.unsolvable_deals),
    ):
        echo(f"{name:8}{total:20,}{total - failed:20,}{failed:20,}")
    echo()
    if not result.unsolvable_deals:
        echo("Every deal has a solution.")
        return
    echo(f"The chance that a deal has no solution: {_odds(result.unsolvable_deals, result.deals)}.")
    if len(result.targets) > 1:
        echo()
        _chart(result.targets)
        echo()
        _show_hardest(result.targets)


def _chart(targets: tuple[TargetCount, ...]) -> None:
    """One bar for each target, or for each run of targets if they are many."""
    step = -(-len(targets) // _CHART_ROWS)
    bars = {}
    for start in range(0, len(targets), step):
        run = targets[start : start + step]
        label = f"{run[0].target}-{run[-1].target}" if len(run) > 1 else str(run[0].target)
        bars[label] = sum(count.unsolvable_deals for count in run)
    longest, margin = max(bars.values()), max(map(len, bars))
    echo("Unsolvable deals by target:")
    for label, deals in bars.items():
        bar = "█" * round(_CHART_WIDTH * deals / longest)
        echo(f"  {label:>{margin}} {bar:{_CHART_WIDTH}} {deals:{len(f'{longest:,}')},}")


def _show_hardest(targets: tuple[TargetCount, ...]) -> None:
    ranked = sorted(targets, key=lambda count: -count.unsolvable_deals / count.deals)
    hardest = (
        f"{count.target} ({_odds(count.unsolvable_deals, count.deals)})"
        for count in ranked[:_HARDEST_SHOWN]
        if count.unsolvable_deals
    )
    echo_wrapped(f"The hardest targets: {', '.join(hardest)}.")


def _odds(some: int, total: int) -> str:
    return f"1 in {total / some:,.0f}" if some * 10 < total else f"{some / total:.1%}"
