"""The letters that a class's record keeps for each hand. Stored classes depend on them."""

from krypto.referee import Reason

RIGHT, HINTED, SHOWN, WRONG, BLANK, UNREAD = "RHSW-?"
RULED_RIGHT, RULED_WRONG = "rw"  # by the teacher
UNAIDED = RIGHT + RULED_RIGHT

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
LETTER_OF = dict(zip(MISTAKES, "bucofnzsti", strict=True))
NO_MISTAKE = "."
