"""Spoiled bodies, paths and tokens for the API, and room commands in any order."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import quote

from fastapi.testclient import TestClient

from fuzz.campaign import campaign, spoiled_json, spoiled_text, trying
from krypto import Puzzle, Rules, solve
from krypto.api.table import NewTable, new_table
from krypto.classroom.class_game import new_code
from krypto.classroom.homework.link import HandSet, Homework
from krypto.coach.strategies import STRATEGIES
from krypto.game.table import Sitter
from krypto.web.app import create_app
from krypto.web.rooms.store import Store
from tests.classroom.teacher import class_requests

CONTROLS = ["start"] * 4 + ["skip", "end", "pause", "resume", "resume", "lock", "unlock", "unlock"]
CONTROLS += ["again", "allow-hints", "forbid-hints", "remove-away"]
HOMEWORK = Homework(date(2027, 3, 1), (HandSet((Puzzle((4, 3, 2), 10),), None, (101,)),)).letters
PROGRESS = {"stars": {"one": 9}, "wins": 4, "slips": ["3 + 2"], "days": ["2027-02-28"]}
STANDING = {"progress": PROGRESS, "attempt": {"stars": ["solved"], "solution": "1", "ways": ["2"]}}
DAILY_RESULTS = [None, {"hints": 0, "shown": False, "seconds": 83}, {"shown": True}]
RIVALRY = {"races": 2, "wins": 1, "best": 4, "beaten_on": "2027-02-28"}
RUN = {"game": "24", "seed": "a", "dealt": 2, "solved": 1, "lately": ["K5R3388N6"], "missed": []}
CLASS_REQUESTS = class_requests()
TABLE = new_table(NewTable(players=(Sitter(), Sitter()), seed="a")).table
TURNS = ["wait", "call", "answer", "right", "wrong", "hint", "pass", "deal"]
CLASS_GAME = new_code("four-cards", None, date(2027, 3, 1), 0)
FILES = ["standings.csv", "log.csv", "results.xlsx"]


def main(seconds: float) -> None:
    with open_app() as client:
        campaign("requests", seconds, partial(trial, client))


@contextmanager
def open_app() -> Iterator[TestClient]:
    with tempfile.TemporaryDirectory() as data, TestClient(create_app(Store(Path(data)))) as client:
        yield client


def trial(client: TestClient, random: Random) -> str:
    if random.random() < 0.06:
        return _room(client, random)
    path, body = random.choice(list(_routes(random).items()))
    reply = _send(client, random, "GET" if body is None else "POST", path, body, spoiling=0.8)
    return "refused" if reply is None else "answered"


def _routes(random: Random) -> dict[str, Any]:
    """A good body for each path, or `None` for a GET."""
    rules = _rules(random)
    cards = tuple(random.choices([0, 1, 2, 5, 9, 10**6], k=random.randint(1, 5)))
    hand = f"puzzles/{Puzzle(cards, random.randint(0, 9), rules).id}"
    moves = [[random.randint(0, 4), random.choice("+-*/"), random.randint(0, 4)] for _ in range(3)]
    dated = {"date": "9/17/97", "join": False, "any_order": False}
    fours = {"digits": "444", "allow": ["join", "sqrt"], "fractions": True, "up_to": 20}
    form = "https://docs.google.com/forms/d/e/made-up-form/viewform?entry.1=CODE"
    gets = ["choices", "scale", "addresses", "daily/2024-02-29", hand]
    gets += [f"{hand}/{part}" for part in ("solve?every=true", "explain", "reach")]
    return dict.fromkeys(gets) | {
        "deal": {"rules": asdict(rules), "level": 2, "strategy": None, "seed": "a"},
        "puzzles": {"cards": "5 9 11 2", "target": "21", "rules": asdict(rules)},
        "census": asdict(rules),
        "stages/times/deal": {"seed": "a", "seen": ["K0N59B2RCQ"], "stars": 4},
        "stages/tables-7-8": None,
        f"{hand}/goal": {"moves": moves[:1], "goal": {"kept": cards[0], "value": 3}},
        f"{hand}/line": {"moves": moves},
        "puzzles/K0A4328N/brackets": {"moves": [[0, "*", 1], [1, "-", 2]], "pairs": [[1, 2]]},
        "practice": {
            "progress": {
                "slips": ["7 × 8", "9 ÷ 0"],
                "finished": ["times"],
                "revisits": {"times": {"last": "2027-03-01", "gap": 1}},
            },
            "today": "2027-03-02",
        },
        "fit": {"skill": {"height": 300, "stride": 40}, "showing": "stuck", "stage": "times"},
        f"{hand}/sum": {"moves": moves[:1], "result": "3 1/2", "slips": 0},
        "puzzles/K0A4328N/check": {
            "answer": "4*3-2",
            "stakes": {
                "standing": STANDING,
                "where": "one",
                "strategy": "one",
                "day": "2027-03-01",
            },
        },
        "progress/help": {"standing": STANDING, "solution": "1"},
        "progress/sum": {"standing": {}, "question": "3 + 2", "correct": True, "first_try": True},
        "progress/day": {
            "progress": PROGRESS,
            "today": "2027-03-01",
            "results": DAILY_RESULTS,
            "played": [{"attempt": {"ways": ["1"]}, "seconds": 9}],
        },
        "progress/statistics": {
            "progress": PROGRESS,
            "today": "2027-03-01",
            "days": [DAILY_RESULTS],
        },
        "ladder": {"rivalries": {"pip": RIVALRY}, "skill": {"height": 300}, "stage": "times"},
        "ladder/pip/count": {"rivalry": RIVALRY, "hands_won": 3, "today": "2027-03-01"},
        "runs/new": {"game": "24", "seed": "a"},
        "runs/turn": {
            "run": RUN,
            "today": "2027-03-01",
            "type": random.choice(["look", "answer", "pass", "end"]),
            "at": 9000,
            "answer": "8/(3-8/3)",
            "bests": {"runs": 1, "scores": [{"solved": 2, "milliseconds": 5, "day": "2027-02-28"}]},
        },
        f"{hand}/worked": {"moves": moves[:1], "strategy": random.choice([None, *STRATEGIES])},
        "table/new": {
            "players": [{"handicap": "to-ten"}, {"robot": "sharp"}],
            "private": True,
            "first_to": 3,
        },
        "table/turn": {
            "table": TABLE,
            "now": 5000,
            "type": random.choice(TURNS),
            "seat": 1,
            "moves": moves,
        },
        "class-game/new": {
            "game": "four-cards",
            "day": "2027-03-01",
            "turn": 1,
            "level": 2,
        },
        "class-game/open": {"text": CLASS_GAME, "form": form},
        f"{hand}/letters": {"ways": ["+".join(map(str, cards))]},
        f"{hand}/way": {"letter": "A"},
        "homework/hands": {"stage": "basics", "count": 2, "typed": "", "beside": ["K0A4328N"]},
        "homework/link": {"day": "2027-03-01", "sets": [{"hands": ["K0A4328N"], "numbers": [101]}]},
        "homework/form": {"link": form},
        "homework/site": {"address": "https://school.example/krypto/teacher.html"},
        "homework/address": {
            "site": "https://school.example/",
            "letters": HOMEWORK,
            "title": "Week 3",
            "due": "2027-03-05",
            "form": form,
        },
        "homework/open": {"letters": HOMEWORK, "number": 101},
        "homework/code": {
            "letters": HOMEWORK,
            "number": 101,
            "played": [{"moves": moves[:1], "hints": 1, "mistake": "negative"}],
            "slips": ["3 + 2"],
        },
        **{f"teacher/class/{name}": body for name, body in CLASS_REQUESTS.items()},
        f"{hand}/board": {"moves": moves},
        f"{hand}/hint": {
            "moves": moves[:1],
            "after": "5+2=7",
            "strategy": random.choice([*STRATEGIES]),
        },
        f"{hand}/check": {"answer": "+".join(map(str, cards)), "earlier": ["1+2", "impossible"]},
        f"{hand}/check?": {"moves": moves, "answer": ""},
        "date": dated,
        "date/hint": dated,
        "date/check": dated | {"answer": "9x1+7=9+7"},
        "fours": fours,
        "fours/hint": fours | {"number": 11},
        "fours/check": fours | {"answer": "44/4"},
    }


def _rules(random: Random) -> Rules:
    own = Rules(
        random.choice(["+-*/", "+-", "*/", "-"]),
        fractions=random.random() < 0.3,
        negatives=random.random() < 0.3,
        deck=random.choice(["primary", "0-1", "1-4"]),
        hand_size=random.randint(1, 3),
        target=random.choice([None, None, 0, 6]),
    )
    return random.choice([own, own, Rules(deck="1-5", hand_size=4)])


def _room(client: TestClient, random: Random) -> str:
    send = partial(_send, client, random)
    settings = {
        "mode": random.choice(["race", "tournament", "everyone"]),
        "rules": asdict(_rules(random)),
        "private": random.random() < 0.4,
        "check_names": random.random() < 0.4,
        **{name: random.choice([1, 3]) for name in ("hands", "seconds", "break_seconds")},
    }
    if not (host := send("POST", "rooms", settings)):
        return "room refused"
    room, tokens = f"rooms/{host['code']}", [host["token"]]
    for _ in range(40):
        if len(tokens) == 1 or random.random() < 0.1:
            pupil = {"name": random.choice(["", "Red"]), "key": random.choice("abc") * 16}
            if ticket := send("POST", f"{room}/players", pupil):
                tokens.append(ticket["token"])
        token = random.choice([tokens[0], random.choice(tokens), tokens[-1]])
        view = send("GET", f"{room}?after=-1", token=token, spoiling=0) or {}
        command = _host_command(random) if token == tokens[0] else _answer(view, random)
        command |= {"id": random.randrange(300), "hand": random.choice([None] * 9 + [1])}
        send("POST", f"{room}/commands", command, token=token)
    send("GET", f"{room}/files/{random.choice(FILES)}", token=tokens[0])
    send("GET", f"{room}/marks", token=tokens[0])
    send("DELETE", room, token=tokens[0])
    return "room of 40 commands"


def _host_command(random: Random) -> dict[str, Any]:
    seat = random.randint(0, 4)
    details = {
        "rename": {"seat": seat, "name": "Blue"},
        "approve": {"names": [{"seat": 2, "name": random.choice(["", "Red"])}]},
        "level": {"seat": seat, "level": random.choice([None, 1, 5])},
        "remove": {"seat": seat, "onwards": random.random() < 0.3},
        "restore": {"seats": [seat, 1]},
        "give-seat": {"seat": seat, "newcomer": random.randint(0, 4)},
        "teams": {"count": random.choice([0, 2, 3])},
        "team": {"seat": seat, "team": random.randint(0, 3)},
        "add-computer": {"strength": "sharp"},
    }
    kind = random.choice([*CONTROLS, *details])
    return {"type": kind, **details.get(kind, {})}


def _answer(view: dict[str, Any], random: Random) -> dict[str, Any]:
    answers = ["1+1", "impossible"]
    if view.get("puzzle"):
        puzzle = Puzzle.from_id(view["puzzle"]["id"])
        answers.append(str(solve(puzzle.cards, puzzle.target, rules=puzzle.rules)))
    moves = random.choice([[], [[0, "+", 1]]])
    answer = {"type": "answer", "answer": random.choice(answers), "moves": moves}
    return random.choice([answer, answer, {"type": "call"}, {"type": "hint", "moves": moves}])


def _send(
    client: TestClient,
    random: Random,
    method: str,
    path: str,
    body: Any = None,
    token: str = "",
    spoiling: float = 0.25,
) -> Any:
    """The reply's JSON, or `None` for a refusal. `spoiling` is the chance of a spoiled part."""
    parts = ["path"] * 2 + ["method", "token"] + ["body"] * 12 * bool(body) + ["text"] * bool(body)
    part = random.choice(parts) if random.random() < spoiling else None
    method = random.choice(["GET", "POST", "PUT"]) if part == "method" else method
    path = quote(_raw(spoiled_text(path, random) if part == "path" else path), "/?=")
    token = quote(_raw(spoiled_text(token, random))) if part == "token" else token
    text = json.dumps(spoiled_json(body, random) if part == "body" else body)
    content = _raw(spoiled_text(text, random) if part == "text" else text)
    headers = {"content-type": "application/json", "authorization": f"Bearer {token}"}
    with trying(method, path, content):
        reply = client.request(method, f"/api/{path}", content=content, headers=headers)
        assert reply.status_code < 500
        if reply.is_client_error:
            assert reply.json()["message"].strip()
            return None
    return reply.json() if reply.headers["content-type"] == "application/json" else {}


def _raw(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
