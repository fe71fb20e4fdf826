"""How requests that can wait give way to those that cannot."""

import asyncio


class Gate:
    """Lets one request through on each round of the event loop.

    However many are waiting here, a player's command has at most one ahead of it.
    """

    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    async def give_way(self) -> None:
        async with self._lock:
            await asyncio.sleep(0)
