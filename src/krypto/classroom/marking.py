"""Marking a class's answers, and what they show about the class."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache

from krypto.classroom.reading.answers import Given, Papers
from krypto.classroom.reading.table import Date
from krypto.classroom.spreadsheets import Rows
from krypto.core.progress import Progress, counted
from krypto.core.puzzle import Puzzle
from krypto.referee import Reason, Verdict, judge
from krypto.solver.sameness import Way, way

MISTAKES = {
    Reason.BLANK: "No answer",
    Reason.UNREADABLE: "Could not be read",
    Reason.WRONG_CARDS: "Cards not each used once",
    Reason.OPERATION: "A sign that is not allowed",
    Reason.FRACTION: "A fraction",
    Reason.NEGATIVE: "Below zero",
    Reason.DIVIDE_BY_ZERO: "Divided by zero",
    Reason.WRONG_STEP: "A false step",
    Reason.WRONG_TOTAL: "Missed the target",
    Reason.SOLVABLE: "Said it was impossible",
}

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_SAVED_DATE = (
    rf"(?i)\d\d?[- ]{_MONTH}(?:[- ]\d+)?|{_MONTH}[- ]\d+"
    r"|(?:(?:19|20)\d\d([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d)(?:[ T][\d:]+)?"
)
_SAVED_ERROR = r"#(?:NAME\?|VALUE!|DIV/0!|REF!|NUM!|N/A|ERROR!)"


@dataclass(frozen=True)
class MarkedAnswer:
    row: int
    hand: str
    answer: str
    correct: bool
    reason: Reason
    message: str


@dataclass(frozen=True)
class MarkedPupil:
    name: str
    submission: int
    score: int
    answers: list[MarkedAnswer]


@dataclass(frozen=True)
class Method:
    answer: str
    names: list[str]


@dataclass(frozen=True)
class HandSummary:
    hand: str
    id: str
    right: int
    asked: int
    methods: list[Method]
    """The commonest comes first."""


@dataclass(frozen=True)
class MistakeCount:
    reason: Reason
    title: str
    count: int


@dataclass(frozen=True)
class Marks:
    """This is also the JSON form. The class's figures count first submissions only."""

    pupils: list[MarkedPupil]
    hands: list[HandSummary]
    """The hardest comes first."""
    mistakes: list[MistakeCount]
    """The commonest comes first."""
    ignored_columns: list[str]
    notes: list[str]


def mark(papers: Papers, progress: Progress | None = None) -> Marks:
    pupils = []
    by_hand: dict[Puzzle, list[tuple[str, Verdict]]] = defaultdict(list)
    for paper in counted(papers.papers, progress):
        answers = []
        for given in paper.answers:
            verdict, hand = _judge(given), str(given.puzzle or "?")
            answers.append(
                MarkedAnswer(
                    given.row,
                    hand,
                    str(given.text),
                    verdict.correct,
                    verdict.reason,
                    verdict.message,
                )
            )
            if given.puzzle and paper.submission == 1:
                by_hand[given.puzzle].append((paper.name, verdict))
        score = sum(answer.correct for answer in answers)
        pupils.append(MarkedPupil(paper.name, paper.submission, score, answers))
    hands = [_summary(puzzle, verdicts) for puzzle, verdicts in by_hand.items()]
    reasons = Counter(
        v.reason for verdicts in by_hand.values() for _, v in verdicts if not v.correct
    )
    return Marks(
        pupils,
        sorted(hands, key=lambda hand: hand.right / hand.asked),
        [MistakeCount(reason, MISTAKES[reason], count) for reason, count in reasons.most_common()],
        papers.ignored_columns,
        papers.notes,
    )


def _judge(given: Given) -> Verdict:
    if not (puzzle := given.puzzle):
        return Verdict(
            Reason.UNREADABLE,
            f"The hand in row {given.row} cannot be read. Check its cards, target or ID.",
        )
    verdict = _check(given.text, puzzle)
    text = given.text.strip()
    if isinstance(given.text, Date) or (not verdict.correct and re.fullmatch(_SAVED_DATE, text)):
        spoiled = "A spreadsheet has turned this answer into a date or a time."
    elif re.fullmatch(_SAVED_ERROR, text):
        spoiled = "A spreadsheet has turned this answer into an error."
    else:
        return verdict
    return Verdict(Reason.UNREADABLE, f"{spoiled} Look it up in the form itself.")


@lru_cache(4096)  # many pupils write the very same thing
def _check(answer: str, puzzle: Puzzle) -> Verdict:
    return judge(puzzle, answer)


def _summary(puzzle: Puzzle, verdicts: list[tuple[str, Verdict]]) -> HandSummary:
    methods: dict[Way, Method] = {}
    for name, verdict in verdicts:
        if made := verdict.expression:
            methods.setdefault(way(made), Method(made.pretty(), [])).names.append(name)
    right = sum(verdict.correct for _, verdict in verdicts)
    ranked = sorted(methods.values(), key=lambda method: -len(method.names))
    return HandSummary(str(puzzle), puzzle.id, right, len(verdicts), ranked)


def as_sheets(marks: Marks) -> dict[str, Rows]:
    """A CSV holds the sheet of answers alone, so that one has the scores too."""
    pupils, hands = marks.pupils, marks.hands
    return {
        "Marks": [
            ("Name", "Submission", "Score", "Out of"),
            *((p.name, p.submission, p.score, len(p.answers)) for p in pupils),
        ],
        "Answers": [
            ("Name", "Submission", "Score", "Row", "Hand", "Answer", "Mark", "Reason", "Message"),
            *(
                (
                    p.name,
                    p.submission,
                    p.score,
                    a.row,
                    a.hand,
                    a.answer,
                    int(a.correct),
                    a.reason,
                    a.message,
                )
                for p in pupils
                for a in p.answers
            ),
        ],
        "Hands": [
            ("Hand", "ID", "Right", "Asked", "Different methods"),
            *((hand.hand, hand.id, hand.right, hand.asked, len(hand.methods)) for hand in hands),
        ],
        "Mistakes": [
            ("Mistake", "Answers"),
            *((each.title, each.count) for each in marks.mistakes),
        ],
        "Methods": [
            ("Hand", "Method", "Pupils", "Names"),
            *(
                (h.hand, m.answer, len(m.names), ", ".join(m.names))
                for h in hands
                for m in h.methods
            ),
        ],
    }
