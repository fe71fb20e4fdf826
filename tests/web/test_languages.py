import pytest

from tests.room_client import open_room, started


@pytest.mark.parametrize(
    ("accepted", "start"),
    [("", "There is no"), ("*", "There is no"), ("pt-BR, de;q=0.8, en;q=0.5", "Es gibt keine")],
)
def test_http_answers_in_english_unless_asked(client, accepted, start):
    reply = client.get("/api/stages/none", headers={"Accept-Language": accepted})
    assert reply.json()["message"].startswith(start)
    assert reply.headers["Vary"] == "Accept-Language"


def test_one_room_has_many_readers_and_a_repeated_command_is_answered_for_its_own(client):
    _, pupil = started(client, "Red")
    command = {"id": "once", "type": "answer", "answer": "98 + 99"}
    for language, words in ("de", "keine Karte 98"), ("en", "no 98 card"), ("de", "keine Karte 98"):
        headers = pupil.headers | {"Accept-Language": language}
        reply = client.post(f"{pupil.url}/commands", json=command, headers=headers)
        assert words in reply.json()["message"]


def test_a_deleted_room_says_so_in_the_readers_language(client):
    host, _ = open_room(client, "Red")
    reply = client.delete(host.url, headers=host.headers | {"Accept-Language": "de"})
    assert "gelöscht" in reply.json()["message"]


def test_the_log_and_a_robots_name_are_read_later_in_any_language(client):
    host, pupil = open_room(client, "Red")
    host.send("add-computer", strength="gentle")
    host.send("add-computer", strength="gentle")
    host.send("start")
    pupil.send("answer", answer="98 + 99")
    assert "keine Karte 98" in host.get("/files/log.csv", language="de").text
    assert "no 98 card" in host.get("/files/log.csv").text
    view = client.get(host.url, headers=host.headers | {"Accept-Language": "de"}).json()
    names = [player["name"] for player in view["players"]]
    assert names == ["Red", "Sanfter Roboter", "Sanfter Roboter 2"]
