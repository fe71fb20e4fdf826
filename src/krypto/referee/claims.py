"""Recognising a claim that the hand cannot be solved."""

import re

from krypto.referee.reader.characters import plain
from krypto.referee.reader.words import word_set

_CANNOT = "(?:cant|cannot|can not|couldnt|could not)"
_CLAIM = (
    r"\b(?:i[mn]poss?[ia]?b(?:le|el|il|al)|[ui]nsol[vu]e?a?ble|unmakeable|unreachable|undoable"
    r"|(?:not|isnt) (?:poss?[ia]ble|solve?able|doable|reachable)"
    r"|(?:no|zero|0|(?:isnt|arent|not|doesnt have|does not have) (?:a|an|any))"
    r" (?:possible |valid )?(?:solutions?|answers?|ways?)"
    rf"|{_CANNOT} be (?:done|solved|made|reached)"
    rf"|(?<!\bi )(?<!\bwe )(?:{_CANNOT}|(?:no one|nobody) can) (?:do|make|solve|get|reach)"
    r"|(?:solution|answer) (?:doesnt|does not) exist|nothing works|no krypto|none"
    r"|(?:sin|no hay|no tiene) solucion|(?:pas de|aucune) solution|unmoglich|keine losung)\b"
)
# Any other word might turn the claim round, as "not" does, or make it a guess.
_FILLER = word_set(
    """
    a actually all am and ans answer are at be can cards checked claim clearly completely
    definitely do done exist exists for from get hand has here i im is it its just krypto make
    numbers of ok one possible problem puzzle reach really say so solution solve sorry sure target
    that thats the there theres these think this those to totally using was we with you
    """
)
_REASON = r"\b(?:because|since|closest|nearest|best|i tried|i (?:can|could) only)\b"


def claims_impossible(text: str) -> bool:
    """Whether the text says that there is no solution. Giving up does not say so."""
    claim = re.split(_REASON, plain(text).text.replace("'", ""), maxsplit=1)[0]
    if "∅" in claim and not any(char.isalnum() for char in claim):
        return True
    if re.search(r"[\d)] *[-+*/] *[\d(]", claim):
        return False
    rest, count = re.subn(_CLAIM, " ", " ".join(re.findall(r"\w+", claim)))
    if count > 1 and not re.search(r"[,.;!\n] *\w", claim):  # "no way it's impossible"
        return False
    return count > 0 and all(word in _FILLER or word.isdecimal() for word in rest.split())
