"""What each word means in one answer.

A word that only one language has is read wherever it stands, so languages may be mixed. One that
they share, such as "once" or "reste", is read in the language that most of the answer is in.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from krypto.core.numbers import Value
from krypto.core.operations import OPERATIONS
from krypto.referee.lexicons import LEXICONS, Lexicon, Role


class Meaning(NamedTuple):
    kind: str
    """That of its `Token`."""
    value: Value = 0
    roles: frozenset[Role] = frozenset()


_UNKNOWN = Meaning("unknown")
_KINDS = {role: role.value for role in Role if not role.value.isidentifier()}
_KINDS |= {Role.REMAINDER: "mod", Role.SQUARED: "raised", Role.CUBED: "raised"}
_KINDS |= dict.fromkeys(
    [Role.FILLER, Role.CONJUNCTION, Role.ANSWER, Role.ARTICLE, Role.PARTICLE], "filler"
)
_LONGEST_TABLE = 20
_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?")
_DRAWN_OUT = re.compile(r"([a-z])\1(?:\1+|$)")


@cache
def _of_roles(roles: frozenset[Role]) -> Meaning:
    kind = next((kind for role, kind in _KINDS.items() if role in roles), "word")
    return Meaning(kind, 3 if Role.CUBED in roles else 2 if Role.SQUARED in roles else 0, roles)


def _meanings(lexicon: Lexicon) -> dict[str, Meaning]:
    roles, numbers, none = lexicon.roles(), lexicon.numbers.items(), frozenset[Role]()
    return {
        **{
            word + ending: Meaning("plural", value)
            for ending in lexicon.plural_endings
            for word, value in numbers
        },
        **{
            word + ending: Meaning("plural", value, frozenset([Role.TIMES]))
            for ending in lexicon.times_endings
            for word, value in numbers
            if value <= _LONGEST_TABLE
        },
        **{phrase: _of_roles(each) for phrase, each in roles.items()},
        **{
            word: Meaning("number", value, roles[word] & {Role.ARTICLE} if word in roles else none)
            for word, value in numbers
        },
    }


_MEANINGS = [_meanings(lexicon) for lexicon in LEXICONS]
_LOOK_ALIKES = [frozenset(lexicon.look_alikes.split()) for lexicon in LEXICONS]
_WORDS = [
    frozenset(" ".join(meanings).split()) - look_alikes
    for meanings, look_alikes in zip(_MEANINGS, _LOOK_ALIKES, strict=True)
]
"""The words that show an answer to be in each language."""


def _phrase_starts() -> set[str]:
    starts: set[str] = set()
    for meanings in _MEANINGS:
        for phrase in meanings:
            while (phrase := phrase.rpartition(" ")[0]) and phrase not in starts:
                starts.add(phrase)
    return starts


def _merged(meanings: Iterable[Meaning]) -> Meaning:
    return _of_roles(frozenset().union(*(meaning.roles for meaning in meanings)))


PHRASE_STARTS = _phrase_starts()
_WEAK_SIGNS = {
    phrase: _merged(each[phrase] for each in _MEANINGS if phrase in each)
    for meanings in _MEANINGS
    for phrase, (kind, _, roles) in meanings.items()
    if kind in OPERATIONS and Role.WEAK in roles
}
"""Such as "mal". They keep every language's sense, as the numbers beside them show which holds."""


class Glossary:
    def __init__(self, text: str) -> None:
        self._text = text

    def meaning(self, phrase: str) -> Meaning:
        if phrase == "x":
            return Meaning("*")
        if phrase in _WEAK_SIGNS:
            return _WEAK_SIGNS[phrase]
        for rank, languages in enumerate(self._ranks):
            knowing = [each for each in languages if phrase in _MEANINGS[each]]
            if not rank and len(knowing) == 1:
                return _MEANINGS[knowing[0]][phrase]
            if found := [
                _MEANINGS[each][phrase] for each in knowing if phrase not in _LOOK_ALIKES[each]
            ]:
                return found[0] if len(set(found)) == 1 else _merged(found)
        return self._drawn_out(phrase)

    def knows(self, phrase: str) -> bool:
        return self.meaning(phrase) is not _UNKNOWN

    def _drawn_out(self, phrase: str) -> Meaning:
        """A word such as "nooo" or "wrongg" may take a sum back, but is no number or sign."""
        for usual in _DRAWN_OUT.sub(r"\1", phrase), _DRAWN_OUT.sub(r"\1\1", phrase):
            if usual != phrase and (meaning := self.meaning(usual)).kind == "word":
                return meaning
        return _UNKNOWN

    @property
    def lexicon(self) -> Lexicon:
        """That of the language which most of the answer is in."""
        return LEXICONS[self._ranks[0][0]]

    @cached_property
    def _ranks(self) -> list[list[int]]:
        """The languages, by how many of the words they have. Only the first wins a tie."""
        words = {word.replace("'", "") for word in _WORD.findall(self._text)}
        ranks = defaultdict(list)
        for language, known in enumerate(_WORDS):
            ranks[-len(words & known), language > 0].append(language)
        return [ranks[rank] for rank in sorted(ranks)]
