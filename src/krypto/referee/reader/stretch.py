"""Numbers and signs with no word among them, and the words on either side."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise, takewhile

from krypto.referee.reader.tokens import (
    ARITHMETIC,
    EDGE,
    ENDS_A_VALUE,
    PROSE,
    SIGNS,
    STARTS_A_VALUE,
    Token,
)
from krypto.referee.reader.words import LEFT_OVER

_NEW_CLAUSE = "and", "then", "so"


@dataclass
class Stretch:
    tokens: list[Token]
    before: list[Token]
    """The words and breaks since the last stretch. There is always one."""
    after: list[Token] = field(default_factory=list)
    """Those until the next."""
    listed: bool = False
    """Whether it starts inside a list of numbers, as the 24 of `5, 9, 24: …` does."""

    following: "Stretch | None" = field(default=None, repr=False, compare=False)

    def shape(self, start: int = 0, end: int | None = None) -> tuple[str, ...]:
        return tuple([token.kind for token in self.tokens[start:end]])

    def has_step(self, start: int = 0, end: int | None = None) -> bool:
        return any(
            left in ENDS_A_VALUE and right not in ("number", "=", ")")
            for left, right in pairwise(self.shape(start, end))
        )

    def has_result(self, end: int | None = None) -> bool:
        """Whether an equals sign follows a sign, in the last step before the token at `end`."""
        tokens = self.tokens[:end]
        for place in reversed(range(1, len(tokens))):
            if tokens[place].kind == "number" and tokens[place - 1].kind in ENDS_A_VALUE:
                tokens = tokens[place:]  # in `7 = 5+2 21 = 7`, a new step has begun
                break
        left = list(takewhile(lambda token: token.kind != "=", tokens))
        if _is_one_value(left):  # in `−1/5 = 1 minus 6/5`, the result comes first
            tokens = tokens[len(left) :]
        kinds = [token.kind for token in tokens]
        signs = (place for place, kind in enumerate(kinds) if kind in SIGNS)
        return "=" in kinds[next(signs, len(kinds)) :]

    def stands_out(self, sign: Token) -> bool:
        """Whether the sign is a word among symbols, or is spaced among signs that are not."""
        others = [each for each in self._signs_of_steps() if each is not sign]
        if not others or any(each.worded for each in others):
            return False
        return sign.worded or (sign.spaced and not any(each.spaced for each in others))

    def _signs_of_steps(self) -> Iterator[Token]:
        """The signs between two values, except the strokes of fractions."""
        kinds = (EDGE.kind, *self.shape())
        in_words = any(token.kind == "=" and token.worded for token in self.tokens)
        for place, token in enumerate(self.tokens[1:-1], 1):
            holds_a_fraction = in_words or kinds[place - 1] == "="
            is_stroke = token.text == "/" and not token.spaced and holds_a_fraction
            joins = kinds[place] in ENDS_A_VALUE and kinds[place + 2] in STARTS_A_VALUE
            if token.kind in SIGNS and joins and not is_stroke:
                yield token

    @property
    def opening(self) -> list[Token]:
        """The words before it in its own clause."""
        return list(takewhile(lambda word: word.kind != "break", reversed(self.before)))

    @property
    def follows_prose(self) -> bool:
        return any(word.kind in PROSE for word in self.opening)

    @property
    def leads_to_a_note(self) -> bool:
        """Whether a note of cards left follows it, with a number of its own: `left over 1`."""
        later = self.following
        if not later or any(word.text not in (*LEFT_OVER, "over") for word in self.after):
            return False
        return later.shape().count("number") == 1 and later.after[0].kind == "break"

    @property
    def leads_to_prose(self) -> bool:
        """Whether its clause goes on with prose, as in `1 was left over`."""
        rest = takewhile(
            lambda word: word.kind != "break" and word.text not in _NEW_CLAUSE, self.after
        )
        return any(word.kind in PROSE for word in rest)


def _is_one_value(tokens: list[Token]) -> bool:
    """Whether they are a number or a fraction, with any minus sign or brackets around it."""
    bare = dropwhile(lambda token: token.kind in ("(", "-"), tokens)
    match [token for token in bare if token.kind != ")"]:
        case [_]:
            return True
        case [top, stroke, bottom] if stroke.kind == "/" and bottom.value:
            return bool(top.value % bottom.value)
    return False


def stretches(tokens: list[Token]) -> list[Stretch]:
    found: list[Stretch] = []
    words, depth = [EDGE], 0
    for token, following in pairwise([*tokens, EDGE, EDGE]):
        if token.kind in ARITHMETIC:
            if words:
                found.append(Stretch([], words, listed=_is_in_a_list(found, words)))
                words, depth = found[-1].after, 0
            found[-1].tokens.append(token)
            depth += (token.kind == "(") - (token.kind == ")")
        elif words or token.kind != "break" or not _runs_on(found[-1].tokens[-1], following, depth):
            words.append(token)
    for earlier, later in pairwise(found):
        earlier.following = later
    return found


def _runs_on(last: Token, following: Token, depth: int) -> bool:
    """Whether a line is plainly unfinished, and so goes on past a break."""
    if last.worded or last.text in (":", "%"):
        return False
    if last.kind in SIGNS or last.kind in ("=", "("):
        return following.kind in STARTS_A_VALUE or following.kind == "-"
    return depth > 0 and (following.kind in SIGNS or following.kind == ")")


def _is_in_a_list(earlier: list[Stretch], words: list[Token]) -> bool:
    if not earlier or any(word.text not in (",", "and", "&") for word in words):
        return False
    return [token.kind for token in earlier[-1].tokens if token.text != ":"] == ["number"]
