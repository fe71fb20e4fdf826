"""Make 1 to get rid of cards."""

from krypto.coach.prospects import plainest, ways_to_make
from krypto.coach.strategies.strategy import Lead, Strategy, cards_of, point_at
from krypto.core.expression import Expression, Operation, combine
from krypto.core.position import Position
from krypto.core.wording import say, say_values
from krypto.solver.distinct import easiest


class One(Strategy):
    name = "one"
    title = "Make a one"
    idea = "Multiplying or dividing by 1 changes nothing. So a one gets rid of cards."

    def find(self, position: Position) -> Expression | None:
        if not (sign := _sign(position)):
            return None
        return plainest(
            combine(rest, sign, one)
            for one in ways_to_make(1, position)
            if (rest := easiest(position.without(one.numbers()), position.target, position.rules))
        )

    def talk_through(self, position: Position, solution: Expression | None) -> list[str]:
        if isinstance(solution, Operation):
            others = say_values(position.without(solution.right.numbers()))
            return [
                f"Make 1 from {cards_of(solution.right)}.",
                f"That leaves only {others} to make {say(position.target)}.",
                "Multiply by the 1, which changes nothing."
                if solution.sign == "*"
                else "Divide by the 1, which changes nothing.",
            ]
        if not _sign(position):
            return ["This needs × or ÷, and these rules have neither."]
        if next(ways_to_make(1, position), None):
            return [f"You can make 1, but the cards left then can't make {say(position.target)}."]
        return ["No group of these cards makes 1 and leaves a card over."]

    def lead(self, plan: Operation) -> Lead | None:
        for step, one in _ones(plan):
            if isinstance(one, Operation):
                pair = len(one.numbers()) == 2
                pointer = "Two numbers are enough for that." if pair else point_at(one)
                return Lead("Try making a one, to get rid of some numbers.", pointer, one)
            other = step.left if one is step.right else step.right
            focus = other if isinstance(other, Operation) else step
            return Lead(
                "You have a 1. It can be used up without changing a thing.", point_at(focus), focus
            )
        return None

    def praise(self, solution: Operation) -> str | None:
        made = any(isinstance(one, Operation) for _, one in _ones(solution))
        return "You made a one, to get rid of cards." if made else None


def _sign(position: Position) -> str | None:
    return next((sign for sign in "*/" if sign in position.rules.operations), None)


def _ones(solution: Expression) -> list[tuple[Operation, Expression]]:
    """Each step that multiplies or divides by 1, with that 1. Those that were made come first."""
    ones = [
        (step, side)
        for step in solution.operations()
        for side in {"*": (step.right, step.left), "/": (step.right,)}.get(step.sign, ())
        if side.value == 1
    ]
    return sorted(ones, key=lambda found: not isinstance(found[1], Operation))
