"""How requests that can wait give way to those that cannot."""

import asyncio

_AT_ONCE = 2
_PAUSE = 0.001  # seconds; with none, the loop never rests, and starves the threads that serve it


class Gate:
    """Lets only a couple of requests through on each round of the event loop.

    However many are waiting here, a player's command then has few of them ahead of it.
    """

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_AT_ONCE)
        self.is_open = False
        """Once the server is stopping, nobody is made to wait."""

    async def give_way(self) -> None:
        async with self._places:
            if not self.is_open:
                await asyncio.sleep(_PAUSE)
