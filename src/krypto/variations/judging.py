"""Judging what is written with digits, with the referee's own reader, steps and verdicts."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from math import factorial

from krypto.core.expression import Expression, Number
from krypto.core.numbers import Value
from krypto.core.operations import OPERATIONS
from krypto.core.wording import listed, say
from krypto.referee.evaluate import ANYTHING, apply, false_step, not_an_operation
from krypto.referee.judge import is_blank, judge_text
from krypto.referee.reader import syntax
from krypto.referee.reader.characters import REPEATS
from krypto.referee.reader.syntax import Binary, Node, Reading, Unary
from krypto.referee.verdict import MistakeError, Reason, Span, Verdict
from krypto.variations.extras import Function, Power, WrittenNumber, power, power_bits
from krypto.variations.numerals import digits_in, needs
from krypto.variations.rules import EXTRA_NAMES, DigitRules, Extra

MAX_ANSWER_BITS = 4000
MAX_ANSWER_FACTORIAL = 200

_EXTRAS = {"^": Extra.POWER, "√": Extra.SQRT, "!": Extra.FACTORIAL}
_FREE = DigitRules(ANYTHING, frozenset(Extra))


def judge_digits(answer: str, judge: Callable[[Reading], Verdict], shouts: bool) -> Verdict:
    if is_blank(answer):
        return Verdict(Reason.BLANK, "Nothing is written yet.")
    return judge_text(answer, judge, shouts)


def work_out(sides: Sequence[Node], digits: str, rules: DigitRules) -> list[Expression]:
    """The sides as expressions, if between them they use the digits as the rules say."""
    written = spellings(sides, digits)
    _check_digits(written, digits, rules)
    for numeral in written:
        for extra in sorted(needs(numeral.written) - rules.extras):
            reason = Reason.WRONG_CARDS if extra is Extra.JOIN else Reason.OPERATION
            raise MistakeError(reason, _not_allowed(extra), numeral.span)
    return [_evaluate(side, rules) for side in sides]


def spellings(sides: Sequence[Node], digits: str) -> list[syntax.Numeral]:
    """The numbers written, each spelled with just the digits that it uses."""
    return [_spelling(numeral, digits) for side in sides for numeral in syntax.numerals(side)]


def digits_used(sides: Sequence[Node], digits: str) -> str:
    return "".join(digits_in(numeral.written) for numeral in spellings(sides, digits))


def refuse_other_digits(written: list[syntax.Numeral], digits: str) -> None:
    """Raises for the first digit that the game does not have, or has no more of."""
    left = Counter(digits)
    for digit, span in _digits(written):
        if not left[digit]:
            problem = (
                f"That is one {digit} too many." if digit in digits else f"There is no {digit}."
            )
            raise MistakeError(
                Reason.WRONG_CARDS, f"{problem} The digits are {listed(digits)}.", span
            )
        left[digit] -= 1


def refuse_unused_digits(used: Iterable[str], digits: str) -> None:
    if unused := list((Counter(digits) - Counter(used)).elements()):
        raise MistakeError(Reason.WRONG_CARDS, f"You still have {listed(unused)} to use.")


def value_of(node: Node) -> Value:
    """What it makes, whether or not the game allows its steps."""
    return _evaluate(node, _FREE).value


def confirm(side: Node, made: Value, restatements: Sequence[Node]) -> None:
    """Further sides, as in `... = 8`, use up no digits, but must be true."""
    for other in restatements:
        if (stated := value_of(other)) != made:
            raise false_step(side, made, other, stated)


def _digits(written: list[syntax.Numeral]) -> list[tuple[str, Span]]:
    return [(digit, numeral.span) for numeral in written for digit in digits_in(numeral.written)]


def _spelling(numeral: syntax.Numeral, digits: str) -> syntax.Numeral:
    """`.444...` uses one 4, and the 0 of `0.4` counts only where there is a 0 to be used."""
    polite = numeral.written.startswith("0.") and "0" not in digits
    written = re.sub(rf"(\d){REPEATS}|(\d)\2*\.\.\.", r"(\1\2)", numeral.written[polite:])
    return replace(numeral, written=written)


def _check_digits(written: list[syntax.Numeral], digits: str, rules: DigitRules) -> None:
    refuse_other_digits(written, digits)
    used = _digits(written)
    refuse_unused_digits((digit for digit, _ in used), digits)
    for (digit, span), due in zip(used, digits, strict=True):
        if rules.in_order and digit != due:
            spaced = " ".join(digits)
            message = f"Keep the digits in order: {spaced}. The {due} comes before this {digit}."
            raise MistakeError(Reason.WRONG_CARDS, message, span)


def _evaluate(node: Node, rules: DigitRules) -> Expression:
    if isinstance(node, syntax.Numeral):
        return WrittenNumber(node.written, node.value)
    if isinstance(node, Binary) and node.sign in OPERATIONS:
        return apply(node, _evaluate(node.left, rules), _evaluate(node.right, rules), rules.steps)
    if isinstance(node, Unary) and node.sign == "-" and rules is _FREE:
        return Number(-_evaluate(node.operand, rules).value)
    if not isinstance(node, Unary | Binary) or node.sign not in _EXTRAS:
        raise not_an_operation(node, rules.steps)
    if _EXTRAS[node.sign] not in rules.extras:
        raise MistakeError(Reason.OPERATION, _not_allowed(_EXTRAS[node.sign]), node.sign_span)
    made: Expression
    if isinstance(node, Binary):
        base, exponent = _evaluate(node.left, rules), _evaluate(node.right, rules)
        made = Power(base, exponent, _power(base.value, exponent.value, node.span))
    else:
        operand = _evaluate(node.operand, rules)
        value = operand.value
        value = (
            _factorial(value, node.span)
            if node.sign == "!"
            else _power(value, Fraction(1, 2), node.span)
        )
        made = Function(node.sign, operand, value)
    if not rules.steps.permits(made.value):
        reason = Reason.FRACTION if made.value.denominator > 1 else Reason.NEGATIVE
        raise MistakeError(
            reason, f"This makes {say(made.value)}, which the rules don't allow.", node.span
        )
    return made


def _power(base: Value, exponent: Value, span: Span) -> Value:
    if base < 0 and exponent.denominator > 1:
        raise MistakeError(Reason.NEGATIVE, f"{say(base)} is below zero, so it has no root.", span)
    if base == 0 and exponent <= 0:
        raise MistakeError(
            Reason.DIVIDE_BY_ZERO, f"0 to the power {say(exponent)} has no answer.", span
        )
    if power_bits(base, exponent) > MAX_ANSWER_BITS:
        raise MistakeError(Reason.OPERATION, "That power is too big to work out.", span)
    if (made := power(base, exponent)) is None:
        message = (
            f"This root of {say(base)} is not exact. "
            "Every step must make a whole number or a fraction."
        )
        raise MistakeError(Reason.OPERATION, message, span)
    return made


def _factorial(value: Value, span: Span) -> Value:
    if not isinstance(value, int) or value < 0:
        message = f"{say(value)} has no factorial. Only 0, 1, 2, 3 and so on have one."
        raise MistakeError(Reason.OPERATION, message, span)
    if value > MAX_ANSWER_FACTORIAL:
        raise MistakeError(Reason.OPERATION, "That factorial is too big to work out.", span)
    return factorial(value)


def _not_allowed(extra: Extra) -> str:
    return f"{EXTRA_NAMES[extra].capitalize()} are not allowed in this game."
