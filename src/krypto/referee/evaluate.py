"""Working out a syntax tree under the rules, and saying why a step is not allowed."""

from krypto.core.expression import Expression, Number, Operation, combine
from krypto.core.numbers import Value
from krypto.core.operations import OPERATIONS, printed
from krypto.core.rules import Fault, Rules
from krypto.referee.reader.syntax import Binary, Node, Numeral, Unary, walk
from krypto.referee.verdict import Reason, Refusal
from krypto.referee.wording import listed, say, say_step

ANYTHING = Rules(fractions=True, negatives=True)

_OTHER_OPERATIONS = {
    "^": "Powers are not allowed.",
    "√": "Roots are not allowed.",
    "!": "A “!” after a number means a factorial, and those are not allowed.",
    "mod": "Remainders, rounding and percentages are not allowed.",
}


def evaluate(node: Node, rules: Rules = ANYTHING) -> Expression:
    """The tree as an expression, or a `Refusal` for its first illegal step."""
    if isinstance(node, Numeral):
        return Number(node.value)
    if isinstance(node, Binary) and node.sign in OPERATIONS:
        return apply(node, evaluate(node.left, rules), evaluate(node.right, rules), rules)
    if isinstance(node, Unary) and node.sign == "-" and rules.negatives:
        return Number(-evaluate(node.operand, rules).value)
    raise not_an_operation(node, rules)


def apply(node: Binary, left: Expression, right: Expression, rules: Rules) -> Operation:
    """The step that `node` takes, given what its two halves made."""
    fault = rules.fault(left.value, node.sign, right.value)
    if fault is None:
        return combine(left, node.sign, right)
    span = node.sign_span if fault == "operation" else node.span
    raise Refusal(
        Reason(fault), explain_fault(fault, left.value, node.sign, right.value, rules), span
    )


def explain_fault(fault: Fault, left: Value, sign: str, right: Value, rules: Rules) -> str:
    step = say_step(left, sign, right)
    return {
        "operation": f"{printed(sign)} is not allowed in this game. {_use_only(rules)}",
        "divide-by-zero": f"{step} has no answer, because nothing can be divided by zero.",
        "fraction": f"{step} does not make a whole number, and fractions are not allowed.",
        "negative": f"{step} goes below zero, and negative numbers are not allowed.",
    }[fault]


def refuse_other_operations(node: Node, rules: Rules) -> None:
    """Raises for a power, root, factorial or remainder anywhere in the tree."""
    for part in walk(node):
        if isinstance(part, Unary | Binary) and part.sign in _OTHER_OPERATIONS:
            raise not_an_operation(part, rules)


def not_an_operation(node: Node, rules: Rules) -> Refusal:
    """The refusal for a node that is not one of the four operations between two numbers."""
    if not isinstance(node, Unary | Binary):
        return Refusal(Reason.UNREADABLE, "A number is missing before this sign.", node.span)
    if node.sign in _OTHER_OPERATIONS:
        message = f"{_OTHER_OPERATIONS[node.sign]} {_use_only(rules)}"
        return Refusal(Reason.OPERATION, message, node.sign_span)
    advice = "A minus sign must go between two numbers."
    if rules.negatives:
        return Refusal(Reason.OPERATION, f"You can't just flip a sign. {advice}", node.span)
    return Refusal(Reason.NEGATIVE, f"Negative numbers are not allowed. {advice}", node.span)


def false_step(made: Expression, stated: Expression, node: Node) -> Refusal:
    """The refusal for an equals sign between two different values."""
    if isinstance(made, Number):
        made, stated = stated, made
    if isinstance(made, Number):
        message = f"{say(stated)} is not the same as {say(made)}."
    elif isinstance(stated, Number):
        message = f"{say(made)} makes {say(made.value)}, not {say(stated)}."
    else:
        message = (
            f"{say(made)} makes {say(made.value)}, but {say(stated)} makes {say(stated.value)}."
        )
    return Refusal(Reason.WRONG_STEP, message, node.span)


def _use_only(rules: Rules) -> str:
    return f"Use only {listed(list(printed(rules.operations)))}."
