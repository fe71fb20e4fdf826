"""Setting homework, and doing it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from krypto.api.dealing import Seeded, dealing_cost
from krypto.api.hands import PuzzleView, TypedHand, weight
from krypto.api.methods import ExampleView
from krypto.api.operation import Cost, NoRequest, operation
from krypto.classroom.homework.code import HandIn, HandWork, Slip, write_code
from krypto.classroom.homework.form import PLACEHOLDER, form_address
from krypto.classroom.homework.link import MAX_HANDS, NUMBERS, HandSet, Homework
from krypto.classroom.homework.posting import Posting
from krypto.classroom.homework.site import site_address
from krypto.classroom.placing import SCALE, NamedPlacing, Placing
from krypto.core.errors import KryptoError, LimitError, RequestError, quoted
from krypto.core.messages import _, joined
from krypto.core.position import Position
from krypto.core.puzzle import Puzzle
from krypto.core.rules import STANDARD, Rules
from krypto.game.dealer import Dealer, fresh
from krypto.game.stages import stage_named
from krypto.referee import judge
from krypto.solver import solve


@dataclass(frozen=True)
class HandsRequest(Placing, Seeded):
    """A request for hands: so many at a level or a stage, or else those that are typed."""

    rules: Rules = STANDARD
    strategy: str | None = None
    count: int = 5
    typed: str = ""
    """A hand on each line."""
    beside: tuple[str, ...] = ()
    """The IDs of hands that the new ones must differ from."""


@dataclass(frozen=True)
class SetRequest:
    hands: tuple[str, ...]
    strategy: str | None = None
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True)
class NewHomework:
    day: date
    sets: tuple[SetRequest, ...]
    sums: bool = True


@dataclass(frozen=True)
class FormRequest:
    link: str
    """The pre-filled link of a Google or Microsoft form."""


@dataclass(frozen=True)
class SiteRequest:
    address: str
    """That of any page of a published copy of Krypto."""


@dataclass(frozen=True)
class PostingRequest:
    site: str
    letters: str
    title: str = ""
    due: date | None = None
    form: str | None = None
    example: str | None = None
    """The stage whose worked example it opens with."""


@dataclass(frozen=True)
class HomeworkRequest:
    letters: str
    """Or the whole link, which also has the title, the due day, the form and the example."""
    number: int | None = None


@dataclass(frozen=True)
class HomeworkView:
    letters: str
    tag: str
    day: date
    sums: bool
    by_number: bool
    """Whether a pupil must give their number."""
    hands: list[PuzzleView]
    """There are none until a pupil who must give their number has."""
    strategy: str | None
    title: str
    due: date | None
    form: str | None
    """The address of the teacher's form, once a code is added to its end."""
    form_refused: bool
    """Whether the link names a form that a pupil must not be sent to."""
    example: ExampleView | None


@dataclass(frozen=True)
class PlayedHand(HandWork):
    answer: str = ""
    """What was typed, which carries on from the moves."""


@dataclass(frozen=True)
class HandInRequest:
    letters: str
    number: int
    played: tuple[PlayedHand, ...]
    slips: tuple[str, ...] = ()
    """Each sum as the number pad asked it."""
    salt: int = 0
    """For a pupil with no number, one that their device chose by chance."""


@operation("scale", Cost.INSTANT, get=True)
def scale(_request: NoRequest) -> list[NamedPlacing]:
    """How hard a pupil's hands can be, the easiest first."""
    return [NamedPlacing.of(placing) for placing in SCALE]


@operation("homework/hands", lambda request: dealing_cost(request.rules))
def homework_hands(request: HandsRequest) -> list[PuzzleView]:
    lines = [line for line in request.typed.splitlines() if line.strip()]
    if not 1 <= (len(lines) or request.count) <= MAX_HANDS:
        raise LimitError(_("Homework has from 1 to {most} hands.", most=MAX_HANDS))
    if lines:
        return [PuzzleView.of(_typed(line, request.rules)) for line in lines]
    seed, dealt = request.any_seed, [*map(Puzzle.from_id, request.beside)]
    hands: Iterator[Puzzle]
    if request.stage:
        stage = stage_named(request.stage)
        worked = stage.example.cards_and_target  # the homework may open with its solution
        hands = (hand for hand in stage.hands(seed) if hand.cards_and_target != worked)
    else:
        hands = Dealer(request.rules, seed=seed, strategy=request.strategy).hands(request.level)
    for _hand in range(request.count):
        dealt.append(fresh(hands, dealt))
    return [PuzzleView.of(puzzle) for puzzle in dealt[len(request.beside) :]]


def _typed(line: str, rules: Rules) -> Puzzle:
    try:
        weight((hand := TypedHand(line, rules=rules)).puzzle)
    except KryptoError as error:
        raise KryptoError(
            joined([_("{text} is not a hand.", text=quoted(line)), str(error)])
        ) from None
    puzzle = hand.puzzle
    if not solve(puzzle.cards, puzzle.target, rules=puzzle.rules):
        raise KryptoError(
            _("{hand} has no solution under these rules, so it cannot be set.", hand=str(puzzle))
        )
    return puzzle


@operation("homework/link", Cost.PLAY)
def set_homework(request: NewHomework) -> HomeworkView:
    sets = (
        HandSet(tuple(map(Puzzle.from_id, each.hands)), each.strategy, each.numbers)
        for each in request.sets
    )
    return open_homework(HomeworkRequest(Homework(request.day, tuple(sets), request.sums).letters))


@operation("homework/form", Cost.INSTANT)
def homework_form(request: FormRequest) -> str:
    """The form's address, with only its ID and the field for the code."""
    return form_address(request.link)


@operation("homework/site", Cost.INSTANT)
def homework_site(request: SiteRequest) -> str:
    """The address of the site's folder, which ends in a slash."""
    return site_address(request.address)


@operation("homework/address", Cost.PLAY)
def homework_address(request: PostingRequest) -> str:
    """The link to post."""
    homework = Homework.from_link(request.letters)
    posting = Posting(homework, request.title, request.due, request.form, request.example)
    return posting.link(request.site)


@operation("homework/open", Cost.PLAY)
def open_homework(request: HomeworkRequest) -> HomeworkView:
    posting = Posting.from_link(request.letters)
    homework, number = posting.homework, request.number
    numbers = [each for hands in homework.sets for each in hands.numbers]
    if number is not None and number not in numbers and not 0 <= number < NUMBERS.start:
        raise KryptoError(
            _(
                "{number} is not on this homework. Check your number, or ask your teacher.",
                number=number,
            )
        )
    own = homework.set_for(number or 0)
    hands = [] if numbers and number is None else [*map(PuzzleView.of, own.puzzles)]
    form = _awaiting_code(posting.form)
    return HomeworkView(
        homework.letters,
        homework.tag,
        homework.day,
        homework.sums,
        bool(numbers),
        hands,
        own.strategy if hands else None,
        posting.title,
        posting.due,
        form,
        bool(posting.form) and not form,
        ExampleView.of(stage_named(posting.example)) if posting.example else None,
    )


def _awaiting_code(form: str | None) -> str | None:
    try:
        return form_address(form or "").removesuffix(PLACEHOLDER)
    except KryptoError:
        return None


@operation("homework/code", Cost.PLAY)
def hand_in(request: HandInRequest) -> str:
    homework = Homework.from_link(request.letters)
    puzzles = homework.set_for(request.number).puzzles
    if len(request.played) != len(puzzles) or not 0 <= request.number < NUMBERS.stop:
        raise RequestError("A hand-in needs a pupil's number, and the work on each of their hands.")
    attempts = tuple(map(_as_moves, puzzles, request.played))
    slips = tuple(filter(None, map(_slip, request.slips)))
    return write_code(homework, HandIn(request.number, attempts, slips, request.salt))


def _as_moves(puzzle: Puzzle, played: PlayedHand) -> HandWork:
    """The work as a code holds it, with any typed solution played out as moves."""
    made = played.answer and judge(puzzle, played.answer, played.moves).expression
    position = Position.making(puzzle, made) if made else Position.after(puzzle, played.moves)
    return HandWork(position.moves, played.hints, played.shown, played.mistake)


def _slip(question: str) -> Slip | None:
    """The sum as a code holds it, or `None` if its numbers are not whole."""
    found = re.fullmatch(r"([0-9]{1,7}) ([+−×÷]) ([0-9]{1,7})", question)
    return (int(found[1]), "+-*/"["+−×÷".index(found[2])], int(found[3])) if found else None
