"""How soon a request to a room is heard, and how soon each seat is told the news."""

import time
from collections.abc import Callable

from krypto.game.rooms.room import HOST
from krypto.web.gate import Gate
from krypto.web.rooms.live import POLL_SECONDS, LiveRoom
from krypto.web.rooms.throttle import Allowances

_SCORE_DELAY_PER_PLAYER = 0.02  # seconds
_SHORTEST_SCORE_DELAY, _LONGEST_SCORE_DELAY = 0.2, POLL_SECONDS
_HOST_HEARS_SOONER = 10  # times
_PROMPT_REQUESTS = 50, 10  # from one seat: at once, and in each second


class Pace:
    def __init__(self, gate: Gate, count_players: Callable[[], int]) -> None:
        self._gate, self._news_gate = gate, Gate()
        self._requests = Allowances(*_PROMPT_REQUESTS)
        self._count_players = count_players
        self._players, self._counted = 0, 0.0

    async def admit(self, seat: int | None, token_hash: str | None) -> None:
        if seat is not None:
            self._requests[token_hash].spend()
        if not self._is_prompt(seat, token_hash):
            await self._gate.give_way()

    async def hear_news(
        self, live: LiveRoom, seat: int | None, token_hash: str | None, after: int | None
    ) -> None:
        """A new hand wakes a whole class at once, and answers must not wait for those replies."""
        await live.wait(after, self._score_delay(seat))
        await (self._news_gate if self._is_prompt(seat, token_hash) else self._gate).give_way()

    def open_gates(self) -> None:
        self._gate.is_open = self._news_gate.is_open = True

    def _is_prompt(self, seat: int | None, token_hash: str | None) -> bool:
        """A seat that asks far more often than a page does is treated as a stranger."""
        return seat is not None and not self._requests[token_hash].wait()

    def _score_delay(self, seat: int | None) -> float:
        """The more players there are, the later each hears of others' scores.

        So a busy server spends its time on answers, and not on waking whole classes for each one.
        """
        if time.monotonic() > self._counted + 1:
            self._players, self._counted = self._count_players(), time.monotonic()
        delay = min(self._players * _SCORE_DELAY_PER_PLAYER, _LONGEST_SCORE_DELAY)
        return max(_SHORTEST_SCORE_DELAY, delay / _HOST_HEARS_SOONER if seat == HOST else delay)
