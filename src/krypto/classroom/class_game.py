"""A game that a class plays together, with no network. It is homework, opened a hand at a time.

A link holds its hands, and a code the seed that deals them. Each holds a check on the hands and
their ways, so that a release which would deal or letter them otherwise refuses to join.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property, lru_cache
from typing import Self

from krypto.classroom.homework.link import HandSet, Homework, read_fragment, write_fragment
from krypto.classroom.homework.packing import Packer, Unpacker, spell
from krypto.core.errors import KryptoError
from krypto.core.expression import Expression
from krypto.core.messages import _, joined
from krypto.core.puzzle import LETTERS, LOOK_ALIKES, Puzzle, check_letters
from krypto.game.chance import Chance
from krypto.game.dealer import Dealer, fresh
from krypto.game.games import GAMES
from krypto.game.levels import LEVELS, check_level
from krypto.game.rounds import MOST_CARDS_COUNTED
from krypto.solver import solutions
from krypto.solver.sameness import way_key

HANDS = 10
WAY_LETTERS = "ABCDEFGHJKLMNPRSTUVW"  # no I, O or Q, which look like numbers from across a room
TURNS = 64
"""How many different games there are for one day, game and level."""

_FIRST_DAY, _DAYS = date(2026, 1, 1), 8192
_LINK_VERSION = 1
_SEED, _CHECK = 5, 2  # letters
_ENOUGH_WAYS, _TRIES = 3, 8
_KEY_DIGITS, _KEYS_DIFFER_IN = 4, 3

_DISAGREES = _(
    "This device has a different version of Krypto from the teacher's, so it "
    "cannot join. Load the page again with the network on, on both."
)


@dataclass(frozen=True)
class ClassGame:
    homework: Homework

    @staticmethod
    def from_code(typed: str) -> "ClassGame":
        """Raises `KryptoError` if the code is mistyped, or this release would deal other hands."""
        code = "".join(typed.split()).upper().translate(LOOK_ALIKES)
        body, seal = code[:-_CHECK], code[-_CHECK:]
        if len(body) != _SEED + _CHECK or {*body} - {*LETTERS} or check_letters(body) != seal:
            raise KryptoError(_("That code is mistyped. Check it against the board."))
        game = _game_of(body[:_SEED])
        if game.check[:_CHECK] != body[_SEED:]:
            raise KryptoError(joined([_DISAGREES, _("Or use the teacher's link or QR code.")]))
        return game

    @classmethod
    def from_link(cls, text: str) -> Self:
        """Takes a link, or its fragment with the `#`."""
        fields = read_fragment(text)
        game = cls(Homework.from_link(text))
        is_playable = len(game.puzzles) <= HANDS and all(
            len(puzzle.cards) <= MOST_CARDS_COUNTED
            and any(puzzle.rules == each.rules for each in GAMES.values())
            for puzzle in game.puzzles
        )
        if (
            fields.get("v") != str(_LINK_VERSION)
            or not is_playable
            or fields.get("ways") != game.check
        ):
            raise KryptoError(_DISAGREES)
        return game

    def fragment(self, form: str | None) -> str:
        """What follows the `#` in its link."""
        return write_fragment(
            {"v": _LINK_VERSION, "ways": self.check, "form": form, "set": self.homework.letters}
        )

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return self.homework.sets[0].puzzles

    @cached_property
    def check(self) -> str:
        """Four letters that any other hand, or any other lettering of its ways, would change."""
        ways = [[way_key(way) for way in lettered_ways(puzzle).values()] for puzzle in self.puzzles]
        return spell(Chance((self.homework.letters, ways)).below(len(LETTERS) ** 4), 4)

    @cached_property
    def _keys(self) -> list[str]:
        """Any two differ in three digits, so that two slips still cannot open another hand."""
        chance, keys = Chance(self.check), list[str]()
        while len(keys) < 2 * len(self.puzzles):
            key = str(10 ** (_KEY_DIGITS - 1) + chance.below(9 * 10 ** (_KEY_DIGITS - 1)))
            if all(sum(map(str.__ne__, key, other)) >= _KEYS_DIFFER_IN for other in keys):
                keys.append(key)
        return keys

    def key_to(self, place: int) -> str:
        """What opens the hand at this place, counting from 0."""
        return self._keys[2 * place]

    def key_after(self, place: int) -> str:
        """What ends the game after that hand."""
        return self._keys[2 * place + 1]

    def up_to(self, place: int) -> Homework:
        """What is handed in if the game ends there, so that hands never played cost no marks."""
        return replace(self.homework, sets=(HandSet(self.puzzles[: place + 1]),))


def new_code(game: str, level: int | None, day: date, turn: int) -> str:
    """The code of a game, in groups of three. It holds the day, so no pupil's clock matters."""
    check_level(level)
    if game not in GAMES:
        raise KryptoError(_("There is no such game."))
    packer = Packer()
    packer.put((day - _FIRST_DAY).days % _DAYS, _DAYS)
    packer.put([*GAMES].index(game), len(GAMES))
    packer.put(level or 0, len(LEVELS) + 1)
    packer.put(turn % TURNS, TURNS)
    body = (seed := packer.letters()) + _game_of(seed).check[:_CHECK]
    code = body + check_letters(body)
    return "-".join(code[at : at + 3] for at in range(0, len(code), 3))


@lru_cache(256)
def lettered_ways(puzzle: Puzzle) -> dict[str, Expression]:
    """Each way by its letter. They go in the order of their keys, which no release changes."""
    ways = sorted(solutions(puzzle.cards, puzzle.target, rules=puzzle.rules), key=way_key)
    return dict(zip(WAY_LETTERS, ways, strict=False))


@lru_cache(8)
def _game_of(seed: str) -> ClassGame:
    packed = Unpacker(seed)
    day = _FIRST_DAY + timedelta(packed.take(_DAYS))
    rules = [*GAMES.values()][packed.take(len(GAMES))].rules
    hands = Dealer(rules, seed=seed).hands(packed.take(len(LEVELS) + 1) or None)
    puzzles: list[Puzzle] = []
    for _place in range(HANDS):
        puzzles.append(fresh(_with_ways_to_find(hands), puzzles))
    return ClassGame(Homework(day, (HandSet(tuple(puzzles)),), sums=False))


def _with_ways_to_find(hands: Iterator[Puzzle]) -> Iterator[Puzzle]:
    """Hands with a letter for every way, and with several ways wherever the rules deal such."""
    for tries, puzzle in enumerate(hands):
        ways = len(solutions(puzzle.cards, puzzle.target, rules=puzzle.rules))
        if (_ENOUGH_WAYS if tries < _TRIES else 1) <= ways <= len(WAY_LETTERS):
            yield puzzle
