"""Finding the hand in a question, whether it is in words, with an arrow, or a puzzle's ID."""

import re
import unicodedata
from contextlib import suppress

from krypto.core.errors import KryptoError
from krypto.core.numbers import read_number
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules

# Forms add columns of their own beside each question, which repeat its wording.
_NOT_AN_ANSWER = r"^(?:points|feedback) - |\[(?:score|feedback)\]$"
_LABEL = (
    r"^\W*(?:(?:q|question|hand|puzzle|problem|round|krypto|no\.?) ?#?\d+ ?[.:)\-–—]"
    r"|q\d+|question \d+|\d+[.)](?!\d))"
)
_ASIDE = r"\d+ ?(?:points?|pts?|marks?)\b|\b(?:all|the|these|each of) \d (?:cards|numbers)\b"
_TARGET = (
    r"\b(?:target|object|goal)\b(?: card| number| is| of)*\W{0,3}(\d+)",
    r"\b(?:make|makes|making|get|reach|equals?|hit)\b"
    r"(?: to| the| number| exactly| a| an| total| of)*\W{0,3}(\d+)",
    r"(?:[→⇒➔➜⟶=?]|-+>|=>) ?(\d+)",  # Windows-1252 saves an arrow as a question mark
)
_CARDS = r"\d+(?:(?:[ ,;&|/·-]|and)+\d+)*"


def puzzle_in(text: str, rules: Rules) -> Puzzle | None:
    """`None` if it holds no hand. An ID brings its own rules."""
    text = " ".join(unicodedata.normalize("NFKC", text[:1000]).replace("_", " ").lower().split())
    if re.search(_NOT_AN_ANSWER, text):
        return None
    for word in re.findall(r"\bk[0-9a-z-]{5,}", text):
        with suppress(KryptoError):
            return Puzzle.from_id(word)
    text = re.sub(_ASIDE, ":", re.sub(_LABEL, "", text))
    target = rules.target
    for pattern in _TARGET:
        if found := re.search(pattern, text):
            if re.match(r"\.\d", text[found.end() :]):
                return None  # 2.5 is not the target 2
            target = read_number(found[1], "The target")
            text = f"{text[: found.start()]}:{text[found.end() :]}"
            break
    runs = [re.findall(r"\d+", run) for run in re.findall(_CARDS, text)]
    cards = max(runs, key=len, default=[])
    if target is None or len(cards) < 2:
        return None
    return Puzzle(tuple(map(read_number, cards)), target, rules)
