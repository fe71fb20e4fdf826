"""The link that a teacher posts: a homework, with its title, its due day and where it is handed in.

All of that is in the fragment, which a browser never sends to a web host.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Self

from krypto.classroom.homework.form import form_address
from krypto.classroom.homework.link import NEWER, Homework, read_fragment, write_fragment
from krypto.classroom.homework.site import site_address
from krypto.core.errors import KryptoError, LimitError
from krypto.core.messages import _
from krypto.core.text import printable
from krypto.game.stages import stage_named

MAX_TITLE = 60
MAX_LINK = 2000
"""A QR code holds this many letters, and so does a text in a request."""

_VERSION = 2  # the first had only `?set=`


@dataclass(frozen=True)
class Posting:
    homework: Homework
    title: str = ""
    due: date | None = None
    form: str | None = None
    """As it was given. Only what `form_address` makes of it may be followed."""
    example: str | None = None
    """The stage whose worked example the homework opens with."""

    def link(self, site: str) -> str:
        """Raises `KryptoError` for a site, form or stage that will not do, or too long a link."""
        if len(title := _tidy(self.title)) > MAX_TITLE:
            raise LimitError(_("A title may have up to {most} letters.", most=MAX_TITLE))
        fields = {
            "v": _VERSION,
            "title": title,
            "due": self.due,
            "form": self.form and form_address(self.form),
            "example": self.example and stage_named(self.example).name,
            "set": self.homework.letters,
        }
        link = f"{site_address(site)}homework.html#{write_fragment(fields)}"
        if len(link.encode()) > MAX_LINK:
            raise LimitError(
                _("That is too much for one link. Set fewer hands or levels, or shorten the title.")
            )
        return link

    @classmethod
    def from_link(cls, text: str) -> Self:
        """Takes a link of either version, its fragment with the `#`, or only its letters.

        A title, a day or an example that has been spoilt does not keep a pupil from the hands.
        """
        fields = read_fragment(text)
        if fields.get("v", str(_VERSION)) not in map(str, range(_VERSION + 1)):
            raise KryptoError(NEWER)
        due = example = None
        with suppress(ValueError):
            due = date.fromisoformat(fields.get("due", ""))
        with suppress(KryptoError):
            example = stage_named(fields.get("example", "")).name
        title = _tidy(fields.get("title", ""))[:MAX_TITLE]
        return cls(Homework.from_link(text), title, due, fields.get("form"), example)


def _tidy(title: str) -> str:
    return " ".join(printable(title).split())
