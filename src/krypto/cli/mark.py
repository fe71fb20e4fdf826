"""`krypto mark`."""

from pathlib import Path

import click

from krypto.api import marking
from krypto.classroom.marking import Marks
from krypto.classroom.reading.table import MAX_BYTES, Layout
from krypto.cli.classroom_options import FILE, layout_flags
from krypto.cli.console import echo, echo_json, echo_wrapped, progress_bar
from krypto.cli.files import check_outputs, read_file, write_files
from krypto.cli.options import RuleFlags, json_flag, rule_flags
from krypto.core.errors import quoted

_HANDS_SHOWN = 20
_METHODS_SHOWN = 5


@click.command()
@click.argument("file", type=FILE)
@click.option("--output", "-o", type=FILE, help="Save the marks, as xlsx or CSV.")
@rule_flags
@layout_flags
@json_flag
def mark(file: Path, output: Path | None, flags: RuleFlags, layout: Layout, as_json: bool) -> None:
    """Mark a form's export, just as it was downloaded.

    \b
    Example:
      krypto mark answers.csv -o marks.xlsx
    """
    check_outputs([(output, (".xlsx", ".csv"))], file)
    with progress_bar("Marking") as progress:
        request = marking.MarkRequest(read_file(file, MAX_BYTES), layout, flags.rules())
        marks = marking.mark(request, progress)
        if output:
            write_files({output: marking.as_file(marks, output.suffix[1:].lower()).content})
    if as_json:
        echo_json(marks)
        return
    _show_pupils(marks)
    _show_class(marks)
    if output:
        echo(f"Wrote {quoted(output, 200)}.")


def _show_pupils(marks: Marks) -> None:
    for pupil in marks.pupils:
        score = f"{pupil.score} of {len(pupil.answers)}"
        first = f"{pupil.name}: {score}"
        later = f"{pupil.name} (submission {pupil.submission}): {score}"
        echo_wrapped(first if pupil.submission == 1 else later, "cyan")
        for answer in pupil.answers:
            if not answer.correct:
                written = f"{answer.hand} {quoted(answer.answer)}"
                echo_wrapped(written if answer.answer.strip() else answer.hand, indent="  ")
                echo_wrapped(answer.message, indent="    ")


def _show_class(marks: Marks) -> None:
    echo("\nThe hands, hardest first, and the methods found:", "cyan")
    for hand in marks.hands[:_HANDS_SHOWN]:
        echo(f"  {hand.hand}: {hand.right} of {hand.asked} right")
        for method in hand.methods[:_METHODS_SHOWN]:
            echo(f"    {len(method.names):>3}  {method.answer}")
    if marks.mistakes:
        echo("\nThe commonest mistakes:", "cyan")
    for mistake in marks.mistakes:
        echo(f"    {mistake.count:>3}  {mistake.title}")
    echo()
    if marks.ignored_columns:
        echo_wrapped(f"Columns ignored: {', '.join(map(quoted, marks.ignored_columns))}")
    for note in marks.notes:
        echo_wrapped(note, "yellow")
