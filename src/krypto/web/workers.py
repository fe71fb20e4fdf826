"""The one way to run work: at once if it is instant, or else in a process, with a time limit."""

import asyncio
import multiprocessing
import os
import threading
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool
from starlette.exceptions import HTTPException

from krypto.api.operation import Cost
from krypto.core.errors import LimitError

Result = TypeVar("Result")

PROCESSES = 2
MOST_WAITING = 64

_INTERRUPTED = "That work was interrupted. Please try again."


class Workers:
    """Each cost has a queue of its own, whose processes start when they are first needed."""

    def __init__(self) -> None:
        self._pools: dict[Cost, ProcessPool] = {}
        self._waiting: Counter[Cost] = Counter()
        self._jobs: set[asyncio.Future[Any]] = set()
        self._closed = False

    async def run(self, cost: Cost, work: Callable[..., Result], *arguments: Any) -> Result:
        if cost is Cost.INSTANT:
            return work(*arguments)
        if self._closed:
            raise HTTPException(503, _INTERRUPTED)
        if self._waiting[cost] >= MOST_WAITING:
            raise HTTPException(429, "The server is busy. Try again in a moment.")
        if cost not in self._pools or not self._pools[cost].active:
            context: Any = multiprocessing.get_context("spawn")
            self._pools[cost] = ProcessPool(
                PROCESSES, initializer=_follow_the_server, context=context
            )
        job = asyncio.wrap_future(self._pools[cost].schedule(work, arguments, timeout=cost.value))
        self._waiting[cost] += 1
        self._jobs.add(job)
        try:
            result: Result = await job
        except TimeoutError:
            raise LimitError(
                "That takes too long here. Try fewer cards or a smaller deck."
            ) from None
        except ProcessExpired:
            raise HTTPException(503, _INTERRUPTED) from None
        finally:
            self._waiting[cost] -= 1
            self._jobs.discard(job)
        return result

    def close(self) -> None:
        """Those who are waiting are refused, and not cut off."""
        self._closed = True
        for job in self._jobs:
            if not job.done():
                job.set_exception(HTTPException(503, _INTERRUPTED))
        for pool in self._pools.values():
            pool.stop()  # type: ignore[no-untyped-call]
        while self._pools:
            self._pools.popitem()[1].join()


def _follow_the_server() -> None:
    """A worker ends with the server, even if the server is killed."""

    def wait() -> None:
        if server := multiprocessing.parent_process():
            server.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
