import datetime
import io
import zipfile

import pytest

from krypto import KryptoError, LimitError, Puzzle, Rules
from krypto.classroom.reading import archive, delimited, files
from krypto.classroom.reading import workbook as workbooks
from krypto.classroom.reading.questions import puzzle_in
from krypto.classroom.reading.roster import ListedPupil
from tests.classroom.files import GUIDE, papers, roster, text, workbook, zipped

CLASS = [ListedPupil("Zoë Muñoz", 1), ListedPupil("Pupil O'B", None), ListedPupil("Pupil C", 5)]
ROSTER = [["Name", "Level"], ["Zoë Muñoz", 1], ["Pupil O'B", ""], ["Pupil C", 5]]
EXPORT = [
    ["Timestamp", "Your name", "Make 21 from 5, 9, 11, 2, 24", "2 1 2 2 3 -> 20"],
    ["2027/01/11 9:02", "Zoë Muñoz", "=(5+2)*(24+9)/11", "2+1=3; 3x3=9,\n9x2=18\n18+2=20"],
    ["2027/01/11 9:03", "Pupil B", "", '"no solution"'],
]


def strict_workbook():
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("xl/workbook.xml", '<workbook xmlns="http://purl.oclc.org/ooxml/x"/>')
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
    assert roster(save(ROSTER)).pupils == CLASS
    read, _ = papers(save(EXPORT))
    assert [[paper.name, *(given.text for given in paper.answers)] for paper in read] == [
        row[1:] for row in EXPORT[1:]
    ]
    assert [given.puzzle for given in read[0].answers] == [GUIDE, Puzzle((2, 1, 2, 2, 3), 20)]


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
        ("Name\nRed, 1\nBlue, 3", [("Red", 1), ("Blue", 3)]),
        ("Red, 1\nBlue, Jr., 3\nGreen", [("Red", 1), ("Blue, Jr.", 3), ("Green", None)]),
        ("Name, Level\nRed, 1\nBlue, Jr., 3", [("Red", 1), ("Blue, Jr.", 3)]),
        (
            "Red Fox 3\nBlue Jay (2)\nGreen - level 5",
            [("Red Fox", 3), ("Blue Jay", 2), ("Green", 5)],
        ),
        ("Pupil 1\nPupil 2", [("Pupil 1", None), ("Pupil 2", None)]),
        ("王红，2\n李蓝，4", [("王红", 2), ("李蓝", 4)]),
        ("Red，2\nBlue, 4", [("Red", 2), ("Blue", 4)]),
        ("Red, 3\nBlue, 1, large print\nGreen", [("Red", 3), ("Blue", 1), ("Green", None)]),
        ("Name,Level\nRed,3\nBlue 2", [("Red", 3), ("Blue", 2)]),
        ("Red 3, Blue 2, Green [1]", [("Red", 3), ("Blue", 2), ("Green", 1)]),
        ("Red <r@example.org>; Blue <b@example.org>", [("Red", None), ("Blue", None)]),
        ("Zoë, 1\nJosé\n陈Amy", [("Zoë", 1), ("José", None), ("陈Amy", None)]),
        ("Name,Child's name\nMs Fox,Red\nMs Fox,Blue", [("Red", None), ("Blue", None)]),
        ("Nombre;Nivel\nRojo;2", [("Rojo", 2)]),
        ("Pupil,Reading level,Maths level\nRed,12,4", [("Red", 4)]),
        ("First name,Last initial\nRed,F\nRed,G", [("Red F", None), ("Red G", None)]),
        ('Name,Level\n"Red,2\nBlue,3', [("Red", 2), ("Blue", 3)]),
    ],
)
def test_class_lists_as_they_are_typed(typed, pupils):
    assert roster(typed).pupils == [ListedPupil(*pupil) for pupil in pupils]


@pytest.mark.parametrize(
    ("typed", "words", "settled_by"),
    [
        ("Name,Level\nRed,2\nBlue,gold", "Row 3 has the level “gold”", {"level_column": "none"}),
        ("Name,Level\nRed\nBlue,gold", "the level “gold”", {"level_column": "none"}),
        ("Wer,Gender\nRed,M\nBlue,F", "I found no names", {"name_column": "A"}),
        ("Name,Name\nRed,A\nBlue,B", "same name heading twice", {"name_column": "A"}),
        ("Wer,Level\nRed,1\nBlue,2", "I found no names", {"name_column": "wer"}),
    ],
)
def test_what_is_unclear_names_its_row_and_can_be_settled(typed, words, settled_by):
    with pytest.raises(KryptoError, match=words):
        roster(typed)
    assert [pupil.name for pupil in roster(typed, **settled_by).pupils] == [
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
        "Make 2 different ways: 5 9 11 2 24 → 21",
        "Make 2 different sums that equal 21: 5 9 11 2 24",
        "Get 2 stars! Make 21 from 5 9 11 2 24",
        "Goal 1: make 21 from 5 9 11 2 24",
        "Find 3 ways to make 21 from 5, 9, 11, 2, 24",
        "Objective card: 21. Cards: 5, 9, 11, 2, 24",
        f"Krypto puzzle {GUIDE.id.lower()}",
    ],
)
def test_the_hand_in_a_heading(heading):
    assert puzzle_in(heading, Rules()) == GUIDE


@pytest.mark.parametrize(
    "heading",
    [
        "Rate it from 1 to 5",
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
    read, shown = papers(text(rows))
    assert (read[0].answers[0].puzzle, bool(shown.notes)) == (puzzle, not puzzle)


def test_commas_in_thousands():
    assert puzzle_in("Make 1,000 from 2,000, 2", Rules()) == Puzzle((2000, 2), 1000)
    assert puzzle_in("Make 20 from 5,100,1", Rules()) == Puzzle((5, 100, 1), 20)


def test_a_date_in_a_workbook_is_known_for_one():
    rows = [
        ["Name", "Cards", "Target", "Answer"],
        ["Red", "10 3 2", 5.0, datetime.date(2002, 10, 3)],
    ]
    (given,) = papers(workbook(rows))[0][0].answers
    assert (given.puzzle, type(given.text).__name__) == (Puzzle((10, 3, 2), 5), "Date")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "nothing"),
        (b"%PDF-1.7", "a PDF"),
        (strict_workbook(), "Strict Open XML"),
        (workbook(ROSTER)[:900], "damaged"),
        (bytes(range(256)), "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_use(data, words):
    with pytest.raises(KryptoError, match=words):
        roster(data)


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
    assert roster(data).pupils
    monkeypatch.setattr(module, limit, 3)
    with pytest.raises(LimitError):
        roster(data)
