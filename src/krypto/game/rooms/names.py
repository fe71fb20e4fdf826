"""Players' names: typed ones made fit to show, and generated ones."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from krypto.core.errors import KryptoError, LimitError, NotNowError, quoted
from krypto.core.text import printable
from krypto.game.chance import Chance

MAX_NAME = 60

_MANNERS = "Bold Brave Bright Calm Clever Daring Eager Jolly Keen Kind Lucky Merry Nimble Sunny"
_ANIMALS = "Badger Dolphin Falcon Fox Gecko Heron Koala Lynx Otter Owl Panda Puffin Robin Tiger"
_GENERATED = [f"{manner} {animal}" for manner in _MANNERS.split() for animal in _ANIMALS.split()]


def own_name(typed: str, taken: Iterable[str]) -> str:
    name = " ".join(printable(unicodedata.normalize("NFC", typed)).split())
    if not name.strip("\u200c\u200d "):
        raise KryptoError("Type a name.")
    if len(name) > MAX_NAME:
        raise LimitError(f"A name may have up to {MAX_NAME} letters.")
    if name.casefold() in map(str.casefold, taken):
        raise NotNowError(f"Someone here is called {quoted(name)} already. Add an initial.")
    return name


def generated_name(seed: object, taken: Iterable[str]) -> str:
    """Numbered only once every name is in use."""
    used = set(map(str.casefold, taken))
    free = [name for name in _GENERATED if name.casefold() not in used]
    return unique(Chance(seed).choice(free or _GENERATED), used)


def unique(name: str, taken: Iterable[str]) -> str:
    used = set(map(str.casefold, taken))
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each.casefold() not in used)
