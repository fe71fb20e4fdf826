"""The ladder of robots, as it stands for one player. The races themselves are in `racing`."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from krypto.api.operation import Cost, operation
from krypto.core.errors import RequestError
from krypto.core.rules import Rules
from krypto.game.adapting import GRADES, Skill, starting_skill
from krypto.game.computer import Strength
from krypto.game.games import GAMES
from krypto.game.ladder import (
    HANDS_IN_A_RACE,
    HANDS_TO_WIN,
    LADDER,
    Rivalry,
    next_rival,
    rung_named,
)


@dataclass(frozen=True)
class LadderRequest:
    rivalries: dict[str, Rivalry] = field(default_factory=dict)
    skill: Skill | None = None
    """Free play's, which says how high a newcomer to the ladder starts."""
    stage: str | None = None
    """Their place on the journey, which says so if they have no `skill` yet."""


@dataclass(frozen=True)
class RungView:
    name: str
    title: str
    game: str
    """Its hands, in words."""
    rules: Rules
    level: int
    strength: Strength
    rivalry: Rivalry


@dataclass(frozen=True)
class LadderView:
    rungs: list[RungView]
    """From the bottom up."""
    next: str | None
    """The name of the robot to race next, unless all are beaten."""
    beaten: int
    hands: int
    hands_to_win: int


@dataclass(frozen=True)
class RaceFinished:
    robot: str
    hands_won: int
    today: date
    rivalry: Rivalry = field(default_factory=Rivalry)

    def __post_init__(self) -> None:
        if not 0 <= self.hands_won <= HANDS_IN_A_RACE:
            raise RequestError(f"A race has {HANDS_IN_A_RACE} hands.")


@dataclass(frozen=True)
class RaceCounted:
    rivalry: Rivalry
    outcome: Literal["beaten", "beaten-again", "lost"]


@operation("ladder", Cost.INSTANT)
def ladder(request: LadderRequest) -> LadderView:
    skill = request.skill or starting_skill(request.stage)
    rival = next_rival(request.rivalries, skill.grade(GRADES).rules)
    games = {game.rules: game.words for game in GAMES.values()}
    rungs = [
        RungView(
            rung.name,
            rung.name.title(),
            games[rung.rules],
            rung.rules,
            rung.level,
            rung.strength,
            request.rivalries.get(rung.name, Rivalry()),
        )
        for rung in LADDER
    ]
    beaten = sum(rung.rivalry.wins > 0 for rung in rungs)
    return LadderView(rungs, rival.name if rival else None, beaten, HANDS_IN_A_RACE, HANDS_TO_WIN)


@operation("ladder/{robot}/count", Cost.INSTANT)
def count_race(request: RaceFinished) -> RaceCounted:
    """The player's record against a robot, with a race that has just ended."""
    rung_named(request.robot)
    before = request.rivalry
    after = before.after_race(request.hands_won, request.today)
    if after.wins == before.wins:
        return RaceCounted(after, "lost")
    return RaceCounted(after, "beaten-again" if before.wins else "beaten")
