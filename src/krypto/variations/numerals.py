"""The numbers that a run of digits can be written as."""

from collections.abc import Iterator
from fractions import Fraction

from krypto.core.numbers import exact
from krypto.variations.extras import WrittenNumber
from krypto.variations.rules import Extra


def numerals(digits: str) -> Iterator[WrittenNumber]:
    """Every numeral with these digits in this order, whatever it needs. None is like .1(6),
    which could as well be read as .1 × 6.
    """
    yield WrittenNumber(digits, int(digits))
    for point in range(len(digits)):
        whole, places = digits[:point], digits[point:]
        yield WrittenNumber(f"{whole}.{places}", exact(Fraction(int(digits), 10 ** len(places))))
        cycle = Fraction(int(places), 10 ** len(places) - 1)
        yield WrittenNumber(f"{whole}.({places})", exact(int(whole or 0) + cycle))


def digits_in(text: str) -> str:
    return "".join(char for char in text if char in "0123456789")


def needs(written: str) -> set[Extra]:
    """What must be allowed for a numeral to be written like this."""
    needed = {Extra.JOIN} if len(digits_in(written)) > 1 else set()
    if "(" in written:
        needed.add(Extra.REPEATING)
    elif not written.isdecimal():
        needed.add(Extra.DECIMAL)
    return needed
