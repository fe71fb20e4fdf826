"""The words that mean something to the reader. Any other word is prose.

Nothing here has to be complete. A missing word can only leave a step unread, and never make one.
"""

from difflib import get_close_matches
from functools import lru_cache

_MEANINGS = {
    "+": "plus, add, added to, add on, adding, added, added on, pluss, plussed, sum of, mas",
    "-": "minus, take away, takeaway, take, take off, subtract, less, negative, subtracting, "
    "take a way, subtracted, took, took away, "
    "taking away, minused, substract, menos, moins, weniger",
    "*": "x, times, times by, timesed by, multiply, multiplied, multiplied by, multiply by, "
    "multiplied with, lots of, groups of, time, timesed, multiplying, multipled, product of, "
    "multiplying by, por, multiplicado por, fois, multiplie par, mal",
    "/": "over, divide, divided, divided by, divide by, div, shared by, shared between, "
    "split by, split between, "
    "dividing, dividing by, devide, devided, divied, entre, dividido, dividido por, "
    "dividido entre, divise par, sur, durch, geteilt durch",
    "^": "to the power of, to the power",
    "²": "squared",
    "³": "cubed",
    "√": "sqrt, root, square root, square root of, root of",
    "!": "factorial",
    "mod": "mod, modulo, remainder",
    "=": "is, equals, equal, equal to, is equal to, makes, make, gives, gives me, gives you, "
    "gives us, to get, to make, to give, leaves, which is, which makes, which gives, "
    "which equals, are, giving, making, eqauls, equels, eguals, will be, would be, becomes, "
    "is the same as, wich is, witch is, "
    "comes to, es, son, igual, igual a, es igual a, egal, egale, egal a, est egal a, font, fait, "
    "ist, gleich, ist gleich, macht, ergibt",
    "(": "open bracket, open brackets, open parenthesis, open parentheses, open paren, "
    "left bracket",
    ")": "close bracket, close brackets, closed bracket, close parenthesis, close parentheses, "
    "close paren, right bracket, end bracket",
    "into": "into, goes into, go into, fits into",
    "scale": "double, doubled, doubling, twice, triple, tripled, treble, trebled, halve, halved, "
    "halving, half of, half",
    "not": "not, isn't, isnt, doesn't, doesnt, didn't, didnt, don't, dont, can't, cant, cannot, "
    "couldn't, couldnt, won't, wont, never, without, pas, nicht",
    "filler": "away from",
}
PHRASES = {phrase: kind for kind, text in _MEANINGS.items() for phrase in text.split(", ")}
LONGEST_PHRASE = 4


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


WEAK_SIGNS = word_set("over take took time less div por sur mal entre durch negative") | {
    "lots of",
    "groups of",
    "split by",
    "split between",
}
"""These are common in prose, so they need a number on each side, or a result."""

_SIGN_WORDS = {
    phrase: kind
    for phrase, kind in PHRASES.items()
    if kind in ("+", "-", "*", "/") and len(phrase) > 2 and phrase not in WEAK_SIGNS
}
PHRASES |= {
    f"{word} {by}": kind
    for word, kind in _SIGN_WORDS.items()
    for by in ("by", "buy")
    if not word.endswith(" by")
}
_NEAR_ENOUGH = 0.8
_SPELT_RIGHT = word_set(
    """
    abstract aided coins decide decided device devise devised died distracted divides dividend
    driving faded joins mans maps mass means minds mines minutes multiple multiples product taken
    ties tiles timer tries
    """
)
"""Words of prose that are near a sign's. `divides` and `taken off` also turn the numbers round."""


@lru_cache(1024)
def misspelt_sign(words: str) -> str | None:
    """The sign whose word these nearly are, as `tims` and `dived by` are."""
    if words.split()[0] in _SPELT_RIGHT:
        return None
    near = get_close_matches(words, _SIGN_WORDS, n=1, cutoff=_NEAR_ENOUGH)
    return _SIGN_WORDS[near[0]] if near else None


FILLER = word_set(
    """
    a after afterwards again all also altogether and ans answer as be because begin by can
    card did do does doing done finally first from get gets give got had have here i i've it it's
    its ive just krypto last lastly me miss my next now ok on onto other our please result
    second should since sir so start started still exactly sum thank thanks that that's thats the
    them then therefore these third this those thus to together total up us use used using we which
    will with would you your
    y luego despues et puis ensuite donc und dann
    """
)
"""Words that join steps. A step such as "add 2" counts only in a clause of nothing else."""

ARTICLES = word_set("a the my our your other last remaining final second spare card number")
"""These may stand between a sign and its number, as in "add the other 2"."""

PRONOUNS = word_set("it that this answer result total")
PLURAL_PRONOUNS = word_set("them these those")
BEFORE_RESULTS = word_set("got get gets give me you us be answer ans result total so then its")
LEFT_OVER = word_set("left leftover spare unused remaining extra more")
"""A number before one of these is being talked about, and not used."""

STRICT_LABELS = word_set("# no. nr. q question step line problem puzzle")
LABELS = STRICT_LABELS | word_set(
    "answer solution way method try attempt option number no hand page"
)

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)},
    "nought": 0,
    "fourty": 40,
}
PLURAL_NUMBERS = {
    word + ending: value for word, value in NUMBER_WORDS.items() for ending in ("s", "es", "'s")
}


def spelled_number(
    words: list[str], scales: tuple[str, ...] = ("thousand", "hundred")
) -> tuple[int, int]:
    """The number that the words start with, and how many of them it takes: none, if no number."""
    if not scales:
        return _below_a_hundred(words)
    value, used = (1, 1) if words[:2] == ["a", scales[0]] else spelled_number(words, scales[1:])
    if not used or words[used : used + 1] != [scales[0]]:
        return value, used
    value, used = value * (1000 if scales[0] == "thousand" else 100), used + 1
    start = used + (words[used : used + 1] == ["and"])
    rest, more = spelled_number(words[start:], scales[1:])
    return (value + rest, start + more) if more else (value, used)


def _below_a_hundred(words: list[str]) -> tuple[int, int]:
    if not words or words[0] not in NUMBER_WORDS:
        return 0, 0
    value = NUMBER_WORDS[words[0]]
    units = NUMBER_WORDS.get(words[1], 0) if len(words) > 1 else 0
    return (value + units, 2) if value >= 20 and 0 < units < 10 else (value, 1)
