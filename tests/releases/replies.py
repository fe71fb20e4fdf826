"""A tour of every route and `--json` command. `1.0/replies.json` is what the first release said."""

from base64 import b64encode

from tests.room_client import open_room

HAND, UNSOLVABLE, THIRDS = "K0N59B2RCQ", "K0Q1231284", "K5R3388N6"
RIGHT = "(5+2)*(24+9)/11"
ANSWERS = f"Name,5 9 11 2 24 -> 21,Mood\nRed,{RIGHT},fine\nBlue,5+2,\nRed,1,\n"
SHEETS = {"sheets": [{"name": "Red", "level": 2, "hands": [HAND]}]}


def upload(text):
    return {"file": b64encode(text.encode()).decode()}


REQUESTS = [
    ("choices", None),
    ("addresses", None),
    ("qr.svg?text=krypto", None),
    ("deal", {"seed": "monday"}),
    ("deal", {"rules": {"deck": "24", "hand_size": 4, "target": 24}, "level": 2, "seed": "a"}),
    ("deal", {"level": "1", "strategy": "zero", "rules": {"fractions": 1, "hand_size": 4.0}}),
    ("deal", {"level": 6}),
    ("deal", {"levle": 1}),
    ("deal", {"rules": {"hand_size": 7}}),
    ("deal", {"rules": {"deck": "1-1"}}),
    ("daily/2027-03-01", None),
    ("daily/someday", None),
    ("puzzles", {"cards": "5 9 11 2 24 → 21"}),
    ("puzzles", {"cards": "5, 9, 11, 2, 24", "target": "21"}),
    ("puzzles", {"cards": HAND}),
    ("puzzles", {"cards": "1 2 3 4 5 6 7 8"}),
    (f"puzzles/{HAND}", None),
    ("puzzles/K000", None),
    (f"puzzles/{HAND}/board", {"moves": [[0, "+", 3]]}),
    (f"puzzles/{HAND}/board", {"moves": [[0, "-", 1]]}),
    (f"puzzles/{HAND}/board", {"moves": [[0, "+", 0]]}),
    (f"puzzles/{HAND}/hint", {}),
    (f"puzzles/{HAND}/hint", {"after": "24*11", "strategy": "one"}),
    (f"puzzles/{HAND}/check", {"answer": RIGHT, "earlier": ["1", RIGHT]}),
    (f"puzzles/{HAND}/check", {"answer": "(5+2)/11*(24+9)"}),
    (f"puzzles/{HAND}/check", {"answer": "1" * 2001}),
    (f"puzzles/{HAND}/count", None),
    (f"puzzles/{HAND}/solve?every=true&unknown=1", None),
    (f"puzzles/{UNSOLVABLE}/solve", None),
    (f"puzzles/{HAND}/explain", None),
    (f"puzzles/{THIRDS}/reach", None),
    ("census", {"operations": "+-", "deck": "primary", "hand_size": 3}),
    ("census", {"deck": "1-999"}),
    ("date", {"date": "9/17/97"}),
    ("date", {"date": "1/4/97", "join": False, "any_order": False}),
    ("date/hint", {"date": "9/17/97"}),
    ("date/check", {"date": "9/17/97", "answer": "9*1+7=9+7"}),
    ("fours", {"up_to": 11, "allow": ["sqrt"], "fractions": False, "in_order": True}),
    ("fours/hint", {"number": 3, "digits": "4444", "negatives": False}),
    ("fours/check", {"answer": "4+4+4+4"}),
    ("teacher/roster", {**upload("Class 4\nRed, 2\nBlue\n"), "layout": {"delimiter": "comma"}}),
    ("teacher/roster", upload("Name,Level\nRed,9\n")),
    ("teacher/plan", {"sheets": [{"name": "Red"}, {}], "seed": "monday", "count": 2}),
    ("teacher/swap", {**SHEETS, "seed": "monday", "sheet": 0}),
    ("teacher/print/sheets.pdf", {**SHEETS, "address": "example.org", "large_print": True}),
    ("teacher/print/key.pdf", {**SHEETS, "kind": "dates", "month": "9/1997", "paper": "letter"}),
    ("teacher/print/preview.png", {**SHEETS, "kind": "fours", "fours": {"up_to": 5}}),
    ("teacher/print/answers.xlsx", SHEETS),
    ("teacher/deck.pdf", {"rules": {"deck": "1-3", "hand_size": 8}, "backs": True}),
    ("teacher/marks", upload(ANSWERS)),
    ("teacher/marks.xlsx", upload(ANSWERS)),
    ("teacher/marks.csv", upload(ANSWERS)),
]
COMMANDS = [
    "deal --seed monday --count 3",
    "deal --seed monday --rules starter --blind",
    "deal --seed monday --cards 7",
    f"solve {HAND} --all",
    "solve 1 2 3 1 2 --target 23",
    "solve 1 2 3 4 5 6 7 8 --target 100",
    f"check {HAND} --answer '{RIGHT}' --earlier '{RIGHT}'",
    f"check {HAND} --answer '(5+2)/11*(24+9)'",
    f"hint {HAND} --after 5+2=7 --rungs 2",
    f"hint {UNSOLVABLE}",
    f"explain {HAND}",
    "reach 1 1 1 2 2",
    "reach 2 3 --fractions",
    "census --rules starter",
    "date 9/17/97 --all",
    "date 1/4/97",
    "date --month September 1997",
    "date 9/17/97 --answer 9*1+7=9+7",
    "fours --up-to 11",
    "fours --answer 4+4+4+4",
    "mark -",
]


def tour_of_routes(http):
    """A label and a response, for each request."""
    for path, body in REQUESTS:
        response = http.request("GET" if body is None else "POST", f"/api/{path}", json=body)
        yield f"{path} {str(body)[:120]}", response
    yield from _tour_of_a_room(http)


def _tour_of_a_room(http):
    yield "create", http.post("/api/rooms", json={"mode": "tournament", "seconds": 60})
    yield "create, refused", http.post("/api/rooms", json={"mode": "solo"})
    settings = {"mode": "everyone", "private": True, "check_names": True, "break_seconds": None}
    host, red = open_room(http, "Red", **settings)
    yield "join", http.post(f"{host.url}/players", json={"name": "Blue", "key": "k" * 16})
    yield "level", host.send("level", seat=red.seat, level=1)
    yield "add-computer", host.send("add-computer", strength="gentle")
    yield "lobby", host.get()
    yield "start", host.send("start", id=1, unknown="ignored")
    yield "playing", red.get()
    yield "a stranger", http.get(host.url)
    yield "wrong answer", red.send("answer", answer="999+1")
    yield "right answer", red.send("answer", answer=red.solution(), hand=1)
    yield "call, refused", red.send("call")
    yield "skip, refused", red.send("skip")
    yield "skip", host.send("skip")
    yield "break", host.get(after=1)
    yield "approve", host.send("approve", seats=[red.seat])
    yield "rename", host.send("rename", seat=red.seat, name="Green")
    yield "remove", host.send("remove", seat=2)
    for control in "pause", "resume", "lock", "unlock", "end":
        yield control, host.send(control)
    for name in "standings.csv", "log.csv", "results.xlsx":
        yield name, host.get(f"/files/{name}")
    yield "delete", http.delete(host.url, headers=host.headers)
    yield "deleted", host.get()


def as_recorded(response):
    kind = response.headers["content-type"]
    body = response.json() if kind == "application/json" else None
    name = response.headers.get("content-disposition")
    return {"status": response.status_code, "type": kind, "name": name, "json": body}
