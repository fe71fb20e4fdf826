"""What the referee takes over an ordinary answer, and over the worst text that fits."""

from itertools import product
from random import Random

from benchmarks.measure import cpu_seconds, heading, row
from fuzz.referee import Case, right_answer
from fuzz.referee_model import Game
from krypto import Rules, check
from krypto.referee import MAX_ANSWER

_PIECES = (
    *("1", "1 ", "1+", "1=", "(", "(1", "(1)", "(a)", "1*1=", "1*1,", "1*1=1\n", "1/2/", "1. "),
    *("1,000", "1,1", ".1", "a ", "one ", "it ", "add 1 ", "1! ", "1 - ", "a 1 ", "1/1+1/2-1="),
    *("1*1*1*1*1*1*1*1=", "1*1*1*1*1*1*1*1\n", "1+2=3 ", "1-2=-1, ", "3+4 so 5*6 ", "½", "∛"),
)
_HANDS = [1] * 8, [1, 2, 3, 4, 5, 6, 1, 2], [1, 1, 2, 2, 3]


def main() -> None:
    random = Random(1)
    ordinary = [right_answer(random, prose=True) for _ in range(1000)]
    usual = cpu_seconds(_judge, ordinary) / len(ordinary)
    contrived = _contrived()
    slowest = sorted(contrived, key=lambda case: cpu_seconds(_judge, [case]))[-20:]
    worst, text = max((_best_of_five(case), case.text) for case in slowest)
    heading("text", "cost", "ratio")
    row("a right answer among prose, the mean of 1,000", f"{usual * 1000:.1f} ms", "1")
    name = f"the slowest of {len(contrived):,} contrived texts: {text[:16]!r}…"
    row(name, f"{worst * 1000:.0f} ms", f"{worst / usual:.0f}")


def _contrived() -> list[Case]:
    """Shorter texts are tried too, since the longest may be refused unread."""
    texts = [
        piece * (length // len(piece))
        for piece, length in product(_PIECES, (100, 200, 400, 800, 1300, MAX_ANSWER))
    ]
    return [
        Case(text, Game(cards, 9, "+-*/", is_open, is_open), right=False)
        for text, cards, is_open in product(texts, _HANDS, (False, True))
    ]


def _best_of_five(case: Case) -> float:
    return min(cpu_seconds(_judge, [case]) for _ in range(5))


def _judge(case: Case) -> None:
    game = case.game
    rules = Rules(game.operations, game.fractions, game.negatives)
    check(case.text, game.cards, game.target, rules=rules)
