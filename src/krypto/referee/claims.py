"""Recognising a claim that the hand cannot be solved."""

import re

from krypto.referee.reader import MAX_ANSWER
from krypto.referee.reader.characters import plain
from krypto.referee.reader.words import word_set

_CANNOT = "(?:cant|cannot|can not|couldnt|could not)"
_SURE = (
    r"i[mn]poss?[ia]?b(?:le|el|il|al|ile)|[ui]nsol[vu]e?a?ble|unmakeable|unreachable|undoable"
    r"|(?:not|isnt) (?:poss?[ia]ble|solve?able|doable|reachable)"
    r"|(?:no|zero|(?:isnt|arent|not|doesnt have|does not have) (?:a|an|any))"
    r" (?:possible |valid |such )?(?:solutions?|ways? (?:to|of|exists)|combinations?"
    r"|(?:expression|equation)s? (?:exists?|can|will|that|which|makes?|equals?|reach\w*))"
    rf"|{_CANNOT} be (?:done|solved|made|reached|obtained|achieved)"
    r"|(?:solution|answer) (?:doesnt|does not) exist|no krypto"
    r"|(?:sin|no hay|no tiene) solucion|(?:pas de|aucune) solution|unmoglich|keine losung"
)
# These mean something else in a longer sentence, as in "none left" and "no way, that was hard".
_ALONE = (
    r"(?:no|zero|0|(?:isnt|arent|not) (?:a|an|any)) (?:possible |valid )?(?:answers?|ways?)"
    r"|0 solutions?"
    rf"|(?:(?:you|it|they|cards|numbers|one) {_CANNOT}|(?:no one|nobody) can)"
    r" (?:do|make|solve|get|reach)"
    rf"|^{_CANNOT} (?:make|get|reach)|nothing works|none"
)
_CLAIM = re.compile(rf"\b(?:({_SURE})|{_ALONE})\b")
_FILLER = word_set(
    """
    a actually all am and ans answer are at be can cards checked claim clearly completely
    definitely do done exist exists for found from get hand has here i im is it its just krypto make
    numbers of ok one possible problem puzzle reach really say so solution solve sorry sure target
    that thats the there theres these think this those to totally using was we with you
    """
)
_TURNS_IT_ROUND = re.compile(
    r"\b(?:not|never|pas|nicht|non|nao|no es|(?:is|was|do|does|did|ca|could|would|have|has)nt"
    r"|if|whether|maybe|perhaps|probably|might|almost|nearly|thought"
    r"|^(?:is|was|are) (?:this|it|that|there|these|they)|seem\w*|look\w*|felt|feels?)\b"
)
_GIVING_UP = re.compile(
    r"\b(?:yet|so far|for me|for us|giv\w+ up|gave up|idk|dunno|not sure|kidding"
    r"|(?:might|may|could|must) be (?:one|a way|a solution))\b"
)
_REASON = r"\b(?:because|since|closest|nearest|best|i (?:can|could) only)\b"


def claims_impossible(text: str) -> bool:
    """Whether the text says that there is no solution. Giving up, or guessing, does not say so."""
    letters = plain(text[:MAX_ANSWER]).text.replace("'", "")
    if "∅" in letters and not any(char.isalnum() for char in letters):
        return True
    if len(text) > MAX_ANSWER or _GIVING_UP.search(letters):
        return False
    has_sums = bool(re.search(r"[\d)] *[-+*/x] *[\d(]", re.split(_REASON, letters)[0]))
    clauses = re.split(rf"[,.;:!?()\n]| - |\bbut\b|{_REASON}", letters)
    return any(_is_claim(" ".join(re.findall(r"\w+", clause)), has_sums) for clause in clauses)


def _is_claim(clause: str, beside_sums: bool) -> bool:
    claims = list(_CLAIM.finditer(clause))
    if len(claims) != 1 or _TURNS_IT_ROUND.search(clause, 0, claims[0].start()):
        return False  # two turn each other round, as in "no way it's impossible"
    others = _CLAIM.sub(" ", clause).split()
    is_alone = not beside_sums and all(word in _FILLER or word.isdecimal() for word in others)
    return bool(claims[0][1]) or is_alone
