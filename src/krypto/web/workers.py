"""Where the server's sums are done, so that a long one never holds up other players."""

import _thread
import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Annotated, Any, TypeVar

from fastapi import Depends, HTTPException, Request

from krypto.core.errors import LimitError

Result = TypeVar("Result")

PROCESSES = 2
MOST_WAITING = 64
MAX_PLAY_SECONDS = 30
MAX_STUDY_SECONDS = 240
_CLOCK_TICK = 0.1  # on Windows a timer can ring a little early


class Workers:
    """Quick work runs on a thread. Work that may be slow queues for another process.

    A game in progress has a queue of its own, so that it never waits for a census or a worksheet.
    """

    def __init__(self) -> None:
        self._play, self._study = _Queue(MAX_PLAY_SECONDS), _Queue(MAX_STUDY_SECONDS)

    async def run(
        self, work: Callable[..., Result], *arguments: Any, quick: bool = False, play: bool = False
    ) -> Result:
        if quick:
            return await asyncio.to_thread(work, *arguments)
        return await (self._play if play else self._study).run(work, *arguments)

    def close(self) -> None:
        for process in multiprocessing.active_children():
            process.terminate()
        self._play.close()
        self._study.close()


class _Queue:
    """Its processes start when they are first needed."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        if self._waiting >= MOST_WAITING:
            raise HTTPException(429, "The server is busy. Try again in a moment.")
        self._pool = self._pool or ProcessPoolExecutor(
            PROCESSES, multiprocessing.get_context("spawn"), _follow_the_server
        )
        self._waiting += 1
        try:
            job = self._pool.submit(_within, self._seconds, work, *arguments)
            return await asyncio.wrap_future(job)
        except BrokenProcessPool:
            self._pool = None
            raise HTTPException(503, "That work was interrupted. Please try again.") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        """Waits, or a server stopped by a signal would exit with a warning of leaked locks."""
        if self._pool:
            self._pool.shutdown()


def _within(seconds: float, work: Callable[..., Result], *arguments: Any) -> Result:
    """Interrupts work that runs too long, so that no request keeps a worker for good."""
    deadline = time.monotonic() + seconds

    def stop(*_: object) -> None:
        if time.monotonic() >= deadline:  # or else it is Ctrl-C, which is for the server
            raise LimitError("That takes too long here. Try fewer cards or a smaller deck.")

    signal.signal(signal.SIGINT, stop)
    alarm = threading.Timer(seconds + _CLOCK_TICK, _thread.interrupt_main)
    alarm.start()
    try:
        return work(*arguments)
    finally:
        alarm.cancel()
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _follow_the_server() -> None:
    """A worker leaves Ctrl-C to the server, and ends with it even if it is killed."""

    def wait() -> None:
        if server := multiprocessing.parent_process():
            server.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


async def _workers(request: Request) -> Workers:
    workers: Workers = request.app.state.workers
    return workers


TheWorkers = Annotated[Workers, Depends(_workers)]
