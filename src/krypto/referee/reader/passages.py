"""Finding the arithmetic in a text. Prose never supplies a number or a sign."""

from dataclasses import dataclass, field

from krypto.referee.reader.edges import trim
from krypto.referee.reader.stretch import Stretch, stretches
from krypto.referee.reader.tokens import ENDS_A_VALUE, PROSE, SIGNS, STARTS_A_VALUE, Token
from krypto.referee.reader.words import BEFORE_RESULTS, PHRASES, WEAK_SIGNS


@dataclass
class Passage:
    """Arithmetic that was written in one piece. It holds a word only if that is inside a step."""

    tokens: list[Token]
    apart: bool
    """Whether prose stands between it and the passage before."""
    named: bool
    """Whether a word comes just before it, so that its first number may be a label."""
    offers_result: bool
    """Whether, if it is a lone number, it is given as what the last step made."""


@dataclass
class FoundPassages:
    passages: list[Passage] = field(default_factory=list)
    passed_over: bool = False
    """Whether any prose, or any number, was left out."""
    doubt: Token | None = None
    """A word that stands where a sign could, as in `12/4 foo 6`."""


def find_passages(tokens: list[Token]) -> FoundPassages:
    found, last, apart = FoundPassages(), None, False
    for stretch in stretches(tokens):
        words = stretch.before
        trim(stretch)
        apart |= any(word.kind in PROSE for word in stretch.before)
        found.passed_over |= apart or any(word.kind in PROSE for word in stretch.after)
        if last and last.tokens and stretch.tokens:
            if _is_one_step(last, words, stretch):
                if not found.passages or found.passages[-1].tokens is not last.tokens:
                    found.passages.append(Passage(last.tokens, apart, False, False))
                last.tokens += [_culprit(words), *stretch.tokens]
                continue
            if not found.doubt and _might_be_a_sign(last, words, stretch):
                found.doubt = _culprit(words)
        last = stretch
        if _is_arithmetic(stretch, first=not found.passages):
            named = stretch.before[-1].kind in PROSE
            found.passages.append(Passage(stretch.tokens, apart, named, _offers_result(stretch)))
            _keep_words_that_stand_for_numbers(stretch, first=len(found.passages) == 1)
            apart = False
        elif stretch.tokens:
            found.passed_over = apart = True
    return found


def _is_arithmetic(stretch: Stretch, first: bool) -> bool:
    """Whether it is more than a number or a sign in a sentence."""
    kinds = stretch.shape()
    if "number" not in kinds and "carried" not in kinds:
        return kinds[:1] == ("raised",) and not stretch.follows_prose
    among_prose = stretch.follows_prose or stretch.leads_to_prose
    lead = stretch.tokens[0]
    if "carried" in kinds or (lead.kind in SIGNS and not stretch.has_step(1)):
        # It borrows the last result, so a remark such as "plus 1 left over" could pass for it.
        if any(word.kind == "not" for word in stretch.opening):
            return False
        if "=" in kinds:
            return lead.text not in WEAK_SIGNS or not stretch.follows_prose
        return not (among_prose or lead.text in WEAK_SIGNS or (first and lead.worded))
    is_list = stretch.listed or kinds[:2] == ("number", "number")
    return stretch.has_step() or not (among_prose or is_list)


def _offers_result(stretch: Stretch) -> bool:
    words = [word.text for word in stretch.before if word.worded]
    if words and words[-1] not in BEFORE_RESULTS and PHRASES.get(words[-1]) != "=":
        return False
    return stretch.tokens[0].text != "one" or stretch.after[0].kind == "break"


def _is_one_step(last: Stretch, words: list[Token], stretch: Stretch) -> bool:
    """Whether words that may change a meaning stand inside a step."""
    if any(word.kind == "break" for word in words) or last.has_result():
        return False
    if last.tokens[0].kind == "-" and words[0].text in ("from", "away from"):
        return True  # `take 3 + 1 from 9` does not take 3 from the last result
    unknown, first = [word.kind for word in words if word.kind in PROSE], stretch.tokens[0]
    if unknown == ["not"] and stretch.shape() == ("number",):  # `4 × 6 is not 24`
        return last.has_step() and not stretch.leads_to_prose
    in_brackets = last.shape().count("(") > last.shape().count(")")
    before_a_sign = len(words) == 1 and first.kind in ("+", "*", "/") and not first.worded
    return bool(unknown) and (in_brackets or before_a_sign)


def _might_be_a_sign(last: Stretch, words: list[Token], stretch: Stretch) -> bool:
    if words[0].text == "(…)":
        return False
    is_framed = (*last.shape(), *stretch.shape(0, 3)) == ("number", "number", "=", "number")
    if is_framed and len(words) <= 2 and all(word.worded for word in words):
        return not (last.follows_prose or stretch.has_step(2, 4))  # `33 cut by 11 = 3`
    between_values = (
        last.tokens[-1].kind in ENDS_A_VALUE and stretch.tokens[0].kind in STARTS_A_VALUE
    )
    only_word = len(last.after) == len(stretch.before) == 1 and words[0].kind in PROSE
    in_sentence = (last.follows_prose and not last.has_step()) or (
        stretch.leads_to_prose and not stretch.has_step()
    )
    return between_values and only_word and not last.has_result() and not in_sentence


def _culprit(words: list[Token]) -> Token:
    return next((word for word in words if word.kind in PROSE), words[0])._replace(kind="word")


def _keep_words_that_stand_for_numbers(stretch: Stretch, first: bool) -> None:
    """The parser will point at the word in `5 + foo` and in `foo + 5`."""
    if stretch.tokens[-1].kind in SIGNS and stretch.after[0].kind in PROSE:
        stretch.tokens.append(_culprit(stretch.after))
    if first and stretch.tokens[0].kind in ("+", "*", "/") and stretch.before[-1].kind == "word":
        stretch.tokens.insert(0, stretch.before[-1])
