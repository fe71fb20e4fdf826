"""What a right answer is, said again without any of the product's code.

The model judges an answer's structure, before it is spelled as text and before the referee sees
it. An answer that is neither plainly right nor surely wrong is not put to the referee.
"""

from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import compress, permutations, product
from operator import not_
from typing import NamedTuple, TypeAlias

Number: TypeAlias = int | Fraction
Tree: TypeAlias = "Number | tuple[Tree, str, Tree]"

_MOST_CARDS_TO_SPLIT = 5


class Step(NamedTuple):
    tree: Tree
    stated: Number


class Game(NamedTuple):
    cards: list[int]
    target: int
    operations: str
    fractions: bool
    negatives: bool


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


def is_right(steps: list[Step], game: Game) -> bool:
    """Whether every step is true and legal, and in the order given they leave only the target."""
    table: list[Number] = list(game.cards)
    for tree, stated in steps:
        rest = next(_tables_after(tree, table), None)
        if rest is None or not is_legal(tree, game) or value(tree) != stated:
            return False
        table = [*rest, stated]
    return table == [game.target]


def is_surely_wrong(steps: list[Step], game: Game) -> bool:
    return _goes_past_the_target(steps, game) or not _holds_a_solution(steps, game)


def _goes_past_the_target(steps: list[Step], game: Game) -> bool:
    """Whether the last line takes the target, which only the line before it can have supplied."""
    *earlier, last = steps
    if not earlier or earlier[-1].stated != game.target or game.target not in leaves(last.tree):
        return False
    taken = {*game.cards, *(number for step in earlier for number in leaves(step.tree))}
    if game.target in taken or last.stated in {game.target, *taken}:
        return False
    # A line that leads back to a number from which the target was made could be a check.
    other = next((number for number in leaves(last.tree) if number != game.target), game.target)
    return len(game.cards) <= _MOST_CARDS_TO_SPLIT and not any(
        one in _made_from(few) and another in _made_from(many)
        for few, many in _splits(tuple(game.cards))
        if len(few) <= len(many)
        for one, another in permutations((other, last.stated))
    )


def _splits(cards: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    for sides in product((False, True), repeat=len(cards)):
        if any(sides) and not all(sides):
            yield tuple(compress(cards, sides)), tuple(compress(cards, map(not_, sides)))


@lru_cache(maxsize=1024)
def _made_from(cards: tuple[int, ...]) -> set[Number]:
    if len(cards) == 1:
        return set(cards)
    return {
        value((left, sign, right))
        for some, rest in _splits(cards)
        for left, sign, right in product(_made_from(some), "+-*/", _made_from(rest))
        if sign != "/" or right
    }


def _holds_a_solution(steps: list[Step], game: Game) -> bool:
    """Tries every choice of the true, legal lines, in every order, each as often as it fits."""
    lines = [
        tree
        for place, (tree, _) in enumerate(steps)
        # Joined to the next line, the false `5+2=4` becomes the true `5+2=4+3=7`.
        if is_legal(tree, game) and value(tree) in [s.stated for s in steps[place : place + 2]]
    ]
    # The number `1/3` looks just like a step that takes the cards 1 and 3.
    numbers = {number for tree, stated in steps for number in (*leaves(tree), stated)}
    divisions = [(n.numerator, "/", n.denominator) for n in numbers if n.denominator > 1]
    lines += [tree for tree in divisions if is_legal(tree, game)]
    # A line may spell out again a number that another line has made.
    made = {value(tree) for tree in lines}
    tables: set[tuple[Number, ...]] = {tuple(game.cards)}
    for _ in game.cards[1:]:
        tables |= {
            tuple(sorted([*rest, value(tree)]))
            for table in tables
            for tree in lines
            for rest in _tables_after(tree, list(table), made)
        }
    return (game.target,) in tables


def _tables_after(
    tree: Tree, table: list[Number], made: Collection[Number] = ()
) -> Iterator[list[Number]]:
    """What can be left once the tree has its numbers. A part worth one of `made` may take that."""
    if isinstance(tree, tuple):
        for rest in _tables_without(tree[0], table, made):
            yield from _tables_without(tree[2], rest, made)
    else:
        yield from _tables_without(tree, table, made)


def _tables_without(
    part: Tree, table: list[Number], made: Collection[Number]
) -> Iterator[list[Number]]:
    if isinstance(part, tuple):
        yield from _tables_after(part, table, made)
        if not made or value(part) not in made:
            return
    if (number := value(part)) in table:
        place = table.index(number)
        yield table[:place] + table[place + 1 :]
