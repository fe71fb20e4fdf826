"""Whose change a room makes next."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

from krypto.game.rooms.room import HOST
from krypto.web.rooms.throttle import Allowances

# A party's fair share of the room's time, in hundredths of a second: at once, and in each second.
SHARE = 50, 1
_MOST_CHARGED = 10  # for one turn, since a stall of the disk is nobody's greed

_FIRST, _FAIR, _GREEDY = range(3)


class _Waiter(NamedTuple):
    rank: int
    arrived: float
    call: asyncio.Future[None]


class Turns:
    """A party is a seat, or all who are joining, or the clock. Each has one place in the line.

    The host goes first, and those who have had more than their share of time go last.
    """

    def __init__(self) -> None:
        self._places: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._shares = Allowances(*SHARE)
        self._line: list[_Waiter] = []
        self._taken = False

    @asynccontextmanager
    async def take(
        self, party: Hashable, arrived: float, in_order: bool = False
    ) -> AsyncIterator[float]:
        """Gives the time at which the change counts as made, which is when it arrived.

        By going first, the host must not run out the clock on an answer that arrived sooner.
        A change that would shut such an answer out goes `in_order` instead.
        """
        async with self._places.setdefault(party, asyncio.Lock()):
            if self._taken:
                await self._stand_in_line(_FAIR if in_order else self._rank(party), arrived)
            self._taken, began = True, time.monotonic()
            passed = [each.arrived for each in self._line if party == HOST and each.rank == _FAIR]
            try:
                yield min([arrived, *passed])
            finally:
                self._shares[party].spend(min(100 * (time.monotonic() - began), _MOST_CHARGED))
                self._call_next()

    def _rank(self, party: Hashable) -> int:
        return _FIRST if party == HOST else _GREEDY if self._shares[party].wait() else _FAIR

    async def _stand_in_line(self, rank: int, arrived: float) -> None:
        waiter = _Waiter(rank, arrived, asyncio.get_running_loop().create_future())
        self._line.append(waiter)
        try:
            await waiter.call
        except asyncio.CancelledError:
            if not waiter.call.cancelled():  # its turn had come, and must not be lost
                self._call_next()
            raise

    def _call_next(self) -> None:
        self._line = sorted(
            (each for each in self._line if not each.call.done()), key=lambda each: each.rank
        )
        self._taken = bool(self._line)
        if self._line:
            self._line.pop(0).call.set_result(None)
