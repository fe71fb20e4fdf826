"""The words that may stand in an answer."""

_MEANINGS = {
    "+": "plus, add, added to, add on, adding, added, added on, pluss, plussed, sum of",
    "-": "minus, take away, takeaway, take, take off, subtract, less, negative, subtracting, "
    "subtracted, took, took away, taking away, minused, substract",
    "*": "x, times, times by, timesed by, multiply, multiplied, multiplied by, multiply by, "
    "multiplied with, lots of, groups of, time, timesed, multiplying, multipled, product of",
    "/": "over, divide, divided, divided by, divide by, div, shared by, shared between, "
    "dividing, devide, devided, divied",
    "^": "to the power of, to the power",
    "²": "squared",
    "³": "cubed",
    "√": "sqrt, root, square root, square root of, root of",
    "!": "factorial",
    "mod": "mod, modulo, remainder",
    "=": "is, equals, equal, equal to, is equal to, makes, make, gives, gives me, gives you, "
    "gives us, to get, to make, to give, leaves, which is, which makes, which gives, "
    "which equals, are, giving, making, eqauls, equels, eguals, will be, would be, becomes",
    "link": "and, to, by, from, away from, with",
}
_SPANISH_FRENCH_GERMAN = {  # without their accents
    "+": "mas",
    "-": "menos, moins, weniger",
    "*": "por, multiplicado por, fois, multiplie par, mal",
    "/": "entre, dividido, dividido por, dividido entre, divise par, sur, durch, geteilt durch",
    "=": "es, son, igual, igual a, es igual a, egal, egale, egal a, est egal a, font, fait, "
    "ist, gleich, ist gleich, macht, ergibt",
    "break": "y, luego, despues, et, puis, ensuite, donc, und, dann",
}
PHRASES = {
    phrase: kind
    for meanings in (_MEANINGS, _SPANISH_FRENCH_GERMAN)
    for kind, phrases in meanings.items()
    for phrase in phrases.split(", ")
}
LONGEST_PHRASE = 4


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# None of these may change a meaning, so "not", "double" and "half" must never join them.
CHATTER = word_set(
    """
    a after again also am an ans answer answers as at because before but can check correct did do
    does doing done easy eureka final finally finished first found fourth get gets go goal got ha
    have hello here here's heres hey hi hooray how i i'm i've im it it's its ive just know krypto
    crypto last lastly left let's lets like lol look made maybe me mine my next now number of oh ok
    okay or please qed result right second see so sol solution solved start step steps sure ta tada
    target thank thanks that that's thats the then there therefore think third this thus total try
    um use using voila was way we well what which will woo woohoo work working works would wow yay
    yeah yep yes you
    card cards hand numbers equation sum calculation expression altogether all together
    where since win won miss sir teacher problem question puzzle finish simple yippee
    respuesta reponse antwort losung solucion
    """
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
