"""Requests, results and refusals as JSON. Every transport uses these, so that all reply alike."""

import json
from base64 import b64decode
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields
from datetime import date, datetime
from enum import Enum
from itertools import count
from typing import Any, TypeVar

import dacite

from krypto.core.errors import KryptoError, LimitError, NotNowError, RequestError, quoted
from krypto.core.position import Move
from krypto.core.rules import Rules
from krypto.core.text import printable

Request = TypeVar("Request")

MAX_TEXT = 2000
MAX_VALUES = 20_000

_YES, _NO = (
    ("1", "1.0", "true", "t", "yes", "y", "on"),
    ("0", "0.0", "false", "f", "no", "n", "off"),
)
_MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "png": "image/png",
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


def read_request(
    kind: type[Request], data: object, strict: bool = True, most_values: int = MAX_VALUES
) -> Request:
    """Raises `RequestError` for a field that is missing, of the wrong kind or out of range."""
    if not isinstance(data, dict):
        raise RequestError("A request is a JSON object.")
    config = _STRICT if strict and kind is not Rules else _LENIENT  # as the census was released
    try:
        return dacite.from_dict(kind, _frozen(data, count(), most_values), config)
    except dacite.UnexpectedDataError as error:
        raise RequestError(f"This request has no field {quoted(min(error.keys))}.") from None
    except dacite.MissingValueError as error:
        raise RequestError(f"This request needs the field {quoted(error.field_path)}.") from None
    except dacite.DaciteFieldError as error:
        raise RequestError(f"The field {quoted(error.field_path)} cannot hold that.") from None
    except KryptoError as error:
        raise RequestError(str(error)) from None
    except (TypeError, ValueError, RecursionError):  # from making a set, or an enum's member
        raise RequestError("A list or a choice in this request is not one that it takes.") from None


def parsed(body: bytes) -> object:
    try:
        return json.loads(body)
    except RecursionError:
        raise KryptoError("The request's body is nested too deeply.") from None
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


def to_json(result: object) -> str:
    return json.dumps(
        result, default=lambda part: {f.name: getattr(part, f.name) for f in fields(part)}
    )


def refuse(error: KryptoError) -> tuple[int, Refusal]:
    """The HTTP status for an error, and the reply."""
    status = {RequestError: 422, NotNowError: 409}.get(type(error), 400)
    return status, Refusal(printable(str(error)), getattr(error, "setting", None))


def _frozen(data: Any, values: Iterator[int], most: int, name: str = "") -> Any:
    """The JSON with tuples for its lists. Its size is checked first, since dacite is slow."""
    if next(values) > most:
        raise LimitError(f"A request may hold up to {most:,} values.")
    if isinstance(data, str) and len(data) > MAX_TEXT and name != "file":
        raise LimitError(f"That is too long. A text can have {MAX_TEXT:,} characters at most.")
    if isinstance(data, dict):
        return {key: _frozen(value, values, most, key) for key, value in data.items()}
    return tuple(_frozen(item, values, most) for item in data) if isinstance(data, list) else data


def _reading(convert: Callable[[Any], object]) -> Callable[[Any], object]:
    """A value that cannot be converted becomes `...`, which dacite refuses by its field's name."""

    def read(value: object) -> object:
        try:
            return convert(value)
        except (TypeError, ValueError, OverflowError):
            return ...

    return read


def _whole(value: Any) -> int:
    """An address can hold only text, and JavaScript may send 4.0, so both are taken."""
    if not float(value).is_integer():
        raise ValueError(value)
    return value if type(value) is int else int(float(value))


def _move(value: Any) -> Move:
    left, sign, right = Move(**value) if isinstance(value, dict) else value
    return Move(_whole(left), str(sign), _whole(right))


_HOOKS: dict[Any, Callable[[Any], object]] = {
    int: _whole,
    bool: lambda value: (_YES + _NO).index(str(value).lower()) < len(_YES),
    str: lambda value: str.encode(value).decode(),  # half of a character cannot be stored
    bytes: b64decode,
    date: lambda value: datetime.fromisoformat(value).date(),
    Move: _move,
}
_STRICT, _LENIENT = (
    dacite.Config(
        {kind: _reading(hook) for kind, hook in _HOOKS.items()},
        [Enum, frozenset],
        strict=strict,
    )
    for strict in (True, False)
)
