"""Random numbers that repeat for a seed on every Python, which `random` does not promise."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

Item = TypeVar("Item")

_64_BITS = (1 << 64) - 1


class Chance:
    """The SplitMix64 generator, started from a hash of the seed's text."""

    def __init__(self, seed: object) -> None:
        digest = blake2b(str(seed).encode(errors="backslashreplace"), digest_size=8).digest()
        self._state = int.from_bytes(digest)

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) & _64_BITS
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _64_BITS
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _64_BITS
        return (bits ^ bits >> 31) % limit

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]
