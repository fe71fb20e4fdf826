"""Why an expression needs its brackets."""

from fractions import Fraction

from krypto.core.expression import Expression, signs_of
from krypto.core.numbers import Value, exact
from krypto.core.operations import calculate
from krypto.core.wording import say


def about_brackets(written: Expression) -> str:
    if len(written.numbers()) < 3:
        return ""  # one step has no order to show
    if "(" not in str(written):
        return "No brackets so far: × and ÷ come first, and the rest goes from left to right."
    try:
        value = _without_brackets(written)
    except ZeroDivisionError:
        return "Without the brackets, it would divide by zero."
    if value == written.value:
        return "The brackets show which step came first. It makes the same without them."
    return f"Without the brackets, it would make {say(value)}."


def _without_brackets(written: Expression) -> Value:
    first, *rest = written.numbers()
    terms = [first]
    for sign, number in zip(signs_of(written), rest, strict=True):
        if sign in "*/":
            terms[-1] = calculate(terms[-1], sign, number)
        else:
            terms.append(calculate(0, sign, number))
    return exact(sum(terms, Fraction()))
