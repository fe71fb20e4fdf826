"""How hard a pupil's hands are, on one scale: four steps with fewer cards, then the five levels."""

from dataclasses import dataclass

from krypto.core.messages import _
from krypto.game.levels import LEVELS, MIDDLE_LEVEL, check_level
from krypto.game.stages import stage_named

_STARTERS = {
    "to-ten": _("Three cards, to 10"),
    "to-twenty": _("Three cards, to 20"),
    "times": _("Three cards, with times"),
    "four-cards": _("Four cards"),
}


@dataclass(frozen=True)
class Placing:
    """Hands of a level, of a stage of the journey, or of any level."""

    level: int | None = None
    stage: str | None = None

    def __post_init__(self) -> None:
        check_level(self.level)
        if self.stage is not None:
            stage_named(self.stage)

    def describe(self) -> str:
        if self.stage:
            return _STARTERS.get(self.stage) or stage_named(self.stage).title
        return _("Level {level}", level=self.level) if self.level else _("Any level")

    def harder(self) -> "Placing | None":
        return next((each for each in SCALE if each._height > self._height), None)

    def easier(self) -> "Placing | None":
        return next((each for each in reversed(SCALE) if each._height < self._height), None)

    @property
    def _height(self) -> int:
        """As the journey measures it. Hands of every level are most like the middle one."""
        if self.stage:
            return stage_named(self.stage).height
        return 520 + 50 * (self.level or MIDDLE_LEVEL)


SCALE = (*(Placing(stage=stage) for stage in _STARTERS), *map(Placing, LEVELS))


@dataclass(frozen=True)
class NamedPlacing:
    placing: Placing
    words: str

    @classmethod
    def of(cls, placing: Placing) -> "NamedPlacing":
        return cls(placing, placing.describe())
