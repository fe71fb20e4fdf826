import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from krypto import LimitError, Rules
from krypto.solver.census import census
from krypto.web.workers import PROCESSES, Workers


def with_workers(scenario):
    """On a thread, since the browser tests leave an event loop running on this one."""
    with closing(Workers()) as workers, ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, scenario(workers)).result()


def test_a_game_does_not_queue_behind_long_work():
    async def play_while_busy(workers):
        long = [asyncio.create_task(workers.run(time.sleep, 60)) for _ in range(PROCESSES)]
        await asyncio.sleep(0)
        assert await workers.run(abs, -1, play=True) == 1
        assert not any(task.done() for task in long)

    with_workers(play_while_busy)


def test_work_that_runs_too_long_is_refused_and_frees_its_worker(monkeypatch):
    async def overrun(workers):
        for _ in range(PROCESSES + 1):
            with pytest.raises(LimitError, match="takes too long"):
                await workers.run(census, Rules(hand_size=6), play=True)
        assert await workers.run(abs, -1, play=True) == 1

    monkeypatch.setattr("krypto.web.workers.MAX_PLAY_SECONDS", 0.05)
    with_workers(overrun)
