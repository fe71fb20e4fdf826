"""From text to lines of arithmetic. The reader knows nothing of cards, targets or rules.

The letters become tokens once. Where text has two senses, the tokens are then taken both ways:
`lists`, `numerals` and `layout` each offer their choices, the likeliest first. For each choice,
`brackets` drops the asides, `phrases` rewrites sentences as steps, `passages` parts arithmetic from
prose, and `parser` makes trees.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from krypto.core.errors import LimitError
from krypto.referee.reader.brackets import without_asides
from krypto.referee.reader.characters import plain
from krypto.referee.reader.layout import Gaps, shouts_as_breaks, split_steps
from krypto.referee.reader.lists import marker_choices
from krypto.referee.reader.numerals import numeral_choices
from krypto.referee.reader.parser import is_result, parse_line, unknown_word
from krypto.referee.reader.passages import Passage, find_passages
from krypto.referee.reader.phrases import rephrased
from krypto.referee.reader.syntax import Binary, Line, Numeral, Reading
from krypto.referee.reader.tokens import Token, overlaid, tokenize
from krypto.referee.verdict import TOO_MANY_STEPS, MistakeError, around, unreadable

MAX_ANSWER = 2000
TOO_LONG = f"That is too long. An answer can have {MAX_ANSWER:,} characters at most."

MAX_TOKENS = 800
"""Numbers, signs, words and marks, in all of a text's readings together."""

MAX_STEPS = 64
MAX_EQUALS_IN_A_STEP = 20


def check_length(*answers: str) -> None:
    """To a command or a route, an overlong answer is bad input and not a wrong answer."""
    if any(len(answer) > MAX_ANSWER for answer in answers):
        raise LimitError(TOO_LONG)


def readings(text: str, *, shouts: bool = True) -> Iterator[Reading]:
    """The ways to read the text, the likeliest first. There is always one, or a `MistakeError`.

    With `shouts`, a `!` that ends an expression may be a shout and not a factorial.
    """
    if len(text) > MAX_ANSWER:
        raise unreadable(TOO_LONG)
    seen: list[list[list[Token]]] = []
    spent = 0
    for tokens in _token_choices(text, shouts):
        tokens, had_asides = without_asides(tokens)
        found = find_passages(rephrased(tokens))
        doubt = found.doubt and unknown_word(found.doubt)
        for gaps in Gaps:
            steps = [(passage, split_steps(passage, gaps)) for passage in found.passages]
            flat = [step for _, each in steps for step in each]
            if len(flat) > MAX_STEPS or any(map(_is_too_long, flat)):
                raise unreadable(TOO_MANY_STEPS)
            spent += len(tokens) // len(Gaps)
            if flat not in seen:
                seen.append(flat)
                spent += len(tokens)
                yield Reading(_lines(steps), had_asides or found.passed_over, doubt)
            if spent > MAX_TOKENS:
                return


def _is_too_long(step: list[Token]) -> bool:
    return sum(token.kind == "=" for token in step) > MAX_EQUALS_IN_A_STEP


def _token_choices(text: str, shouts: bool) -> Iterator[list[Token]]:
    tokens = list(islice(tokenize(source := plain(text)), MAX_TOKENS + 1))
    if len(tokens) > MAX_TOKENS:
        raise unreadable(TOO_MANY_STEPS)
    for unmarked, markers in marker_choices(source):
        for numerals in numeral_choices(unmarked):
            chosen = overlaid(overlaid(tokens, markers), numerals)
            if "!" not in unmarked.text:
                yield chosen
                continue
            for every in (True, False) if shouts else (False,):
                yield shouts_as_breaks(chosen, every)


def _lines(steps: list[tuple[Passage, list[list[Token]]]]) -> list[Line]:
    """Parses each step, and joins a result or a simplification to the line that it belongs to."""
    lines: list[Line] = []
    formulas = bool(steps) and steps[0][0].tokens[0].kind == "="  # as in a spreadsheet
    for passage, each in steps:
        for tokens in each:
            first = tokens is each[0]
            line = _parsed(tokens, bool(lines), passage.apart and first)
            if not lines or line.mistake or lines[-1].mistake:
                joins = False
            elif is_result(tokens) and len(line.sides) == 1 and not line.apart:
                open_ended = not any(isinstance(side, Numeral) for side in lines[-1].sides)
                joins = open_ended and (passage.offers_result or not first) and not _carries(line)
            else:
                joins = tokens[0].kind == "=" and not formulas
            if joins:
                above = lines.pop()
                line = replace(
                    above, sides=above.sides + line.sides, span=around(above.span, line.span)
                )
            lines.append(line)
    return lines


def _carries(line: Line) -> bool:
    return isinstance(line.sides[0], Binary)


def _parsed(tokens: list[Token], may_carry: bool, apart: bool) -> Line:
    span = around(*(token.span for token in tokens))
    try:
        return Line(parse_line(tokens, may_carry), span, apart)
    except MistakeError as mistake:
        numbers = [Numeral(t.value, t.text, t.span) for t in tokens if t.kind == "number"]
        return Line(tuple(numbers), span, apart, mistake)
