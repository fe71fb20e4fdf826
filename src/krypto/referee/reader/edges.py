"""Where arithmetic ends and prose begins. A number or a sign at the edge may belong to either.

A stretch loses only what the words beside it lay claim to: `Way 1 (3+7)` loses its `1`, and
`3+7=10 - 1 left` its `- 1`. Each function here gives the count of tokens that are prose.
"""

from krypto.referee.reader.stretch import Stretch
from krypto.referee.reader.tokens import EDGE, ENDS_A_VALUE, PROSE, SIGNS, STARTS_A_VALUE, Token
from krypto.referee.reader.words import LABELS, LEFT_OVER, STRICT_LABELS, WEAK_SIGNS

_INFIX_WORDS = "plus", "minus", "times", "divided by", "multiplied by"
_MOST_TRIMS = 12


def trim(stretch: Stretch) -> None:
    """Moves what is prose from the stretch's ends to the words around it."""
    for _ in range(_MOST_TRIMS):
        if count := stretch.tokens and _at_start(stretch):
            stretch.before = [*stretch.before, *map(_as_word, stretch.tokens[:count])]
            del stretch.tokens[:count]
        elif count := stretch.tokens and _at_end(stretch):
            stretch.after = [*map(_as_word, stretch.tokens[-count:]), *stretch.after]
            del stretch.tokens[-count:]
        else:
            return


def _as_word(token: Token) -> Token:
    means_something = token.kind == "number" or token.text in WEAK_SIGNS - {"take"}
    return token._replace(kind="word" if means_something else "filler")


def _at_start(stretch: Stretch) -> int:
    first, after_words = stretch.tokens[0], stretch.before[-1].kind != "break"
    if first.kind == "number":
        return _label(stretch)
    if first.kind in STARTS_A_VALUE or first.kind == "raised":
        return 0
    if (
        first.kind not in ("+", "-", "*", "/")
        or first.text == ":"
        or stretch.shape(1, 2) in ((), ("=",))
    ):
        return first.worded or after_words or first.text in (":", "!", "x")  # `Answer:`, `x = …`
    carries_on = stretch.shape(1, 3) in (("number",), ("number", "="))  # `then - 7 = 16`
    if stretch.has_step(3) and (stretch.follows_prose or stretch.shape().count("=") == 1):
        carries_on = False  # `hmm - 7 = 5+2`
    if first.worded:
        starts_with = first.text == "take" and stretch.after[0].text == "and"  # `take 5 and add 2`
        return starts_with if carries_on else _is_idle_verb(stretch)
    is_dash = first.text == "-" or (first.text == "/" and stretch.stands_out(first))
    return is_dash and after_words and stretch.tokens[1].spaced and not carries_on


def _is_idle_verb(stretch: Stretch) -> bool:
    """In `I added 5 + 2` and `this time 7 × 3`, the first word is no sign."""
    verb, *rest = stretch.tokens
    if verb.text == "negative" or not stretch.has_step(1):
        return False
    first_of_all = stretch.before[0] is EDGE and verb.text != "minus"
    repeated = any(each.kind == verb.kind and not each.worded for each in rest)
    return first_of_all or repeated or stretch.follows_prose or verb.text in WEAK_SIGNS


def _label(stretch: Stretch) -> int:
    """A first number that names something, with any sign after it."""
    if len(stretch.tokens) < 2:
        return 0
    (number, sign), word = stretch.tokens[:2], stretch.before[-1]
    labelled = word.text in LABELS
    is_left_over = any(each.text in LEFT_OVER for each in stretch.opening)  # `cards left: 1`
    named = labelled or is_left_over or stretch.listed or word.kind in PROSE
    if sign.kind == "number":  # `year 4 3+7`, `5 9 11 3+7`
        return named or number.worded or stretch.shape(2, 3) == ("number",)
    if sign.kind == "(":  # `way 1 (3+7)`
        return number.worded or (named and sign.spaced)
    if sign.kind == "=":  # `this one is 3+7`, `question 2 = 3+7`
        return 2 * (number.text == "one" or (labelled and (sign.worded or word.text != "answer")))
    if sign.kind == ")":  # `step 1) 3+7`
        return 2 * (word.kind != "break" or stretch.listed)
    if word.text in STRICT_LABELS:
        return 2 * (sign.text == ":" or (sign.text == "-" and sign.spaced))
    if sign.text == ":":  # `try 2: 3+7`
        is_punctuation = not sign.spaced and all(each.spaced for each in stretch.tokens[2:3])
        return 2 * (is_punctuation and (named or word.kind != "break"))
    if sign.text == "-":  # `way 1 - 3+7`
        return 2 * ((labelled or number.worded or stretch.listed) and stretch.stands_out(sign))
    return 2 * (named and sign.worded and stretch.stands_out(sign))  # `I tried 2 times 3+7`


def _at_end(stretch: Stretch) -> int:
    last, word = stretch.tokens[-1], stretch.after[0]
    if last.kind == "number":
        return _quantity(stretch)
    if last.text == "%":  # `3+7 100% sure`
        return 2 * (len(stretch.tokens) < 3 or stretch.tokens[-2].spaced)
    if last.kind in ENDS_A_VALUE:
        return 0
    # What is left is a sign with no number after it. It is a mistake only where one was meant.
    if (
        last.kind == "="
        or last.text == ":"
        or stretch.has_result()
        or "number" not in stretch.shape()
    ):
        return 1
    if last.worded and (stretch.follows_prose and not stretch.has_step(0, -1)):
        return 1  # `I know my 7 times table`
    if last.worded:
        return last.text not in _INFIX_WORDS or word.kind != "word" or stretch.stands_out(last)
    if last.text == "x":  # a kiss
        return last.spaced and word.kind != "word"
    is_dash = last.text == "-" or (last.text == "/" and stretch.stands_out(last))
    return word.kind != "break" and (is_dash or last.kind == "(")


def _quantity(stretch: Stretch) -> int:
    """A last number that counts something, with any sign before it."""
    if len(stretch.tokens) < 2:
        return 0
    (sign, number), word, counts = stretch.tokens[-2:], stretch.after[0], stretch.leads_to_prose
    if sign.kind in ENDS_A_VALUE:  # `3+7 2 minutes`
        return number.worded or (number.spaced and counts)
    if sign.kind == "=":  # `3+7 is one way`
        is_pronoun = number.text == "one" and word.kind != "break"
        return 2 * (sign.worded and (is_pronoun or (counts and stretch.stands_out(sign))))
    if sign.kind not in SIGNS or not stretch.has_step(0, -2):
        return 0
    if stretch.tokens[-3].kind not in ENDS_A_VALUE:  # `0 - 3 = -3 easy`
        return 0
    after_result = stretch.has_result(-2)
    left_over = word.text in LEFT_OVER and not stretch.leads_to_a_note
    if not counts:  # `3+7=10 over 1`
        return 2 * (after_result and sign.text in WEAK_SIGNS and stretch.tokens[-3].kind != ")")
    if sign.worded or (sign.text == "-" and sign.spaced):  # `3+7 - 1 try`, `3+7 plus 1 more`
        return 2 * (after_result or left_over or stretch.stands_out(sign))
    return 2 * (after_result and left_over)  # `3+7=10 +1 spare`
