"""The mark for one answer, in words for the teacher."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from krypto.classroom import marks
from krypto.classroom.homework.code import MAX_HINTS, HandWork
from krypto.classroom.marks import Mark
from krypto.classroom.reading.answers import Given
from krypto.classroom.reading.table import Date
from krypto.core.expression import Expression
from krypto.core.messages import _, joined, ngettext
from krypto.core.position import IllegalStepError, Position
from krypto.core.puzzle import Puzzle
from krypto.referee import Reason, Verdict, judge

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_SAVED_DATE = (
    rf"(?i)\d\d?[- ]{_MONTH}(?:[- ]\d+)?|{_MONTH}[- ]\d+"
    r"|(?:(?:19|20)\d\d([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d)(?:[ T][\d:]+)?"
)
_SAVED_ERROR = r"#(?:NAME\?|VALUE!|DIV/0!|REF!|NUM!|N/A|ERROR!)"
_HINTS_TAKEN = "", _("Took a hint."), _("Took two hints."), _("Took three hints or more.")
_FAULTS = {
    Reason.WRONG_CARDS: _("Cards not each used once."),
    Reason.UNREADABLE: marks.WORDS[Mark.UNREAD],
}


@dataclass(frozen=True)
class MarkedAnswer:
    row: int
    hand: str
    answer: str
    correct: bool
    reason: Reason
    message: str
    mark: Mark
    mistake: str
    """The letter for what went wrong, even on the way to a right answer."""

    def overruled(self, correct: bool) -> "MarkedAnswer":
        """The reason stays the referee's, unless it would contradict the mark."""
        if correct:
            right = replace(self, correct=True, reason=Reason.CORRECT, mistake=marks.NO_MISTAKE)
            return replace(right, mark=Mark.RULED_RIGHT, message=marks.WORDS[Mark.RULED_RIGHT])
        reason = Reason.WRONG_STEP if self.reason is Reason.CORRECT else self.reason
        wrong = replace(self, correct=False, reason=reason)
        return replace(wrong, mark=Mark.RULED_WRONG, message=marks.WORDS[Mark.RULED_WRONG])


@dataclass(frozen=True)
class Judgement:
    answer: MarkedAnswer
    puzzle: Puzzle | None
    method: Expression | None


def judge_written(given: Given) -> Judgement:
    if not given.puzzle:
        fault = _(
            "The hand in row {row} cannot be read. Check its cards, target or ID.", row=given.row
        )
        return _judgement(given, Verdict(Reason.UNREADABLE, fault), fault)
    verdict, text = _check(given.text, given.puzzle), given.text.strip()
    if isinstance(given.text, Date) or (not verdict.correct and re.fullmatch(_SAVED_DATE, text)):
        spoiled = _("A spreadsheet has turned this answer into a date or a time.")
    elif re.fullmatch(_SAVED_ERROR, text):
        spoiled = _("A spreadsheet has turned this answer into an error.")
    elif text.isdecimal() and verdict.reason is Reason.WRONG_CARDS:
        return _judgement(given, verdict, _("Gave only a number, with no working."))
    else:
        return _judgement(given, verdict, _for_the_teacher(verdict, given.puzzle))
    fault = joined([spoiled, _("Look it up in the form itself.")])
    return _judgement(given, Verdict(Reason.UNREADABLE, fault), fault)


def judge_played(row: int, puzzle: Puzzle, work: HandWork) -> Judgement:
    """A hand of homework. One that was won after looking at a solution does not score."""
    try:
        position = Position.after(puzzle, work.moves)
    except IllegalStepError as error:
        position = error.position
    verdict = judge(puzzle, moves=work.moves)
    begun = position.moves and not position.finished and not verdict.cards_used
    sentences = [
        _("Begun, but not finished.") if begun else _for_the_teacher(verdict, puzzle),
        _HINTS_TAKEN[min(work.hints, MAX_HINTS)],
        _("Looked at a solution, so it does not score.") if work.shown else "",
    ]
    steps = joined(position.working, ", ")
    judged = _judgement(Given(row, puzzle, steps), verdict, joined(sentences))
    answer = judged.answer
    if work.mistake:
        answer = replace(answer, mistake=marks.LETTER_OF[work.mistake])
    elif begun:  # stopping is no mistake
        answer = replace(answer, mistake=marks.NO_MISTAKE)
    if work.shown:  # it counts as not answered by the pupil
        reason = Reason.BLANK if answer.correct else answer.reason
        answer = replace(answer, correct=False, reason=reason, mark=Mark.SHOWN)
    elif work.hints and answer.correct:
        answer = replace(answer, mark=Mark.HINTED)
    return Judgement(answer, puzzle, judged.method if answer.correct else None)


@lru_cache(4096)  # many pupils write the very same thing
def _check(answer: str, puzzle: Puzzle) -> Verdict:
    return judge(puzzle, answer)


def _judgement(given: Given, verdict: Verdict, message: str) -> Judgement:
    letters = {
        Reason.CORRECT: Mark.RIGHT,
        Reason.BLANK: Mark.BLANK,
        Reason.UNREADABLE: Mark.UNREAD,
    }
    answer = MarkedAnswer(
        given.row,
        str(given.puzzle or "?"),
        str(given.text),
        verdict.correct,
        verdict.reason,
        message,
        letters.get(verdict.reason, Mark.WRONG),
        marks.LETTER_OF.get(verdict.reason, marks.NO_MISTAKE),
    )
    return Judgement(answer, given.puzzle, verdict.expression)


def _for_the_teacher(verdict: Verdict, puzzle: Puzzle) -> str:
    """The referee speaks to the child, so its words stand alone only where they are plain facts."""
    read = _("Read as: {working}.", working=verdict.read) if verdict.read else ""
    if used := verdict.cards_used:
        made = ngettext(
            "Made {target} with {used} of the {count} card.",
            "Made {target} with {used} of the {count} cards.",
            len(puzzle.cards),
            target=str(puzzle.target),
            used=used,
        )
        return joined([made, read])
    if verdict.reason in _FAULTS:
        told = _("The pupil would be told: “{message}”", message=verdict.message)
        return joined([_FAULTS[verdict.reason], told])
    return {
        Reason.CORRECT: joined([marks.WORDS[Mark.RIGHT], read]),
        Reason.BLANK: marks.WORDS[Mark.BLANK],
        Reason.SOLVABLE: _("Said that there is no solution, but there is one."),
    }.get(verdict.reason, verdict.message)
