"""The rules that the pages offer by description, the gentlest first."""

from dataclasses import dataclass

from krypto.core.messages import _
from krypto.core.rules import PRESETS, Rules

TO_TWENTY = Rules("+-", deck="1-20", hand_size=3)
THREE_CARDS = Rules(deck="primary", hand_size=3)
FOUR_CARDS = Rules(deck="primary", hand_size=4)


@dataclass(frozen=True)
class OfferedGame:
    words: str
    rules: Rules


# A class game's code holds its game's place here, and has room for ten.
GAMES = {
    "to-ten": OfferedGame(_("Three cards, adding and taking away"), PRESETS["starter"]),
    "to-twenty": OfferedGame(_("Three cards, adding and taking away up to 20"), TO_TWENTY),
    "three-cards": OfferedGame(_("Three cards, with times and divide"), THREE_CARDS),
    "four-cards": OfferedGame(_("Four cards, up to 10"), FOUR_CARDS),
    "five-cards": OfferedGame(_("Five cards, up to 10"), PRESETS["primary"]),
    "full": OfferedGame(_("The full game: five cards, up to 25"), PRESETS["standard"]),
    "open": OfferedGame(_("The full game, with fractions and negatives"), PRESETS["open"]),
    "twenty-four": OfferedGame(_("Make 24 from four cards"), PRESETS["24"]),
}

DECK_WORDS = {
    "primary": _("1 to 10"),
    "24": _("1 to 13"),
    "52": _("1 to 25, as in the rulebook"),
    "56": _("1 to 25, as in the boxed game"),
}
