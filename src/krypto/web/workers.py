"""Where the server's sums are done, so that a long one never holds up other players."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Annotated, Any, TypeVar

from fastapi import Depends, HTTPException, Request

Result = TypeVar("Result")

PROCESSES = 2
MOST_WAITING = 64


class Workers:
    """Quick work runs on a thread. Work that may be slow queues for another process."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def run(
        self, work: Callable[..., Result], *arguments: Any, quick: bool = False
    ) -> Result:
        if quick:
            return await asyncio.to_thread(work, *arguments)
        if self._waiting >= MOST_WAITING:
            raise HTTPException(429, "The server is busy. Try again in a moment.")
        self._pool = self._pool or ProcessPoolExecutor(
            PROCESSES, multiprocessing.get_context("spawn"), _follow_the_server
        )
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(work, *arguments))
        except BrokenProcessPool:
            self._pool = None
            raise HTTPException(503, "That work was interrupted. Please try again.") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            for process in multiprocessing.active_children():
                process.terminate()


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
