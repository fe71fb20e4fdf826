import csv
import io
import random
import sqlite3
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial

import httpx
import pytest
from fastapi.testclient import TestClient

from krypto import solve
from krypto.web.app import create_app
from krypto.web.rooms import store
from krypto.web.rooms.store import FILE_NAME, Store, StoreError
from tests.live_server import LiveServer
from tests.room_client import open_room


def insist(request):
    for _ in range(2000):
        with suppress(httpx.TransportError):
            if (reply := request()).status_code != 429:
                return reply
        time.sleep(0.02)
    raise AssertionError("The server never came back.")


def test_every_acknowledged_command_survives_kills_exactly_once():
    chance, stop = random.Random(7), threading.Event()
    answered = threading.Semaphore(0)

    def play(player):
        sent = {}
        while not stop.is_set():
            view = insist(player.get).json()
            if puzzle := view["puzzle"]:
                right = str(solve(puzzle["cards"], puzzle["target"]))
                answer = right if len(sent) % 3 == 2 else f"{len(sent) + 100}"
                command = {"id": len(sent), "answer": answer, "hand": view["hand"]}
                reply = insist(partial(player.send, "answer", **command))
                sent[len(sent)] = answer, reply.json().get("points", 0)
                if reply.json().get("correct"):
                    answered.release()
            else:
                insist(partial(host.send, "start", hand=view["hand"]))
        return list(sent.values())

    with LiveServer() as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        host, *players = open_room(http, "A", "B", "C", hands=1000)
        with ThreadPoolExecutor() as pool:
            playing = pool.map(play, players)
            for _ in range(6):
                answered.acquire(timeout=120)
                time.sleep(chance.uniform(0, 0.1))
                server.kill()
                server.start()
            stop.set()
        log = list(csv.DictReader(io.StringIO(insist(partial(host.get, "/files/log.csv")).text)))
        for name, sent in zip("ABC", playing, strict=True):
            logged = [
                (row["Answer"].lstrip("'"), int(row["Points"]))
                for row in log
                if row["Name"] == name
            ]
            assert logged == sent
            assert host.scores()[name] == sum(points for _, points in sent)
        assert Counter(row["Verdict"] for row in log)["correct"] > 5


def test_time_away_does_not_run_out_the_clock():
    with LiveServer() as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        host, red = open_room(http, "Red", seconds=2)
        host.send("start")
        server.kill()
        time.sleep(2)
        server.start()
        assert insist(red.get).json()["phase"] == "playing"


def test_a_full_disk_refuses_and_loses_nothing(client):
    host, red = open_room(client, "Red")
    host.send("start")
    database = client.app.state.rooms._store._db
    database.execute("PRAGMA max_page_count = 1")  # it can grow no further
    answer = red.solution().ljust(1990)
    replies = (red.send("answer", answer="1" * 2000) for _ in range(50))
    assert "disk is full" in next(reply for reply in replies if reply.status_code == 503).text
    assert red.send("answer", answer=answer, id="kept").status_code == 503
    assert red.scores() == {"Red": 0}
    database.execute("PRAGMA max_page_count = 100000")
    assert red.send("answer", answer=answer, id="kept").json()["correct"]


def test_tokens_are_never_stored_and_a_deleted_room_leaves_no_name(client, tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.iterdir())

    host, player = open_room(client, "Unmistakable")
    assert b"Unmistakable" in on_disk()
    assert not any(seat.token.encode() in on_disk() for seat in (host, player))
    client.delete(host.url, headers=host.headers)
    assert b"Unmistakable" not in on_disk()
    assert player.get().status_code == 404


def test_old_rooms_expire(tmp_path, monkeypatch):
    with TestClient(create_app(Store(tmp_path))) as client:
        (host,) = open_room(client)
    monkeypatch.setattr(store, "KEEP_DAYS", 0)
    with TestClient(create_app(Store(tmp_path))) as host.http:
        assert any(host.get().status_code == 404 for _ in range(200))


def test_a_second_server_is_refused(tmp_path):
    Store(tmp_path).close()
    with closing(Store(tmp_path)), pytest.raises(StoreError, match="Another Krypto server"):
        Store(tmp_path)


@pytest.mark.parametrize("fault", ["newer", "damaged", "not a database"])
def test_an_unusable_database_is_left_untouched(krypto, tmp_path, fault):
    path = tmp_path / FILE_NAME
    Store(tmp_path).close()
    if fault == "newer":
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 99")
    else:
        path.write_bytes(path.read_bytes()[: 5000 if fault == "damaged" else 0] + b"?" * 9000)
    before = path.read_bytes()
    result = krypto(f"serve --no-browser --port 0 --data '{tmp_path}'")
    assert (result.status, path.read_bytes()) == (2, before)
    assert ("newer Krypto" if fault == "newer" else "is damaged") in result.err
