"""The referee's verdict and the coach's review, as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from krypto.coach.review import Review, review
from krypto.referee import Reason, Verdict


@dataclass(frozen=True)
class VerdictForm:
    correct: bool
    reason: Reason
    message: str
    span: tuple[int, int] | None
    """Where the fault starts and ends in the answer, counted in Unicode code points."""
    mended: str | None
    strategies: list[str]
    """The strategies that a right answer used."""
    praise: list[str]
    same_as: int | None
    """Which of the earlier answers, counting from 0, this one really repeats."""

    @classmethod
    def of(cls, verdict: Verdict, earlier: Sequence[Verdict] = ()) -> Self:
        coached = Review({}, None)
        if verdict.expression:
            coached = review(verdict.expression, [other.expression for other in earlier])
        return cls(
            verdict.correct,
            verdict.reason,
            verdict.message,
            verdict.span,
            verdict.mended,
            list(coached.praise),
            list(coached.praise.values()),
            coached.same_as,
        )
