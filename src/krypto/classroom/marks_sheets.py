"""Marks, and a class's term, as the sheets of a workbook."""

from krypto.classroom.days import in_figures
from krypto.classroom.marking import ClassMarks
from krypto.classroom.marks import Mark
from krypto.classroom.record.term import ClassView, PupilView, Week
from krypto.classroom.spreadsheets import Rows
from krypto.core.messages import _, joined, pgettext


def as_sheets(marks: ClassMarks) -> dict[str, Rows]:
    """A CSV holds the sheet of answers alone, so that one has the scores too."""
    pupils, hands = marks.pupils, marks.hands
    # Translators: a workbook's tab has up to 31 letters, and none of []:*?/
    return {
        pgettext("workbook tab", "Marks"): [
            (
                pgettext("column", "Name"),
                pgettext("column", "Submission"),
                pgettext("column", "Score"),
                pgettext("column", "Out of"),
            ),
            *((p.name, p.submission, p.score, len(p.answers)) for p in pupils),
        ],
        pgettext("workbook tab", "Answers"): [
            (
                pgettext("column", "Name"),
                pgettext("column", "Submission"),
                pgettext("column", "Score"),
                pgettext("column", "Row"),
                pgettext("column", "Hand"),
                pgettext("column", "Answer"),
                pgettext("column", "Mark"),
                pgettext("column", "Reason"),
                pgettext("column", "Message"),
            ),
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
        pgettext("workbook tab", "To look at"): [
            (
                pgettext("column", "Name"),
                pgettext("column", "Row"),
                pgettext("column", "Hand"),
                pgettext("column", "Answer"),
            ),
            *(
                (p.name, a.row, a.hand, a.answer)
                for p in pupils
                for a in p.answers
                if a.mark == Mark.UNREAD
            ),
        ],
        pgettext("workbook tab", "Hands"): [
            (
                pgettext("column", "Hand"),
                "ID",
                pgettext("column", "Right"),
                pgettext("column", "Asked"),
                pgettext("column", "Different methods"),
            ),
            *((hand.hand, hand.id, hand.right, hand.asked, len(hand.methods)) for hand in hands),
        ],
        pgettext("workbook tab", "Mistakes"): [
            (pgettext("column", "Mistake"), pgettext("column", "Answers")),
            *((each.title, each.count) for each in marks.mistakes),
        ],
        pgettext("workbook tab", "Methods"): [
            (
                pgettext("column", "Hand"),
                pgettext("column", "Method"),
                pgettext("column", "Pupils"),
                pgettext("column", "Names"),
            ),
            *(
                (h.hand, joined([m.answer]), len(m.names), ", ".join(m.names))
                for h in hands
                for m in h.methods
            ),
        ],
    }


def term_sheets(view: ClassView) -> dict[str, Rows]:
    weeks = (_("Week of {day}", day=in_figures(monday)) for monday in view.mondays)
    return {
        pgettext("workbook tab", "Term"): [
            (
                pgettext("column", "Pupil"),
                pgettext("column", "Level"),
                pgettext("column", "Right"),
                pgettext("column", "Out of"),
                pgettext("column", "Not handed in"),
                *weeks,
            ),
            *map(_term_row, view.pupils),
        ],
        pgettext("workbook tab", "Needs"): [
            (
                pgettext("column", "Pupil"),
                pgettext("column", "Stuck"),
                pgettext("column", "Lately"),
                pgettext("column", "Trouble with"),
                pgettext("column", "Suggested move"),
            ),
            *map(_needs_row, view.pupils),
        ],
    }


def _term_row(pupil: PupilView) -> tuple[str | int, ...]:
    right = sum(week.right for week in pupil.weeks)
    asked = sum(week.asked for week in pupil.weeks)
    missing = sum(week.missing for week in pupil.weeks)
    return pupil.label, pupil.placed.words, right, asked, missing, *map(_in_words, pupil.weeks)


def _needs_row(pupil: PupilView) -> tuple[str, ...]:
    advice = pupil.advice
    move = advice.move.words if advice.move else ""
    stuck = _("Yes") if advice.stuck else ""
    return pupil.label, stuck, advice.evidence or "", joined(advice.troubles, ". "), move


def _in_words(week: Week) -> str:
    if not week.asked:
        return pgettext("nothing handed in", "None") if week.missing else ""
    score = {"right": week.right, "asked": week.asked}
    if week.missing:
        return _("{right} of {asked}, and {missing} not handed in", **score, missing=week.missing)
    return _("{right} of {asked}", **score)
