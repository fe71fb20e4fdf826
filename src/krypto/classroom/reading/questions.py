"""Finding the hand in a question, whether it is in words, with an arrow, or a puzzle's ID.

To find none is better than to find the wrong one, since a column with no hand is reported.
"""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress

from krypto.classroom.reading.stated_rules import stated_rules, states_rules
from krypto.classroom.reading.text import without_markup
from krypto.core.errors import KryptoError
from krypto.core.numbers import read_number
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules

_LABEL = (
    r"^\W*(?:(?:q|question|problem|round|day|week|no\.?) ?#?\d+|#\d+"
    r"|(?:hand|puzzle|krypto) ?#?\d+ ?[.:)\-–—](?!\d)|\d+[.)](?!\d)|\d+ [-–—] (?=\d+(?:,| \d)))"
)
_ASIDE = (
    r"\d+ ?(?:points?|pts?|marks?|minutes?|mins?|seconds?|steps?)\b"
    r"|\b(?:all|the|these|each of) \d (?:cards|numbers)\b"
    r"|\b(?:e\.g\.|example)[^)]*\)"
)
_THOUSANDS = r"(?<![\d,])[1-9]\d{0,2}(?:,\d{3}){1,2}(?!,?\d)"
_NOT_WHOLE = r"\d\.\d|(?:^|[ (:])[-−]\d"
_FROM = r"(?:from|using|with|out of|avec|à partir de|con|usando|mit|aus)"
# The surest sign of a target comes first.
_BEFORE_TARGET = (
    r"(?:[→⇒➔➜⟶]|->|=>) ?(?!\d+[ ,]+\d)",
    r"\b(?:target|object|objective|goal)\b(?: card| number| is| of)*\W{0,3}",
    r"\b(?:make|makes|making|get|reach|equals?|hit)\b"
    r"(?: to| the| number| exactly| a| an| total| of)*\W{0,3}",
    # Windows-1252 saves an arrow as a question mark.
    r"(?:=|(?<=\d )\?|(?<=\d)\?(?=\d)) ?(?!\d+[ ,]+\d)",
    # After any other verb, it is the number that the cards are tied to.
    rf"(?<=[^\W\d] )(?=\d+ {_FROM} \D{{0,20}}\d+[ ,;]+\d)",
)
# In "make 2 different sums" and "goal 1: make 15", the first number is no target.
_NOT_A_COUNT = rf"\b(?! (?!(?:{_FROM}|use|out|by|in|and|exactly|cards|numbers|hand)\b)[a-z]|: make)"
_CARDS = r"\d+(?:(?:[ ,、;&|/·\[\]-]|and|or)+\d+)*"
_FEWEST_OFFERED = 3  # cards

KnownRules = Mapping[tuple[tuple[int, ...], int], Rules]
"""The rules of the hands on the teacher's own sheets, by their `cards_and_target`."""


def puzzle_in(text: str, rules: Rules, known: KnownRules | None = None) -> Puzzle | None:
    """`None` if it holds no hand that is sure and within the limits.

    An ID brings its own rules. For any other hand, the question's own words may change `rules`.
    If they say nothing of them, a hand that is `known` keeps its own.
    """
    text = _plain(text)
    for word in re.findall(r"\bk[0-9a-z-]{5,}", text):
        with suppress(KryptoError):
            return Puzzle.from_id(word)
    stated = stated_rules(text, rules)
    hand = _in_words(text, stated) if stated else None
    if hand and known and (own := known.get(hand.cards_and_target)) and not states_rules(text):
        return Puzzle(hand.cards, hand.target, own)
    return hand


def likely_hand(heading: str, rules: Rules) -> str | None:
    """A guess to offer the teacher, where no words say which of a heading's numbers is the target.

    It is the one that stands apart from the cards, or else the last.
    """
    text = _without_asides(_plain(heading))
    *others, cards = sorted(_runs(text), key=len) or [[]]
    if not others and len(cards) == rules.hand_size + 1:
        others = [[cards.pop()]]
    if len(cards) < _FEWEST_OFFERED or [*map(len, others)] != [1] or re.search(_NOT_WHOLE, text):
        return None
    hand = puzzle_in(f"{' '.join(cards)} → {others[0][0]}", rules)
    return str(hand) if hand else None


def has_unclear_rules(text: str, rules: Rules) -> bool:
    """Whether it holds a hand, with words about its rules that cannot be followed."""
    return not puzzle_in(text, rules) and bool(_in_words(_plain(text), rules))


def is_nearly_a_hand(heading: str) -> bool:
    mistyped_id = re.search(r"\bK[0-9][0-9A-Z]{6,}\b", heading)
    return len(re.findall(r"\d+", heading)) > 3 or bool(mistyped_id)


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", without_markup(text[:1000]))
    return " ".join(text.replace("_", " ").lower().split())


def _in_words(text: str, rules: Rules) -> Puzzle | None:
    with suppress(KryptoError):
        return _hand_of(_without_asides(text), rules)
    return None


def _without_asides(text: str) -> str:
    text = re.sub(_ASIDE, ":", re.sub(_LABEL, "", text))
    return re.sub(_THOUSANDS, lambda number: number[0].replace(",", ""), text)


def _runs(text: str) -> list[list[str]]:
    return [re.findall(r"\d+", run) for run in re.findall(_CARDS, text)]


def _hand_of(text: str, rules: Rules) -> Puzzle | None:
    if re.search(_NOT_WHOLE, text):
        return None
    target = rules.target
    for before in _BEFORE_TARGET:
        if found := re.search(before + r"(\d+(?:/\d+)?)" + _NOT_A_COUNT, text):
            target = read_number(found[1])
            text = f"{text[: found.start()]}:{text[found.end() :]}"
            break
    cards = max(_runs(text), key=len, default=[])
    if target is None or len(cards) < 2:
        return None
    return Puzzle(tuple(map(read_number, cards)), target, rules)
