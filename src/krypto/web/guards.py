"""What holds for every request: a bounded body, safe headers, and refusals that can be read."""

from dataclasses import dataclass

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from krypto.core.errors import KryptoError
from krypto.core.text import printable
from krypto.game.match import RefusedError
from krypto.web.rooms.store import StoreError

MAX_BODY = 256 * 1024
MAX_UPLOAD = 28 * 2**20  # the largest file that we read, in base 64

_POLICY = (
    "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


@dataclass(frozen=True)
class Refusal:
    message: str


def guard(app: FastAPI) -> None:
    app.add_middleware(_Guard)
    for kind in KryptoError, HTTPException, RequestValidationError:
        app.add_exception_handler(kind, _refuse)


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    status = (
        503 if isinstance(error, StoreError) else 409 if isinstance(error, RefusedError) else 400
    )
    message = str(error)
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        field = ".".join(map(str, first["loc"][1:]))[:80] or "the request"
        status = 422
        message = (
            str(cause) if isinstance(cause, KryptoError) else f"Check {field}: {first['msg']}."
        )
    return JSONResponse({"message": printable(message)}, status)


class _Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        limit = MAX_UPLOAD if scope["path"].startswith("/api/teacher/") else MAX_BODY
        received = 0
        # A page is checked for changes on each visit. What the API says is never kept.
        caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"

        async def bounded_receive() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, f"That is too large. The limit is {limit // 1024:,} kB.")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            await send(message)

        return await self.app(scope, bounded_receive, send_with_headers)
