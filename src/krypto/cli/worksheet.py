"""`krypto worksheet` and `krypto cards`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from krypto.api import worksheets
from krypto.api.upload import Upload
from krypto.api.variations import FoursRequest
from krypto.api.worksheets import PrintedName, SheetRequest
from krypto.classroom.course import lesson_named
from krypto.classroom.printing.documents import PaperSize
from krypto.classroom.reading.answers import read_answers
from krypto.classroom.reading.files import read_tables
from krypto.classroom.reading.roster import MAX_PUPILS, ListedPupil
from krypto.classroom.reading.table import MAX_BYTES, Layout
from krypto.cli.classroom_options import (
    FILE,
    language_option,
    layout_flags,
    paper_option,
    show_reading,
)
from krypto.cli.console import echo, echo_wrapped, progress_bar
from krypto.cli.files import check_outputs, read_file, write_files
from krypto.cli.options import RuleFlags, level_option, rule_flags, seed_option, strategy_option
from krypto.cli.variations import allow_option, format_option
from krypto.core.errors import KryptoError, quoted
from krypto.core.rules import STANDARD
from krypto.game.tables import TABLES, name_for_tables
from krypto.variations.fours import FOURS_RULES
from krypto.variations.rules import read_extras

_PDF = (".pdf",)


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
@click.option("--tables", metavar="LIST", help="Practise these times tables, such as 7,8.")
@click.option("--lesson", metavar="NAME", help="Practise this lesson, such as factor-pairs.")
@click.option("--plan", type=FILE, help="A separate PDF of the lesson's plan.")
@seed_option
@click.option(
    "--swap", "swaps", multiple=True, metavar="SHEET:HAND", help="Replace just this hand."
)
@click.option(
    "--kind", type=click.Choice(["hands", "dates", "fours"]), default="hands", show_default=True
)
@click.option(
    "--month", default="", metavar="MONTH", help="For dates, such as 2027-01. [default: this one]"
)
@format_option
@allow_option
@click.option("--digits", default="4444", help="For fours. [default: 4444]")
@click.option("--up-to", type=click.IntRange(0, 1000), default=30, help="For fours. [default: 30]")
@paper_option
@language_option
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
def worksheet(
    output: Path,
    key: Path | None,
    blank: Path | None,
    roster: Path | None,
    layout: Layout,
    copies: int,
    count: int,
    level: int | None,
    tables: str | None,
    lesson: str | None,
    plan: Path | None,
    seed: str,
    swaps: tuple[str, ...],
    pattern: str,
    allow: tuple[str, ...],
    digits: str,
    up_to: int,
    fonts: Path | None,
    flags: RuleFlags,
    **printing: Any,
) -> None:
    """Print a sheet for each pupil, in one PDF.

    \b
    Example:
      krypto worksheet -o sheets.pdf --key key.pdf --copies 28 --level 2
    """
    check_outputs([(output, _PDF), (key, _PDF), (plan, _PDF), (blank, (".xlsx", ".csv"))], roster)
    if blank and _holds_answers(blank):
        raise KryptoError(f"{quoted(blank, 200)} has answers in it, so it was left alone.")
    if plan and not lesson:
        raise KryptoError("--plan needs a --lesson.")
    stage = _stage_for(tables, lesson)
    if stage and (level or printing["strategy"] or flags.rules() != STANDARD):
        raise KryptoError("--tables and --lesson choose their own level, strategy and rules.")
    pupils = _read_pupils(roster, layout) if roster else [ListedPupil("")] * copies
    steps = flags.rules(FOURS_RULES.steps)
    fours = FoursRequest(
        digits=digits,
        allow=read_extras(allow),
        up_to=up_to,
        operations=steps.operations,
        fractions=steps.fractions,
        negatives=steps.negatives,
    )
    if printing["month"] and printing["kind"] == "hands":
        printing["kind"] = "dates"
    sheets = tuple(SheetRequest(pupil.name, pupil.level or level, stage=stage) for pupil in pupils)
    request = worksheets.PrintRequest(
        sheets=sheets, rules=flags.rules(), date_format=pattern, fours=fours, **printing
    )
    if request.kind == "hands":
        request = _with_hands(request, count, seed, swaps)
    elif blank or swaps:
        raise KryptoError("--blank and --swap are for sheets of hands.")
    elif stage:
        raise KryptoError("--tables and --lesson are for sheets of hands.")
    as_csv = blank and blank.suffix.lower() == ".csv"
    names: list[PrintedName] = [
        "sheets.pdf",
        "key.pdf",
        "answers.csv" if as_csv else "answers.xlsx",
    ]
    with progress_bar("Printing"):
        files = {
            path: worksheets.print_file(replace(request, name=name), fonts).content
            for path, name in zip((output, key, blank), names, strict=True)
            if path
        }
        if plan and lesson:
            order = worksheets.LessonPlanRequest(lesson, request.paper, request.language)
            files[plan] = worksheets.print_lesson_plan(order).content
    write_files(files)
    for note in worksheets.unprintable(request, fonts):
        echo_wrapped(note, "yellow")
    written = ", ".join(quoted(path, 200) for path in files)
    echo(
        f"Wrote 1 sheet: {written}"
        if len(sheets) == 1
        else f"Wrote {len(sheets):,} sheets: {written}"
    )
    if request.kind == "hands":
        echo_wrapped(f"To make these same hands again, use --seed {seed}")


def _stage_for(tables: str | None, lesson: str | None) -> str | None:
    """The stage that deals these tables, or this lesson's hands, if either is asked for."""
    if tables is None:
        return None if lesson is None else lesson_named(lesson).stage
    if lesson is not None:
        raise KryptoError("Give --tables or --lesson, and not both.")
    chosen = set(tables.replace(",", " ").split())
    if not (chosen and chosen <= {*map(str, TABLES)}):
        raise KryptoError(
            f"--tables takes numbers from 2 to 12, such as 7,8, not {quoted(tables)}."
        )
    return name_for_tables(map(int, chosen))


def _read_pupils(file: Path, layout: Layout) -> list[ListedPupil]:
    roster = worksheets.roster(Upload(read_file(file, MAX_BYTES), layout))
    show_reading(roster.reading, pupils=True)
    return roster.pupils


def _with_hands(
    request: worksheets.PrintRequest, count: int, seed: str, swaps: tuple[str, ...]
) -> worksheets.PrintRequest:
    sheets = request.sheets
    places = tuple(_read_swap(each, len(sheets), count) for each in swaps)
    order = worksheets.PlanRequest(
        sheets=sheets, rules=request.rules, strategy=request.strategy, seed=seed, count=count
    )
    with progress_bar("Dealing") as progress:
        hands = [
            tuple(hand.id for hand in each) for each in worksheets.plan(order, progress, places)
        ]
    dealt = (replace(sheet, hands=ids) for sheet, ids in zip(sheets, hands, strict=True))
    return replace(request, sheets=tuple(dealt))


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
@language_option
@rule_flags
def cards(output: Path, backs: bool, paper: PaperSize, language: str, flags: RuleFlags) -> None:
    """Print a deck to cut out, with a rules card.

    \b
    Example:
      krypto cards -o deck.pdf --deck primary --backs
    """
    check_outputs([(output, _PDF)], None)
    with progress_bar("Printing"):
        deck = worksheets.print_deck(worksheets.DeckRequest(flags.rules(), paper, backs, language))
    write_files({output: deck.content})
    echo(f"Wrote {quoted(output, 200)}. Print it at actual size.")


def _holds_answers(path: Path) -> bool:
    try:
        tables = read_tables(read_file(path, MAX_BYTES), Layout(), formulas=True)
        papers, _ = read_answers(tables, Layout(), STANDARD)
    except KryptoError:  # as when there is no such file yet
        return False
    return any(given.text.strip() for paper in papers for given in paper.answers)
