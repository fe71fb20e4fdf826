"""Allowances that refill with time, and the brake on guessing room codes."""

import asyncio
import time
from dataclasses import dataclass, field

from fastapi import HTTPException

FREE_MISSES = 100
SLOWED_PER_SECOND = 5
LONGEST_WAIT = 30
_ADDRESSES_KEPT = 10_000


@dataclass
class Allowance:
    burst: int
    per_second: int
    _spent: float = 0
    _when: float = field(default_factory=time.monotonic)

    def wait(self) -> float:
        """Seconds until there is one more to spend."""
        now = time.monotonic()
        self._spent, self._when = max(0, self._spent - (now - self._when) * self.per_second), now
        return max(0, self._spent + 1 - self.burst) / self.per_second

    def spend(self) -> None:
        self.wait()
        self._spent += 1


class GuessBrake:
    """After many wrong codes, an address's newcomers wait in line, right code or wrong.

    A whole school may share the address, so nobody is locked out, and those who have a token
    never come here.
    """

    def __init__(self) -> None:
        self._misses: dict[str, Allowance] = {}

    async def admit(self, address: str, missed: bool) -> None:
        if address not in self._misses and len(self._misses) >= _ADDRESSES_KEPT:
            del self._misses[next(iter(self._misses))]
        allowance = self._misses.setdefault(address, Allowance(FREE_MISSES, SLOWED_PER_SECOND))
        wait = allowance.wait()
        if wait > LONGEST_WAIT:
            raise HTTPException(429, "Too many wrong room codes. Try again in a moment.")
        if missed or wait:
            allowance.spend()
        await asyncio.sleep(wait)
