"""A bounded load on a real server, on loopback: every player polls, and answers now and then.

Half of the answers are right. The client is a few lines of asyncio, because a full one would take
more of this machine than the server does.
"""

import asyncio
import json
import random
import time
from itertools import count
from pathlib import Path
from typing import Any

from benchmarks.measure import heading, percentile, row
from krypto import solve
from krypto.web.server import allow_many_sockets
from tests.live_server import LiveServer

# Rooms, players in each, seconds between a player's answers, and seconds in all.
LOADS = {
    "1,020 players in rooms of 30": (34, 30, 10, 60),
    "3,000 players in rooms of 30": (100, 30, 10, 60),
    "one room of 300": (1, 300, 10, 60),
    "a long game: one room of 30, 50 times as fast": (1, 30, 0.2, 120),
}
_ids = count()


class Line:
    """One keep-alive connection."""

    def __init__(self, port: int, token: str = "") -> None:
        self.port, self.token = port, token
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: object = None) -> bytes:
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        content = "" if body is None else json.dumps(body)
        writer.write(
            f"{'POST' if content else 'GET'} /api/rooms{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        if head.split()[1] not in (b"200", b"409"):  # 409: the hand ended first
            raise RuntimeError(reply)
        return reply


async def watch(line: Line, code: str, view: dict[str, Any]) -> None:
    while True:
        view.update(json.loads(await line.ask(f"/{code}?after={view.get('version', 0)}")))


async def answer(
    line: Line, code: str, view: dict[str, Any], gap: float, waits: list[float]
) -> None:
    chance, solved = random.Random(line.token), 0
    await asyncio.sleep(chance.uniform(0, gap))
    while True:
        puzzle, text = view.get("puzzle"), "1 + 2 + 3"
        if puzzle and solved != view["hand"] and chance.random() < 0.5:
            text, solved = str(solve(puzzle["cards"], puzzle["target"])), view["hand"]
        command = {"id": next(_ids), "type": "answer", "answer": text, "hand": view.get("hand")}
        start = time.perf_counter()
        await line.ask(f"/{code}/commands", command)
        waits.append(time.perf_counter() - start)
        await asyncio.sleep(chance.uniform(0.5, 1.5) * gap)


async def play(
    port: int, rooms: int, size: int, gap: float, seconds: int
) -> tuple[list[float], int]:
    """How long each answer waited, in order, and how many connections met an error."""
    lobby, tables = Line(port), []
    settings = {
        "mode": "everyone",
        "hands": 1000,
        "seconds": max(1, round(3 * gap)),
        "break_seconds": 1,
    }
    for _ in range(rooms):
        host = json.loads(await lobby.ask("", settings))
        joins = [json.loads(await lobby.ask(f"/{host['code']}/players", {})) for _ in range(size)]
        tables.append((host, joins))
    waits: list[float] = []
    tasks = []
    for host, joins in tables:
        code = host["code"]
        await Line(port, host["token"]).ask(f"/{code}/commands", {"id": 0, "type": "start"})
        tasks.append(asyncio.create_task(watch(Line(port, host["token"]), code, {})))
        for token in (join["token"] for join in joins):
            view: dict[str, Any] = {}
            tasks.append(asyncio.create_task(watch(Line(port, token), code, view)))
            tasks.append(asyncio.create_task(answer(Line(port, token), code, view, gap, waits)))
        await asyncio.sleep(gap / rooms)  # classes do not start in the same instant
    waits.clear()
    failed, running = await asyncio.wait(tasks, timeout=seconds)
    for task in running:
        task.cancel()
    return waits, len(failed)


def peak_megabytes(pid: int) -> str:
    status = Path(f"/proc/{pid}/status")
    if not status.exists():
        return "not measured"
    return f"{int(status.read_text().split('VmHWM:')[1].split()[0]) / 1024:.0f} MB"


def main() -> None:
    allow_many_sockets()
    heading("load", "answers", "95th percentile", "last third against first", "errors", "memory")
    for name, load in LOADS.items():
        with LiveServer() as server:
            waits, errors = asyncio.run(play(int(server.port), *load))
            third = len(waits) // 3
            drift = percentile(waits[-third:], 50) / percentile(waits[:third], 50)
            slow = f"{1000 * percentile(waits, 95):.0f} ms"
            row(
                name,
                f"{len(waits):,}",
                slow,
                f"{drift:.2f}×",
                errors,
                peak_megabytes(server.process.pid),
            )
