"""One spelling for each character, from any keyboard.

The table is explicit because Unicode's own normal forms turn `3²` into `32`.
"""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from krypto.referee.verdict import Span

REPEATS = "\u0305"  # a bar over the digit before it
_LOOK_ALIKES = {
    "+": "➕﹢⊕✚ᐩ﬩",
    "-": "−–—‒‐‑―﹣﹘➖ー─⁃˗־",
    "*": "×✕✖✗✘⨯⨉∗⋅·∙⋆✱✳﹡・･❌",
    "/": "÷➗∕⁄⟋∶",
    "x": "хχХΧ",
    "a": "áàÁÀ",
    "e": "éÉ",
    "o": "óöÓÖ",
    "=": "＝﹦🟰═゠꞊",
    "(": "[{⟨〈〈《【〔〖「﹙﹛﹝❨❪⟮⟦",
    ")": "]}⟩〉〉》】〕〗」﹚﹜﹞❩❫⟯⟧",
    ",": "、､،﹐",
    ";": "؛﹔|∴",
    ".": "。｡٫।۔",
    "...": "…",
    "!": "❗❕‼¡",
    "?": "¿؟❓",
    "→": "⇒⟶⟹➡➔➜➝➞⇨↦⮕👉",
    "•": "◦‣▪▫●○■□►▶▸",
    "'": "‘’‚´ʼ",
    " ": '"“”„«»‹›$`_~',
    "\n": "\r\v\f\x85\u2028\u2029",
    "10": "🔟",
    "": "\ufe0e\ufe0f\u20e3\u034f٬",
    REPEATS: "\u0304\u0307",
}
_SPELLING = {char: usual for usual, chars in _LOOK_ALIKES.items() for char in chars}
_FULL_WIDTH = 0xFEE0


class Plain(NamedTuple):
    """Text in plain spelling, which remembers where each character was typed."""

    text: str
    origins: tuple[int, ...]
    typed: str

    def span(self, start: int, end: int) -> Span:
        return self.origins[start], self.origins[end - 1] + 1


@lru_cache(maxsize=1)  # both the reader and the search for a claim ask
def plain(typed: str) -> Plain:
    spelled = list(map(_spelling, typed))
    origins = tuple([place for place, new in enumerate(spelled) for _ in new])
    return Plain("".join(spelled), origins, typed)


@lru_cache(maxsize=1024)
def _spelling(char: str) -> str:
    if "！" <= char <= "～":
        char = chr(ord(char) - _FULL_WIDTH)
    if char in _SPELLING:
        return _SPELLING[char]
    if char.isdecimal():
        return str(unicodedata.decimal(char))
    if char.isspace():
        return char if char == "\n" else " "
    if unicodedata.category(char) == "Cf":  # invisible, so the writer never saw it
        return ""
    return char.lower()
