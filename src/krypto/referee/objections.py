"""What may stop a right solution from being the writer's last word."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator

from krypto.core.messages import _
from krypto.core.numbers import Value
from krypto.core.wording import say, shortened
from krypto.referee.answer import Doubt, WrittenAnswer
from krypto.referee.lexicons import Role
from krypto.referee.parts import Parts
from krypto.referee.reader.syntax import numerals, values, write
from krypto.referee.steps import WrittenStep
from krypto.referee.verdict import Reason, Span, Verdict
from krypto.referee.working import Solution


def objections(answer: WrittenAnswer, solution: Solution) -> Iterator[Verdict]:
    if withdrawn := solution.last.line.withdrawn:
        yield answer.doubt(Doubt.TAKEN_BACK, withdrawn)
    unclear = [step for step in solution.table.steps if step in answer.working.ambiguous]
    unclear += [plan for plan in solution.plans if _is_built_on(plan, solution)]
    for step in unclear:
        yield answer.doubt(Doubt.LAST_WORD, step.line.span)
    for step in solution.table.steps:
        if step.value == 0 and answer.may_be_a_divisor(step):  # many take 2/(1×0) to be 0
            yield answer.doubt(Doubt.MEANING, step.line.span)
    yield from _rival_answer(answer, solution)
    yield from later_sums(answer, solution)
    yield from _stated_numbers(answer, solution)
    for span in _unstated_results(answer, solution):
        yield answer.doubt(Doubt.MEANING, span)
    for remark in answer.remarks:
        if remark.span > solution.last.line.span:
            if remark.has_numbers and remark.given_numbers() - {solution.total}:
                yield answer.doubt(Doubt.LAST_WORD, remark.span)
            if remark.may_change_a_sum:
                yield answer.doubt(Doubt.MEANING, remark.span)


def later_sums(answer: WrittenAnswer, solution: Solution) -> Iterator[Verdict]:
    """An objection to each later sum that is not its own working, a check, or withdrawn."""
    if not solution.later:
        return
    parts = Parts(solution.table.trees, answer.game.extras)
    put_right = {write(step.tree) for step in solution.later if not step.slip}
    is_checking = False
    for step in solution.later:
        line = step.line
        is_checking |= not line.lead.isdisjoint({Role.CHECK, Role.EVIDENCE})
        is_own = parts.make(step.value, values(step.tree))
        if is_own and step.slip:
            if not line.withdrawn and write(step.tree) not in put_right:
                yield step.slip.verdict
        elif is_own and line.withdrawn:
            yield answer.doubt(Doubt.TAKEN_BACK, line.withdrawn)
        elif not (
            is_own or line.withdrawn or (is_checking and _is_check(step, parts, solution.total))
        ):
            yield answer.doubt(Doubt.LAST_WORD, line.span)
    # Each step may pass for its working, though together they make something else of the leaves.
    if (table := answer.working.table).is_finished:
        end = table.results[-1].step
        if end in solution.later and end.value != solution.total and not end.line.withdrawn:
            yield answer.doubt(Doubt.LAST_WORD, end.line.span)


def _is_built_on(plan: WrittenStep, solution: Solution) -> bool:
    """Whether a later step takes its result, as after `5 × 1 = 5` where there is no 1."""
    later = [step for step in solution.table.steps if step.tree.span > plan.tree.span]
    if plan.line.withdrawn or any(step.result == plan.result for step in later):
        return False
    if later and not solution.earlier and _numbers(later[0]) == _numbers(plan):
        return False  # 11 × 3 = 33, so 33 ÷ 11 = 3
    return any(plan.result in values(step.tree) for step in later)


def _numbers(step: WrittenStep) -> Counter[Value | None]:
    return Counter([step.result, *values(step.tree)])


def _rival_answer(answer: WrittenAnswer, solution: Solution) -> Iterator[Verdict]:
    """An earlier wrong one stands if it is offered with "or", or is what the steps explain."""
    if not (earlier := solution.earlier) or earlier.last.line.withdrawn:
        return
    line, lead = earlier.last.line, earlier.later[0].line.lead
    is_explained = Role.ANSWER in line.lead or Role.EVIDENCE in lead
    is_explained &= earlier.last.is_whole and not solution.last.is_whole
    if (is_explained or Role.OR in lead) and not (verdict := answer.judge(earlier.table)).correct:
        is_same_idea = values(earlier.table.trees[0]) == values(solution.table.trees[0])
        lacks_brackets = is_explained and is_same_idea and verdict.mended
        yield verdict if lacks_brackets else answer.doubt(Doubt.LAST_WORD, line.span)


def _stated_numbers(answer: WrittenAnswer, solution: Solution) -> Iterator[Verdict]:
    """An objection to each number that is given as the answer, and is not the total."""
    end, total = solution.last.line.span, solution.total
    sums = {step.line for step in solution.later}
    later = [line for line in answer.lines if line.span > end and line not in sums]
    for line in reversed(later):
        agrees = bool(line.sides) and values(line.sides[-1]) == [total]
        if line.withdrawn:
            if agrees:
                yield answer.doubt(Doubt.TAKEN_BACK, line.withdrawn)
        elif line.mistake:
            yield line.mistake.verdict
        elif not agrees and line is later[-1] and Role.ANSWER in line.lead and total is not None:
            message = _(
                "Your steps make {total}, not {stated}.",
                total=say(total),
                stated=shortened(write(line.sides[-1])),
            )
            yield Verdict(Reason.WRONG_STEP, message, line.span)
        elif not agrees:
            yield answer.doubt(Doubt.LAST_WORD, line.span)
    for line in answer.lines:
        is_answer = not line.tokens and not line.withdrawn and Role.ANSWER in line.lead
        if (
            is_answer
            and line.span < end
            and Role.EQUALS in line.lead
            and values(line.sides[0]) != [total]
        ):
            yield answer.doubt(Doubt.LAST_WORD, line.span)


def _unstated_results(answer: WrittenAnswer, solution: Solution) -> Iterator[Span]:
    """Numbers that follow a step with no result, and may be a false one: `24 + 9 (35)`."""
    steps = solution.table.steps
    if not (open_ends := [step.line.span for step in steps if len(step.line.sides) == 1]):
        return
    known = {*answer.game.leaves, *(step.result for step in steps)}
    sums = [step.line.span for step in answer.steps]
    numbers = [side for line in answer.lines if not line.tokens for side in numerals(line.sides[0])]
    loose = [n for remark in answer.remarks for n in remark.loose_numbers(answer.game.leaves)]
    for value, span in [(n.value, n.span) for n in numbers] + [(n.value, n.span) for n in loose]:
        place = bisect(sums, span)
        if value not in known and place and sums[place - 1] in open_ends:
            yield span


def _is_check(step: WrittenStep, parts: Parts, total: Value | None) -> bool:
    """Whether it is true, and makes the total or has only numbers from the solution, and 0."""
    if step.value is None or step.slip:
        return False
    numbers = [step.value, *values(step.tree)]
    return step.value == total or all(number in parts for number in numbers if number)
