"""Hands, and the ways to part one into two groups."""

from functools import lru_cache
from itertools import combinations

from krypto.core.numbers import Value

Hand = tuple[Value, ...]
"""Numbers in rising order, so that equal hands are equal keys."""


@lru_cache(4096)
def splits(hand: Hand) -> tuple[tuple[Hand, Hand], ...]:
    """Each way to part a hand in two, once, with the smaller group first.

    The likeliest come first: one card set aside, the largest before the rest.
    """
    sizes = range(1, len(hand) // 2 + 1)
    return tuple([split for few in sizes for split in setting_aside(hand, few)])


def setting_aside(hand: Hand, few: int) -> list[tuple[Hand, Hand]]:
    """The splits whose smaller group has this many cards."""
    # combinations() lists the complements of its groups in exactly the reverse order.
    rests = [*combinations(hand, len(hand) - few)]
    pairs = [*dict(zip(combinations(hand, few), reversed(rests), strict=True)).items()]
    if len(hand) == 2:
        return pairs[-1:]
    if 2 * few == len(hand):
        return [(group, rest) for group, rest in pairs if group <= rest]
    return pairs[::-1] if few == 1 else pairs
