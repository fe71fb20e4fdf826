import io
import json
import sys
from dataclasses import dataclass
from shlex import split

import pytest
from hypothesis import settings

from krypto.cli import console, main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def krypto(monkeypatch, capsys):
    """Runs a command line through the real entry point, in this process."""

    monkeypatch.setattr(console, "SLOW_SECONDS", 3600)  # or a busy machine would add a line

    def run(line, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "argv", ["krypto", *split(line)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as leaving:
            main()
        return Result(leaving.value.code or 0, *capsys.readouterr())

    return run
