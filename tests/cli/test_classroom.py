import csv
import json
import re
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfReader

from krypto import PRESETS, Puzzle, check, solutions, solve
from krypto.core.deck import Deck
from krypto.game.dealer import level_of
from krypto.variations.dates import DatePuzzle

NAMES = ["Zoë Muñoz", "#panic() *x* $y$", "=1+1", "Ирина"]
EXPORT = """Timestamp,Name,"Make 21 from 5, 9, 11, 2, 24",1 2 3 1 2 → 23,Comments
9:02,Red,(5+2)x(24+9)/11,impossible,fine
9:03,=Blue,=(9+24)/11*(2+5),3-Feb,
9:04,Green,"(5+2)/11*(24+9)",#NAME?,
9:05,red,"5+2=8,,
"""


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    roster = "".join(f"{name},{level}\n" for level, name in enumerate(NAMES, 2))
    (tmp_path / "class.csv").write_text(f"Name,Level\n{roster}", encoding="utf-8")
    (tmp_path / "answers.csv").write_text(EXPORT, encoding="utf-8")
    return tmp_path


def pages(name):
    return [page.extract_text() for page in PdfReader(name).pages]


def hands_on(text):
    return [Puzzle.from_id(found) for found in re.findall(r"K[0-9A-Z]{7,}", text)]


@pytest.mark.parametrize("preset", ["standard", "starter"])
def test_a_sheet_for_each_pupil_and_a_key_that_is_right(krypto, preset):
    line = f"worksheet -o sheets.pdf --key key.pdf --roster class.csv --count 4 --rules {preset}"
    assert krypto(f"{line} --seed 1 --address example.org").status == 0
    dealt = []
    for level, (name, page) in enumerate(zip(NAMES, pages("sheets.pdf"), strict=True), 2):
        assert name in page
        young = preset == "starter"
        assert ("Example" in page, "fractions" in page) == (young, not young)
        assert not re.search(r"(?i)level|easy|hard", page)
        assert [(p.rules, level_of(p)) for p in hands_on(page)] == [(PRESETS[preset], level)] * 4
        dealt += hands_on(page)
    rows = " ".join(" ".join(pages("key.pdf")).split())
    key = re.findall(r"→ ?\d+ ((?:\d+ . \d+ = \d+,? ?)+) (.+?) (\d+) (K\w+)", rows)
    assert [Puzzle.from_id(row[-1]) for row in key] == dealt
    assert len(set(dealt)) == len(dealt)
    for (steps, answer, ways, _), p in zip(key, dealt, strict=True):
        assert all(
            check(each, p.cards, p.target, rules=p.rules).correct for each in (steps, answer)
        )
        assert int(ways) == len(solutions(p.cards, p.target, rules=p.rules))


def test_a_seed_repeats_and_a_swap_changes_one_hand(krypto, desk):
    for name, more in ("a", ""), ("b", ""), ("c", "--swap 2:3"):
        krypto(f"worksheet -o {name}.pdf --copies 3 --seed 7 {more}")
    assert (desk / "a.pdf").read_bytes() == (desk / "b.pdf").read_bytes()
    before, after = (hands_on(" ".join(pages(name))) for name in ("a.pdf", "c.pdf"))
    assert [place for place in range(24) if before[place] != after[place]] == [10]


def test_sheets_with_no_names_can_be_found_in_the_key_and_the_blank_file(krypto):
    krypto("worksheet -o sheets.pdf --key key.pdf --blank blank.csv --copies 2 --count 2")
    second = pages("sheets.pdf")[1]
    assert "Sheet 2" in second
    assert hands_on(pages("key.pdf")[0].partition("Sheet 2")[2]) == hands_on(second)
    pupils = krypto("mark blank.csv --json").json["pupils"]
    assert [pupil["name"] for pupil in pupils] == ["Sheet 1", "Sheet 2"]


def test_a_key_with_long_rows_runs_on_over_pages(krypto):
    krypto("worksheet -o s.pdf --key key.pdf --deck 999990-1000000 --large-print --count 16")
    assert all("→" in page for page in pages("key.pdf"))
    assert "".join(pages("key.pdf")).count("→") == 16


def test_an_unclear_file_names_the_flag_that_settles_it(krypto):
    assert "is --name-column." in krypto("mark -", "Wer,1 2 3 → 6\nRed,1+2+3").err


def test_larger_hands_reach_the_limit_of_a_file_sooner(krypto, monkeypatch):
    monkeypatch.setattr("krypto.classroom.printing.hands.MAX_CARDS_PRINTED", 10)
    assert krypto("worksheet -o sheets.pdf --count 2").status == 0
    assert "12 cards" in krypto("worksheet -o sheets.pdf --count 2 --cards 6").err


def test_paper_and_large_print(krypto):
    krypto("worksheet -o sheets.pdf --paper letter --large-print --strategy zero")
    assert [tuple(page.mediabox[2:]) for page in PdfReader("sheets.pdf").pages] == [(612, 792)] * 3
    assert "Make a zero" in pages("sheets.pdf")[0]


def test_date_and_fours_sheets(krypto):
    krypto("worksheet -o dates.pdf --key key.pdf --kind dates --month 9/1997")
    assert "9/17/97" in pages("dates.pdf")[0]
    assert DatePuzzle("9/17/97").check(re.search(r"9/17/97 (.+)", pages("key.pdf")[0])[1]).correct
    krypto("worksheet -o fours.pdf --kind fours --up-to 12")
    assert re.findall(r"(\d+) =", pages("fours.pdf")[0]) == [*"0123456789", "12"]


def test_a_letter_that_no_font_has_spoils_only_its_own_name(krypto):
    result = krypto("worksheet -o sheets.pdf --roster -", "Zoë\nRed \U00050000")
    assert (result.status, "U+50000" in result.out) == (0, True)
    first, second = pages("sheets.pdf")
    assert ("Zoë" in first, "Red" in second, "Sheet 2" in second) == (True, False, True)


def test_two_pupils_of_one_name_have_their_own_sheets_and_marks(krypto):
    krypto("worksheet -o s.pdf --key key.pdf --blank blank.csv --count 2 --roster -", "Red\nRed")
    assert ["Red (2)" in page for page in pages("s.pdf") + pages("key.pdf")] == [False, True, True]
    marked = krypto("mark blank.csv --json").json["pupils"]
    assert [(p["name"], len(p["answers"])) for p in marked] == [("Red (1)", 2), ("Red (2)", 2)]


def test_the_reading_is_printed_with_the_flags_that_change_it(krypto):
    listed = "Kin;First name;Set\nFox;Red;2\nOak;Ms;\nJay;Blue;5"
    out = krypto("worksheet -o s.pdf --count 1 --roster -", listed).out
    assert all(words in out for words in ["--column", "A “Kin”: ignored", "2 Red: level not given"])
    flags = "--column A=last --column Set=level --skip-row 3 --pupil '4=Blue J, 1'"
    out = krypto(f"worksheet -o s.pdf --count 1 --roster - {flags}", listed).out
    assert all(words in out for words in ["2 Red Fox: level 2", "4 Blue J: level 1", "--keep-row"])
    assert len(pages("s.pdf")) == 2


@pytest.mark.parametrize("deck", ["52", "56", "primary"])
def test_the_deck_has_the_right_cards(krypto, deck):
    krypto(f"cards -o deck.pdf --deck {deck} --backs")
    fronts, backs = pages("deck.pdf")[::2], pages("deck.pdf")[1::2]
    faces, _, rules = "\n".join(fronts).partition("Krypto")
    printed = Counter(map(int, re.findall(r"\d+", faces)))
    assert printed == {card: 3 * copies for card, copies in Deck.named(deck).counts().items()}
    assert "Deal 5 cards" in rules
    assert [page.count("Krypto") for page in backs] == [9] * len(fronts)


def test_marking_an_export(krypto):
    result = krypto("mark answers.csv --json -o marks.xlsx")
    marks = result.json
    assert result.status == 0
    assert [
        (p["name"], p["submission"], [a["reason"] for a in p["answers"]]) for p in marks["pupils"]
    ] == [
        ("Red", 1, ["correct", "correct"]),
        ("=Blue", 1, ["correct", "unreadable"]),
        ("Green", 1, ["fraction", "unreadable"]),
        ("red", 2, ["wrong-step", "blank"]),
    ]
    assert "into a date" in marks["pupils"][1]["answers"][1]["message"]
    ignored = [c["heading"] for c in marks["reading"]["columns"] if c["role"] == "ignored"]
    assert ignored == ["Timestamp", "Comments"]
    assert [(hand["right"], len(hand["methods"])) for hand in marks["hands"]] == [(1, 0), (2, 1)]
    assert [(each["reason"], each["count"]) for each in marks["mistakes"]] == [
        ("unreadable", 2),
        ("fraction", 1),
    ]
    book = openpyxl.load_workbook("marks.xlsx")
    assert book["Marks"]["A3"].value == "=Blue"
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)


def test_marks_as_csv_and_for_people(krypto, desk):
    assert "answered again in row 5" in krypto("mark answers.csv -o marks.csv").out
    rows = list(csv.reader((desk / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert (rows[3][0], rows[3][5]) == ("'=Blue", "'=(9+24)/11*(2+5)")


def test_the_blank_answer_file_comes_back_to_be_marked(krypto):
    krypto("worksheet -o sheets.pdf --blank blank.xlsx --roster class.csv --count 2 --rules 24")
    book = openpyxl.load_workbook("blank.xlsx")
    for *_, puzzle_id, answer in list(book.active)[1:-1]:
        p = Puzzle.from_id(puzzle_id.value)
        answer.value = (
            f"={solve(p.cards, p.target, rules=p.rules)}"  # a formula, as Excel would make it
        )
    book.save("blank.xlsx")
    pupils = krypto("mark blank.xlsx --json").json["pupils"]
    assert [(p["name"], p["score"]) for p in pupils] == list(zip(NAMES, [2, 2, 2, 1], strict=True))


@pytest.mark.parametrize(
    "line",
    [
        "mark answers.csv -o ./answers.csv",
        "mark class.csv -o marks.csv",
        "mark missing.csv",
        "worksheet -o same.pdf --key same.pdf",
        "worksheet -o sheets.pdf --key nowhere/key.pdf",
        "worksheet -o sheets.pdf --roster class.csv --blank class.csv",
        "worksheet -o sheets.pdf --copies 1000 --count 100",
        "worksheet -o sheets.pdf --cards 1 --deck 1-3",
        "cards -o deck.pdf --deck 1-1000",
    ],
)
def test_a_refusal_writes_nothing(krypto, desk, line):
    before = {file: file.read_bytes() for file in desk.iterdir()}
    result = krypto(line)
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert {file: file.read_bytes() for file in desk.iterdir()} == before


def test_sheets_and_their_key_share_a_code_that_a_swap_changes_and_use_the_early_font(krypto):
    codes = []
    for more in "", "--swap 1:1":
        krypto(f"worksheet -o s.pdf --key key.pdf --copies 2 --count 2 --seed 1 {more}")
        (code,) = {re.search(r"Set (\w{4})", page)[1] for page in pages("s.pdf") + pages("key.pdf")}
        codes.append(code)
    assert codes[0] != codes[1]
    assert b"AtkinsonHyperlegible" in Path("s.pdf").read_bytes()


def test_a_blank_file_that_has_answers_in_it_is_not_overwritten(krypto):
    command = "worksheet -o sheets.pdf --blank blank.csv --count 1"
    assert [krypto(command).status for _ in range(2)] == [0, 0]
    typed = Path("blank.csv").read_bytes().rstrip() + b"5+2"
    Path("blank.csv").write_bytes(typed)
    assert "has answers in it" in krypto(command).err
    assert Path("blank.csv").read_bytes() == typed


def test_an_export_of_codes_says_where_they_were_sought_or_that_there_are_none(krypto, desk):
    homework = json.loads((Path(__file__).parents[1] / "releases/1.1/homework.json").read_bytes())
    line, headings = f"mark codes.csv --homework {homework['link']}", "Time,Name,Your code\n"
    (desk / "codes.csv").write_text(f"{headings}9:02,Red,{homework['code']}\n", encoding="utf-8")
    assert "C “Your code”: searched for codes" in krypto(line).out
    (desk / "codes.csv").write_text(headings, encoding="utf-8")
    assert "no hand or hand-in code" in krypto(line).err


def test_sheets_of_chosen_tables_need_those_tables(krypto):
    assert krypto("worksheet -o sheets.pdf --tables 8,7 --copies 3").status == 0
    ids = re.findall(r"K[0-9A-Z]{7,}", " ".join(pages("sheets.pdf")))
    assert len(ids) == 24
    for puzzle in map(Puzzle.from_id, ids):
        for way in solutions(puzzle.cards, puzzle.target):
            facts = [step for step in way.as_steps() if step.sign in "*/"]
            assert any({7, 8} & {step.left, step.right} for step in facts), way


def test_a_lessons_sheet_and_plan(krypto):
    assert krypto("worksheet -o sheets.pdf --lesson brackets --plan plan.pdf").status == 0
    assert "Example" in pages("sheets.pdf")[0]
    assert "Why brackets matter" in pages("plan.pdf")[0]


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--tables 7,13", "from 2 to 12"),
        ("--tables ,", "from 2 to 12"),
        ("--lesson juggling", "no lesson"),
        ("--plan plan.pdf", "needs a --lesson"),
        ("--tables 7 --lesson zero", "not both"),
        ("--tables 7 --level 2", "their own level"),
        ("--lesson zero --cards 4", "their own level"),
        ("--tables 7 --kind dates", "sheets of hands"),
    ],
)
def test_tables_and_lessons_refuse_what_they_would_ignore(krypto, flags, why):
    result = krypto(f"worksheet -o sheets.pdf {flags}")
    assert (result.status, why in " ".join(result.err.split())) == (2, True)
