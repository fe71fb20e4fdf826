"""`krypto serve`."""

import threading
from contextlib import suppress
from pathlib import Path

import click

from krypto.cli.console import echo


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let other devices on this network join.")
@click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Where rooms are kept."
)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option(
    "--capacity",
    type=click.IntRange(1),
    metavar="N",
    help="Turn away new rooms while N players are here.",
)
def serve(port: int, lan: bool, data: Path | None, no_browser: bool, capacity: int | None) -> None:
    """Start the game in the browser.

    \b
    Example:
      krypto serve --lan
    """
    import webbrowser

    from platformdirs import user_data_path

    from krypto.web import server
    from krypto.web.addresses import lan_hosts
    from krypto.web.app import create_app
    from krypto.web.rooms.service import CAPACITY
    from krypto.web.rooms.store import Store

    listener = server.listen("0.0.0.0" if lan else "127.0.0.1", port)
    port = listener.getsockname()[1]
    here = f"http://127.0.0.1:{port}"

    def others() -> list[str]:
        return [f"http://{host}:{port}" for host in lan_hosts()] if lan else []

    store = Store(data or user_data_path("krypto", appauthor=False))
    app = create_app(store, others, capacity or CAPACITY)
    echo(f"Krypto is at {here} (Ctrl-C stops it)")
    for address in others():
        echo(f"Other devices can use {address}")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run(app, listener)
