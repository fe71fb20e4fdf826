"""The referee's two questions: is this answer right, and where has this work got to?

Every game's text takes one path: `readings` makes its senses, each is judged, and `first_sound`
takes the first that is right, or else the most telling mistake.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from krypto.core.position import IllegalStepError, Move, Position
from krypto.core.puzzle import Puzzle
from krypto.core.rules import STANDARD, Rules
from krypto.core.wording import say_all, shortened
from krypto.referee.claims import claims_impossible
from krypto.referee.outcome import outcome
from krypto.referee.ranking import first_sound, most_telling
from krypto.referee.reader import MAX_ANSWER, readings
from krypto.referee.reader.characters import plain
from krypto.referee.reader.syntax import Line, Reading, values
from krypto.referee.repairs import with_repair
from krypto.referee.results import with_results_written
from krypto.referee.solution import SolutionSearch, has_every_card, in_order
from krypto.referee.verdict import MistakeError, Reason, Span, Verdict, unreadable
from krypto.referee.working import Effort
from krypto.solver import solve

Goal = Callable[[Position, Span | None, bool], Verdict]
"""The verdict on true working, as `outcome` gives it for a hand with a target."""

_LONGEST_READ = 200
_STEPS_FOLLOWED = 10
_STEP_ENDS = re.compile(r"\n|;|,|\. |\bthen\b|\Z")
NO_SUMS = "I can't find any sums here. Use numbers, + − × ÷ and brackets."


def check(answer: str, cards: Iterable[int], target: int, *, rules: Rules = STANDARD) -> Verdict:
    """Judges an answer: an expression, a list of steps, or a claim that there is none."""
    return judge(Puzzle(tuple(cards), target, rules), answer)


def judge(puzzle: Puzzle, answer: str = "", moves: Sequence[Move] = ()) -> Verdict:
    """Judges moves, text, or text that carries on from moves. Moves are never read as text."""
    try:
        position = Position.after(puzzle, moves)
        if is_blank(answer):
            blank = f"Nothing is written yet. Try to make {puzzle.target}."
            return outcome(position) if moves else Verdict(Reason.BLANK, blank)
    except IllegalStepError as error:
        return Verdict(Reason(error.fault), str(error))
    except MistakeError as mistake:
        return mistake.verdict
    starts, effort = dict.fromkeys([position, Position.dealt(puzzle)]), Effort()
    verdict = judge_text(
        answer, lambda reading: first_sound(starts, partial(judge_steps, reading, effort))
    )
    if verdict.correct or not claims_impossible(answer):
        return verdict
    if solve(puzzle.cards, puzzle.target, rules=puzzle.rules) is None:
        return Verdict(Reason.CORRECT, f"Right! These cards can't make {puzzle.target}.")
    return Verdict(Reason.SOLVABLE, f"There is a way to make {puzzle.target}. Keep looking!")


def follow(text: str, start: Position) -> Position:
    """Where unfinished work leads, or a `MistakeError` for the first thing wrong with it."""
    effort = Effort()

    def play(reading: Reading) -> Position:
        return in_order(_steps(reading, start), start, effort)[0].position

    return start if is_blank(text) else first_sound(readings(text), play)


def follow_draft(text: str, start: Position) -> Position:
    """Where work that is still being typed has got to: as far as its first steps are sound."""
    ends = [found.start() for found in _STEP_ENDS.finditer(text)][:_STEPS_FOLLOWED]
    for end in reversed(ends):
        with suppress(MistakeError):
            return follow(text[:end], start)
    return start


def is_blank(text: str) -> bool:
    return len(text) <= MAX_ANSWER and not plain(text).text.strip()


def judge_text(
    text: str, judge_reading: Callable[[Reading], Verdict], shouts: bool = True
) -> Verdict:
    try:
        return first_sound(readings(text, shouts=shouts), judge_reading)
    except MistakeError as mistake:
        return mistake.verdict


def judge_steps(reading: Reading, effort: Effort, start: Position, goal: Goal = outcome) -> Verdict:
    """Right if a solution is among the lines. Otherwise they are taken as they are written."""
    lines = _steps(reading, start)
    mistakes = []
    try:
        for trail, places in SolutionSearch(lines, start, effort).finishes():
            used = [lines[place] for place in sorted(places)]
            judge = partial(goal, trail.position, lines[places[-1]].span, trail.ran_on)
            try:
                return saying_what_was_read(judge, used, reading.passed_over or used != lines)
            except MistakeError as mistake:
                if used[-1] is lines[-1]:  # an earlier try is not what the writer stands by
                    mistakes.append(mistake)
    except MistakeError as too_many_steps:
        mistakes.append(too_many_steps)
    if reading.doubt:
        raise reading.doubt
    try:
        return _as_written(lines, start, goal, reading.passed_over)
    except MistakeError as mistake:
        mistakes.insert(0, mistake)
    if len(lines) > 1 and has_every_card(lines[-1], start.puzzle.cards):
        try:  # what is wrong with a whole answer matters more than the plan above it
            _as_written(lines[-1:], start, goal, passed_over=True)
        except MistakeError as mistake:
            mistakes.append(mistake)
    raise most_telling(mistakes)


def _as_written(lines: list[Line], start: Position, goal: Goal, passed_over: bool) -> Verdict:
    def judge() -> Verdict:
        trail = min(in_order(lines, start, Effort()), key=lambda each: len(each.position.table))
        return goal(trail.position, lines[-1].span, trail.ran_on)

    return saying_what_was_read(partial(with_repair, judge, lines, start), lines, passed_over)


def saying_what_was_read(
    judge: Callable[[], Verdict], lines: list[Line], passed_over: bool
) -> Verdict:
    """Judges the lines. If anything else was passed over, a last sentence says what they were."""
    readable = [line for line in lines if not line.mistake]
    if not passed_over or not readable:
        return judge()
    read = shortened(", ".join(map(str, readable)), _LONGEST_READ)
    try:
        verdict = judge()
    except MistakeError as mistake:
        if mistake.verdict.reason is not Reason.UNREADABLE:
            mistake.verdict = mistake.verdict.followed_by(f"I read: {read}.", read=read)
        raise
    return verdict.followed_by(f"I read: {read}.", read=read)


def _steps(reading: Reading, start: Position) -> list[Line]:
    """The lines to play. A lone number is a remark, unless it is all that there is."""
    waiting = [number.value for number in start.table if number in start.steps]
    lines = with_results_written(reading.lines, waiting)
    if steps := [line for line in lines if not line.is_bare]:
        return steps
    names_target = bool(lines) and all(values(side) == [start.target] for side in lines[-1].sides)
    if not lines or (reading.passed_over and not names_target):
        raise reading.doubt or unreadable(NO_SUMS)
    if names_target and not start.finished:
        message = f"Show how to make {start.target} from {say_all(start.table)}."
        raise MistakeError(Reason.WRONG_CARDS, message, lines[-1].span)
    return lines[-1:]
