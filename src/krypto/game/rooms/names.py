"""Players' names: typed ones made fit to show, and generated ones."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from krypto.core.errors import KryptoError, LimitError, NotNowError, quoted
from krypto.core.text import printable
from krypto.game.chance import Chance

MAX_NAME = 60

# Unicode's default-ignorable code points, and the blank of Braille.
_UNSEEN = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_MANNERS = "Bold Brave Bright Calm Clever Daring Eager Jolly Keen Kind Lucky Merry Nimble Sunny"
_ANIMALS = "Badger Dolphin Falcon Fox Gecko Heron Koala Lynx Otter Owl Panda Puffin Robin Tiger"
_GENERATED = [f"{manner} {animal}" for manner in _MANNERS.split() for animal in _ANIMALS.split()]


def own_name(typed: str, taken: Iterable[str]) -> str:
    name = " ".join(printable(unicodedata.normalize("NFC", typed)).split())
    if not any(unicodedata.category(letter)[0] != "M" for letter in _look(name)):
        raise KryptoError("Type a name with letters that can be seen.")
    if len(name) > MAX_NAME:
        raise LimitError(f"A name may have up to {MAX_NAME} letters.")
    if _look(name) in map(_look, taken):
        raise NotNowError(f"Someone here is called {quoted(name)} already. Add an initial.")
    return name


@lru_cache(4096)
def _look(name: str) -> str:
    """Equal for names that differ only in case, or in what leaves no mark on a screen."""
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFKC", name)).casefold().split())


def generated_name(seed: object, taken: Iterable[str]) -> str:
    """Numbered only once every name is in use."""
    used = set(map(str.casefold, taken))
    free = [name for name in _GENERATED if name.casefold() not in used]
    return unique(Chance(seed).choice(free or _GENERATED), used)


def unique(name: str, taken: Iterable[str]) -> str:
    used = set(map(str.casefold, taken))
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each.casefold() not in used)
