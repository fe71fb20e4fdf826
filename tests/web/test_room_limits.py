"""No client can use up what others need."""

import pytest
from fastapi.testclient import TestClient

from krypto.api.costs import Cost
from krypto.web import workers
from krypto.web.app import create_app
from krypto.web.rooms import live, presence, service, throttle
from krypto.web.rooms.store import Store
from tests.room_client import open_room, started


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """A server that starts with some limits changed."""

    def start(module=service, capacity=service.CAPACITY, **limits):
        for name, value in limits.items():
            monkeypatch.setattr(module, name, value)
        return TestClient(create_app(Store(tmp_path), capacity=capacity))

    return start


def test_limits_refuse_clearly(client, monkeypatch):
    monkeypatch.setattr(service, "MAX_ROOMS", 1)
    monkeypatch.setattr(live, "COMMAND_BURST", 0)
    _, red = open_room(client, "Red")
    assert "This server is full" in client.post("/api/rooms", json={}).text
    assert red.send("call").status_code == 429
    assert "up to 100 values" in red.send("answer", moves=[[0, "+", 1]] * 50).text


def test_a_flood_of_rooms_makes_way_for_a_teacher_at_the_same_address(serve, monkeypatch):
    with serve(SURE_ROOMS=(1, 1e-9), MAX_SPARE_ROOMS=3) as client:
        (earlier,) = open_room(client)
        (first_of_flood,), *_ = [open_room(client) for _ in range(3)]
        teacher, red = started(client, "Red")
        red.solve()
        for away_seconds in 60, 0:  # while the class is there, and once it has gone
            monkeypatch.setattr(presence, "AWAY_SECONDS", away_seconds)
            for _ in range(10):
                open_room(client)
        assert [room.get().status_code for room in (earlier, teacher, first_of_flood)] == [
            200,
            200,
            404,
        ]
        assert len(client.app.state.rooms._codes) == 4


def test_past_its_capacity_the_server_turns_away_new_rooms_and_the_others_go_on(serve, monkeypatch):
    with serve(capacity=2) as client:
        host, red, blue = started(client, "Red", "Blue")
        red.view(), open_room(client), blue.view()
        refusal = client.post("/api/rooms", json={})
        assert (refusal.status_code, "busy with 2 players" in refusal.text) == (429, True)
        assert host.join("Late").solve()["correct"]
        monkeypatch.setattr(presence, "AWAY_SECONDS", 0)
        open_room(client)


def test_guessing_codes_is_braked_but_seated_players_are_not(serve):
    with serve(throttle, FREE_MISSES=3, SLOWED_PER_SECOND=0.001) as client:
        host, red = open_room(client, "Red")
        assert [client.get("/api/rooms/AAAAAA").status_code for _ in range(4)] == [
            404,
            404,
            404,
            429,
        ]
        assert (client.get(host.url).status_code, red.get().status_code) == (429, 200)


def test_a_full_log_stops_only_those_who_filled_it_even_across_a_restart(client, monkeypatch):
    for name, value in (
        ("MAX_SEAT_COMMANDS", 3),
        ("MAX_ROOM_COMMANDS", 4),
        ("SURE_SEAT_COMMANDS", 2),
    ):
        monkeypatch.setattr(live, name, value)
    host, red, blue = started(client, "Red", "Blue")

    def statuses(player, *ids):
        return [player.send("answer", answer="1", id=each).status_code for each in ids]

    assert statuses(red, 1, 2, 3, 4, 3) == [200, 200, 200, 400, 200]
    client.app.state.rooms._live.clear()
    assert statuses(red, 5) == [400]
    assert "log is full" in client.post(f"{host.url}/players", json={}).text
    assert statuses(blue, 1, 2, 3) == [200, 200, 400]
    assert host.send("end").status_code == 200
    assert len(host.table("log", "Name")) == 5


def test_a_lesson_needs_none_of_the_strangers_workers(client):
    client.app.state.workers.close()
    assert client.post("/api/deal", json={}).status_code == 503
    host, red = started(client, "Red", hints=True)
    look = f"{red.url}/puzzles/{red.view()['puzzle']['id']}/check"
    client.post(look, json={"answer": "1 " * 500}, headers=red.headers).raise_for_status()
    red.send("hint").raise_for_status(), red.solve()
    assert len(host.table("log", "Name")) == 2


def test_a_room_with_unusual_rules_deals_apart_from_the_others(client, monkeypatch):
    monkeypatch.setitem(workers.MOST_WAITING, Cost.STUDY, 0)
    assert client.post("/api/rooms", json={"rules": {"deck": "1-5000"}}).status_code == 429
    host, _ = started(client, "Red")
    assert host.table("standings", "Name") == [("Red",)]  # it needs neither the log nor a worker
