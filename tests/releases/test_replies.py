"""Every key that the first release replied with is still there, and holds the same type."""

import json
import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from krypto.web.app import create_app
from krypto.web.rooms.store import Store
from tests.releases.replies import ANSWERS, COMMANDS, as_recorded, tour_of_routes

FIRST = Path(__file__).parent / "1.0"
RELEASED = json.loads((FIRST / "replies.json").read_text("utf-8"))


def shape(value, path=""):
    """Each place in the JSON, with the type that it holds. A list's items share one place."""
    places = {(path, type(value).__name__)}
    if isinstance(value, dict):
        return places.union(*(shape(item, f"{path}.{key}") for key, item in value.items()))
    if isinstance(value, list):
        return places.union(*(shape(item, f"{path}[]") for item in value))
    return places


@pytest.fixture(scope="module")
def responses(tmp_path_factory):
    with TestClient(create_app(Store(tmp_path_factory.mktemp("rooms")))) as client:
        return dict(tour_of_routes(client))


@pytest.mark.parametrize("label", RELEASED["routes"])
def test_routes(responses, label):
    then, now = RELEASED["routes"][label], as_recorded(responses[label])
    assert shape(then["json"]) - shape(now["json"]) == set()
    assert {**now, "json": None} == {**then, "json": None}
    if label.startswith("daily") or ("'seed': 'monday'" in label and "level" not in label):
        assert re.findall(r"'K\w+'", str(now)) == re.findall(r"'K\w+'", str(then))


def test_the_tour_takes_every_released_route(responses):
    taken = [
        f"{each.request.method.lower()} {each.request.url.path}" for each in responses.values()
    ]
    for route in json.loads((FIRST / "interface.json").read_text())["routes"]:
        assert any(re.fullmatch(re.sub(r"{\w+}", "[^/]+", route), each) for each in taken), route


@pytest.mark.parametrize("line", COMMANDS)
def test_commands(krypto, line):
    then, now = RELEASED["commands"][line], krypto(f"{line} --json", stdin=ANSWERS)
    assert (shape(then["json"]) - shape(now.json), now.status) == (set(), then["status"])
    if line.startswith("deal"):
        assert [hand["id"] for hand in now.json] == [hand["id"] for hand in then["json"]]
