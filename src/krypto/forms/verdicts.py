"""The referee's verdict, as JSON."""

from dataclasses import dataclass
from typing import Self

from krypto.referee import Reason, Verdict


@dataclass(frozen=True)
class VerdictForm:
    correct: bool
    reason: Reason
    message: str
    span: tuple[int, int] | None
    """Where the fault starts and ends in the answer, counted in Unicode code points."""
    mended: str | None

    @classmethod
    def of(cls, verdict: Verdict) -> Self:
        return cls(verdict.correct, verdict.reason, verdict.message, verdict.span, verdict.mended)
