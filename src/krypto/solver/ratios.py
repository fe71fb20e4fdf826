"""Fractions as pairs of whole numbers, on which a step is far quicker than on `Fraction`."""

from collections.abc import Collection, Iterable
from fractions import Fraction
from math import gcd

from krypto.core.numbers import Value
from krypto.core.rules import Rules

Ratio = tuple[int, int]
"""A numerator, and a denominator above zero."""


def value_of(top: int, bottom: int) -> Value:
    return Fraction(top, bottom) if top % bottom else top // bottom


def in_lowest_terms(ratios: Iterable[Ratio]) -> set[Ratio]:
    return {(top // (common := gcd(top, bottom)), bottom // common) for top, bottom in ratios}


def ratio_results(these: Collection[Ratio], those: Collection[Ratio], rules: Rules) -> list[Ratio]:
    """What one step makes from one of these and one of those, with repeats, and not reduced."""
    signs, made = rules.operations, list[Ratio]()
    for a, b in these:
        if "+" in signs:
            made += [(a * d + c * b, b * d) for c, d in those]
        if "-" in signs:
            made += (differences := [(abs(a * d - c * b), b * d) for c, d in those])
            if rules.negatives:
                made += [(-top, bottom) for top, bottom in differences]
        if "*" in signs:
            made += [(a * c, b * d) for c, d in those]
        if "/" in signs:
            made += [(a * d, b * c) if c > 0 else (-a * d, -b * c) for c, d in those if c]
            if a:
                up, down = (b, a) if a > 0 else (-b, -a)
                made += [(c * up, d * down) for c, d in those]
    return made
