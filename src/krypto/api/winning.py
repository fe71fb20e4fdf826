"""What a child is told, and earns, for a right answer."""

from dataclasses import dataclass, field, replace
from datetime import date

from krypto.coach.clues import cleverest, clues, missed
from krypto.coach.goals import Goal
from krypto.coach.review import Review, related_fact
from krypto.coach.strategies import strategy_named
from krypto.core.expression import Expression, Operation, tidy
from krypto.core.messages import _
from krypto.core.puzzle import Puzzle
from krypto.game.progress import WAYS_KEPT, Attempt, PlayerProgress, Standing
from krypto.game.stage import CHECKS_TO_FINISH, Stage
from krypto.game.stages import STAGES
from krypto.game.stars import Star, stars_after
from krypto.referee import judge
from krypto.solver import solutions
from krypto.solver.sameness import way

_CLUES_SHOWN = 3


@dataclass(frozen=True)
class Stakes:
    """How the child stands, and what a win would count towards."""

    standing: Standing = field(default_factory=Standing)
    where: str = "play"
    """A stage's name, `play`, `daily`, `practice` or `homework`."""
    day: date | None = None
    """The day whose Daily has this hand."""
    strategy: str | None = None
    """The one that they are learning."""
    revisited: str | None = None
    """The stage from which the day's practice has taken this hand."""
    goal: Goal | None = None
    """The one that they set themselves."""
    restored: bool = False
    """Whether the page has only come back to this win, so that it is no repeat."""


@dataclass(frozen=True)
class ClueView:
    words: str
    way: str


@dataclass(frozen=True)
class WinView:
    way: str
    """The answer on one line."""
    standing: Standing
    """How the child stands now."""
    on_offer: list[Star]
    way_count: int
    news: str | None
    """A milestone, or what the win did for a stage or a day."""
    remarks: list[str]
    dared: bool
    """Whether they have been dared to win it again, by the idea that they are learning."""
    clues: list[ClueView]
    """These are to some of the ways that they have not found."""
    cleverest: str | None
    """The cleverest of all that they have not found."""


def win(
    puzzle: Puzzle, made: Expression, earlier: list[Expression], seen: Review, stakes: Stakes
) -> WinView:
    """What a solution earns, given the ways that were found earlier, and its review."""
    before, line = stakes.standing.attempt, tidy(made).pretty()
    shown = judge(puzzle, before.solution or "").expression
    new = seen.same_as is None
    # A way that has won stars was found before it was shown.
    copied = shown is not None and way(shown) == way(made) and (new or not before.stars)
    helped = before.hints > 0 or before.shown
    stars = stars_after(frozenset(before.stars), helped=helped, copied=copied, new=new)
    after = replace(
        before,
        ways=(*before.ways, line)[:WAYS_KEPT] if new else before.ways,
        stars=tuple(star for star in Star if star in stars),
    )
    ways = solutions(puzzle.cards, puzzle.target, rules=puzzle.rules)
    found = [*earlier, tidy(made)] if new else earlier
    unfound = missed(ways, found)

    remarks, dare = _about_the_answer(stakes, made, seen, copied), _dare(stakes, made, seen)
    if dare:
        remarks.append(dare)
    elif not puzzle.young:
        remarks.append(_tally(len(ways) - len(unfound), len(ways)))
    elif not remarks and (fact := related_fact(made, puzzle.rules)):
        remarks.append(fact)
    standing, news = _counted(stakes, after, by_its_idea=not dare)
    best = cleverest(unfound)
    return WinView(
        line,
        standing,
        [star for star in Star if star is not Star.ANOTHER_WAY or len(ways) > 1],
        len(ways),
        news,
        remarks,
        dare is not None,
        [ClueView(words, each.pretty()) for words, each in clues(unfound, found, _CLUES_SHOWN)],
        best.pretty() if best else None,
    )


def _dare(stakes: Stakes, made: Expression, seen: Review) -> str | None:
    """What to ask of a child who has won without the idea that they are learning."""
    stage = STAGES.get(stakes.where)
    if stage and stage.task == "goal":
        is_met = stakes.goal is not None and stakes.goal.is_met_by(made)
        return None if is_met else _("Now try setting a goal first, and making it.")
    if stakes.strategy and stakes.strategy not in seen.strategies:
        return strategy_named(stakes.strategy).dare
    return None


def _counted(stakes: Stakes, after: Attempt, by_its_idea: bool) -> tuple[Standing, str | None]:
    """The standing once the win is counted, and the best news of it."""
    before, news = stakes.standing, None
    progress, milestone = before.progress.after_stars(stakes.where, before.attempt, after)
    if stage := STAGES.get(stakes.where):
        progress, news = _in_stage(stage, before, Standing(progress, after), by_its_idea)
        if not (stakes.restored and before.attempt.ways):
            progress = progress.moved_to(stage)
    elif stakes.revisited and after.begun:
        progress = progress.after_revisit(stakes.revisited, after.begun, after.is_unaided)
    elif stakes.day:
        progress, news = progress.after_daily_win(stakes.day, after)
    return Standing(progress, after), news or milestone


def _in_stage(
    stage: Stage, before: Standing, after: Standing, by_its_idea: bool
) -> tuple[PlayerProgress, str | None]:
    """Only a hand's first win can pass a check, since help is free after that."""
    progress = after.progress
    if not before.progress.is_checking(stage):
        begins = _(
            "You have all the stars! To finish, win {needed} hands by yourself.",
            needed=CHECKS_TO_FINISH,
        )
        return progress, begins if progress.is_checking(stage) else None
    if before.attempt.ways:
        return progress, None
    if not after.attempt.is_unaided:
        return progress, _("You had help with that one. Try the next by yourself.")
    if not by_its_idea:
        return progress, _("To finish, win your next hand with “{stage}”.", stage=stage.title)
    return progress.after_check(stage, after.attempt.begun)


def _about_the_answer(stakes: Stakes, made: Expression, seen: Review, copied: bool) -> list[str]:
    before = stakes.standing.attempt
    if copied:
        return [_("That is the way I showed you. Stars are for your own ways.")]
    if stakes.goal and stakes.goal.is_met_by(made):
        return [_("You set yourself {goal} as a goal, and made it.", goal=stakes.goal.value)]
    learning = strategy_named(stakes.strategy) if stakes.strategy else None
    if learning and isinstance(made, Operation) and (praise := learning.praise(made)):
        return [praise]
    if stakes.restored:
        return []
    if seen.same_as is not None:
        return [_("That is really the same as {way}.", way=before.ways[seen.same_as])]
    if before.ways:
        return [_("A new way!"), *seen.praise[:1]]
    # After a hint, what the answer did may have been the coach's choice.
    return [] if before.hints else seen.praise[:1]


def _tally(found: int, ways: int) -> str:
    if ways == 1:
        return _("This hand has just that one way.")
    if found == ways:
        return _("You have found all {ways:,} ways!", ways=ways)
    return _("You have found {found} of {ways:,} ways.", found=found, ways=ways)
