"""Steps, joined into the expressions that they build, so that their digits can be checked.

In `44 ÷ 4 = 11, 11 + 4 = 15`, the second 11 stands for `44 ÷ 4`. A number may be a digit or an
earlier result, so each sense is kept until it needs a digit that is not there.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from krypto.core.numbers import Value
from krypto.referee.evaluate import false_step
from krypto.referee.literals import groupings, literal
from krypto.referee.ranking import all_sound
from krypto.referee.reader.syntax import Binary, Carried, Line, Node, Unary, values
from krypto.referee.working import Effort
from krypto.variations.judging import digits_used, refuse_other_digits, spellings, value_of

Sides = tuple[Node, ...]


class Result(NamedTuple):
    value: Value
    digits: str
    node: Node
    """All that went into it, down to the digits."""


Results = tuple[Result, ...]
"""Those that no later step has used, the latest last."""


@dataclass(frozen=True)
class Steps:
    digits: str
    effort: Effort

    def after(self, line: Line, senses: list[Results], may_equate: bool = False) -> list[Results]:
        """Where the line may lead. With `may_equate`, it may hold both sides of an equation."""
        if line.mistake:
            raise line.mistake
        return all_sound(_orders(line), partial(self._after_line, senses, may_equate))

    def _after_line(self, senses: list[Results], may_equate: bool, sides: Sides) -> list[Results]:
        found = (after for before in senses for after in self._after_step(sides[0], before))
        senses = self._possible(found)
        for shown, side in pairwise(sides):
            after = partial(self._after_equals, shown, side, may_equate)
            senses = self._possible(all_sound(senses, after))
        return senses

    def _after_step(self, side: Node, results: Results) -> Iterator[Results]:
        for tree in groupings(side, {result.value for result in results}):
            for node, unused in _with_results(tree, results):
                digits = digits_used([node], self.digits)
                self.effort.spend(1 + len(digits) // len(self.digits))
                yield (*unused, Result(value_of(node), digits, node))

    def _after_equals(
        self, shown: Node, side: Node, may_equate: bool, results: Results
    ) -> list[Results]:
        """A side says the last result again, runs on from it, or is the equation's other side."""
        made, stated = results[-1].value, value_of(side)
        runs_on = not literal(side) and any(values(t)[0] == made for t in groupings(side, {made}))
        if stated != made and not runs_on:
            raise false_step(shown, made, side, stated)
        is_other_side = may_equate and stated == made
        found = [results] if stated == made else []
        for after in self._after_step(side, results) if runs_on or is_other_side else ():
            if is_other_side if results[-1] in after else runs_on:
                found.append(after)
        return found

    def _possible(self, senses: Iterable[Results]) -> list[Results]:
        """One of each kind that the digits allow. The first takes the fewest digits."""
        kinds: dict[object, Results] = {}
        for results in senses:
            *earlier, latest = ((each.value, each.digits) for each in results)
            kinds.setdefault((*sorted(earlier), latest), results)
        found, supply = list(kinds.values()), Counter(self.digits)
        possible = [each for each in found if Counter(digits_taken(each)) <= supply]
        if not possible:
            written = spellings([result.node for result in found[0]], self.digits)
            refuse_other_digits(written, self.digits)
        return possible


def digits_taken(results: Results) -> str:
    return "".join(result.digits for result in results)


def _orders(line: Line) -> list[Sides]:
    """A first number may announce a step's result, as in `8 = 4 + 4`."""
    first, *others = line.sides
    announced = [(others[0], first, *others[1:])] if others and literal(first) else []
    return [*announced, line.sides]


def _with_results(node: Node, results: Results) -> Iterator[tuple[Node, Results]]:
    """Each way to put results in place of numbers, the most first, with the results left over."""
    if isinstance(node, Binary):
        for right, unused in _with_results(node.right, results):
            for left, rest in _with_results(node.left, unused):
                yield replace(node, left=left, right=right), rest
    elif isinstance(node, Unary):
        for operand, rest in _with_results(node.operand, results):
            yield replace(node, operand=operand), rest
    elif isinstance(node, Carried):
        yield (results[-1].node, results[:-1]) if results else (node, results)
    else:
        for place in reversed(range(len(results))):
            if results[place].value == node.value:
                yield results[place].node, results[:place] + results[place + 1 :]
        yield node, results
