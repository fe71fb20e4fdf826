"""A ladder of hints from where the player stands.

The coach keeps no memory. It plans from the dealt hand and replays the player's steps: while they
follow the plan it stays on it, and where they leave it, it plans afresh.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from krypto.coach.strategies import STRATEGIES, strategy_named
from krypto.coach.strategies.strategy import Lead, Strategy, cards_of
from krypto.core.expression import Expression, Number, Operation, combine
from krypto.core.position import Position
from krypto.solver.distinct import easiest


@dataclass(frozen=True)
class Advice:
    solvable: bool
    hints: list[str]
    """The gentlest comes first."""
    steps: tuple[Operation, ...] = ()
    """What finishes the hand from here."""
    undo: int = 0
    """At a dead end, how many steps to take back."""


@dataclass(frozen=True)
class _Plan:
    """An expression over the numbers on the table, and the strategy being followed."""

    todo: Expression
    strategy: Strategy | None

    def lead(self) -> tuple[Strategy | None, Lead]:
        assert isinstance(self.todo, Operation)
        if len(self.todo.numbers()) > 2:
            for strategy in filter(None, (self.strategy, *STRATEGIES.values())):
                if lead := strategy.lead(self.todo):
                    return strategy, lead
        pointer = f"Try each sign with {cards_of(self.todo)}, both ways round."
        return None, Lead("One more step will do it.", pointer, self.todo)

    def after(self, step: Operation) -> "_Plan | None":
        """What is left of the plan, if this step was part of it."""
        rest = _take(self.todo, step)
        return _Plan(rest, self.lead()[0]) if rest else None

    def steps(self) -> Iterator[Operation]:
        plan: _Plan | None = self
        while plan and isinstance(plan.todo, Operation):
            yield (step := next(plan.lead()[1].focus.operations()))
            plan = plan.after(step)


def advise(position: Position, strategy: str | None = None) -> Advice:
    """Hints from this position. They follow the named strategy wherever it works."""
    preferred, target = strategy_named(strategy) if strategy else None, position.target
    reached = Position.dealt(position.puzzle)
    if not (plan := _plan(reached, preferred)):
        return Advice(False, [f"There is no way to make {target} from these cards."])
    for move, made in zip(position.moves, position.steps, strict=True):
        step = combine(Number(made.left.value), made.sign, Number(made.right.value))
        reached = reached.play(move)
        if not (plan := plan.after(step) or _plan(reached, preferred)):
            undo = len(position.moves) - len(reached.moves) + 1
            back = "Undo your last step." if undo == 1 else f"Undo your last {undo} steps."
            return Advice(False, [f"You can't make {target} from here. {back}"], undo=undo)
    if not (steps := tuple(plan.steps())):
        return Advice(True, [f"You have made {target} already."])
    _, lead = plan.lead()
    first, *rest = (step.write_step(pretty=True) for step in steps)
    finish = [f"Then {', '.join(rest)}."] if rest else []
    return Advice(True, [lead.nudge, lead.pointer, f"Try {first}.", *finish], steps)


def _plan(position: Position, preferred: Strategy | None) -> _Plan | None:
    if preferred and (found := preferred.find(position)):
        return _Plan(found, preferred)
    found = easiest(position.values, position.target, position.rules)
    return _Plan(found, None) if found else None


def _take(todo: Expression, step: Operation) -> Expression | None:
    """The expression with this step already worked out, if it is one that is ready to take."""
    if not isinstance(todo, Operation):
        return None
    if todo.value == step.value and sorted(todo.numbers()) == sorted(step.numbers()):
        return Number(todo.value)
    if left := _take(todo.left, step):
        return combine(left, todo.sign, todo.right)
    right = _take(todo.right, step)
    return combine(todo.left, todo.sign, right) if right else None
