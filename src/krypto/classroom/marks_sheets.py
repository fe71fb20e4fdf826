"""Marks as the sheets of a workbook."""

from krypto.classroom.marking import Marks
from krypto.classroom.marks import UNREAD
from krypto.classroom.spreadsheets import Rows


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
        "To look at": [
            ("Name", "Row", "Hand", "Answer"),
            *(
                (p.name, a.row, a.hand, a.answer)
                for p in pupils
                for a in p.answers
                if a.mark == UNREAD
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
