"""`krypto worksheet` and `krypto cards`."""

import datetime
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from krypto.classroom.printing import documents
from krypto.classroom.printing.press import Paper, Style
from krypto.classroom.reading.roster import MAX_PUPILS, Pupil, read_roster
from krypto.classroom.reading.table import MAX_BYTES, Layout
from krypto.classroom.spreadsheets import spreadsheet
from krypto.classroom.worksheets import blank_answers, plan, replacement
from krypto.cli.classroom_options import FILE, layout_flags, paper_option
from krypto.cli.console import patience, plural, say, say_wrapped
from krypto.cli.files import check_outputs, read_file, write_files
from krypto.cli.options import RuleFlags, level_option, rule_flags, seed_option, strategy_option
from krypto.cli.variations import allow_option, format_option
from krypto.core.errors import KryptoError, quoted
from krypto.game.dealer import Dealer
from krypto.variations.calendar import read_month
from krypto.variations.fours import FOURS_RULES, Fours
from krypto.variations.rules import DigitRules, read_extras

_PDF = (".pdf",)


@dataclass(frozen=True)
class _Order:
    """The options of `krypto worksheet`."""

    output: Path
    key: Path | None
    blank: Path | None
    roster: Path | None
    layout: Layout
    copies: int
    flags: RuleFlags
    kind: str
    # Sheets of hands
    count: int
    level: int | None
    strategy: str | None
    seed: str
    swaps: tuple[str, ...]
    # Dates and fours
    month: str | None
    pattern: str
    allow: tuple[str, ...]
    digits: str
    up_to: int
    # The look
    paper: Paper
    large_print: bool
    title: str
    address: str | None
    fonts: Path | None

    def style(self) -> Style:
        return Style(self.paper, self.large_print, self.title, self.address, self.fonts)


@click.command()
@click.option("--output", "-o", type=FILE, required=True, help="The PDF of sheets.")
@click.option("--key", type=FILE, help="A separate PDF of solutions.")
@click.option("--blank", type=FILE, help="An xlsx or CSV to type answers into, for krypto mark.")
@click.option("--roster", type=FILE, help="Names, and perhaps levels: CSV, TSV, xlsx or a list.")
@click.option(
    "--copies", type=click.IntRange(1, MAX_PUPILS), default=1, help="Sheets, with no roster."
)
@click.option("--count", "-n", type=int, default=8, show_default=True, help="Hands on a sheet.")
@level_option
@strategy_option
@seed_option
@click.option(
    "--swap", "swaps", multiple=True, metavar="SHEET:HAND", help="Replace just this hand."
)
@click.option(
    "--kind", type=click.Choice(["hands", "dates", "fours"]), default="hands", show_default=True
)
@click.option("--month", metavar="MONTH", help="For dates, such as 2027-01. [default: this one]")
@format_option
@allow_option
@click.option("--digits", default="4444", help="For fours. [default: 4444]")
@click.option("--up-to", type=click.IntRange(0, 1000), default=30, help="For fours. [default: 30]")
@paper_option
@click.option("--large-print", is_flag=True)
@click.option("--title", default="Krypto")
@click.option("--address", metavar="URL", help="Where the game is served: adds QR codes.")
@click.option(
    "--fonts",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of fonts, for names that the computer's own cannot print.",
)
@rule_flags
@layout_flags
@click.option("--level-column", metavar="COLUMN", help="Its heading, number or letter; or none.")
def worksheet(**options: Any) -> None:
    """Print a sheet for each pupil, in one PDF.

    \b
    Example:
      krypto worksheet -o sheets.pdf --key key.pdf --copies 28 --level 2
    """
    order = _Order(**options)
    outputs = [(order.output, _PDF), (order.key, _PDF), (order.blank, (".xlsx", ".csv"))]
    check_outputs(outputs, order.roster)
    pupils = _pupils(order)
    of_hands = order.kind == "hands" and not order.month
    files = _hand_files(order, pupils) if of_hands else _digit_files(order, pupils)
    write_files(files)
    written = ", ".join(quoted(path, 200) for path in files)
    say(f"Wrote {plural(len(pupils), 'sheet')}: {written}")
    if of_hands:
        say_wrapped(f"To make these same hands again, use --seed {order.seed}")


def _pupils(order: _Order) -> list[Pupil]:
    if not order.roster:
        return [Pupil("")] * order.copies
    roster = read_roster(read_file(order.roster, MAX_BYTES), order.layout)
    for note in roster.notes:
        say_wrapped(note, "yellow")
    return roster.pupils


def _hand_files(order: _Order, pupils: list[Pupil]) -> dict[Path, bytes]:
    style = order.style()
    dealer = Dealer(order.flags.rules(), seed=order.seed, strategy=order.strategy)
    swaps = [_read_swap(swap, len(pupils), order.count) for swap in order.swaps]
    with patience("Dealing") as progress:
        sheets = plan(pupils, order.count, dealer, order.level, progress)
    for sheet, hand in swaps:
        sheets[sheet].puzzles[hand] = replacement(sheets, sheet, dealer)
    with patience("Printing"):
        files = {order.output: documents.hand_sheets(sheets, style, order.strategy).pdf()}
        if order.key:
            files[order.key] = documents.hand_key(sheets, style, order.strategy).pdf()
    if order.blank:
        files[order.blank] = spreadsheet(order.blank.suffix, {"Answers": blank_answers(sheets)})
    return files


def _digit_files(order: _Order, pupils: list[Pupil]) -> dict[Path, bytes]:
    if order.blank or order.swaps:
        raise KryptoError("--blank and --swap are for sheets of hands.")
    names, style = [pupil.name for pupil in pupils], order.style()
    with patience("Printing"):
        if order.kind == "fours":
            rules = DigitRules(order.flags.rules(FOURS_RULES.steps), read_extras(order.allow))
            made = documents.fours_sheets(names, style, Fours(order.digits, rules), order.up_to)
        else:
            month = read_month(order.month) if order.month else datetime.date.today()
            made = documents.date_sheets(names, style, month, order.pattern, order.flags.rules())
        paths = order.output, order.key
        return {path: document.pdf() for path, document in zip(paths, made, strict=True) if path}


def _read_swap(text: str, sheets: int, count: int) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,6}):(\d{1,6})", text)
    if not found or not (1 <= int(found[1]) <= sheets and 1 <= int(found[2]) <= count):
        raise KryptoError(
            f"--swap takes a sheet and a hand, from 1:1 to {sheets}:{count}, not {quoted(text)}."
        )
    return int(found[1]) - 1, int(found[2]) - 1


@click.command()
@click.option("--output", "-o", type=FILE, required=True, help="The PDF to write.")
@click.option("--backs", is_flag=True, help="Add backs, for printing on both sides.")
@paper_option
@rule_flags
def cards(output: Path, backs: bool, paper: Paper, flags: RuleFlags) -> None:
    """Print a deck to cut out, with a rules card.

    \b
    Example:
      krypto cards -o deck.pdf --deck primary --backs
    """
    check_outputs([(output, _PDF)], None)
    with patience("Printing"):
        write_files({output: documents.deck_of_cards(flags.rules(), Style(paper), backs).pdf()})
    say(f"Wrote {quoted(output, 200)}. Print it at actual size.")
