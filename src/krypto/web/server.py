"""Listening on a port."""

import asyncio
import errno
import gc
import socket
import sys
from contextlib import suppress
from functools import partial

import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from krypto.core.errors import KryptoError

MAX_HEADERS = 64 * 1024

_BACKLOG = 4096
_SOCKETS = 20_000
_TICKS_BETWEEN_FULL_COLLECTIONS = 3000
_WINDOWS_PORT_IN_USE = 10048


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=_BACKLOG)
    except OSError as error:
        in_use = error.errno in (errno.EADDRINUSE, _WINDOWS_PORT_IN_USE)
        problem = "is in use, perhaps by Krypto" if in_use else "cannot be used"
        raise KryptoError(f"Port {port} {problem}. Choose another with --port.") from None
    # Without this, each reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_many_sockets() -> None:
    """Each player holds two, and many systems allow only 256 or 1,024 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _SOCKETS if hard == resource.RLIM_INFINITY else min(_SOCKETS, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class _BoundedHeaders(HttpToolsProtocol):
    """Bounds the headers: httptools keeps them in memory however long they go on."""

    _unfinished = 0

    def data_received(self, data: bytes) -> None:
        self._unfinished += len(data)
        super().data_received(data)
        if self._unfinished > MAX_HEADERS and not self.transport.is_closing():
            self.send_400_response(f"The limit for headers is {MAX_HEADERS // 1024} kB.")

    def on_headers_complete(self) -> None:
        self._unfinished = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unfinished = 0
        super().on_body(body)


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, listener: socket.socket) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                log_level="warning",
                access_log=False,
                backlog=_BACKLOG,
                timeout_keep_alive=75,
                timeout_graceful_shutdown=2,
                http=_BoundedHeaders,
                ws="none",
            )
        )
        self._app, self._listener, self._address = app, listener, listener.getsockname()

    async def on_tick(self, counter: int) -> bool:
        """Uvicorn calls this ten times a second."""
        # Left to itself, Python collects seldom, and then stops for as long as it takes to look
        # through thousands of waiting polls.
        gc.collect(1 if counter % _TICKS_BETWEEN_FULL_COLLECTIONS else 2)
        if self._listener.fileno() < 0:
            await self._listen_again()
        return await super().on_tick(counter)

    async def _listen_again(self) -> None:
        """On Windows, asyncio closes the listener after one failed accept (cpython#93821)."""
        with suppress(KryptoError):  # it is tried again on the next tick
            self._listener = listen(*self._address)
            protocol = partial(_BoundedHeaders, self.config, self.server_state, self.lifespan.state)
            serve = asyncio.get_running_loop().create_server
            self.servers = [await serve(protocol, sock=self._listener, backlog=_BACKLOG)]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.rooms.stop_waiting()
        self._app.state.workers.close()
        await super().shutdown(sockets)


def run(app: FastAPI, listener: socket.socket) -> None:
    allow_many_sockets()
    # An answer passes between threads five times, and by default each waits 5 ms for its turn.
    sys.setswitchinterval(0.0005)
    gc.freeze()
    gc.disable()  # `Server.on_tick` collects instead
    Server(app, listener).run([listener])
