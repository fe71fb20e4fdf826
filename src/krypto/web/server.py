"""Listening on a port, and finding the address to give out."""

import errno
import gc
import ipaddress
import socket
import sys
from contextlib import suppress

import ifaddr
import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from krypto.core.errors import KryptoError

MAX_HEADERS = 64 * 1024

_BACKLOG = 4096
_SOCKETS = 10_000
_WINDOWS_PORT_IN_USE = 10048


def listen(port: int, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=_BACKLOG)
    except OSError as error:
        in_use = error.errno in (errno.EADDRINUSE, _WINDOWS_PORT_IN_USE)
        problem = "is in use, perhaps by Krypto" if in_use else "cannot be used"
        raise KryptoError(f"Port {port} {problem}. Choose another with --port.") from None


def lan_hosts() -> list[str]:
    """This computer's addresses on its networks. Real adapters tend to be listed first."""
    hosts = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = (ipaddress.ip_address(host) for host in hosts if isinstance(host, str))
    return [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]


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


def run(app: FastAPI, listener: socket.socket) -> None:
    allow_many_sockets()
    # Thousands of waiting polls make each full garbage collection a pause that players feel.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    # Without this, each reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        backlog=_BACKLOG,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=2,
        http=_BoundedHeaders,
        ws="none",
    )

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.rooms.release_waiters()
            app.state.rooms.workers.close()
            app.state.workers.close()
            await super().shutdown(sockets)

    Server(config).run([listener])
