"""A short seeded run of each fuzzer. A trial raises at a fault."""

from random import Random

import pytest

from fuzz import flags, homework, requests, text
from fuzz.campaign import campaign


def test_typed_text_is_read_or_refused():
    outcomes = {text.trial(Random(seed)) for seed in range(1000)}
    assert outcomes >= {f"{reader.__name__} read" for reader in text.READERS}


def test_every_command_line_ends_with_a_status():
    assert {flags.trial(Random(seed)) for seed in range(100)} == {"exit 0", "exit 1", "exit 2"}


def test_every_request_is_answered_or_refused():
    with requests.open_app() as client:
        outcomes = {requests.trial(client, Random(seed)) for seed in range(150)}
    assert outcomes >= {"answered", "refused", "room of 40 commands"}


def test_homework_links_and_codes_are_read_or_refused():
    assert len({homework.trial(Random(seed)) for seed in range(60)}) == 5


def test_a_fault_fails_a_campaign(capsys):
    with pytest.raises(SystemExit, match="1"):
        campaign("broken", 0.01, lambda _: 1 / 0)
    assert "ZeroDivisionError" in capsys.readouterr().out
