"""What users have stored, which every later release must open. Never change a fixture."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from krypto import PRESETS, Puzzle, Rules
from krypto.api.homework import HomeworkRequest, open_homework
from krypto.api.marking import MarkRequest, mark
from krypto.classroom.homework.link import Homework
from krypto.game.daily import daily_hands, junior_hands
from krypto.web.app import create_app
from krypto.web.rooms import migrations, store
from krypto.web.rooms.service import hashed
from tests.room_client import Seat

FIRST = Path(__file__).parent / "1.0"
DAILY = json.loads((FIRST.with_name("1.1") / "daily.json").read_text())

IDS = {
    "K0N59B2RCQ": Puzzle((5, 9, 11, 2, 24), 21),
    "K1R3383C": Puzzle((3, 3, 8), 24, PRESETS["boxed"]),
    "K2R338PY": Puzzle((3, 3, 8), 24, PRESETS["primary"]),
    "K3R338AK": Puzzle((3, 3, 8), 24, PRESETS["starter"]),
    "K4R338Y5": Puzzle((3, 3, 8), 24, PRESETS["open"]),
    "K5R338HT": Puzzle((3, 3, 8), 24, PRESETS["24"]),
    "K0W1000TTXYGJ0EB": Puzzle((0, 26, 1_000_000), 1024),
    "KS962S5V2T9927EH": Puzzle(
        (2, 7), 9, Rules("+/", negatives=True, deck="5-90", hand_size=2, target=9)
    ),
    "KS61519278K": Puzzle((2, 7), 9, Rules("-*", fractions=True, deck="56")),
}


@pytest.mark.parametrize(("puzzle_id", "puzzle"), IDS.items(), ids=IDS)
def test_puzzle_ids(puzzle_id, puzzle):
    assert (Puzzle.from_id(puzzle_id), puzzle.id) == (puzzle, puzzle_id)


@pytest.mark.parametrize(("day", "hands"), DAILY.items(), ids=DAILY)
def test_a_days_hands_never_change(day, hands):
    dealt = (deal(date.fromisoformat(day)) for deal in (daily_hands, junior_hands))
    assert [" ".join(puzzle.id for puzzle in each) for each in dealt] == hands


def test_a_stored_room_opens_whole_and_plays_on(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "KEEP_DAYS", 100_000)
    shutil.copy(FIRST / store.FILE_NAME, tmp_path)
    with TestClient(create_app(store.Store(tmp_path))) as client:
        tickets = json.loads((FIRST / "seats.json").read_text())
        host, red, blue = (Seat(client, tickets[name]) for name in ("host", "red", "blue"))
        view = host.view()
        assert (view["phase"], view["hand"], view["host"]["levels"]) == ("paused", 2, {"2": 1})
        assert [player["score"] for player in view["players"]] == [3, 0, 0]
        assert len(host.get("/files/log.csv").text.splitlines()) == 5
        assert red.send("answer", answer="sent again", id="first").json()["correct"]
        host.send("resume")
        (found,) = red.view()["you"]["ways"]
        assert "really the same" in red.send("answer", answer=found).json()["message"]
        assert red.view()["you"]["way_count"] == len(red.ways())
        blue.solve(), host.send("end")
        assert host.scores() == {"Red": 3, "Blue": 3, "Gentle Robot": 0}
        assert [each["marks"] for each in host.get("/marks").json()] == ["RR", "R"]
        assert host.table("log", "Hand")[:4] == [("1",), ("1",), ("1",), ("2",)]


def test_a_homework_link_and_its_code_open_for_good():
    stored = json.loads((FIRST.with_name("1.1") / "homework.json").read_text("utf-8"))
    homework = Homework.from_link(stored["link"])
    assert (str(homework.day), homework.sums, homework.letters) == (
        "2027-03-01",
        True,
        stored["link"],
    )
    assert [([*map(str, each.puzzles)], each.strategy, each.numbers) for each in homework.sets] == [
        (["3 2 1 → 4", "12 5 3 → 14"], None, (101, 202)),
        (["5 9 11 2 24 → 21"], "divide-and-conquer", (303,)),
    ]
    (pupil,) = mark(MarkRequest(stored["code"].encode(), homework=stored["link"])).pupils
    assert (pupil.number, pupil.slips) == (101, ["12 + 5"])
    assert [each.mark + each.mistake for each in pupil.answers] == ["Hn", "W."]


def test_a_link_with_a_title_a_due_day_a_form_and_an_example_opens_for_good():
    stored = json.loads((FIRST.with_name("2.0") / "homework.json").read_text("utf-8"))
    view = open_homework(HomeworkRequest(stored["link"]))
    assert (view.title, view.due, len(view.hands)) == ("Zoë & the sums", date(2027, 3, 5), 2)
    assert (view.example.puzzle.rules.operations, len(view.example.narration)) == ("+-*", 2)
    assert view.form == "https://docs.google.com/forms/d/e/made-up-form/viewform?entry.12="
    (pupil,) = mark(MarkRequest(f"Red: {stored['code']}".encode(), homework=stored["link"])).pupils
    assert (pupil.name, [each.correct for each in pupil.answers]) == ("Red", [True, False])


def test_a_key_that_someone_joined_with_still_gives_their_seat(tmp_path):
    shutil.copy(FIRST / store.FILE_NAME, tmp_path)
    host, key = json.loads((FIRST / "seats.json").read_text())["host"], "a long random secret"
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as database, database:
        receipt = host["code"], hashed(key), '{"seat": 2}'  # as the first release wrote it
        database.execute("INSERT INTO receipts VALUES (?, ?, 200, ?)", receipt)
        database.execute("INSERT INTO rooms VALUES ('SPOILT', 0, '{')")
    with TestClient(create_app(store.Store(tmp_path))) as client:
        assert Seat(client, host).join("Other", key=key).view()["you"]["seat"] == 2
        assert client.delete(
            "/api/rooms/SPOILT", headers={"Authorization": "Bearer any"}
        ).is_success


def test_a_room_of_the_second_format_opens_whole_and_plays_on(tmp_path):
    shutil.copy(FIRST.with_name("1.1") / store.FILE_NAME, tmp_path)
    with TestClient(create_app(store.Store(tmp_path))) as client:
        tickets = json.loads((FIRST.with_name("1.1") / "seats.json").read_text())
        host, red, blue = (Seat(client, tickets[name]) for name in ("host", "red", "blue"))
        host.send("restore", seats=[blue.seat]), host.send("resume")
        assert (red.view()["game"], len(red.view()["you"]["ways"])) == (2, 2)
        repeats = [red.send("answer", answer=way).json() for way in red.view()["you"]["ways"]]
        assert [(each["correct"], each["points"]) for each in repeats] == [(True, 0)] * 2
        assert blue.send("hint").is_success and blue.solve()["points"] == 3
        assert [team["score"] for team in host.view()["teams"]] == [4, 3]
        host.send("end")
        assert [each["marks"] for each in host.get("/marks").json()] == ["-R", "HH"]


def test_a_room_of_the_third_format_opens_whole_and_plays_on(tmp_path):
    shutil.copy(FIRST.with_name("2.0") / store.FILE_NAME, tmp_path)
    with TestClient(create_app(store.Store(tmp_path))) as client:
        tickets = json.loads((FIRST.with_name("2.0") / "seats.json").read_text())
        host, red, blue = (Seat(client, tickets[name]) for name in ("host", "red", "blue"))
        host.send("resume")
        (found,) = red.view()["you"]["ways"]
        assert red.send("answer", answer=found).json()["points"] == 0
        blue.solve(), host.send("end")
        assert [each["marks"] for each in host.get("/marks").json()] == ["RR", "-R"]


def test_a_migration_that_fails_changes_nothing(tmp_path, monkeypatch):
    def half_done(database):
        database.execute("DELETE FROM rooms")
        raise sqlite3.OperationalError

    shutil.copy(FIRST.with_name("1.1") / store.FILE_NAME, tmp_path)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS[:2], half_done])
    with pytest.raises(store.StoreError):
        store.Store(tmp_path)
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (2,)
        assert database.execute("SELECT count(*) FROM rooms").fetchone() == (1,)


@pytest.mark.parametrize(
    ("damage", "status"),
    [
        ("UPDATE rooms SET state = json_set(CAST(state AS TEXT), '$.seats', NULL)", 410),
        ("UPDATE rounds SET state = '{'", 200),
    ],
)
def test_damage_spreads_no_further_in_a_migration(tmp_path, damage, status):
    shutil.copy(FIRST.with_name("1.1") / store.FILE_NAME, tmp_path)
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as database, database:
        database.execute(damage)
    with TestClient(create_app(store.Store(tmp_path))) as client:
        host = json.loads((FIRST.with_name("1.1") / "seats.json").read_text())["host"]
        assert Seat(client, host).get().status_code == status
