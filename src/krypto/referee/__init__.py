"""Reading answers as people type them, and judging them."""

from krypto.referee.judge import check, follow, position_after
from krypto.referee.reader import MAX_ANSWER
from krypto.referee.table import Position
from krypto.referee.verdict import Reason, Verdict

__all__ = ["MAX_ANSWER", "Position", "Reason", "Verdict", "check", "follow", "position_after"]
