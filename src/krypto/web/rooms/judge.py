"""Judges short typed answers on another core. On the event loop, that took half of its time."""

from krypto.api.costs import Cost
from krypto.core.errors import KryptoError
from krypto.core.position import Move
from krypto.core.puzzle import Puzzle
from krypto.referee import Verdict, judge
from krypto.web.rooms.batches import Batches
from krypto.web.workers import Workers

Case = tuple[Puzzle, str, tuple[Move, ...]]


class Judge:
    """It has a process of its own, so that an answer never waits behind a slow deal."""

    def __init__(self) -> None:
        self.workers = Workers(urgent=Cost.PLAY, processes=1)
        self.verdict = Batches(self._verdicts).do

    async def _verdicts(self, cases: list[Case]) -> list[Verdict | None]:
        return await self.workers.run(Cost.PLAY, _judge_all, cases)


def _judge_all(cases: list[Case]) -> list[Verdict | None]:
    return [*map(_judged, cases)]


def _judged(case: Case) -> Verdict | None:
    try:
        return judge(*case)
    except KryptoError:  # a move that is no move, which the room will refuse and log
        return None
