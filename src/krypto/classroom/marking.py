"""Marking a class's work, and what it shows about the class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from krypto.classroom.hand_ins import HandedIn
from krypto.classroom.homework.link import NUMBERS
from krypto.classroom.judging import Judgement, MarkedAnswer, judge_played, judge_written
from krypto.classroom.marks import MISTAKES, REASON_OF
from krypto.classroom.reading.answers import WrittenPaper
from krypto.classroom.reading.shown import TableRead
from krypto.core.progress import Progress, counted
from krypto.core.puzzle import Puzzle
from krypto.core.wording import say_step
from krypto.referee import Reason
from krypto.solver.sameness import Way, way


@dataclass(frozen=True)
class MarkedPupil:
    name: str
    submission: int
    score: int
    answers: list[MarkedAnswer]
    number: int | None = None
    """This and the rest come from a hand-in code."""
    code: str | None = None
    slips: list[str] = field(default_factory=list)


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
class ClassMarks:
    """The class's figures count first submissions only."""

    pupils: list[MarkedPupil]
    hands: list[HandSummary]
    """The hardest comes first."""
    mistakes: list[MistakeCount]
    """The commonest comes first."""


@dataclass(frozen=True)
class Marks(ClassMarks):
    """A marked file, and its JSON form."""

    notes: list[str]
    reading: TableRead


def mark(
    papers: Sequence[WrittenPaper | HandedIn], reading: TableRead, progress: Progress | None = None
) -> Marks:
    marked = []
    for paper in counted(papers, progress):
        judged = list(judge_paper(paper))
        answers = [each.answer for each in judged]
        pupil = MarkedPupil(paper.name, paper.submission, sum(a.correct for a in answers), answers)
        marked.append((_with_code(pupil, paper) if isinstance(paper, HandedIn) else pupil, judged))
    whole = summarise(marked)
    return Marks(whole.pupils, whole.hands, whole.mistakes, reading.all_notes(), reading)


def summarise(marked: Sequence[tuple[MarkedPupil, list[Judgement]]]) -> ClassMarks:
    first = [(pupil.name, each) for pupil, own in marked if pupil.submission == 1 for each in own]
    by_hand = defaultdict[Puzzle, list[tuple[str, Judgement]]](list)
    for name, judged in first:
        if judged.puzzle:
            by_hand[judged.puzzle].append((name, judged))
    hands = [_summary(puzzle, judged) for puzzle, judged in by_hand.items()]
    return ClassMarks(
        [pupil for pupil, _ in marked],
        sorted(hands, key=lambda hand: hand.right / hand.asked),
        count_mistakes(REASON_OF.get(each.answer.mistake) for _, each in first if each.puzzle),
    )


def count_mistakes(mistakes: Iterable[Reason | None]) -> list[MistakeCount]:
    """The commonest comes first."""
    made = Counter(reason for reason in mistakes if reason in MISTAKES).most_common()
    return [MistakeCount(reason, MISTAKES[reason], count) for reason, count in made if reason]


def judge_paper(paper: WrittenPaper | HandedIn) -> Iterator[Judgement]:
    if isinstance(paper, WrittenPaper):
        return map(judge_written, paper.answers)
    puzzles = paper.homework.set_for(paper.work.number).puzzles
    return (
        judge_played(paper.row, *each) for each in zip(puzzles, paper.work.attempts, strict=True)
    )


def _with_code(pupil: MarkedPupil, paper: HandedIn) -> MarkedPupil:
    number = paper.work.number if paper.work.number in NUMBERS else None
    return replace(
        pupil, number=number, code=paper.code, slips=[say_step(*each) for each in paper.work.slips]
    )


def _summary(puzzle: Puzzle, judged: list[tuple[str, Judgement]]) -> HandSummary:
    methods: dict[Way, Method] = {}
    for name, each in judged:
        if made := each.method:
            methods.setdefault(way(made), Method(made.pretty(), [])).names.append(name)
    right = sum(each.answer.correct for _, each in judged)
    ranked = sorted(methods.values(), key=lambda method: -len(method.names))
    return HandSummary(str(puzzle), puzzle.id, right, len(judged), ranked)
