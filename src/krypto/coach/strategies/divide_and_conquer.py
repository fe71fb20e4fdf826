"""Two groups of at least two cards, and what each must make."""

from krypto.coach.prospects import last_steps, plainest, solutions_ending
from krypto.coach.strategies.strategy import Lead, Strategy, cards_of, point_at
from krypto.core.expression import Expression, Operation
from krypto.core.position import Position
from krypto.core.wording import say


class DivideAndConquer(Strategy):
    name = "divide-and-conquer"
    title = "Divide and conquer"
    idea = "Split the cards into two groups. Make a number from each, then put the two together."

    def find(self, position: Position) -> Expression | None:
        endings = (last for last in last_steps(position) if len(last[0]) > 1)
        return plainest(solutions_ending(position, endings))

    def talk_through(self, position: Position, solution: Expression | None) -> list[str]:
        if isinstance(solution, Operation):
            left, right = solution.left, solution.right
            return [
                f"Put {cards_of(left)} in one group, and {cards_of(right)} in the other.",
                f"Make {say(left.value)} from the first and {say(right.value)} from the second, "
                f"because {solution.write_step(pretty=True)}.",
            ]
        if len(position.values) < 4:
            return ["Two groups of two need at least four cards."]
        return ["No two groups, with at least two cards in each, make the target together."]

    def lead(self, plan: Operation) -> Lead | None:
        if not (isinstance(plan.left, Operation) and isinstance(plan.right, Operation)):
            return None
        focus = max(plan.left, plan.right, key=lambda group: len(group.numbers()))
        nudge = "Split the numbers into two groups, and see what each group can make."
        return Lead(nudge, point_at(focus), focus)

    def praise(self, solution: Operation) -> str | None:
        return "You split the cards into two groups." if self.lead(solution) else None
