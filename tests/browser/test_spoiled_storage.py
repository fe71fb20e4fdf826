import json
from random import Random

import pytest

from fuzz.browser import Visitor, trial


@pytest.fixture
def visitor(browser, server):
    visitor = Visitor(browser, server.url)
    yield visitor
    visitor.page.close()


def test_pages_play_whatever_is_stored(visitor):
    assert len({trial(visitor, Random(seed)) for seed in range(5)}) > 2


def test_text_that_cannot_be_sent_is_forgotten(visitor):
    def stored(name, value):
        return {f"krypto.{name}": json.dumps({"version": 1, "value": value})}

    ticket = {"code": visitor.code, "token": "not\na header"}
    for page, name, value in [
        ("play", "last.play", "K\ud800"),
        ("join", "joining", "short"),
        ("join", "tickets.player", [ticket]),
    ]:
        items = stored(name, value)
        assert not items.items() <= visitor.use(page, items).items()


def test_an_unknown_strategy_does_not_stop_the_hints(visitor):
    items = visitor.use("play", {})
    choice = json.loads(items["krypto.rules.play"])
    choice["value"]["strategy"] = "guessing"
    saved = visitor.use("play", items | {"krypto.rules.play": json.dumps(choice)})
    assert "guessing" not in saved["krypto.rules.play"]
