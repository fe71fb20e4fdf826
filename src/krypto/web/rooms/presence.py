"""Who has been heard from lately. None of this is stored."""

import time
from collections.abc import Iterable

AWAY_SECONDS = 60  # an open page asks at least three times as often


class Presence:
    def __init__(self) -> None:
        self._heard: dict[int, float] = {}
        self.last_heard = time.monotonic()

    def hear(self, seat: int) -> None:
        self._heard[seat] = self.last_heard = time.monotonic()

    def here(self) -> set[int]:
        since = time.monotonic() - AWAY_SECONDS
        self._heard = {seat: when for seat, when in self._heard.items() if when > since}
        return set(self._heard)

    def away(self, seats: Iterable[int]) -> list[int]:
        here = self.here()
        return [seat for seat in seats if seat not in here]
