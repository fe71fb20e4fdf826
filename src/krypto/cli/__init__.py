"""The `krypto` command. Exit status: 0 yes, 1 no, 2 bad input."""

import gc
import os
import sys
from importlib import import_module

import click

from krypto.cli.console import prepare_streams
from krypto.core.errors import KryptoError
from krypto.core.text import printable

# Each command's module loads only when it runs, which keeps start-up short.
_MODULES = {
    "serve": "serve",
    "play": "play",
    "deal": "deal",
    "solve": "solve",
    "check": "check",
    "reach": "solve",
    "hint": "coach",
    "explain": "coach",
    "census": "census",
    "date": "variations",
    "fours": "variations",
    "worksheet": "worksheet",
    "cards": "worksheet",
    "mark": "mark",
}
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(
            import_module(f"krypto.cli.{_MODULES[cmd_name]}"), cmd_name
        )
        return command


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="krypto", message="krypto %(version)s")
@click.pass_context
def krypto(context: click.Context) -> None:
    """Krypto: make the target from five cards, each used once, with + − × ÷.

    \b
    Example:
      krypto solve 5 9 11 2 24 --target 21
    """
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def main() -> None:
    prepare_streams()
    gc.set_threshold(100_000)  # the solver makes a great many small objects, and few cycles
    try:
        # No wildcard expansion on Windows: * is a sign here.
        sys.exit(krypto.main(prog_name="krypto", standalone_mode=False, windows_expand_args=False))
    except (KryptoError, click.ClickException) as error:
        message = error.format_message() if isinstance(error, click.ClickException) else str(error)
        click.echo(f"krypto: {printable(' '.join(message.split()))}", err=True)
        sys.exit(2)
    except click.Abort:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:  # as in `krypto deal --count 999 | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
