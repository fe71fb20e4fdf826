"""An answer, as far as it was understood, and the verdict on any one table of its steps."""

from collections.abc import Sequence
from enum import Enum, auto

from krypto.core.errors import quoted
from krypto.core.messages import _
from krypto.referee.game import Game
from krypto.referee.reader.syntax import Node
from krypto.referee.steps import WrittenStep, steps_of
from krypto.referee.tableau import Tableau, in_order
from krypto.referee.verdict import NO_SUMS, MistakeError, Reason, Span, Verdict, unreadable
from krypto.referee.working import Working

_NOTATION_NOTE = _("Next time, start a new line for each step: = means “is the same as”.")
_FAULTS_OF_VALUE = Reason.FRACTION, Reason.NEGATIVE, Reason.DIVIDE_BY_ZERO


class Doubt(Enum):
    MEANING = auto()
    TAKEN_BACK = auto()
    LAST_WORD = auto()

    def about(self, words: str) -> str:
        if self is Doubt.MEANING:
            return _(
                "I'm not sure what {words} means here. Write each step with numbers and signs.",
                words=words,
            )
        if self is Doubt.TAKEN_BACK:
            # Translators: {words} is a quotation from the answer, such as “no wait”.
            return _(
                "It looks as if you took that back, with {words}. Write only your final answer.",
                words=words,
            )
        return _(
            "I'm not sure whether {words} is part of your answer. Write only your final answer.",
            words=words,
        )


class WrittenAnswer:
    def __init__(self, text: str, game: Game) -> None:
        self.text, self.game = text, game
        self.lines, self.remarks, self.claim = game.read(text)
        self.steps = steps_of(self.lines, game)
        self.working = Working(self.steps, game)

    def doubt(self, kind: Doubt, span: Span) -> Verdict:
        return Verdict(Reason.UNREADABLE, kind.about(quoted(self.text[slice(*span)])), span)

    def may_be_a_divisor(self, step: WrittenStep) -> bool:
        """Whether only a slash, with no space, parts it from the step before."""
        return self.text[: step.line.span[0]].endswith("/")

    def progress(self) -> Sequence[Node]:
        """The trees that unfinished work has made, or a `MistakeError` for its first fault."""
        for line in self.lines:
            if line.mistake and not line.withdrawn:
                raise line.mistake
        if not self.steps:
            raise unreadable(NO_SUMS)
        table = self.working.table
        ends = [*(play.step for play in table.results), *table.waiting]
        table = table.without([step for step in ends if step.line.withdrawn])
        self._check_steps(table)
        return table.trees

    def judge(self, table: Tableau) -> Verdict:
        """The verdict on these steps, as if nothing else were written."""
        steps, game = table.steps, self.game
        try:
            if table.waiting or any(step.slip for step in steps):
                self._check_steps(table)
            verdict = game.judge(self._trees(table), table.results[-1].step.line.span)
        except MistakeError as mistake:
            if table.waiting or not table.is_finished:
                return mistake.verdict
            return game.mend(mistake.verdict, table.trees[0], is_one_line=len(steps) == 1)
        runs_on = any(step.runs_on for step in steps)
        return verdict.followed_by(_NOTATION_NOTE) if runs_on else verdict

    def _trees(self, table: Tableau) -> Sequence[Node]:
        """The table's trees. Where digits repeat, other plays of them may keep them in order."""
        if not (self.game.in_order and table.is_finished):
            return table.trees
        if not (trees := in_order(table)) and (found := self.working.arranger.arrange(table.steps)):
            trees = in_order(found)
        return trees or table.trees

    def _check_steps(self, table: Tableau) -> None:
        """Raises for the first step that is illegal, short of a number, or false."""
        made = [step.result for step in table.steps if step.result is not None]
        for step in sorted([*table.steps, *table.waiting], key=lambda step: step.tree.span):
            lacking = table.lacking(step) if step in table.waiting else []
            try:
                self.game.evaluate(step.tree)
            except MistakeError as mistake:
                if not lacking or mistake.verdict.reason not in _FAULTS_OF_VALUE:
                    raise
            awaited = [each.result for each in table.waiting if each is not step]
            for number in lacking:
                if number.value not in awaited:
                    raise self.game.missing(number, made, table.values)
            if step.slip:
                raise step.slip
        if table.waiting:  # each waits for another
            raise self.game.missing(table.lacking(table.waiting[0])[0], made, table.values)
