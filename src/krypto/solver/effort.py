"""How much work one solution is for a person. This is what "easiest first" sorts by."""

from functools import lru_cache

from krypto.core.expression import Expression, Number
from krypto.core.numbers import Value

_BY_SIGN = {"+": 4, "-": 5, "*": 6, "/": 8}
_TIMES_TABLES = 12
_HARDEST_PRODUCT = 18
_NEGATIVE = 25
_FRACTION = 50
NESTING = 4
"""Extra for subtracting, or dividing by, something that has to be worked out first."""


@lru_cache(4096, typed=True)
def step_effort(left: Value, sign: str, right: Value, result: Value) -> int:
    """Signs count, and so do large numbers, products not learnt by heart, and unusual values."""
    cost = _BY_SIGN[sign] + (_NEGATIVE if result < 0 else 0)
    if not (isinstance(left, int) and isinstance(right, int) and isinstance(result, int)):
        return cost + _FRACTION
    smallest, middle, largest = sorted((abs(left), abs(right), abs(result)))
    if smallest == 0 or (smallest == 1 and sign in "*/"):
        return cost - _BY_SIGN[sign] // 2  # nothing to work out
    if sign in "*/" and middle > _TIMES_TABLES:
        cost += min(2 * smallest, _HARDEST_PRODUCT)
    return cost + max(0, largest.bit_length() - 3) ** 2


def effort(expression: Expression) -> int:
    return sum(
        step_effort(step.left.value, step.sign, step.right.value, step.value)
        + NESTING * (step.sign in "-/" and not isinstance(step.right, Number))
        for step in expression.operations()
    )
