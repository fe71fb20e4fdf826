"""Numbers and lists as they stand in a message."""

from collections.abc import Sequence

from krypto.core.expression import Expression, Number, Operation, write_value
from krypto.core.numbers import Value

_COUNTS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight"
_LONGEST = 80
_UNPRINTABLE = 10**_LONGEST  # str() fails on a huge int


def say(thing: Value | Expression) -> str:
    """A value or an expression, cut short if no one would read it all."""
    values = thing.numbers() if isinstance(thing, Expression) else (thing,)
    if any(max(abs(value.numerator), value.denominator) > _UNPRINTABLE for value in values):
        return "a very long number"
    text = write_value(values[0]) if isinstance(thing, Number | Value) else thing.pretty()
    return shortened(text)


def shortened(text: str, longest: int = _LONGEST) -> str:
    return text if len(text) <= longest else f"{text[:longest]}…"


def say_step(left: Value, sign: str, right: Value) -> str:
    return say(Operation(Number(left), sign, Number(right), 0))


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """`5`, `5 and 9`, `5, 9 and 11`."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def say_values(values: Sequence[Value], joiner: str = "and") -> str:
    return listed([say(value) for value in values], joiner)


def say_near_miss(made: Expression, cards: int) -> str:
    """Credit for reaching the target with some of the cards, and a dare to use one more."""
    used = len(made.numbers())
    credit = f"You made {say(made.value)} with {_COUNTS[used]} cards!"
    if used + 1 == cards:
        return f"{credit} Can you use all {_COUNTS[cards]}?"
    return f"{credit} Can you use {_COUNTS[used + 1]}?"


def say_all(numbers: Sequence[Expression]) -> str:
    return say_values([number.value for number in numbers])
