"""The flags that the teacher's commands share."""

from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from krypto.classroom.reading.table import Layout, UnclearError
from krypto.cli.options import Callback, together
from krypto.core.errors import KryptoError

FILE = click.Path(path_type=Path, readable=False)

paper_option = click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)
_layout_flags = together(
    click.option("--name-column", metavar="COLUMN", help="Its heading, number or letter."),
    click.option("--delimiter", type=click.Choice(["comma", "semicolon", "tab"])),
    click.option("--encoding", metavar="NAME", help="If not UTF-8, UTF-16 or Windows-1252."),
    click.option("--sheet", metavar="TITLE", help="In a workbook. [default: the first]"),
)


def layout_flags(command: Callback) -> Callback:
    """Adds the flags that say how to read a file. The command gets them as one `layout`."""

    @wraps(command)
    def with_layout(**arguments: Any) -> Any:
        given = {field.name: arguments.pop(field.name, None) for field in fields(Layout)}
        try:
            return command(layout=Layout(**given), **arguments)
        except UnclearError as error:
            flag = error.setting.replace("_", "-")
            raise KryptoError(f"{error} The option for that is --{flag}.") from None

    return _layout_flags(with_layout)
