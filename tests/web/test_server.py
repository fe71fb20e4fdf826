import socket

import httpx

from krypto.web.server import MAX_HEADERS
from tests.live_server import LiveServer


def test_headers_are_bounded_for_each_request_and_bodies_do_not_count():
    with LiveServer() as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        padding = {"padding": "x" * (MAX_HEADERS - 1000), "content-type": "application/json"}
        body = '{"cards": "1 2 3"}' + " " * 3 * MAX_HEADERS
        for _ in range(3):
            assert http.post("/api/puzzles", content=body, headers=padding).status_code == 200
        with socket.create_connection(("127.0.0.1", int(server.port)), timeout=20) as line:
            line.sendall(b"GET / HTTP/1.1\r\npadding: ".ljust(MAX_HEADERS + 1, b"x"))
            assert b"The limit for headers is 64 kB." in line.makefile("rb").read()
