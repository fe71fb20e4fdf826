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
    size = len(hand)
    if size <= 2:
        return ((hand[1:], hand[:1]),) * (size == 2)
    found = [
        (hand[place : place + 1], hand[:place] + hand[place + 1 :])
        for place in range(size - 1, -1, -1)
        if place == 0 or hand[place] != hand[place - 1]
    ]
    for few in range(2, size // 2 + 1):
        # combinations() lists the complements of its groups in exactly the reverse order.
        rests = list(combinations(hand, size - few))
        pairs = dict(zip(combinations(hand, few), reversed(rests), strict=True)).items()
        found += [(group, rest) for group, rest in pairs if few < len(rest) or group <= rest]
    return tuple(found)
