"""Doing together the small jobs that many rooms have at once."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_GATHERING_SECONDS = 0.005


class Batches(Generic[Job, Result]):
    """Jobs that arrive while `work` is busy make up its next batch. A lone job never waits."""

    def __init__(self, work: Callable[[list[Job]], Awaitable[Sequence[Result]]]) -> None:
        self._work = work
        self._waiting: list[tuple[Job, asyncio.Future[Result]]] = []
        self._working: asyncio.Task[None] | None = None

    async def do(self, job: Job) -> Result:
        result: asyncio.Future[Result] = asyncio.Future()
        self._waiting.append((job, result))
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._do_all())
        return await asyncio.shield(result)

    async def _do_all(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            await self._do(batch)
            if self._waiting:  # many rooms are busy, and fewer batches leave them more time
                await asyncio.sleep(_GATHERING_SECONDS)

    async def _do(self, batch: list[tuple[Job, asyncio.Future[Result]]]) -> None:
        try:
            results = await self._work([job for job, _ in batch])
        except Exception as error:
            if len(batch) == 1:
                batch[0][1].set_exception(error)
                return
            for each in batch:  # one room's fault must not refuse another's job
                await self._do([each])
        else:
            for (_, awaited), result in zip(batch, results, strict=True):
                awaited.set_result(result)
