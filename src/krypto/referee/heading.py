"""The puzzle copied out above the answer, as in `5, 9, 11, 2, 24 → 21`, which is no working."""

import re

from krypto.referee.reader.characters import plain
from krypto.referee.reader.words import CHATTER

_WORDS = "|".join(
    sorted(CHATTER - {"step"} | {"and", "are", "from", "is", "make", "makes", "to", "with"})
)
_FILLER = rf"(?:[\s,;.:=→•!?]|-+>|>|\b(?:{_WORDS})\b)"
_BEFORE = re.compile(rf"{_FILLER}*+(?:(\d+){_FILLER}++)?")
_AFTER = re.compile(rf"\)?{_FILLER}++")
_TARGET = re.compile(rf"(\d+)(?! *(?:[-+*/](?!>)|(?!(?:{_WORDS})\b)[a-z])){_FILLER}++")
_A_STEP = re.compile(r"\d+ and \d+ *(?:=|is|are|makes?) *\d")  # 5 and 2 make 7


def without_heading(answer: str, cards: tuple[int, ...], target: int) -> list[str]:
    """Each way to blank out a heading, likeliest first. The rest keeps its place in the text."""
    source = plain(answer)
    text = source.text
    hand = re.search(rf"\(?\b\d+(?:(?:[ ,;&]|and)++\d+){{{len(cards) - 1}}}", text)
    if len(cards) < 2 or not hand or sorted(map(int, re.findall(r"\d+", hand[0]))) != sorted(cards):
        return []
    before, after = _BEFORE.fullmatch(text, 0, hand.start()), _AFTER.match(text, hand.end())
    if (
        not before
        or before[1] not in (None, str(target))
        or not after
        or _A_STEP.match(text, hand.start())
    ):
        return []
    ends = [after.end()]
    names_target = re.search("[a-z=>→]", after[0])  # or else its number may start the working
    if names_target and (goal := _TARGET.match(text, after.end())) and goal[1] == str(target):
        ends.insert(0, goal.end())
    starts = [source.origins[end] for end in ends if end < len(text)]
    return [answer[start:].rjust(len(answer)) for start in starts]
