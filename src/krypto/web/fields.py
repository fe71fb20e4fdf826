"""The checked types that requests are made of."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from krypto.core.errors import LimitError
from krypto.core.puzzle import Puzzle
from krypto.core.rules import PRESETS, Rules
from krypto.forms.verdicts import within_limit

MAX_WEB_CARDS = 6
QUICK_CARDS = 5


def _few_enough(cards: int) -> None:
    if cards > MAX_WEB_CARDS:
        raise LimitError(
            f"In the browser a hand has up to {MAX_WEB_CARDS} cards. The krypto command takes more."
        )


def _web_rules(rules: Rules) -> Rules:
    _few_enough(rules.hand_size)
    return rules


def web_puzzle(puzzle: Puzzle) -> Puzzle:
    _few_enough(len(puzzle.cards))
    return puzzle


def is_quick(puzzle: Puzzle) -> bool:
    return len(puzzle.cards) <= QUICK_CARDS


def deals_quickly(rules: Rules, strategy: str | None = None) -> bool:
    """Other rules may need thousands of tries."""
    return rules in PRESETS.values() and strategy is None


WebRules = Annotated[Rules, AfterValidator(_web_rules)]
AnswerText = Annotated[str, Field(min_length=0), AfterValidator(within_limit)]
ShortText = Annotated[str, Field(max_length=200)]
Level = Annotated[int, Field(ge=1, le=5)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")
