import asyncio
import time

from krypto.web.workers import PROCESSES, Workers


def test_a_game_does_not_queue_behind_long_work():
    async def play_while_busy(workers):
        long = [asyncio.create_task(workers.run(time.sleep, 60)) for _ in range(PROCESSES)]
        await asyncio.sleep(0)
        assert await workers.run(abs, -1, play=True) == 1
        assert not any(task.done() for task in long)

    workers = Workers()
    try:
        asyncio.run(play_while_busy(workers))
    finally:
        workers.close()
