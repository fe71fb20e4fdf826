"""Requests, downloads and refusals. Every transport uses these, so that all reply alike."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from krypto.api.codec import structure
from krypto.core.errors import KryptoError, LimitError, NotNowError, RequestError
from krypto.core.messages import _
from krypto.core.text import printable

Request = TypeVar("Request")

MAX_TEXT = 2000
MAX_VALUES = 20_000

_DOCUMENTS = "file", "record", "other", "table"  # the fields that hold a whole file, class or game
_TOO_DEEP = _("The request's body is nested too deeply.")
_MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "svg": "image/svg+xml",
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@dataclass(frozen=True)
class Download:
    """A result that is a file, and not JSON."""

    name: str
    """This is always one of our own, never a user's text, since it goes into a header."""
    content: bytes

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES[self.name.rpartition(".")[2]]


@dataclass(frozen=True)
class Refusal:
    message: str
    setting: str | None = None
    """The setting of the file's layout that would make it clear, if one would."""


def read_request(kind: type[Request], data: object, most_values: int = MAX_VALUES) -> Request:
    """Raises `RequestError` for a field that is missing, of the wrong kind or out of range."""
    if not isinstance(data, dict):
        raise RequestError("A request is a JSON object.")
    try:
        _check_size(data, count(), most_values)
        return structure(data, kind)
    except RecursionError:
        raise RequestError(_TOO_DEEP) from None
    except KryptoError as error:
        raise RequestError(str(error)) from None


def parsed(body: bytes) -> object:
    try:
        return json.loads(body)
    except RecursionError:
        raise KryptoError(_TOO_DEEP) from None
    except ValueError:
        raise RequestError("The request's body is not JSON.") from None


def read_body(
    kind: type[Request], body: bytes, in_address: dict[str, str], most_values: int = MAX_VALUES
) -> Request:
    """A request from JSON, and from the fields that were in its address."""
    data = parsed(body)
    return read_request(
        kind, data | in_address if isinstance(data, dict) else data, most_values=most_values
    )


def refuse(error: KryptoError) -> tuple[int, Refusal]:
    """The HTTP status for an error, and the reply."""
    status = {RequestError: 422, NotNowError: 409}.get(type(error), 400)
    message = str(error)
    if (safe := printable(message)) != message:  # that is plain text, which nobody can translate
        message = safe
    return status, Refusal(message, getattr(error, "setting", None))


def _check_size(data: object, values: Iterator[int], most: int, name: str = "") -> None:
    if next(values) > most:
        raise LimitError(_("A request may hold up to {most:,} values.", most=most))
    if isinstance(data, str) and len(data) > MAX_TEXT and name not in _DOCUMENTS:
        raise LimitError(
            _("That is too long. A text can have {most:,} characters at most.", most=MAX_TEXT)
        )
    if isinstance(data, dict):
        for key, value in data.items():
            _check_size(value, values, most, key)
    elif isinstance(data, list):
        for item in data:
            _check_size(item, values, most)
