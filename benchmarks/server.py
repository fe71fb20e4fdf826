"""How long a player waits for a step or a hint, alone and beside heavy requests."""

import threading
import time
from contextlib import suppress

import httpx

from benchmarks.measure import heading, percentile, row
from krypto.coach.hints import advise
from krypto.core.position import Position
from krypto.game.dealer import Dealer
from tests.live_server import LiveServer

HANDS = 300


def waits(url: str) -> list[str]:
    dealer = Dealer(seed="bench")
    took: dict[str, list[float]] = {"board": [], "hint": []}
    with httpx.Client(base_url=url, trust_env=False) as client:
        for turn in range(HANDS):
            puzzle = dealer.deal()
            after = "\n".join(
                step.write_step() for step in advise(Position.dealt(puzzle)).steps[: turn % 3]
            )
            for route, body in ("board", {"moves": [[0, "+", 1]]}), ("hint", {"after": after}):
                start = time.perf_counter()
                client.post(f"/api/puzzles/{puzzle.id}/{route}", json=body).raise_for_status()
                took[route].append(time.perf_counter() - start)
    return [f"{1000 * percentile(times, 95):.0f} ms" for times in took.values()]


def keep_busy(url: str) -> None:
    with suppress(httpx.TransportError):  # the server stops when the measuring is done
        for low in range(20):
            rules = {"deck": f"{low}-{low + 25}", "fractions": True}
            httpx.post(f"{url}/api/census", json=rules, timeout=120, trust_env=False)


def main() -> None:
    heading("95th percentile", "a step", "a hint")
    with LiveServer() as server:
        row("a quiet server", *waits(server.url))
        for _ in range(2):
            threading.Thread(target=keep_busy, args=[server.url], daemon=True).start()
        row("during two censuses", *waits(server.url))
