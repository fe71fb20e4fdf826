"""Make 0 to get rid of cards."""

from krypto.coach.prospects import plainest, ways_to_make
from krypto.coach.strategies.strategy import Lead, Strategy, about, aim_for, cards_of, start_with
from krypto.core.expression import Expression, Number, Operation, spell_out
from krypto.core.position import Position
from krypto.core.wording import say
from krypto.solver.distinct import easiest


class Zero(Strategy):
    name = "zero"
    title = "Make a zero"
    idea = "Adding 0 changes nothing, and 0 times anything is 0. So a zero gets rid of cards."
    dare = "Now try it by making a zero."

    def find(self, position: Position) -> Expression | None:
        return plainest(
            spell_out(rest, [zero, *map(Number, position.without(zero.numbers()))])
            for zero in ways_to_make(0, position)
            if (
                rest := easiest(
                    (*position.without(zero.numbers()), 0), position.target, position.rules
                )
            )
        )

    def talk_through(self, position: Position, solution: Expression | None) -> list[str]:
        if not solution or not (zero := _zero_in(solution)):
            if next(ways_to_make(0, position), None):
                return [
                    f"You can make 0, but the cards left then can't make {say(position.target)}."
                ]
            return ["No group of these cards makes 0 and leaves a card over."]
        lines = [f"Make 0 from {cards_of(zero)}."]
        if position.target in position.without(zero.numbers()):
            lines.insert(0, f"The target, {say(position.target)}, is one of your cards.")
        if any(step.value == 0 and step.sign in "*/" for step in solution.operations()):
            lines.append("Any card that you don't need can join the zero, and it is still 0.")
        return [*lines, "The zero changes nothing, so the other cards are all that count."]

    def lead(self, plan: Operation, young: bool) -> Lead | None:
        for step in plan.operations():
            if Number(0) in (step.left, step.right):
                first = next(step.operations())
                swallows, idle = "The {} can swallow a number.", "The {} is easy to use up."
                return Lead(
                    about(swallows if step.sign in "*/" else idle, 0), start_with(first), first
                )
        if not (zero := _zero_in(plan)):
            return None
        if Number(plan.value) in (plan.left, plan.right) and plan.sign in "+-":
            nudge = about("You have {} already. Can the others make 0?", plan.value)
        else:
            nudge = about("Try making a zero. The {} can help.", max(zero.numbers()))
        return Lead(nudge, aim_for(zero), zero)

    def praise(self, solution: Operation) -> str | None:
        zero = _zero_in(solution)
        return f"You made a zero from {cards_of(zero)}." if zero else None


def _zero_in(solution: Expression) -> Operation | None:
    return next((s for s in solution.operations() if s.value == 0 and s is not solution), None)
