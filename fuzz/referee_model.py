"""What a right answer is, said again without any of the product's code.

The model judges an answer's structure, before it is spelled as text.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, TypeAlias

Number: TypeAlias = int | Fraction
Tree: TypeAlias = "Number | tuple[Tree, str, Tree]"


class Step(NamedTuple):
    tree: Tree
    stated: Number


class Game(NamedTuple):
    cards: list[int]
    target: int
    operations: str
    fractions: bool
    negatives: bool


_ANYTHING = Game([], 0, "+-*/", fractions=True, negatives=True)


def value(tree: Tree) -> Number:
    """Raises `ZeroDivisionError` where there is none."""
    if not isinstance(tree, tuple):
        return tree
    left, sign, right = value(tree[0]), tree[1], value(tree[2])
    if sign in "+-":
        return left + right if sign == "+" else left - right
    return left * right if sign == "*" else Fraction(left) / right


def leaves(tree: Tree) -> list[Number]:
    return leaves(tree[0]) + leaves(tree[2]) if isinstance(tree, tuple) else [tree]


def is_legal(tree: Tree, game: Game) -> bool:
    if not isinstance(tree, tuple):
        return True
    left, sign, right = tree
    if sign not in game.operations or not is_legal(left, game) or not is_legal(right, game):
        return False
    if sign == "/" and value(right) == 0:
        return False
    made = value(tree)
    return (game.fractions or made.denominator == 1) and (game.negatives or made >= 0)


def is_right(steps: list[Step], game: Game, in_order: bool = False) -> bool:
    """Whether every step is true and legal, and in some order they leave only the target."""
    return _are_true(steps, game) and _uses_up(steps, list(game.cards), game.target, in_order)


def _uses_up(steps: list[Step], table: list[Number], target: int, in_order: bool) -> bool:
    if not steps:
        return table == [target]
    return any(
        _uses_up(steps[:place] + steps[place + 1 :], [*rest, step.stated], target, in_order)
        for place, step in enumerate(steps[:1] if in_order else steps)
        for rest in _tables_after(step.tree, table)
    )


def _tables_after(tree: Tree, table: list[Number]) -> Iterator[list[Number]]:
    rest = list(table)
    for number in leaves(tree):
        if number not in rest:
            return
        rest.remove(number)
    yield rest


def may_be_right(steps: list[Step], game: Game, changes: int = 2) -> bool:
    """Whether the steps, once typed, could as well stand for other steps that are right."""
    if is_right(steps, game):
        return True
    others = _look_alikes(steps) if changes else ()
    return any(may_be_right(other, game, changes - 1) for other in others)


def _look_alikes(steps: list[Step]) -> Iterator[list[Step]]:
    if not all(is_legal(step.tree, _ANYTHING) for step in steps):
        return
    all_true = _are_true(steps, _ANYTHING)
    for place, (tree, stated) in enumerate(steps):
        before, after = steps[:place], steps[place + 1 :]
        if all_true:  # a whole answer among its own working
            yield [steps[place]]
        if steps[place] in before:  # copied twice
            yield before + after
        if before and _simplifies(tree, before[-1].tree):  # 3 × 0 × 2 = 0 × 2
            yield [*before[:-1], Step(before[-1].tree, stated), *after]
            yield [*before[:-1], steps[place], *after]
        for other in _other_trees(tree, before + after):
            yield [*before, Step(other, stated), *after]


def _simplifies(tree: Tree, old: Tree) -> bool:
    if not isinstance(tree, tuple) or not isinstance(old, tuple) or value(tree) != value(old):
        return False
    return value(old) not in leaves(tree) or (tree[1] in "+-") == (old[1] in "+-")


def _other_trees(tree: Tree, steps: list[Step]) -> Iterator[Tree]:
    """`1/3` is two cards or one number, and so is `5 + 2` beside `5 + 2 = 7`."""
    if not isinstance(tree, tuple):
        if tree.denominator > 1:
            yield tree.numerator, "/", tree.denominator
        return
    left, sign, right = tree
    is_fraction = sign == "/" and len(leaves(tree)) == 2 and value(tree).denominator > 1
    if is_fraction or any(_last_step(old.tree) == _last_step(tree) for old in steps):
        yield value(tree)
    yield from ((other, sign, right) for other in _other_trees(left, steps))
    yield from ((left, sign, other) for other in _other_trees(right, steps))


def _last_step(tree: Tree) -> object:
    if not isinstance(tree, tuple):
        return tree
    left, sign, right = value(tree[0]), tree[1], value(tree[2])
    return sign, sorted([left, right]) if sign in "+*" else [left, right]


def _are_true(steps: list[Step], game: Game) -> bool:
    return all(is_legal(tree, game) and value(tree) == stated for tree, stated in steps)
