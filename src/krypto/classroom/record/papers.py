"""One piece of work in full: each paper's answers in words, and what they show about the class."""

from dataclasses import dataclass, replace

from krypto.classroom.homework.code import HandIn, read_code, tag_in
from krypto.classroom.homework.link import Homework
from krypto.classroom.homework.packing import is_sealed
from krypto.classroom.judging import Judgement, MarkedAnswer, judge_played, judge_written
from krypto.classroom.marking import ClassMarks, MarkedPupil, summarise
from krypto.classroom.marks import LETTER_OF, NO_MISTAKE, WORDS, Mark
from krypto.classroom.reading.answers import Given
from krypto.classroom.record.model import KeptAnswer, Paper, Record, Work
from krypto.classroom.record.names import Matcher, labels
from krypto.classroom.record.results import Result, results_by_work
from krypto.core.messages import _
from krypto.core.puzzle import Puzzle
from krypto.referee import Reason


@dataclass(frozen=True)
class AnswerView:
    hand: str
    text: str
    message: str
    is_right: bool
    is_unread: bool


@dataclass(frozen=True)
class PaperView:
    id: str
    name: str
    """The one that is on it."""
    label: str
    """Its pupil's name, or else the best that there is."""
    pupil: str | None
    suggested: list[str]
    counts: bool
    left_out: bool
    score: int
    answers: list[AnswerView]
    slips: tuple[str, ...]


@dataclass(frozen=True)
class MarkedWork:
    papers: list[PaperView]
    marks: ClassMarks
    """Of the papers that count."""


def marked_work(record: Record, work: Work) -> MarkedWork:
    matcher, names = Matcher(record), labels(record)
    homework = Homework.from_link(work.homework) if work.homework else None
    views, counting = [], []
    for place, result in enumerate(results_by_work(record)[work.id], 1):
        paper, judged = result.paper, _with_rulings(result, judgements(result.paper, homework))
        label = names.get(paper.pupil or "") or paper.name or _unnamed(paper, place)
        answers = [each.answer for each in judged]
        views.append(
            PaperView(
                paper.id,
                paper.name,
                label,
                paper.pupil if paper.pupil in names else None,
                [] if paper.pupil else matcher.suggestions(paper),
                result.counts,
                result.left_out,
                result.score,
                [_view(answer) for answer in answers],
                paper.slips,
            )
        )
        if result.counts:
            counting.append((MarkedPupil(label, 1, result.score, answers), judged))
    marks = summarise(counting)
    # Without the hands that were solved, every other would seem to have been missed by all.
    solved = (each for _pupil, own in counting for each in own if each.answer.mark is Mark.RIGHT)
    return MarkedWork(views, marks if all(e.puzzle for e in solved) else replace(marks, hands=[]))


def _unnamed(paper: Paper, place: int) -> str:
    # Translators: a paper is what one pupil handed in.
    return (
        _("No name, row {row}", row=paper.row) if paper.row else _("Paper {number}", number=place)
    )


def judgements(paper: Paper, homework: Homework | None) -> list[Judgement]:
    """The paper's marks as they were given, with the referee's words wherever it still agrees."""
    again = _played_again(paper, homework) or [_judged_again(a, paper.row) for a in paper.answers]
    return [
        _as_given(answer, judged, paper.row, place)
        for place, (answer, judged) in enumerate(zip(paper.answers, again, strict=True), 1)
    ]


def hand_in_of(paper: Paper, homework: Homework) -> HandIn | None:
    """What the paper's code holds, or `None` if it has no code that fits it.

    A code that was spoiled in a backup costs the pupil's steps, and none of their marks.
    """
    if not (paper.code and is_sealed(paper.code) and tag_in(paper.code) == homework.tag):
        return None
    work = read_code(homework, paper.code)
    return work if len(work.attempts) == len(paper.answers) else None


def _played_again(paper: Paper, homework: Homework | None) -> list[Judgement | None] | None:
    """A judgement of each hand in the paper's code, if it has one."""
    if not (homework and (work := hand_in_of(paper, homework))):
        return None
    played = zip(homework.set_for(work.number).puzzles, work.attempts, strict=True)
    return [judge_played(paper.row, *each) for each in played]


def _judged_again(answer: KeptAnswer, row: int) -> Judgement | None:
    puzzle = Puzzle.from_id(answer.hand) if answer.hand else None
    return None if answer.text is None else judge_written(Given(row, puzzle, answer.text))


def _as_given(answer: KeptAnswer, judged: Judgement | None, row: int, place: int) -> Judgement:
    mistake = LETTER_OF.get(answer.mistake or Reason.CORRECT, NO_MISTAKE)
    if judged and (judged.answer.mark, judged.answer.mistake) == (answer.mark, mistake):
        return judged
    is_right = answer.mark.is_right
    plain = MarkedAnswer(
        row,
        judged.answer.hand if judged else _("Hand {number}", number=place),
        judged.answer.answer if judged else "",
        is_right,
        Reason.CORRECT if is_right else answer.mistake or Reason.BLANK,
        WORDS[answer.mark],
        answer.mark,
        mistake,
    )
    return Judgement(plain, judged.puzzle if judged else None, None)


def _with_rulings(result: Result, judged: list[Judgement]) -> list[Judgement]:
    return [
        replace(each, answer=each.answer.overruled(answer.mark.is_right), method=None)
        if answer.mark in (Mark.RULED_RIGHT, Mark.RULED_WRONG)
        else each
        for answer, each in zip(result.answers, judged, strict=False)
    ]


def _view(answer: MarkedAnswer) -> AnswerView:
    is_unread = answer.mark is Mark.UNREAD
    return AnswerView(answer.hand, answer.answer, answer.message, answer.correct, is_unread)
