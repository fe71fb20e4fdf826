"""A game that a class plays together, on the projector and on each pupil's device."""

from dataclasses import dataclass
from datetime import date

from krypto.api.checking import check_earlier
from krypto.api.hands import PuzzleRequest, PuzzleView, search_cost
from krypto.api.methods import MethodView, steps_of
from krypto.api.operation import Cost, operation
from krypto.classroom.class_game import ClassGame, lettered_ways, new_code
from krypto.core.errors import KryptoError
from krypto.core.messages import _
from krypto.core.position import Position
from krypto.referee import judge
from krypto.solver.sameness import way_key


@dataclass(frozen=True)
class NewClassGame:
    game: str
    """The description of its rules, as `choices` gives it."""
    day: date
    turn: int
    """Each gives other hands."""
    level: int | None = None


@dataclass(frozen=True)
class ClassGameRequest:
    text: str
    """Its code, or its link."""
    form: str | None = None
    """The teacher's, for the link."""


@dataclass(frozen=True)
class ClassHand:
    puzzle: PuzzleView
    key: str
    letters: list[str]
    """One for each of its ways."""
    end_key: str
    """It ends the game after this hand."""
    homework: str
    """The letters of what is then handed in."""


@dataclass(frozen=True)
class ClassGameView:
    fragment: str
    """What follows the `#` in its link."""
    hands: list[ClassHand]


@dataclass(frozen=True)
class LettersRequest(PuzzleRequest):
    ways: tuple[str, ...]
    """Solutions, each as one expression."""


@dataclass(frozen=True)
class WayRequest(PuzzleRequest):
    letter: str


@dataclass(frozen=True)
class LetteredWay:
    expression: str
    method: MethodView


@operation("class-game/new", Cost.PLAY)
def new_class_game(request: NewClassGame) -> str:
    """Its code."""
    return new_code(request.game, request.level, request.day, request.turn)


@operation("class-game/open", Cost.PLAY)
def open_class_game(request: ClassGameRequest) -> ClassGameView:
    text = request.text
    game = ClassGame.from_link(text) if "#" in text else ClassGame.from_code(text)
    hands = [
        ClassHand(
            PuzzleView.of(puzzle),
            game.key_to(place),
            [*lettered_ways(puzzle)],
            game.key_after(place),
            game.up_to(place).letters,
        )
        for place, puzzle in enumerate(game.puzzles)
    ]
    return ClassGameView(game.fragment(request.form), hands)


@operation("puzzles/{puzzle_id}/letters", search_cost)
def letters_of(request: LettersRequest) -> list[str | None]:
    """The letter of each way, or `None` for what is no solution."""
    check_earlier(request.ways)
    letters = {way_key(way): letter for letter, way in lettered_ways(request.puzzle).items()}
    made = (judge(request.puzzle, text).expression for text in request.ways)
    return [letters.get(way_key(each)) if each else None for each in made]


@operation("puzzles/{puzzle_id}/way", search_cost)
def way_lettered(request: WayRequest) -> LetteredWay:
    if not (way := lettered_ways(request.puzzle).get(request.letter)):
        raise KryptoError(_("This hand has no way with that letter."))
    steps = steps_of(Position.making(request.puzzle, way))
    return LetteredWay(
        way.pretty(), MethodView("right", _("Way {letter}.", letter=request.letter), steps)
    )
