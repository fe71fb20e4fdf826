"""The referee's two questions: is this answer right, and where has this work got to?"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from krypto.core.expression import Number
from krypto.core.position import IllegalStepError, Move, Position
from krypto.core.puzzle import Puzzle
from krypto.core.rules import STANDARD, Rules
from krypto.core.wording import say, say_all
from krypto.referee.claims import claims_impossible
from krypto.referee.heading import without_heading
from krypto.referee.order import in_working_order
from krypto.referee.reader import MAX_ANSWER, TOO_LONG, read, readings
from krypto.referee.reader.characters import plain
from krypto.referee.reader.syntax import Line, Numeral
from krypto.referee.repairs import with_repair
from krypto.referee.verdict import MistakeError, Reason, Span, Verdict, around
from krypto.referee.working import Follower, Trail
from krypto.solver import solve

_MOST_READINGS = 16
_NOTATION_NOTE = "Next time, start a new line for each step: = means “is the same as”."


def check(answer: str, cards: Iterable[int], target: int, *, rules: Rules = STANDARD) -> Verdict:
    """Judges an answer: an expression, a list of steps, or a claim that there is none."""
    return judge(Puzzle(tuple(cards), target, rules), answer)


def judge(puzzle: Puzzle, answer: str = "", moves: Sequence[Move] = ()) -> Verdict:
    """Judges moves, text, or text that carries on from moves. Moves are never read as text."""
    try:
        position = Position.after(puzzle, moves)
    except IllegalStepError as error:
        return Verdict(Reason(error.fault), str(error))
    if len(answer) > MAX_ANSWER:
        return Verdict(Reason.UNREADABLE, TOO_LONG)
    if claims_impossible(answer):
        return _judge_claim(puzzle)
    if plain(answer).text.strip():
        verdict = _judge_text(answer, position)
        if moves and not verdict.correct and (afresh := judge(puzzle, answer)).correct:
            return afresh
        return verdict
    if not moves:
        return Verdict(Reason.BLANK, f"Nothing is written yet. Try to make {puzzle.target}.")
    return _outcome(Trail(position, position.steps[-1]))


def follow(text: str, start: Position) -> Position:
    """Where unfinished work leads, or a `MistakeError` for the first thing wrong with it."""
    follower = Follower(start)
    for lines in readings(text):
        with suppress(MistakeError):
            return follower.trails(lines)[0].position
    return Follower(start).trails(read(text))[0].position


def _judge_claim(puzzle: Puzzle) -> Verdict:
    if solve(puzzle.cards, puzzle.target, rules=puzzle.rules) is None:
        return Verdict(Reason.CORRECT, f"Right! These cards can't make {puzzle.target}.")
    return Verdict(Reason.SOLVABLE, f"There is a way to make {puzzle.target}. Keep looking!")


def _judge_text(answer: str, start: Position) -> Verdict:
    puzzle, follower = start.puzzle, Follower(start)
    texts = without_heading(answer, puzzle.cards, puzzle.target) or [answer]
    judged = []
    for lines in _readings(texts, puzzle.cards):
        if (verdict := _judge_lines(lines, follower)).correct:
            return verdict
        judged.append((lines, verdict))
    # No reading is right, so the likeliest one says what is wrong.
    try:
        lines = in_working_order(read(texts[0]), puzzle.cards)
    except MistakeError as mistake:
        return mistake.verdict
    known = judged and judged[0][0] == lines
    verdict = judged[0][1] if known else _judge_lines(lines, Follower(start))
    if verdict.reason in (Reason.CORRECT, Reason.WRONG_CARDS):
        return verdict
    return with_repair(verdict, lines, puzzle)


def _readings(texts: list[str], cards: tuple[int, ...]) -> Iterator[list[Line]]:
    every = (lines for text in texts for lines in readings(text, factorials=False))
    for lines in islice(every, _MOST_READINGS):
        yield lines
        if (ordered := in_working_order(lines, cards)) != lines:
            yield ordered


def _judge_lines(lines: list[Line], follower: Follower) -> Verdict:
    start, target = follower.start, follower.start.target
    match lines:
        case []:
            message = "I can't find any numbers here. Use numbers, + − × ÷ and brackets."
            return Verdict(Reason.UNREADABLE, message)
        case [[Numeral(value=heading)], _, *_] if heading == target:  # "To make 21: ..."
            lines = lines[1:]
        case [[Numeral(value=alone)]] if alone == target and not start.finished:
            message = f"Show how to make {target} from {say_all(start.table)}."
            return Verdict(Reason.WRONG_CARDS, message, lines[0][0].span)
    try:
        found = follower.trails(lines)
    except MistakeError as mistake:
        return mistake.verdict
    right = [trail for trail in found if trail.position.values == (target,)]
    if right:
        return _outcome(min(right, key=lambda trail: trail.ran_on))
    furthest = min(found, key=lambda trail: len(trail.position.table))
    return _outcome(furthest, around(*(side.span for side in lines[-1])))


def _outcome(trail: Trail, last_line: Span | None = None) -> Verdict:
    """The verdict on working that is true and legal."""
    position, target = trail.position, trail.position.target
    if position.values == (target,):
        sentences = [f"Right! That makes {target}.", *[_NOTATION_NOTE] * trail.ran_on]
        return Verdict(Reason.CORRECT, " ".join(sentences), expression=position.table[0])
    if position.finished:
        message = f"That makes {say(position.values[0])}, but the target is {target}."
        return Verdict(Reason.WRONG_TOTAL, message, last_line)
    unused = [number for number in position.table if isinstance(number, Number)]
    if trail.latest in unused:
        unused.remove(trail.latest)
    if unused:
        message = f"You haven't used the {say_all(unused)}. Every card must be used once."
    else:
        message = f"You still have {say_all(position.table)}. Put them together to make {target}."
    return Verdict(Reason.WRONG_CARDS, message)
