import socket

import pytest

from krypto import Puzzle
from krypto.api.operation import Cost
from krypto.web import workers

HAND = Puzzle((5, 9, 11, 2, 24), 21).id


@pytest.mark.parametrize("command", ["solve", "explain"])
def test_the_server_and_the_command_give_the_same_json(client, krypto, command):
    assert (
        client.get(f"/api/puzzles/{HAND}/{command}").json()
        == krypto(f"{command} {HAND} --json").json
    )


@pytest.mark.parametrize(
    "typed", ["5 9 11 2 24 Target: 21", "5, 9, 11, 2, 24 and 21", "Make 21 from 5, 9, 11, 2 and 24"]
)
def test_a_hand_may_be_typed_in_words(client, typed):
    assert client.post("/api/puzzles", json={"cards": typed}).json()["id"] == HAND


def test_an_illegal_move_stops_the_replay(client):
    moves = [[0, "+", 3], [3, "-", 1]]
    assert client.post(f"/api/puzzles/{HAND}/board", json={"moves": moves}).json() == {
        "places": [None, "9", "11", "7", "24"],
        "steps": ["5 + 2 = 7"],
        "finished": False,
        "refusal": "7 − 9 goes below zero, and negative numbers are not allowed.",
        "fault": "negative",
        "question": "5 + 2",
        "cheer": None,
    }


def test_a_query_holds_numbers_and_truth_as_text(client):
    assert len(client.get(f"/api/puzzles/{HAND}/solve?every=true").json()["solutions"]) == 9


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("/api/deal", b'{"rules": {"hand_size": 7}}', 422, "up to 6 cards"),
        ("/api/deal", b'{"rules": {"deck": "\\ud800"}}', 422, "deck"),
        ("/api/deal", b'{"rules": {"deck": "1-1"}}', 400, "has 3 cards"),
        ("/api/deal", b'{"level": 6}', 422, "level"),
        ("/api/deal", b'{"level": 1.5}', 422, "level"),
        ("/api/deal", b'{"rules": {"fractions": "perhaps"}}', 422, "rules.fractions"),
        ("/api/deal", b'{"rules": 7}', 422, "rules"),
        ("/api/deal", b'{"seed": "%s"}' % (b"a" * 2001), 422, "2,000"),
        ("/api/teacher/plan", b'{"sheets": [%s{}]}' % (b"{}," * 300_000), 422, "20,000 values"),
        ("/api/deal", b"[]", 422, "JSON object"),
        ("/api/fours", b'{"allow": ["magic"]}', 422, "allow"),
        ("/api/deal", b'{"rules": {"fractions": "yes"}}', 422, "rules.fractions"),
        ("/api/deal", b'{"level": true}', 422, "level"),
        ("/api/deal", b'{"seed": ["a"]}', 422, "seed"),
        ("/api/deal", b'{"seen": "K0N59B2RCQ"}', 422, "seen"),
        ("/api/census", b'{"unknown": 1}', 422, "no field “unknown”"),
        ("/api/date", b"{}", 422, "date"),
        (f"/api/puzzles/{HAND}/board", b'{"moves": [[0, "+"]]}', 422, "moves"),
        ("/api/deal", b"[" * 100_000, 400, "body"),
        ("/api/deal", b" " * 300_000, 413, "256 kB"),
        ("/api/puzzles", b'{"cards": "1 2 3 4 5 6 7 8"}', 400, "up to 6 cards"),
        ("/api/census", b'{"deck": "1-999"}', 400, "krypto census"),
        ("/api/date", b'{"date": "2/30/97"}', 400, "not a real date"),
        (f"/api/puzzles/{HAND}/board", b'{"moves": [[0, "+", 0]]}', 400, "another card"),
        (f"/api/puzzles/{HAND}/check", b'{"answer": "%s"}' % (b"1" * 2001), 422, "2,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals_can_be_read(client, path, body, status, words):
    reply = client.post(path, content=body, headers={"content-type": "application/json"})
    assert reply.status_code == status
    assert words in reply.json()["message"]


def test_a_full_queue_refuses_its_own_kind_of_work_and_no_other(client, monkeypatch):
    work = ("/api/census", {"hand_size": 1}), (f"/api/puzzles/{HAND}/hint", {})
    for full, statuses in (Cost.STUDY, [429, 200]), (Cost.PLAY, [200, 429]):
        monkeypatch.setattr(workers, "MOST_WAITING", {Cost.PLAY: 1, Cost.STUDY: 1, full: 0})
        assert [client.post(path, json=body).status_code for path, body in work] == statuses


def test_a_step_needs_no_worker_and_an_unusual_deal_keeps_out_of_plays_way(client, monkeypatch):
    monkeypatch.setattr(workers, "MOST_WAITING", {Cost.PLAY: 0, Cost.STUDY: 1})
    assert client.post(f"/api/puzzles/{HAND}/board", json={}).status_code == 200
    assert client.post("/api/deal", json={"rules": {"hand_size": 6}}).status_code == 200
    assert client.post("/api/deal", json={}).status_code == 429


def test_pages_may_load_nothing_from_elsewhere(client):
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]
    assert client.get("/docs").status_code == 404
    assert "/api/deal" in client.get("/openapi.json").json()["paths"]


def test_a_name_sent_with_control_codes_still_prints(client):
    sheets = [{"name": "Red\0\ufeffFox", "hands": [HAND]}]
    reply = client.post("/api/teacher/print/sheets.pdf", json={"sheets": sheets})
    assert reply.content.startswith(b"%PDF")


def test_a_port_in_use(krypto):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = krypto(f"serve --no-browser --port {taken.getsockname()[1]}")
    assert result.status == 2
    assert "is in use" in result.err


def test_a_dead_end_in_typed_steps_is_not_sent_to_undo(client):
    reply = client.post(f"/api/puzzles/{HAND}/hint", json={"draft": "5+2=7\n24-9=15"})
    assert reply.json()["hints"][0].endswith("Take back your last step.")
