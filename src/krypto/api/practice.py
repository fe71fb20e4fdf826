"""The five-minute practice of a day."""

from dataclasses import dataclass
from datetime import date

from krypto.api.dealing import FreshRequest
from krypto.api.hands import PuzzleView
from krypto.api.operation import Cost, operation
from krypto.game.practice import practice
from krypto.game.progress import PlayerProgress


@dataclass(frozen=True)
class PracticeRequest(FreshRequest):
    progress: PlayerProgress
    today: date


@dataclass(frozen=True)
class ExerciseView:
    puzzle: PuzzleView
    stage: str | None


@operation("practice", Cost.PLAY)
def deal_practice(request: PracticeRequest) -> list[ExerciseView]:
    exercises = practice(request.progress, request.today, request.any_seed, request.avoided)
    return [ExerciseView(PuzzleView.of(each.puzzle), each.stage) for each in exercises]
