"""The plain solver: slow and plainly right. The tests' oracle and the benchmarks' baseline."""

from fractions import Fraction
from functools import cache
from itertools import combinations

from krypto import Rules

STANDARD = Rules()


def outcomes(a, b, rules):
    allowed = rules.operations
    if "+" in allowed:
        yield a + b
    if "*" in allowed:
        yield a * b
    if "-" in allowed and (rules.negatives or a >= b):
        yield a - b
    if "/" in allowed and b:
        whole, remainder = divmod(a, b)
        if not remainder:
            yield whole
        elif rules.fractions:
            yield Fraction(a, b)


def list_values(hand, rules=STANDARD):
    """Every value of a sorted hand: part it in two in every way, and join the parts."""
    if len(hand) == 1:
        return set(hand)
    made = set()
    for size in range(1, len(hand)):
        for left in set(combinations(hand, size)):
            right = list(hand)
            for card in left:
                right.remove(card)
            those = remembered(tuple(right), rules)
            for a in remembered(left, rules):
                for b in those:
                    made.update(outcomes(a, b, rules))
    return made


remembered = cache(list_values)


def plain_values(cards, rules=STANDARD):
    return list_values(tuple(sorted(cards)), rules)
