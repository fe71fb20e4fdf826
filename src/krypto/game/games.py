"""The rules that the pages offer by description, the gentlest first."""

from krypto.core.rules import PRESETS, Rules

TO_TWENTY = Rules("+-", deck="1-20", hand_size=3)
THREE_CARDS = Rules(deck="primary", hand_size=3)
FOUR_CARDS = Rules(deck="primary", hand_size=4)

GAMES = {
    "Three cards, adding and taking away": PRESETS["starter"],
    "Three cards, adding and taking away up to 20": TO_TWENTY,
    "Three cards, with times and divide": THREE_CARDS,
    "Four cards, up to 10": FOUR_CARDS,
    "Five cards, up to 10": PRESETS["primary"],
    "The full game: five cards, up to 25": PRESETS["standard"],
    "The full game, with fractions and negatives": PRESETS["open"],
    "Make 24 from four cards": PRESETS["24"],
}

DECK_WORDS = {
    "primary": "1 to 10",
    "24": "1 to 13",
    "52": "1 to 25, as in the rulebook",
    "56": "1 to 25, as in the boxed game",
}
