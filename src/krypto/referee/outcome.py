"""The verdict on working that is true and legal."""

from krypto.core.expression import Number
from krypto.core.position import Position
from krypto.core.wording import say, say_all, say_near_miss
from krypto.referee.verdict import MistakeError, Reason, Span, Verdict

_NOTATION_NOTE = "Next time, start a new line for each step: = means “is the same as”."


def outcome(position: Position, span: Span | None = None, ran_on: bool = False) -> Verdict:
    """Right if only the target is left, or else a `MistakeError`. `span` is the last line's."""
    target = position.target
    if position.values == (target,):
        sentences = [f"Right! That makes {target}.", *[_NOTATION_NOTE] * ran_on]
        return Verdict(Reason.CORRECT, " ".join(sentences), expression=position.table[0])
    if position.finished:
        message = f"That makes {say(position.values[0])}, but the target is {target}."
        raise MistakeError(Reason.WRONG_TOTAL, message, span)
    raise _near_miss(position) or _unfinished(position)


def _near_miss(position: Position) -> MistakeError | None:
    if not (best := position.near_miss):
        return None
    others = [Number(card) for n in position.table if n is not best for card in n.numbers()]
    dare = say_near_miss(best, len(position.puzzle.cards))
    message = f"{dare} To win, use the {say_all(others)} too."
    return MistakeError(Reason.WRONG_CARDS, message, cards_used=len(best.numbers()))


def _unfinished(position: Position) -> MistakeError:
    table, target = position.table, position.target
    if unused := [number for number in table if isinstance(number, Number)]:
        message = f"You haven't used the {say_all(unused)}. Every card must be used once."
    else:
        message = f"You still have {say_all(table)}. Put them together to make {target}."
    return MistakeError(Reason.WRONG_CARDS, message)
