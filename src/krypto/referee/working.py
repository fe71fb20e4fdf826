"""Folding steps in the order in which they were written, to find what the writer stands by.

A step that reuses a spent number replaces the step that spent it, and what rested on that.
A whole expression replaces everything. Nothing here knows the target.
"""

from dataclasses import dataclass, field

from krypto.core.numbers import MAX_CARDS, Value
from krypto.core.operations import FAMILY
from krypto.referee.game import Game
from krypto.referee.lexicons import Role
from krypto.referee.parts import Parts
from krypto.referee.reader.syntax import Binary, Node, value_of, values, walk, write
from krypto.referee.steps import WrittenStep
from krypto.referee.tableau import Arranger, Tableau

_MOST_WAITING = 2 * MAX_CARDS
_FEW_LEAVES = 3


@dataclass(eq=False)
class Solution:
    """Steps that use up the leaves, rightly or not."""

    table: Tableau
    last: WrittenStep
    """The step that finished it."""
    plans: tuple[WrittenStep, ...]
    """Steps before it whose numbers were never there."""
    earlier: "Solution | None"
    later: list[WrittenStep] = field(default_factory=list)
    """The steps after it, as far as the end of the next solution."""

    @property
    def total(self) -> Value | None:
        return self.table.results[-1].step.value


class Working:
    def __init__(self, steps: list[WrittenStep], game: Game) -> None:
        self.game, self.arranger = game, Arranger(game)
        self.table = Tableau(game, game.leaves)
        self.ambiguous: set[WrittenStep] = set()
        """Steps that replaced another, but may have meant to build on it."""
        self._steps, self._reusing, self._has_echo = steps, set[WrittenStep](), False
        self._last_uses = {number.value: number.span for step in steps for number in step.operands}
        self.newest: Solution | None = None
        """The last solution that was written, even if it is withdrawn."""
        place = 0
        while place < len(steps):
            start, place = place, place + self._fold(*steps[place : place + MAX_CARDS])
            if self.newest:
                self.newest.later += steps[start:place]
            ends_line = place == len(steps) or steps[place].line is not steps[place - 1].line
            if ends_line and self.table.is_finished:
                self._note_solution(steps[place - 1])

    @property
    def last_solution(self) -> Solution | None:
        """The solution that stands: a withdrawn try leaves the one before, unless it repeats it."""
        solution = last = self.newest
        while solution and solution.last.line.withdrawn:
            solution = solution.earlier
        return solution if solution and last and solution.total != last.total else last

    @property
    def unfinished(self) -> Tableau:
        """The table. If replacing led nowhere, it is as written: a number was used twice."""
        if self._reusing.isdisjoint(self.table.steps) and not (
            self._has_echo and self.table.waiting
        ):
            return self.table
        steps = [step for step in self._steps if not (step.line.withdrawn or step.is_optional)]
        return self.table.cleared().after(*steps[:_MOST_WAITING] or self.table.steps)

    def _note_solution(self, last: WrittenStep) -> None:
        table = self.table
        is_new = any(step.line is last.line for step in table.steps)
        if not is_new or any(step.line is last.line for step in table.waiting):
            return
        self.table = table._replace(waiting=())
        is_clear = not table.waiting and self.ambiguous.isdisjoint(table.steps)
        if is_clear or not self._only_works_out_the_last():
            self.newest = Solution(self.table, last, table.waiting, self.newest)

    def _only_works_out_the_last(self) -> bool:
        """Whether the last solution is a whole expression, and the steps since are its working."""
        solution = self.newest
        if not solution or not solution.last.is_whole or solution.last.line.withdrawn:
            return False
        parts = Parts(solution.table.trees, self.game.extras)
        return all(parts.make(step.value, values(step.tree)) for step in solution.later)

    def _fold(self, step: WrittenStep, *following: WrittenStep) -> int:
        """Plays the step, and returns how many were taken: more, if it needed those after it."""
        self._drop_tries(step)
        table = self.table
        if step.is_whole:
            is_other_side = table.plays and table.plays[-1].step.line is step.line
            self.table = (table if is_other_side else self._cleared_for(step)).after(step)
            return 1
        played, lacking = table.play(step)
        if not lacking and not table.waiting:
            self.table = played
            return 1
        if lacking and (step.is_optional or self._checks_the_total(step)):
            return 1
        if lacking and all(map(table.spenders, lacking)):
            for earlier in dict.fromkeys([(*table.steps, *table.waiting), (*table.steps,)]):
                if found := self._explanation([*earlier, step], following):
                    self.table = found
                    return len(found.plays) - len(earlier)
            if self._is_echo(step):
                self._has_echo = True
                return 1
            if self._replaces(step):
                return 1
        if len(table.waiting) > _MOST_WAITING:
            table = table._replace(waiting=table.waiting[1:])
        self.table = table = table.after(step)
        if table.waiting:
            self.table = self._explanation([*table.steps, *table.waiting], ()) or table
        return 1

    def _drop_tries(self, step: WrittenStep) -> None:
        """Takes off the table what the writer has withdrawn, unless a later step needs it."""
        while tries := [
            each
            for play in self.table.results
            if (each := play.step).line.withdrawn and each.line is not step.line
            if not self._is_needed(each, step)
        ]:
            self.table = self.table.without(tries)

    def _is_needed(self, earlier: WrittenStep, step: WrittenStep) -> bool:
        """Whether this step or a later one uses a number that is the earlier one's result."""
        last_use = None if earlier.result is None else self._last_uses.get(earlier.result)
        return last_use is not None and last_use[0] >= step.tree.span[0]

    def _is_missed(self, earlier: WrittenStep, step: WrittenStep) -> bool:
        """Whether its result is needed and is not made again, though a card may stand in for it."""
        later = self._steps[self._steps.index(step) :]
        return self._is_needed(earlier, step) and all(
            each.result != earlier.result for each in later
        )

    def _cleared_for(self, whole: WrittenStep) -> Tableau:
        """An empty table. Notes if the step may only happen to be whole: `1 × 4 = 4, 4 + 1 = 5`."""
        is_summary = self.table.is_finished and self.table.values == [whole.value]
        if len(self.game.leaves) <= _FEW_LEAVES and not is_summary:
            ends = [play for play in self.table.results if play.step.result in values(whole.tree)]
            if not all(end.step.line.withdrawn or _spells_out(whole, end.tree) for end in ends):
                self.ambiguous.add(whole)
        return self.table.cleared()

    def _checks_the_total(self, step: WrittenStep) -> bool:
        if Role.CHECK not in step.line.lead or not self.table.is_finished:
            return False
        last = self.table.results[-1].step
        return (
            last.line is not step.line
            and not last.line.withdrawn
            and last.result in values(step.tree)
        )

    def _explanation(
        self, steps: list[WrittenStep], following: tuple[WrittenStep, ...]
    ) -> Tableau | None:
        """The finished table, if these and the next few steps are one solution in some order."""
        game = self.game
        room = len(game.leaves) - game.sides
        for count in range(len(following) + 1):
            every = [*steps, *following[:count]]
            joins = sum(len(step.operands) - 1 for step in every)
            if joins > room or any(step.is_whole or step.line.withdrawn for step in every):
                break
            digits = sum(len(game.leaves_of(n)) - 1 for step in every for n in step.operands)
            if joins + digits >= room and (found := self.arranger.arrange(every)):
                return found
        return None

    def _is_echo(self, step: WrittenStep) -> bool:
        """Whether it only repeats or checks an earlier sum: `33 ÷ 11 = 3, as 3 × 11 = 33`."""
        steps = self.table.steps
        if step.runs_on or self.table.is_finished or any(each.line.withdrawn for each in steps):
            return False
        fact = _fact(step.tree)
        echoed = [each for each in steps if fact and fact in map(_fact, walk(each.tree))]
        return bool(echoed) and not any(each.slip for each in (*echoed, step))

    def _replaces(self, step: WrittenStep) -> bool:
        """Whether the step can be played in the place of those that spent its numbers. It is."""
        table, is_silent, builds_on = self.table._replace(waiting=()), False, False
        while table.lacking(step):
            if not (rival := self._rival(table, step)):
                return False
            if not rival.line.withdrawn and not _spells_out(step, rival.tree):
                is_silent = True
                builds_on |= _builds_on(step, rival, table) or self._is_missed(rival, step)
            table = table.without([rival])
        # What rested on the steps replaced stays only if this step makes its number again.
        self.table = table.after(step)._replace(waiting=()).after(*self.table.waiting)
        if is_silent:
            self._reusing.add(step)
        if builds_on:
            self.ambiguous.add(step)
        return True

    def _rival(self, table: Tableau, step: WrittenStep) -> WrittenStep | None:
        """Of the steps that spent a number which this one needs, the likeliest to be given up."""
        lacking = table.lacking(step)
        wanted = {number.value for number in lacking}
        return min(
            (each for each in reversed(table.spenders(lacking[0])) if each.line is not step.line),
            key=lambda rival: (
                not rival.line.withdrawn,
                _builds_on(step, rival, table),
                -len(wanted.intersection(values(rival.tree))),
                not _spells_out(step, rival.tree),
                self._is_needed(rival, step),
            ),
            default=None,
        )


def _builds_on(step: WrittenStep, earlier: WrittenStep, table: Tableau) -> bool:
    wanted = values(step.tree)
    return any(play.step.result in wanted and play.rests_on(earlier) for play in table.results)


def _fact(node: Node) -> tuple[str, list[Value]] | None:
    """What a sum of two numbers shares with its inverse."""
    if not isinstance(node, Binary) or len(numbers := values(node)) != 2:
        return None
    made = value_of(node)
    return None if made is None else (FAMILY[node.sign], sorted([*numbers, made]))


def _spells_out(step: WrittenStep, earlier: Node) -> bool:
    """Whether it has the earlier step inside it, as `(5 + 2) × 3` has."""
    return _shape(earlier) in map(_shape, walk(step.tree))


def _shape(node: Node) -> str:
    if not isinstance(node, Binary):
        return write(node)
    halves = [_shape(node.left), _shape(node.right)]
    return f"({node.sign.join(sorted(halves) if node.sign in '+*' else halves)})"
