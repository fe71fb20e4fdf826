"""Small numbers packed into few letters, with a check on them.

Each number is one digit of a large one, in a base of its own. Stored links and codes depend on
every constant here.
"""

from binascii import crc32
from collections.abc import Iterator

from krypto.core.puzzle import LETTERS

CHECK_LETTERS = 4

_BASE = len(LETTERS)
_SIZES = 6  # an open number has up to five digits in base 32


class Packer:
    def __init__(self) -> None:
        self._total, self._scale = 0, 1

    def put(self, number: int, choices: int) -> None:
        """A number from 0 to `choices - 1`."""
        assert 0 <= number < choices
        self._total += number * self._scale
        self._scale *= choices

    def put_any(self, number: int) -> None:
        size = -(-number.bit_length() // 5)
        self.put(size, _SIZES)
        self.put(number, _BASE**size)

    def letters(self) -> str:
        return spell(self._total, -(-(self._scale - 1).bit_length() // 5))


class Unpacker:
    """Takes the numbers out in the order in which a `Packer` put them in."""

    def __init__(self, letters: str) -> None:
        self.rest = value_of(letters)

    def take(self, choices: int) -> int:
        self.rest, number = divmod(self.rest, choices)
        return number

    def take_any(self) -> int:
        return self.take(_BASE ** self.take(_SIZES))

    def each_any(self) -> Iterator[int]:
        while True:
            yield self.take_any()


def spell(number: int, length: int) -> str:
    """The number's lowest digits in base 32, lowest first."""
    return "".join(LETTERS[number >> 5 * place & 31] for place in range(length))


def value_of(letters: str) -> int:
    return sum(LETTERS.index(letter) << 5 * place for place, letter in enumerate(letters))


def sealed(letters: str) -> str:
    return letters + spell(crc32(letters.encode()), CHECK_LETTERS)


def is_sealed(letters: str) -> bool:
    return set(letters) <= set(LETTERS) and sealed(letters[:-CHECK_LETTERS]) == letters
