"""Hands for one child: a stage's, or free play's, which fit how well the child is doing."""

from dataclasses import dataclass
from typing import Self

from krypto.api.dealing import DealRequest, FreshRequest, dealing_cost
from krypto.api.hands import PuzzleView
from krypto.api.operation import Cost, NoRequest, operation
from krypto.core.errors import KryptoError
from krypto.core.position import Move
from krypto.core.rules import STANDARD, Rules
from krypto.game.adapting import GRADES, Showing, Skill, grades_of, starting_skill
from krypto.game.progress import Attempt
from krypto.game.stage import CHECKS_TO_FINISH, STARS_TO_PRACTISE, Stage, Task
from krypto.game.stages import STAGES, stage_named


@dataclass(frozen=True)
class StageView:
    name: str
    title: str
    emblem: str
    lesson: str
    example: PuzzleView
    strategy: str | None
    age: int | None
    task: Task | None
    felt: str | None
    moves: tuple[Move, ...]
    """Those that solve the example."""
    narration: tuple[str, ...]
    """A sentence for each of them."""
    stars_to_practise: int
    checks_to_finish: int

    @classmethod
    def of(cls, stage: Stage) -> Self:
        return cls(
            stage.name,
            stage.title,
            stage.emblem,
            stage.lesson,
            PuzzleView.of(stage.example),
            stage.strategy,
            stage.age,
            stage.task,
            stage.felt,
            stage.played.moves,
            stage.narration,
            STARS_TO_PRACTISE,
            CHECKS_TO_FINISH,
        )


@dataclass(frozen=True)
class StageRequest:
    stage: str


@dataclass(frozen=True)
class StageDealRequest(FreshRequest):
    stage: str
    stars: int = 0
    """Those that the child has won in it. The hands get harder with them."""


@dataclass(frozen=True)
class FitRequest(FreshRequest):
    rules: Rules | None = None
    """With none, the rules too are fitted to the child."""
    strategy: str | None = None
    skill: Skill | None = None
    """As the last reply gave it."""
    last: Attempt | None = None
    """The hand that the child is leaving, unless it has been counted already."""
    showing: Showing | None = None
    """What the child said of that hand, which outweighs how it went."""
    stage: str | None = None
    """Where the child is on the journey, which says where to start if there is no `skill` yet."""


@dataclass(frozen=True)
class FitView:
    puzzle: PuzzleView
    level: int | None
    skill: Skill


@operation("stages", Cost.INSTANT, get=True)
def stages(_: NoRequest) -> list[StageView]:
    return [StageView.of(each) for each in STAGES.values()]


@operation("stages/{stage}", Cost.INSTANT, get=True)
def show_stage(request: StageRequest) -> StageView:
    """A stage of the journey, or one of chosen tables, such as `tables-7-8`."""
    return StageView.of(stage_named(request.stage))


@operation("stages/{stage}/deal", Cost.PLAY)
def deal_for_stage(request: StageDealRequest) -> PuzzleView:
    hands = stage_named(request.stage).hands_after(request.stars, request.any_seed)
    return request.first_fresh(hands)


@operation("fit", lambda request: dealing_cost(request.rules or STANDARD))
def fit(request: FitRequest) -> FitView:
    """The child's skill after their last hand, and a hand for that skill."""
    skill = request.skill or starting_skill(None if request.rules else request.stage or "full-game")
    if showing := request.showing or (request.last.showing if request.last else None):
        skill = skill.after(showing)
    rules, level = skill.grade(grades_of(request.rules) if request.rules else GRADES)

    def at(level: int | None) -> FitView:
        order = DealRequest(rules, level, request.strategy, seed=request.seed)
        return FitView(request.first_fresh(order.hands()), level, skill)

    try:
        return at(level)
    except KryptoError:  # unusual rules, or a strategy, may leave a level empty
        return at(None)
