"""Four fours: make as many whole numbers as you can from the same few digits."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from krypto.core.errors import KryptoError, LimitError, quoted
from krypto.core.expression import Expression, Operation, tidy
from krypto.core.numbers import MAX_CARDS
from krypto.core.position import Position
from krypto.core.puzzle import Puzzle
from krypto.core.rules import PRESETS
from krypto.core.wording import listed, say
from krypto.referee import Reason, Verdict, follow
from krypto.referee.reader import syntax
from krypto.referee.verdict import MistakeError
from krypto.variations.judging import confirm, judge_reading, only_line, work_out
from krypto.variations.recipes import Recipes, build
from krypto.variations.rules import DigitRules

MAX_UP_TO = 10_000
FOURS_RULES = DigitRules(PRESETS["open"])


@dataclass(frozen=True)
class Coverage:
    expressions: dict[int, Expression]
    missing: list[int]
    complete: bool
    """Whether the search tried everything, so that what is missing cannot be made."""


@dataclass(frozen=True)
class Fours:
    digits: str = "4444"
    rules: DigitRules = FOURS_RULES

    def __post_init__(self) -> None:
        if not re.fullmatch(f"[0-9]{{1,{MAX_CARDS}}}", self.digits):
            raise KryptoError(f"Give from 1 to {MAX_CARDS} digits, not {quoted(self.digits)}.")

    def coverage(self, up_to: int = 100) -> Coverage:
        """The simplest way to make each whole number from 0."""
        if not 0 <= up_to <= MAX_UP_TO:
            raise LimitError(f"The numbers can go up to {MAX_UP_TO:,}.")
        made, complete = _search(self)
        numbers = range(up_to + 1)
        found = {number: made[number] for number in numbers if number in made}
        return Coverage(found, [number for number in numbers if number not in made], complete)

    def check(self, answer: str) -> Verdict:
        """Right if it is legal and makes a whole number. `expression.value` says which."""
        if not self.rules.in_order:  # the main game's referee can follow plain steps
            hand = Puzzle(tuple(map(int, self.digits)), 0, self.rules.steps)
            with suppress(MistakeError):
                position = follow(answer, Position.dealt(hand))
                if position.finished and position.steps:
                    return _outcome(position.table[0])
        return judge_reading(answer, self.rules, self._judge)

    def hints(self, number: int) -> list[str]:
        """Hints towards the number, gentlest first."""
        coverage = self.coverage(number)
        if not (found := coverage.expressions.get(number)):
            if coverage.complete:
                return [f"{number} can't be made under these rules."]
            return [f"No way to make {number} was found under these rules."]
        signs = [sign for sign in "+−×÷^√!." if sign in found.pretty()]
        tools = ["a decimal point" if sign == "." else sign for sign in signs]
        hints = [f"One way uses {listed(tools)}." if tools else "It needs no sign at all."]
        if isinstance(found, Operation):
            hints.append(f"Its last step is {found.write_step(pretty=True)}.")
        return [*hints, f"{number} = {found.pretty()}"]

    def _judge(self, lines: list[syntax.Line]) -> Verdict:
        sides = sorted(only_line(lines), key=lambda side: isinstance(side, syntax.Numeral))
        (made,) = work_out(sides[:1], self.digits, self.rules)
        confirm(made, sides[1:])
        return _outcome(made)


def _outcome(made: Expression) -> Verdict:
    if isinstance(made.value, int) and made.value >= 0:
        return Verdict(Reason.CORRECT, f"Right! That makes {say(made.value)}.", expression=made)
    message = f"That makes {say(made.value)}. Aim for a whole number: 0, 1, 2, 3 and so on."
    return Verdict(Reason.WRONG_TOTAL, message)


@lru_cache(8)
def _search(game: Fours) -> tuple[dict[int, Expression], bool]:
    recipes = Recipes(game.digits, game.rules)
    made = {
        top: build(recipe) if game.rules.in_order else tidy(build(recipe))
        for (top, bottom), recipe in recipes.table(recipes.digits).items()
        if bottom == 1 and 0 <= top <= MAX_UP_TO
    }
    return made, recipes.complete
