"""Working out a syntax tree under the rules, and saying why a step is not allowed."""

from krypto.core.expression import Expression, Number, Operation, combine
from krypto.core.numbers import Value
from krypto.core.operations import OPERATIONS
from krypto.core.rules import Fault, Rules
from krypto.core.wording import say, shortened
from krypto.referee.reader.syntax import Binary, Node, Numeral, Unary, walk, write
from krypto.referee.verdict import MistakeError, Reason

ANYTHING = Rules(fractions=True, negatives=True)

_OTHER_OPERATIONS = {
    "^": "Powers are not allowed.",
    "√": "Roots are not allowed.",
    "!": "A “!” after a number means a factorial, and those are not allowed.",
    "mod": "Remainders, rounding and percentages are not allowed.",
}


def evaluate(node: Node, rules: Rules = ANYTHING) -> Expression:
    """The tree as an expression, or a `MistakeError` for its first illegal step."""
    if isinstance(node, Numeral):
        return Number(node.value)
    if isinstance(node, Binary) and node.sign in OPERATIONS:
        return apply(node, evaluate(node.left, rules), evaluate(node.right, rules), rules)
    if isinstance(node, Unary) and node.sign == "-" and rules.negatives:
        return Number(-evaluate(node.operand, rules).value)
    raise not_an_operation(node, rules)


def apply(node: Binary, left: Expression, right: Expression, rules: Rules) -> Operation:
    """The step that `node` takes, given what its two halves made."""
    if fault := rules.fault(left.value, node.sign, right.value):
        raise illegal_step(node, fault, rules.explain(fault, left.value, node.sign, right.value))
    return combine(left, node.sign, right)


def illegal_step(node: Binary, fault: Fault, message: str) -> MistakeError:
    span = node.sign_span if fault == "operation" else node.span
    return MistakeError(Reason(fault), message, span)


def refuse_other_operations(node: Node, rules: Rules) -> None:
    """Raises for a power, root, factorial or remainder anywhere in the tree."""
    for part in walk(node):
        if isinstance(part, Unary | Binary) and part.sign in _OTHER_OPERATIONS:
            raise not_an_operation(part, rules)


def not_an_operation(node: Node, rules: Rules) -> MistakeError:
    """The mistake for a node that is not one of the four operations between two numbers."""
    if not isinstance(node, Unary | Binary):
        return MistakeError(Reason.UNREADABLE, "A number is missing before this sign.", node.span)
    if node.sign in _OTHER_OPERATIONS:
        message = f"{_OTHER_OPERATIONS[node.sign]} {rules.describe_signs()}"
        return MistakeError(Reason.OPERATION, message, node.sign_span)
    advice = "A minus sign must go between two numbers."
    if rules.negatives:
        return MistakeError(Reason.OPERATION, f"You can't just flip a sign. {advice}", node.span)
    return MistakeError(Reason.NEGATIVE, f"Negative numbers are not allowed. {advice}", node.span)


def false_step(left: Node, made: Value, right: Node, stated: Value) -> MistakeError:
    """The mistake of an equals sign between two values. Numbers are echoed as they were typed."""
    span = right.span
    if isinstance(left, Numeral):
        left, made, right, stated = right, stated, left, made
    first, second = shortened(write(left)), shortened(write(right))
    if isinstance(left, Numeral):
        message = f"{second} is not the same as {first}."
    elif isinstance(right, Numeral):
        message = f"{first} makes {say(made)}, not {second}."
    else:
        message = f"{first} makes {say(made)}, but {second} makes {say(stated)}."
    return MistakeError(Reason.WRONG_STEP, message, span)
