"""Stands in for the `typst` package, which cannot run under Pyodide, using typst's web build."""

import json
import sys
from pathlib import PurePath
from typing import Any, ClassVar
from unicodedata import category

from krypto.core.errors import KryptoError

_UNSEEN = "Cc", "Cf", "Zs"


class TypstError(Exception):
    pass


class Compiler:
    press: ClassVar[Any]
    """What `press.js` loaded."""

    def __init__(self, template: str, font_paths: list[str], sys_inputs: dict[str, str]) -> None:
        self._template, self._data = PurePath(template).name, sys_inputs["data"]

    def compile(self, format: str, **_: object) -> bytes:
        if format not in ("pdf", "svg"):
            raise KryptoError("The browser makes a preview as SVG, not as PNG.")
        # The web build cannot be asked for PDF/UA, so it would print a box and say nothing.
        for letter in dict.fromkeys(json.dumps(json.loads(self._data), ensure_ascii=False)):
            if category(letter) not in _UNSEEN and not self.press.hasLetter(letter):
                raise TypstError(f"the text `{letter}` could not be displayed")
        return bytes(self.press.compile(self._template, self._data, format).to_bytes())


def install(press: object) -> None:
    Compiler.press = press
    sys.modules["typst"] = sys.modules[__name__]
