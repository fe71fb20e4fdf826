"""Files in the shapes that forms and school systems give them."""

import io
import zipfile

import pytest

from krypto import Puzzle, Rules
from krypto.classroom.reading.answers import read_answers
from krypto.classroom.reading.roster import read_roster
from krypto.classroom.reading.table import Layout
from tests.classroom.test_reading import GUIDE, text, workbook, zipped

ASKED = "Make 21 from 5, 9, 11, 2, 24"


def answers(data):
    read = read_answers(data, Layout(), Rules())
    given = [
        (paper.name, each.puzzle, each.text) for paper in read.papers for each in paper.answers
    ]
    return given, read.notes


@pytest.mark.parametrize(
    "typed",
    [
        "UPN,Legal Surname,Legal Forename,Reg Group\nA1,Fox,Red,4B\nA2,Jay,Blue,4B",
        "Preferred Name,Year\nRed Fox,4\nBlue Jay,4",
        "Name (First, Last)\tGrade\nRed Fox\t4\nBlue Jay\t4",
        "Nom;Prénom\nFox;Red\nJay;Blue",
        "姓名,年级\nRed Fox,4\nBlue Jay,4",
        "First Name,Last Name,Name\nRed,,Red Fox\n,,Blue Jay",
        "Red Fox,M\nBlue Jay,F",
        "Red Fox <r@example.org>\nBlue Jay <b@example.org>",
    ],
)
def test_a_school_systems_list(typed):
    roster = read_roster(typed.encode(), Layout())
    assert ([pupil.name for pupil in roster.pupils], roster.notes) == (["Red Fox", "Blue Jay"], [])


@pytest.mark.parametrize(
    ("typed", "names", "noted"),
    [
        ("Red\nLast\nChild\nBlue", ["Red", "Last", "Child", "Blue"], []),
        ("Name:,Teacher\n\nStudent,Seat\nRed,1", ["Red"], [1]),
        ("Student,ID\n  Points Possible,\nRed,1\nTotal students: 1", ["Red"], [2, 4]),
        ("Red\tOak\nBlue\tElm", ["Red Oak", "Blue Elm"], [1]),
        ("Name,Seat\nFox, Red,1", ["Fox"], [2]),
    ],
)
def test_no_row_is_dropped_or_guessed_at_in_silence(typed, names, noted):
    roster = read_roster(typed.encode(), Layout())
    assert [pupil.name for pupil in roster.pupils] == names
    assert [int(note.split()[1].strip(",")) for note in roster.notes] == noted


def test_a_name_made_by_a_formula_is_its_result():
    saved, out = zipfile.ZipFile(io.BytesIO(workbook([["Name"], ["=B9"]]))), io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name in saved.namelist():
            part = saved.read(name).replace(b'<c r="A2">', b'<c r="A2" t="str">')
            archive.writestr(name, part.replace(b"<f>B9</f>", b"<f>B9</f><v>Red</v>"))
    assert [pupil.name for pupil in read_roster(out.getvalue(), Layout()).pupils] == ["Red"]


@pytest.mark.parametrize("points", ["Points -", "Punkte –"])
def test_a_microsoft_forms_quiz(points):
    rows = [
        ["ID", "Email", "Name", "Name2", f"{points} Name2", ASKED, f"{points} {ASKED}"],
        [1, "anonymous", None, "Red", 0, "5+2=7_x000D_\n7*3", 1],
        [2, "blue@example.org", "Blue", None, 0, "b", 1],
        [3, "anonymous", None, None, 0, "c", 1],
    ]
    assert answers(workbook(rows)) == (
        [("Red", GUIDE, "5+2=7\n7*3"), ("Blue", GUIDE, "b"), ("(no name, row 4)", GUIDE, "c")],
        [],
    )


@pytest.mark.parametrize("score", ["[Score]", "[Puntuación]"])
def test_a_google_forms_quiz_with_two_pupils_of_one_name(score):
    rows = [
        ["Timestamp", "Username", "Total score", "What's your name?", ASKED, f"{ASKED} {score}"],
        ["9:02", "a@example.org", "0.00 / 1", "Red", "a", "-- / 1"],
        ["9:03", "b@example.org", "0.00 / 1", "Red", "b", "-- / 1"],
    ]
    assert answers(zipped(rows)) == (
        [("Red (a@example.org)", GUIDE, "a"), ("Red (b@example.org)", GUIDE, "b")],
        [],
    )


def test_a_hand_of_an_unexpected_size_is_pointed_out():
    _, notes = answers(text([["Name", "Hand 1 5 9 11 2 24 → 21"], ["Red", "a"]]))
    assert notes == ["Check the hand 1 5 9 11 2 24 → 21: the rules deal hands of 5."]


def test_a_row_for_each_answer():
    rows = [
        ["Name", "Question", "Cards", "Target", "ID", "Working", "Answer"],
        ["Red", 1, "5 9 11 2 24", 21, "", "no", "a"],
        ["Red", 2, "5 9 11 2 24", 21, Puzzle((1, 2), 3).id, "no", "b"],
    ]
    given, (note,) = answers(text(rows))
    assert given == [("Red", GUIDE, "a"), ("Red", None, "b")]
    assert note.startswith("Row 3")
