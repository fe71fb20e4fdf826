"""The referee's verdict and the coach's review, as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from krypto.coach.review import review
from krypto.forms.puzzles import ValueForm, value_form
from krypto.referee import Reason, Verdict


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
