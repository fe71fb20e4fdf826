"""The referee's two questions: is this answer right, and where has this work got to?"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from krypto.core.errors import KryptoError
from krypto.core.expression import Number
from krypto.core.numbers import checked_cards, checked_number
from krypto.core.rules import STANDARD, Rules
from krypto.referee.claims import claims_impossible
from krypto.referee.heading import without_heading
from krypto.referee.order import in_working_order
from krypto.referee.reader import MAX_ANSWER, TOO_LONG, read, readings
from krypto.referee.reader.characters import plain
from krypto.referee.reader.syntax import Line, Numeral
from krypto.referee.repairs import repair
from krypto.referee.table import Position
from krypto.referee.verdict import Reason, Refusal, Verdict, around, unreadable
from krypto.referee.wording import say, say_all
from krypto.referee.working import Follower, Trail
from krypto.solver import solve

_MOST_READINGS = 16
_NOTATION_NOTE = "Next time, start a new line for each step: = means “is the same as”."


def check(answer: str, cards: Iterable[int], target: int, *, rules: Rules = STANDARD) -> Verdict:
    """Judges an answer: an expression, a list of steps, or a claim that there is none."""
    hand, target = checked_cards(cards), checked_number(target, "The target")
    if len(answer) > MAX_ANSWER:
        return Verdict(Reason.UNREADABLE, TOO_LONG)
    if not plain(answer).text.strip():
        return Verdict(Reason.BLANK, f"Nothing is written yet. Try to make {target}.")
    if claims_impossible(answer):
        return _judge_claim(hand, target, rules)
    follower, texts = Follower(hand, rules), without_heading(answer, hand, target) or [answer]
    refused = []
    for lines in _readings(texts, hand):
        try:
            return _accept(lines, follower, target)
        except Refusal as refusal:
            refused.append((lines, refusal.verdict))
    # No reading is right, so the likeliest one says what is wrong.
    lines = []
    try:
        lines = in_working_order(read(texts[0]), hand)
        if refused and refused[0][0] == lines:
            return _with_repair(refused[0][1], lines, hand, target, rules)
        return _accept(lines, Follower(hand, rules), target)
    except Refusal as refusal:
        return _with_repair(refusal.verdict, lines, hand, target, rules)


def follow(text: str, cards: Iterable[int], *, rules: Rules = STANDARD) -> Position | Verdict:
    """Where unfinished work has got to, or the verdict on the first thing wrong with it."""
    hand = checked_cards(cards)
    follower = Follower(hand, rules)
    for lines in readings(text):
        with suppress(Refusal):
            return follower.trails(lines)[0].position
    try:
        return Follower(hand, rules).trails(read(text))[0].position
    except Refusal as refusal:
        return refusal.verdict


def position_after(text: str, cards: Iterable[int], *, rules: Rules = STANDARD) -> Position:
    """`follow`, for callers to whom faulty steps are bad input."""
    reached = follow(text, cards, rules=rules)
    if isinstance(reached, Verdict):
        raise KryptoError(reached.message)
    return reached


def _judge_claim(cards: tuple[int, ...], target: int, rules: Rules) -> Verdict:
    if solve(cards, target, rules=rules) is None:
        return Verdict(Reason.CORRECT, f"Right! These cards can't make {target}.")
    return Verdict(Reason.SOLVABLE, f"There is a way to make {target}. Keep looking!")


def _readings(texts: list[str], cards: tuple[int, ...]) -> Iterator[list[Line]]:
    every = (lines for text in texts for lines in readings(text, factorials=False))
    for lines in islice(every, _MOST_READINGS):
        yield lines
        if (ordered := in_working_order(lines, cards)) != lines:
            yield ordered


def _accept(lines: list[Line], follower: Follower, target: int) -> Verdict:
    """The verdict on a right answer, or a `Refusal`."""
    cards = follower.cards
    if not lines:
        raise unreadable("I can't find any numbers here. Use numbers, + − × ÷ and brackets.")
    match lines:
        case [[Numeral(value=heading)], _, *_] if heading == target:  # "To make 21: ..."
            lines = lines[1:]
        case [[Numeral(value=alone)]] if alone == target and len(cards) > 1:
            message = f"Show how to make {target} from {say_all(Position.dealt(cards).table)}."
            raise Refusal(Reason.WRONG_CARDS, message, lines[0][0].span)
    found = sorted(follower.trails(lines), key=lambda trail: len(trail.position.table))
    right = [trail for trail in found if [n.value for n in trail.position.table] == [target]]
    if not right:
        raise _unfinished(found[0], lines[-1], target)
    trail = min(right, key=lambda trail: trail.ran_on)
    message = f"Right! That makes {target}." + f" {_NOTATION_NOTE}" * trail.ran_on
    return Verdict(Reason.CORRECT, message, expression=trail.position.table[0])


def _unfinished(trail: Trail, last_line: Line, target: int) -> Refusal:
    """Why true working is not an answer."""
    position = trail.position
    if len(position.table) == 1:
        message = f"That makes {say(position.table[0].value)}, but the target is {target}."
        return Refusal(Reason.WRONG_TOTAL, message, around(*(side.span for side in last_line)))
    left_over = position.without(trail.latest).table
    if unused := [number for number in left_over if isinstance(number, Number)]:
        message = f"You haven't used the {say_all(unused)}. Every card must be used once."
    else:
        message = f"You still have {say_all(position.table)}. Put them together to make {target}."
    return Refusal(Reason.WRONG_CARDS, message)


def _with_repair(
    verdict: Verdict, lines: list[Line], cards: tuple[int, ...], target: int, rules: Rules
) -> Verdict:
    if verdict.reason is Reason.WRONG_CARDS or not (found := repair(lines, cards, target, rules)):
        return verdict
    advice, mended = found
    message = f"{verdict.message} {advice} {mended.pretty()}"
    return replace(verdict, message=message, mended=mended.pretty())
