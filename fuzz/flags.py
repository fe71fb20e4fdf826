"""Random command lines, and games played from a pipe. Hands stay small, so that trials are many."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from random import Random
from unittest.mock import patch

from fuzz.campaign import ODD_TEXT, campaign, spoiled_text, trying
from krypto import cli
from krypto.coach.strategies import STRATEGIES
from krypto.core.rules import PRESETS

Flags = dict[str, list[str]]
"""Each flag's usual values. A switch has none."""

ANSWERS = ["5+2", "1+1=2", "(5+2)*(24+9)/11", "9x1+7=9+7", "4!+4+4/4", "44/44", "impossible"]
WORDS = ["undo", "hint", "explain", "show", "skip", "help", "krypto", "board", "hint 7", ""]

STEPS: Flags = {"--ops": ["+", "-", "*", "/", "+-", "*/", "-/", "x+"], "--json": []}
STEPS |= {f"--{no}{name}": [] for no in ("", "no-") for name in ("fractions", "negatives")}
RULES = STEPS | {
    "--rules": list(PRESETS),
    "--deck": ["52", "56", "primary", "24", "0-0", "0-1", "1-2", "7-9", "999998-1000000"],
    "--cards": ["1", "2", "3", "4"],
}
DEALS = RULES | {"--seed": ["a"], "--level": [*"12345"], "--strategy": [*STRATEGIES], "--blind": []}
DIGITS = STEPS | {"--answer": ANSWERS, "--play": []}
COMMANDS: dict[str, Flags] = {
    "solve": RULES | {"--all": [], "--steps": []},
    "check": RULES | {"--answer": ANSWERS, "--earlier": ANSWERS},
    "hint": RULES | {"--after": ANSWERS, "--rungs": [*"14"], "--strategy": [*STRATEGIES]},
    "explain": RULES,
    "reach": RULES,
    "census": RULES | {"--unsolvable": []},
    "deal": DEALS | {"--count": ["1", "3"]},
    "play": DEALS | {"--hands": [*"13"], "--private": [], "--tournament": [], "--clock": ["60"]},
    "date": DIGITS | {"--all": [], "--join": [], "--any-order": [], "--format": ["d.m.yy"]},
    "fours": DIGITS
    | {"--up-to": ["0", "20"], "--allow": ["join", "sqrt,power", "decimal"], "--in-order": []}
    | {"--digit": [*"049"], "--count": [*"123"], "--digits": ["0", "207"]},
}


def main(seconds: float) -> None:
    campaign("flags", seconds, trial)


def trial(random: Random) -> str:
    words, typed = _command_line(random), _session(random)
    with trying(words, typed):
        status, out, err = _run(words, typed)
        assert status in (0, 1, 2)
        if status == 2:
            assert len(err.splitlines()) == 1, err
        elif "--json" in words:
            json.loads(out)
        else:
            assert out
    return f"exit {status}"


def _command_line(random: Random) -> list[str]:
    name = random.choice([*COMMANDS, "play", "play"])
    words = _arguments(name, random)
    for flag in random.sample(list(COMMANDS[name]), random.randint(0, 4)):
        values = COMMANDS[name][flag]
        words += [flag, random.choice(values)] if values else [flag]
    if words and random.random() < 0.4:
        at = random.randrange(len(words))
        words[at] = random.choice([spoiled_text(words[at], random), random.choice(ODD_TEXT)])
    return [name, *words]


def _arguments(name: str, random: Random) -> list[str]:
    numbers = random.choices(
        ["0", "1", "1", "2", "5", "9", "24", "1000000"], k=random.randint(2, 6)
    )
    hand = random.choice([[*numbers[1:], "--target", numbers[0]]] * 3 + [["K0N59B2RCQ"]])
    players = random.choice([[], ["-p", "Red", "-p", "Blue"]])
    return {
        "reach": numbers[1:],
        "census": ["--cards", random.choice("123")],
        "deal": [],
        "play": [*random.choice([hand, ["--seed", "a", "--cards", "3"]]), *players],
        "date": random.choice([["9/17/97"], ["1/1/00"], ["May 5 2005"], ["--month", "2/2001"]]),
        "fours": [],
    }.get(name, hand)


def _session(random: Random) -> str:
    lines = []
    for _ in range(random.randint(0, 25)):
        step = random.choice("+-*/").join(random.choices("01259", k=2))
        line = random.choice(["", "Red: ", "Blue: "]) + random.choice(
            [step, step, random.choice(ANSWERS), random.choice(WORDS), random.choice(WORDS)]
        )
        lines.append(spoiled_text(line, random) if random.random() < 0.2 else line)
    return "\n".join(lines)


def _run(words: list[str], typed: str) -> tuple[object, str, str]:
    given = typed.encode(errors="surrogatepass")
    stdin, out, err = (io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (given, b"", b""))
    status: object = None
    with (
        patch.multiple(sys, argv=["krypto", *words], stdin=stdin),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            cli.main()
        except SystemExit as leaving:
            status = leaving.code or 0
    out.seek(0)
    err.seek(0)
    return status, out.read(), err.read()
