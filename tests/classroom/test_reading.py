import csv
import datetime
import io
import zipfile

import openpyxl
import pytest

from krypto import KryptoError, LimitError, Puzzle, Rules
from krypto.classroom.reading import archive, delimited, files
from krypto.classroom.reading import workbook as workbooks
from krypto.classroom.reading.answers import read_answers
from krypto.classroom.reading.questions import puzzle_in
from krypto.classroom.reading.roster import Pupil, read_roster
from krypto.classroom.reading.table import Layout

GUIDE = Puzzle((5, 9, 11, 2, 24), 21)
CLASS = [Pupil("Zoë Muñoz", 1), Pupil("Pupil O'B", None), Pupil("Pupil C", 5)]
ROSTER = [["Name", "Level"], ["Zoë Muñoz", 1], ["Pupil O'B", ""], ["Pupil C", 5]]
EXPORT = [
    ["Timestamp", "Your name", "Make 21 from 5, 9, 11, 2, 24", "2 1 2 2 3 -> 20"],
    ["2027/01/11 9:02", "Zoë Muñoz", "=(5+2)*(24+9)/11", "2+1=3; 3x3=9,\n9x2=18\n18+2=20"],
    ["2027/01/11 9:03", "Pupil B", "", '"no solution"'],
]


def text(rows, delimiter=",", newline="\r\n", encoding="utf-8"):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue().replace("\r\n", newline).encode(encoding)


def workbook(rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(out)
    return out.getvalue()


def zipped(rows):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Form.csv", text(rows))
    return out.getvalue()


SAVED = {
    "clean": text,
    "semicolons in Windows-1252": lambda rows: text(rows, ";", encoding="cp1252"),
    "tabs in UTF-16": lambda rows: text(rows, "\t", encoding="utf-16"),
    "a mark and old Mac line ends": lambda rows: text(rows, newline="\r", encoding="utf-8-sig"),
    "Excel's hint": lambda rows: b"sep=;\n" + text(rows, ";"),
    "a title and blank rows": lambda rows: text(
        [["Pupils, spring"], [], rows[0], ["", ""], *rows[1:], []]
    ),
    "capitals and spare columns": lambda rows: text(
        [[f" {cell.upper()} " for cell in rows[0]], *([*row, ""] for row in rows[1:])]
    ),
    "xlsx": workbook,
    "zip": zipped,
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(save):
    assert read_roster(save(ROSTER), Layout()).pupils == CLASS
    papers = read_answers(save(EXPORT), Layout(), Rules()).papers
    assert [[paper.name, *(given.text for given in paper.answers)] for paper in papers] == [
        row[1:] for row in EXPORT[1:]
    ]
    assert [given.puzzle for given in papers[0].answers] == [GUIDE, Puzzle((2, 1, 2, 2, 3), 20)]


@pytest.mark.parametrize(
    ("typed", "pupils"),
    [
        ("Pupil A\n\nPupil B\n", [("Pupil A", None), ("Pupil B", None)]),
        ("Class 4B\n\n1. Red\n2. Blue", [("Red", None), ("Blue", None)]),
        ("Red, 2\nBlue\nGreen, level 5", [("Red", 2), ("Blue", None), ("Green", 5)]),
        ("```\nName;Level\nRed;2,00\nBlue;３\n```", [("Red", 2), ("Blue", 3)]),
        ("Fox, Red\nJay, Blue", [("Fox, Red", None), ("Jay, Blue", None)]),
        ("Name\nFox, Red\nBlue", [("Fox, Red", None), ("Blue", None)]),
        ("Red, Blue, Green", [("Red", None), ("Blue", None), ("Green", None)]),
        ("1\tRed\tFox\t3\n2\tBlue\tJay\t4", [("Red Fox", 3), ("Blue Jay", 4)]),
        ("Surname;First name;Email\nFox;Red;a@example.org", [("Red Fox", None)]),
        ('Name,Level\n"Red,2\nBlue,3', [("Red", 2), ("Blue", 3)]),
    ],
)
def test_class_lists_as_they_are_typed(typed, pupils):
    assert read_roster(typed.encode(), Layout()).pupils == [Pupil(*pupil) for pupil in pupils]


@pytest.mark.parametrize(
    ("typed", "words", "settled_by"),
    [
        ("Name,Level\nRed,2\nBlue,gold", "Row 3 has the level “gold”", Layout(level_column="none")),
        ("Oak,Red,East\nElm,Blue,West", "Row 1 has several columns", Layout(name_column="B")),
        ("Wer,Gender\nRed,M\nBlue,F", "Row 1 has no Name heading", Layout(name_column="A")),
        ("Name,Name\nRed,A\nBlue,B", "same name heading twice", Layout(name_column="A")),
        ("Wer,Level\nRed,1\nBlue,2", "Row 1 has no Name heading", Layout(name_column="wer")),
    ],
)
def test_what_is_unclear_names_its_row_and_can_be_settled(typed, words, settled_by):
    with pytest.raises(KryptoError, match=words):
        read_roster(typed.encode(), Layout())
    assert [pupil.name for pupil in read_roster(typed.encode(), settled_by).pupils] == [
        "Red",
        "Blue",
    ]


@pytest.mark.parametrize(
    "heading",
    [
        "Q3. Use 5, 9, 11, 2 and 24 to make 21 (2 points)",
        "1) Target: 21 Cards: 5, 9, 11, 2, 24",
        "Question 2: 5 9 11 2 24 ? 21",
        "Can you make 21 using all 5 cards? 5 / 9 / 11 / 2 / 24",
        "Hand: 5, 9, 11, 2, 24\nObject: 21",
        "Day 3 - 5, 9, 11, 2, or 24 → 21",
        "#3 Make 21 from [5] [9] [11] [2] [24] - 2 minutes",
        "1 - 5 9 11 2 24 → 21 (e.g. to make 3 write 1+2)",
        f"Krypto puzzle {GUIDE.id.lower()}",
    ],
)
def test_the_hand_in_a_heading(heading):
    assert puzzle_in(heading, Rules()) == GUIDE


@pytest.mark.parametrize(
    "heading",
    [
        "Rate it from 1 to 5",
        "Points - 5 9 11 2 24 → 21",
        "Kindness",
        "Date 1/2/27",
        "How hard? 1 2 3 4 5",
        "Make -3 from 1 2 3",
        "Make 2 from 1.5, 2, 3",
        "Make 1/2 from 1 2 3",
        "21 = 5 9 11 2 24",
    ],
)
def test_headings_with_no_hand(heading):
    assert puzzle_in(heading, Rules()) is None


@pytest.mark.parametrize(
    ("target", "puzzle"), [("21.0", GUIDE), ("2.1E+01", GUIDE), ("2.1", None), ("n/a", None)]
)
def test_a_target_in_a_column(target, puzzle):
    rows = [["Name", "Cards", "Target", "Answer"], ["Red", "5 9 11 2 24", target, "1"]]
    papers = read_answers(text(rows), Layout(), Rules())
    assert (papers.papers[0].answers[0].puzzle, bool(papers.notes)) == (puzzle, not puzzle)


def test_commas_in_thousands():
    assert puzzle_in("Make 1,000 from 2,000, 2", Rules()) == Puzzle((2000, 2), 1000)
    assert puzzle_in("Make 20 from 5,100,1", Rules()) == Puzzle((5, 100, 1), 20)


def test_a_date_in_a_workbook_is_known_for_one():
    rows = [
        ["Name", "Cards", "Target", "Answer"],
        ["Red", "10 3 2", 5.0, datetime.date(2002, 10, 3)],
    ]
    (given,) = read_answers(workbook(rows), Layout(), Rules()).papers[0].answers
    assert (given.puzzle, type(given.text).__name__) == (Puzzle((10, 3, 2), 5), "Date")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "nothing"),
        (b"%PDF-1.7", "a PDF"),
        (workbook(ROSTER)[:900], "damaged"),
        (bytes(range(256)), "not text"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_files_that_are_no_use(data, words):
    with pytest.raises(KryptoError, match=words):
        read_roster(data, Layout())


@pytest.mark.parametrize(
    ("module", "limit", "data"),
    [
        (files, "MAX_BYTES", workbook(ROSTER)),
        (archive, "MAX_UNPACKED_BYTES", workbook(ROSTER)),
        (archive, "MAX_PARTS", workbook(ROSTER)),
        (workbooks, "MAX_ELEMENTS", workbook(ROSTER)),
        (workbooks, "MAX_STYLE_ELEMENTS", workbook(ROSTER)),
        (delimited, "MAX_LINES", b"Red" + b"\n" * 4),
        (delimited, "MAX_STRAY_QUOTES", b'"Red"x\n' * 4),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_size_limits(monkeypatch, module, limit, data):
    assert read_roster(data, Layout()).pupils
    monkeypatch.setattr(module, limit, 3)
    with pytest.raises(LimitError):
        read_roster(data, Layout())
