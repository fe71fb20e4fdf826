"""Help for a child who works out each step, and slips."""

from krypto.core.expression import Operation
from krypto.core.numbers import Value
from krypto.core.operations import calculate
from krypto.core.wording import say, say_step

_COUNTABLE = 3  # how far it is quicker to count than to do anything cleverer


def help_with(step: Operation, signs: str, given: Value | None, slips: int) -> str:
    """What to say after a wrong result. `signs` are the game's. `slips` counts earlier tries."""
    left, right = step.left.value, step.right.value
    if slips:
        return f"{say_step(left, step.sign, right)} is {say(step.value)}. Now you put it in."
    for sign in signs.replace("/", ""):
        if sign != step.sign and given == calculate(left, sign, right) not in (left, right):
            return f"That is {say_step(left, sign, right)}. Look at the sign again."
    close = given is not None and given - step.value in (1, -1)
    return f"{'So close!' if close else 'Not quite.'} {_method(left, step.sign, right)}"


def _method(left: Value, sign: str, right: Value) -> str:
    """A way to work it out, which does not give the result."""
    if not (isinstance(left, int) and isinstance(right, int)) or min(left, right) < 0:
        return "Take your time, and try again."
    if sign == "/":
        if left % right:
            return f"Write it as a fraction, with {right} at the bottom."
        return f"What times {right} makes {left}?"
    if sign == "-":
        return _subtracting(left, right)
    small, large = sorted((left, right))
    return _adding(small, large) if sign == "+" else _multiplying(small, large)


def _adding(small: int, large: int) -> str:
    to_ten = -large % 10
    if small == 0:
        return "Adding 0 changes nothing."
    if small >= 10 or to_ten == 0:
        return "Add the tens, then the ones."
    if small > max(_COUNTABLE, to_ten):
        return f"Add {to_ten} to make {large + to_ten}. Then add {small - to_ten} more."
    return f"Start at {large}, and count on {small}."


def _subtracting(left: int, right: int) -> str:
    if right > left:
        return f"How far is it from {left} to {right}? You end that far below 0."
    if right == 0:
        return "Taking away 0 changes nothing."
    if right == left:
        return "You take it all away. What is left?"
    if right <= _COUNTABLE:
        return f"Start at {left}, and count back {right}."
    if left - right <= 10:
        return f"Count up from {right} to {left}."
    if right > 10 and right % 10:
        return f"Take away {right - right % 10}, then {right % 10} more."
    if 0 < left % 10 < right < 10:
        return (
            f"Take away {left % 10} to make {left - left % 10}. Then take {right - left % 10} more."
        )
    return "Take away the tens." if right % 10 == 0 else "Take it from the ones."


def _multiplying(small: int, large: int) -> str:
    if small == 0:
        return "How much is no lots of it?"
    if small == 1:
        return "Times 1 changes nothing."
    if small <= _COUNTABLE:
        return f"Try {' + '.join([str(large)] * small)}."
    if large > 12 and large % 10:
        return f"Work out {small} × {large - large % 10} and {small} × {large % 10}, and add them."
    return f"{small - 1} × {large} is {(small - 1) * large}. Add one more {large}."
