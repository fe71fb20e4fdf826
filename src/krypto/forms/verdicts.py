"""The referee's verdict and the coach's review, as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from krypto.coach.review import review
from krypto.core.errors import LimitError
from krypto.core.puzzle import Puzzle
from krypto.forms.puzzles import ValueForm, value_form
from krypto.referee import MAX_ANSWER, Reason, Verdict, check


@dataclass(frozen=True)
class VerdictForm:
    correct: bool
    reason: Reason
    message: str
    span: tuple[int, int] | None
    """Where the fault starts and ends in the answer, counted in Unicode code points."""
    mended: str | None
    value: ValueForm | None
    """What a right answer makes."""
    pretty: str | None
    """A right answer as one expression."""
    strategies: list[str] = field(default_factory=list)
    praise: list[str] = field(default_factory=list)
    same_as: int | None = None
    """Which of the earlier answers, counting from 0, this one really repeats."""

    @classmethod
    def of(cls, verdict: Verdict, earlier: Sequence[Verdict] = ()) -> Self:
        form = cls.uncoached(verdict)
        if not verdict.expression:
            return form
        seen = review(verdict.expression, [other.expression for other in earlier])
        return replace(
            form, strategies=[*seen.praise], praise=[*seen.praise.values()], same_as=seen.same_as
        )

    @classmethod
    def judge(cls, puzzle: Puzzle, answer: str, earlier: Sequence[str] = ()) -> Self:
        *others, latest = (
            check(text, puzzle.cards, puzzle.target, rules=puzzle.rules)
            for text in (*earlier, answer)
        )
        return cls.of(latest, others)

    @classmethod
    def uncoached(cls, verdict: Verdict) -> Self:
        """For the games with digits, where the card strategies do not apply."""
        made = verdict.expression
        value, pretty = (value_form(made.value), made.pretty()) if made else (None, None)
        return cls(
            verdict.correct,
            verdict.reason,
            verdict.message,
            verdict.span,
            verdict.mended,
            value,
            pretty,
        )


def within_limit(answer: str) -> str:
    """For commands and routes, to which an overlong answer is bad input and not a wrong one."""
    if len(answer) > MAX_ANSWER:
        raise LimitError(f"An answer may have up to {MAX_ANSWER:,} characters.")
    return answer
