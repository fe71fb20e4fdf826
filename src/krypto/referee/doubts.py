"""Why steps that are wrong as they were read may not be what the writer meant."""

from collections.abc import Iterator

from krypto.referee.answer import Doubt, WrittenAnswer
from krypto.referee.lexicons import Role
from krypto.referee.objections import later_sums
from krypto.referee.reader.remarks import Remark
from krypto.referee.reader.syntax import values
from krypto.referee.reader.tokens import SIGNS
from krypto.referee.steps import WrittenStep
from krypto.referee.tableau import Tableau
from krypto.referee.verdict import Reason, Span, Verdict
from krypto.referee.working import Solution


def doubts(
    answer: WrittenAnswer, verdict: Verdict, table: Tableau, solution: Solution | None
) -> Iterator[Verdict]:
    """Doubts about the verdict on a table. If that is finished, it is the `solution`'s."""
    # Nothing before a whole expression can change it.
    start = solution.last.line.span[0] if solution and solution.last.is_whole else 0
    for line in answer.lines:
        if line.mistake and line.span[0] >= start and not (solution and line.withdrawn):
            yield line.mistake.verdict
    for span in _unread(answer, start, is_finished=bool(solution)):
        yield answer.doubt(Doubt.MEANING, span)
    steps = [*table.steps, *table.waiting]
    for step in steps:
        if _is_a_guess(answer, step) or (verdict.mended and _is_said_aloud(step)):
            yield answer.doubt(Doubt.MEANING, step.line.span)
        if step.line.withdrawn and any(other.line.span > step.line.span for other in steps):
            yield answer.doubt(Doubt.TAKEN_BACK, step.line.withdrawn)
    withdrawn = [step.line.withdrawn for step in answer.steps if step.line.withdrawn]
    if withdrawn and not solution and answer.working.arranger.arrange(answer.steps):
        yield answer.doubt(Doubt.TAKEN_BACK, withdrawn[0])
    newest = answer.working.newest
    if newest and newest.last.line.withdrawn and answer.judge(newest.table).correct:
        yield answer.doubt(Doubt.TAKEN_BACK, newest.last.line.withdrawn)
    if solution:
        yield from (v for v in later_sums(answer, solution) if v.reason is Reason.UNREADABLE)
    if aside := _old_try(answer, solution) or _set_apart(answer, solution):
        yield answer.doubt(Doubt.LAST_WORD, aside)
    if (fresh := _fresh_start(answer)) and not answer.judge(table).correct:
        yield answer.doubt(Doubt.LAST_WORD, fresh)
    denials = [r for r in answer.remarks if r.unknown_word or r.roles & {Role.NOT, Role.CLAIM}]
    if denials and not answer.claim and answer.game.judge_claim().correct:
        yield answer.doubt(Doubt.MEANING, denials[-1].span)  # it may say that there is no solution


def has_loose_number(answer: WrittenAnswer, remark: Remark) -> bool:
    """Whether it has a number that does more than repeat the last step's result."""
    loose = remark.loose_numbers(answer.game.leaves)
    results = [step.result for step in answer.steps[-1:] if step.line.span < remark.span]
    return len(loose) > 1 or any(number.value not in results for number in loose)


def _unread(answer: WrittenAnswer, start: int, is_finished: bool) -> Iterator[Span]:
    """Words that may hold a correction, or in unfinished work, a step."""
    claim = answer.claim and answer.claim.span
    remarks = [each for each in answer.remarks if each.span[0] >= start and each.span != claim]
    for remark in remarks:
        signs = [token for token in remark.tokens if token.kind in SIGNS]
        may_be_step = not is_finished and any(sign.worded for sign in signs)
        may_mend = signs and Role.AMENDMENT in remark.roles
        if remark.has_sign or may_be_step or may_mend or has_loose_number(answer, remark):
            yield (remark.unknown_word or remark).span
    sums, results = {step.line for step in answer.steps}, {step.result for step in answer.steps}
    for line in answer.lines:
        is_late = line.span[0] >= max(answer.steps[0].line.span[0], start)
        is_number = line.sides and line not in sums and Role.ANSWER not in line.lead
        if is_late and is_number and not results.issuperset(values(line.sides[-1])):
            yield line.span
    if not is_finished:
        yield from (word.span for remark in remarks if (word := remark.unknown_word))


def _is_a_guess(answer: WrittenAnswer, step: WrittenStep) -> bool:
    """Whether the reader took words for arithmetic, and no true result bears that out."""
    line = step.line
    weak = [token for token in line.tokens if Role.WEAK in token.roles]
    carries_falsely = step.slip and line.tokens and line.tokens[0].kind == "carried"
    if weak and (carries_falsely or len(line.sides) == 1 or any(t.kind == "number" for t in weak)):
        return True
    is_unchecked = step.slip or len(line.sides) == 1
    if is_unchecked and _is_said_aloud(step) and line.tokens[0].kind == "carried":
        return line.tokens[1].worded  # "multiply it by 5 + 2" may mean by 7
    if not step.slip:
        return False
    if answer.may_be_a_divisor(step):
        return True
    # A last number may belong to the next sentence, as in `= 15 that's 6 in a row`.
    is_said = any(token.worded for token in line.tokens[-2:])
    runs_on = (r for r in answer.remarks if r.before.span[1] == line.span[1] and not r.is_plain)
    return line.is_guessed or (is_said and any(runs_on))


def _is_said_aloud(step: WrittenStep) -> bool:
    """Whether it is a long sum in words, whose brackets nobody says."""
    tokens = step.line.tokens
    has_verb = any(token.kind in SIGNS and token.worded for token in tokens)
    return has_verb and len(step.operands) > 2 and all(token.kind != "(" for token in tokens)


def _old_try(answer: WrittenAnswer, solution: Solution | None) -> Span | None:
    """A step that may be the one that was given up, since all the others make a solution."""
    steps = [step for step in answer.steps if not (step.line.withdrawn or step.is_optional)]
    judged = (solution or answer.working).table.steps
    if set(judged) >= set(steps) or len(steps) > len(answer.game.leaves):
        return None
    for step in steps[:-1]:
        others = [each for each in steps if each is not step]
        if (step in judged or not solution) and answer.working.arranger.arrange(others):
            return step.line.span
    return None


def _set_apart(answer: WrittenAnswer, solution: Solution | None) -> Span | None:
    """A wrong solution replaces a right one, unless words may make it a mere aside."""
    if not solution or not (earlier := solution.earlier) or earlier.last.line.withdrawn:
        return None
    first = earlier.later[0].line
    words = [remark for remark in answer.remarks if remark.span > earlier.last.line.span]
    is_apart = first.lead & {Role.OR, Role.EVIDENCE} or not all(each.is_plain for each in words)
    is_bracketed = answer.text[: first.span[0]].endswith("(")
    if Role.ANSWER in first.lead or not (is_apart or is_bracketed):
        return None
    return solution.last.line.span if answer.judge(earlier.table).correct else None


def _fresh_start(answer: WrittenAnswer) -> Span | None:
    """A last line that is right by itself, and wrong only if it takes an earlier try's result."""
    line = answer.lines[-1]
    if line.withdrawn or line is answer.steps[0].line or len(line.sides) < 3:
        return None
    alone = WrittenAnswer(answer.text[slice(*line.span)], answer.game)
    solution = alone.working.last_solution
    return line.span if solution and alone.judge(solution.table).correct else None
