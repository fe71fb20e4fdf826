"""Every operation gets the same reply from the server and from the static site."""

import io
import json
import re
from base64 import b64decode, b64encode
from datetime import date
from pathlib import Path
from urllib.parse import parse_qsl

import openpyxl
from pypdf import PdfReader

from krypto.api.operation import every_operation
from krypto.api.table import NewTable, new_table
from krypto.classroom.class_game import new_code
from krypto.game.table import Sitter
from tests.browser.api_requests import ANSWERS, HAND, REQUESTS, SHEETS, upload
from tests.classroom.teacher import class_requests

ASK = """async ([address, request]) => {
    try {
        const reply = await krypto.ask(address, request);
        if (!(reply instanceof Blob)) return { reply };
        const bytes = new Uint8Array(await reply.arrayBuffer());
        const file = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
        return { type: reply.type.split(";")[0], file };
    } catch ({ message, status, setting }) {
        return { message, status, setting };
    }
}"""
HOMEWORK = json.loads((Path(__file__).parents[1] / "releases/1.1/homework.json").read_bytes())
FORM = "https://docs.google.com/forms/d/e/made-up-form/viewform?usp=pp_url&entry.1=CODE"
POSTED = {"title": "Zoë & co", "due": "2027-03-05", "form": FORM, "example": "times"}
TABLE = new_table(NewTable(players=(Sitter(), Sitter()), seed="a")).table
RACE = {"order": {"seed": "a", "level": 2}, "strength": "sharp"}
RUN = {"game": "krypto", "seed": "a", "lately": [HAND], "solved": 4, "solved_at": 9000}
SOLVING = [[0, "+", 3], [4, "+", 1], [1, "/", 2], [3, "*", 2]]
MORE = [
    ("deal", {"level": 5, "rules": {"operations": "+*", "deck": "1-9"}, "seed": "b"}),
    ("deal", {"seed": "half of a character \ud83d"}),
    (f"puzzles/{HAND}/check", {"moves": [[1, "-", 0], [0, "*", 3]], "answer": "8+24−11"}),
    (f"puzzles/{HAND}/check", {"answer": "２４ ➕ 9 😀 ½ impossible"}),
    (f"puzzles/{HAND}/hint", {"moves": [[0, "-", 1]]}),
    (f"puzzles/{HAND}/sum", {"moves": [[0, "+", 1]], "result": "13"}),
    (f"puzzles/{HAND}/check", {"answer": "(5+2)(24+9)/11", "stakes": {"day": "2027-03-01"}}),
    (f"puzzles/{HAND}/worked", {"moves": [[0, "+", 3]]}),
    ("progress/help", {"standing": {"progress": {"run": 2, "days": ["2027-03-01"]}}}),
    ("progress/sum", {"standing": {}, "question": "3 + 2", "correct": False, "first_try": True}),
    ("progress/day", {"progress": {"days": ["2027-03-01"]}, "today": "2027-03-02"}),
    ("progress/day", {"progress": {}, "today": "2027-03-02", "results": [None, {"hints": 1}]}),
    ("progress/statistics", {"progress": {}, "today": "2027-03-02", "days": [[{"seconds": 9}]]}),
    ("ladder", {"rivalries": {"pip": {"wins": 1, "beaten_on": "2027-03-01"}}, "stage": "times"}),
    ("ladder/pip/count", {"hands_won": 3, "today": "2027-03-01"}),
    ("runs", {}),
    ("runs/new", {"game": "24", "seed": "a"}),
    ("runs/turn", {"run": RUN, "today": "2027-03-01", "type": "pass"}),
    ("runs/turn", {"run": RUN, "today": "2027-03-01", "type": "end"}),
    ("stages", {}),
    ("course", {}),
    ("teacher/lessons/factor-pairs", {}),
    ("teacher/lessons/juggling", {}),
    ("teacher/notes.pdf", {"pupils": [{"name": "Red", "number": 123, "language": "fr"}]}),
    ("teacher/lesson-plan.pdf", {"lesson": "brackets", "paper": "letter"}),
    ("teacher/print/sheets.pdf", {"sheets": [{"stage": "full-game", "hands": [HAND]}]}),
    (f"puzzles/{HAND}/method", {"offer": {"answer": "24-11+9-5*2"}}),
    (f"puzzles/{HAND}/reveal", {}),
    ("stages/fractions/deal", {"seed": "a", "seen": [HAND], "stars": 5}),
    ("stages/tables-7-8", {}),
    (f"puzzles/{HAND}/goal", {"goal": {"kept": 24, "value": 3}}),
    (f"puzzles/{HAND}/line", {"moves": SOLVING}),
    (f"puzzles/{HAND}/brackets", {"moves": SOLVING, "pairs": [[0, 1]]}),
    ("practice", {"progress": {"slips": ["7 × 8"]}, "today": "2027-03-01", "seed": "a"}),
    ("fit", {"seed": "a", "skill": {"height": 500, "stride": 40}, "showing": "stuck"}),
    ("daily/2027-03-01", {"junior": True}),
    ("race", {**RACE, "turns": [{"at": 60_000}, {"at": 70_000}]}),
    ("race", {**RACE, "turns": [{"at": 60_000, "type": "answer", "answer": "1"}]}),
    ("homework/hands", {"stage": "times", "count": 2, "seed": "a"}),
    ("homework/link", {"day": "2027-03-01", "sets": [{"hands": [HAND], "numbers": [101]}]}),
    ("homework/form", {"link": FORM}),
    ("homework/site", {"address": "https://school.example/krypto/teacher.html"}),
    ("homework/site", {"address": "http://[::1]:8000/"}),
    ("homework/address", {"site": "https://school.example", "letters": HOMEWORK["link"], **POSTED}),
    ("homework/open", {"letters": HOMEWORK["link"], "number": 303}),
    ("homework/code", {"letters": HOMEWORK["link"], "number": 303, "played": [{"hints": 1}]}),
    ("scale", {}),
    ("table/handicaps", {}),
    (
        "table/new",
        {"players": [{}, {"handicap": "to-ten", "robot": "sharp"}], "private": True, "seed": "a"},
    ),
    ("table/turn", {"table": TABLE, "now": 5000, "type": "hint"}),
    (
        "class-game/new",
        {"game": "full", "day": "2027-03-01", "turn": 1, "level": 4},
    ),
    ("class-game/open", {"text": new_code("five-cards", None, date(2027, 3, 1), 0)}),
    (f"puzzles/{HAND}/letters", {"ways": ["(5+2)(24+9)/11", "1"]}),
    (f"puzzles/{HAND}/way", {"letter": "C"}),
    ("teacher/reading", {**upload("Kin;First name\nFox;Zoë"), "of": "roster"}),
    ("teacher/roster", {"file": b64encode("Name\nJosé Núñez\nZoë".encode("cp1252")).decode()}),
    ("teacher/marks", {**upload(HOMEWORK["code"]), "homework": HOMEWORK["link"]}),
    *((f"teacher/class/{name}", body) for name, body in class_requests().items()),
    ("teacher/unprintable", {"sheets": [{"name": "Zoë"}, {"name": "Red \U00050000"}]}),
    ("teacher/print/preview.svg", SHEETS),
    ("teacher/print/answers.csv", SHEETS),
    ("teacher/print/key.pdf", SHEETS),
    ("teacher/print/sheets.pdf", {"sheets": [{"name": "Red \U00050000", "hands": [HAND]}]}),
    ("teacher/roster", {**upload("Name\nZoë"), "layout": {"encoding": "mac_roman"}}),
    ("teacher/marks", {"file": "UEsDBA=="}),
    ("teacher/marks", {**upload(ANSWERS), "layout": {"name_column": "Nobody"}}),
]


def as_asked(path, body):
    """The address and the request that a page would give, or `None` for the server's own."""
    path, _, query = path.partition("?")
    for address in every_operation():
        if found := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", address), path):
            return address, {**dict(parse_qsl(query)[:1]), **(body or {}), **found.groupdict()}
    return None


def contents(reply):
    """Two builds of typst and two Pythons write the same file in different bytes."""
    data, kind = b64decode(reply.get("file", "")), reply.get("type", "")
    if kind.endswith("pdf"):
        return ["".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]
    if kind.endswith("sheet"):
        return {
            sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(data))
        }
    if kind.endswith("svg+xml"):
        return [round(float(n)) for n in re.search(rb'viewBox="(.*?)"', data)[1].split()]
    return reply


def test_both_transports_give_the_same_replies(browser, server, static_site):
    """A PNG preview is the one thing that only the server makes. The pages ask for SVG."""
    repeatable = (
        each for each in REQUESTS + MORE if "zero" not in str(each) and "png" not in each[0]
    )
    requests = sorted(
        filter(None, (as_asked(*each) for each in repeatable)), key=lambda r: "teacher" in r[0]
    )
    assert {address for address, _ in requests} == set(every_operation())
    with browser.new_context() as context:
        served, static = context.new_page(), context.new_page()
        for page, host in (served, server), (static, static_site):
            page.goto(host.address("/more"))
            page.get_by_role("main").wait_for()
        refusals = 0
        for request in requests:
            if "teacher" not in request[0]:
                assert not [
                    line for line in static_site.asked if re.search("paperwork|compiler", line)
                ]
            theirs, ours = (page.evaluate(ASK, request) for page in (served, static))
            assert contents(ours) == contents(theirs), request
            assert ours.get("status", 400) in range(400, 500), request
            refusals += "status" in ours
    assert refusals > 10
    assert {line.split()[0] for line in static_site.asked} == {"GET"}
