"""`krypto date` and `krypto fours`."""

import datetime
from dataclasses import replace
from typing import Any

import click

from krypto.cli.check import show_verdict
from krypto.cli.console import patience, say, say_json, say_wrapped
from krypto.cli.digit_games import play_date, play_fours
from krypto.cli.options import json_flag, step_flags, together
from krypto.cli.solve import runs
from krypto.core.errors import KryptoError
from krypto.core.numbers import MAX_CARDS
from krypto.core.rules import Rules
from krypto.forms.variations import DateForm, FoursForm, MonthForm
from krypto.forms.verdicts import VerdictForm, within_limit
from krypto.referee import Verdict
from krypto.variations.calendar import GUIDE_FORMAT, read_date, read_month, write_date
from krypto.variations.dates import DATE_RULES, DatePuzzle
from krypto.variations.fours import FOURS_RULES, MAX_UP_TO, Fours
from krypto.variations.rules import DigitRules, Extra, read_extras

_ways_to_play = together(
    click.option("--answer", "-a", metavar="TEXT", help="Judge this answer."),
    click.option("--play", is_flag=True, help="Play in the terminal, with hints."),
    step_flags,
    json_flag,
)
format_option = click.option(
    "--format", "pattern", default=GUIDE_FORMAT, metavar="m/d/yy", help="Or d.m.yy, yyyy-mm-dd..."
)
allow_option = click.option(
    "--allow", multiple=True, metavar="LIST", help=f"Any of {', '.join(Extra)}; or all."
)


@click.command()
@click.argument("words", nargs=-1, metavar="[DATE]")
@click.option("--all", "every", is_flag=True, help="Every equation, not only the nicest.")
@click.option("--month", is_flag=True, help="One for each day: DATE is then a month.")
@format_option
@click.option("--join", is_flag=True, help="Allow joined digits, such as 17.")
@click.option("--any-order", is_flag=True, help="Allow the digits in any order.")
@_ways_to_play
def date(
    words: tuple[str, ...],
    every: bool,
    month: bool,
    pattern: str,
    join: bool,
    any_order: bool,
    answer: str | None,
    play: bool,
    as_json: bool,
    **steps: Any,
) -> int:
    """Make an equation from a date's digits, in order. Today's, by default.

    \b
    Examples:
      krypto date 9/17/97
      krypto date --month September 1997
    """
    _only_one(all=every, month=month, answer=answer is not None, play=play)
    _only_one(play=play, json=as_json)
    extras = frozenset([Extra.JOIN] * join)
    rules = DigitRules(_changed(DATE_RULES.steps, steps), extras, in_order=not any_order)
    text, today = " ".join(words), datetime.date.today()
    if month:
        with patience("Searching"):
            calendar = MonthForm.of(read_month(text) if text else today, pattern, rules)
        (say_json if as_json else _show_month)(calendar)
        return 0
    puzzle = DatePuzzle(read_date(text, pattern) if text else write_date(today, pattern), rules)
    if play:
        play_date(puzzle)
        return 0
    if answer is not None:
        with patience("Checking"):
            verdict = puzzle.check(within_limit(answer))
        return _report(answer, verdict, as_json)
    with patience("Searching"):
        form = DateForm.of(puzzle, every)
    (say_json if as_json else _show_date)(form)
    return 0 if form.equations else 1


@click.command()
@click.option("--up-to", type=click.IntRange(0, MAX_UP_TO), default=100, show_default=True)
@allow_option
@click.option("--digit", type=click.IntRange(0, 9), help="[default: 4]")
@click.option("--count", type=click.IntRange(1, MAX_CARDS), help="How many of it. [default: 4]")
@click.option("--digits", "--year", metavar="DIGITS", help="These digits instead, such as 2027.")
@click.option("--in-order", is_flag=True, help="Keep the digits in order.")
@_ways_to_play
def fours(
    up_to: int,
    allow: tuple[str, ...],
    digit: int | None,
    count: int | None,
    digits: str | None,
    in_order: bool,
    answer: str | None,
    play: bool,
    as_json: bool,
    **steps: Any,
) -> int:
    """Make each whole number from four 4s, or other digits.

    \b
    Examples:
      krypto fours --up-to 20 --allow join,sqrt,factorial
      krypto fours --answer "(4 + 4) / (4 + 4)"
    """
    _only_one(digits=digits is not None, digit=digit is not None or count is not None)
    _only_one(play=play, answer=answer is not None)
    _only_one(play=play, json=as_json)
    rules = DigitRules(_changed(FOURS_RULES.steps, steps), read_extras(allow), in_order)
    repeated = str(4 if digit is None else digit) * (count or 4)
    game = Fours(repeated if digits is None else digits, rules)
    if answer is not None:
        return _report(answer, game.check(within_limit(answer)), as_json)
    with patience("Searching"):
        form = FoursForm.of(game, up_to)
    if play:
        play_fours(game, up_to)
    else:
        (say_json if as_json else _show_fours)(form)
    return 0


def _only_one(**given: bool) -> None:
    if len(flags := [f"--{name}" for name, is_given in given.items() if is_given]) > 1:
        raise KryptoError(f"{flags[0]} and {flags[1]} do not go together.")


def _changed(rules: Rules, flags: dict[str, Any]) -> Rules:
    return replace(rules, **{name: value for name, value in flags.items() if value is not None})


def _report(answer: str, verdict: Verdict, as_json: bool) -> int:
    form = VerdictForm.uncoached(verdict)
    if as_json:
        say_json(form)
    else:
        show_verdict(answer, form)
    return 0 if form.correct else 1


def _show_date(form: DateForm) -> None:
    say(f"{form.date}:" if form.equations else f"No equation found for {form.date}.")
    for equation in form.pretty:
        say(f"  {equation}")
    for remedy in form.remedies:
        say(f"With --{' --'.join(remedy.options)}: {remedy.pretty}")
    if not form.equations and not form.remedies:
        say("No option gives one. Try the date written another way, such as with the whole year.")
    if form.left_out:
        say_wrapped(form.left_out)


def _show_month(form: MonthForm) -> None:
    say(form.month)
    for day in form.days:
        others = [f"{each.pretty}   (with --{' --'.join(each.options)})" for each in day.remedies]
        say(f"{day.date:>10}   {[*day.pretty, *others, 'none found'][0]}")


def _show_fours(form: FoursForm) -> None:
    for number, expression in form.pretty.items():
        say(f"{number:>5} = {expression}")
    if form.missing:
        label = "Cannot be made" if form.complete else "Not found"
        say_wrapped(f"{label}: {', '.join(runs(form.missing))}")
