"""Files in the shapes that forms and school systems give them."""

import io
import zipfile

import pytest

from krypto import Puzzle
from krypto.classroom.reading.table import UnclearError
from tests.classroom.files import (
    ASKED,
    GUIDE,
    marks,
    papers,
    pupils,
    roster,
    text,
    workbook,
    zipped,
)

RIGHT = "(5+2)(24+9)/11"


def answers(data):
    read, shown = papers(data)
    shown.insist()
    given = [(paper.name, each.puzzle, each.text) for paper in read for each in paper.answers]
    return given, shown.all_notes()


@pytest.mark.parametrize(
    "typed",
    [
        "UPN,Legal Surname,Legal Forename,Reg Group\nA1,Fox,Red,4B\nA2,Jay,Blue,4B",
        "Preferred Name,Year\nRed Fox,4\nBlue Jay,4",
        "Name (First, Last)\tGrade\nRed Fox\t4\nBlue Jay\t4",
        "Nr;Familienname;Vorname\n1;Fox;Red\n2;Jay;Blue",
        "Nom;Prénom\nFox;Red\nJay;Blue",
        "姓名,年级\nRed Fox,4\nBlue Jay,4",
        "First Name,Last Name,Name\nRed,,Red Fox\n,,Blue Jay",
        "Red Fox,M\nBlue Jay,F",
        "Red Fox <r@example.org>\nBlue Jay <b@example.org>",
    ],
)
def test_a_school_systems_list(typed):
    assert ([name for name, _ in pupils(typed)], roster(typed).reading.all_notes()) == (
        ["Red Fox", "Blue Jay"],
        [],
    )


@pytest.mark.parametrize(
    ("typed", "names", "noted"),
    [
        ("Red\nLast\nChild\nBlue", ["Red", "Last", "Child", "Blue"], []),
        ("Name:,Teacher\n\nStudent,Seat\nRed,1", ["Red"], [1]),
        ("Student,ID\n  Points Possible,\nRed,1\nTotal students: 1", ["Red"], [2, 4]),
        ('Student,ID\n"Fox, Red",1\n"Student, Test",2', ["Fox, Red"], [3]),
        ("Last Name,First Name,Email Address\n,,Points\nFox,Red,r@example.org", ["Red Fox"], [2]),
        (
            "status,role,givenName,familyName,middleName\nactive,teacher,Ms,Oak,\n"
            "active,student,Red,Fox,Q\ntobedeleted,student,Blue,Jay,",
            ["Red Fox"],
            [2, 4],
        ),
        ("Name,Seat\nFox, Red,1", ["Fox"], [2]),
    ],
)
def test_no_row_is_dropped_or_guessed_at_in_silence(typed, names, noted):
    assert [name for name, _ in pupils(typed)] == names
    assert [int(note.split()[1].strip(",")) for note in roster(typed).reading.all_notes()] == noted


def test_a_name_made_by_a_formula_is_its_result():
    saved, out = zipfile.ZipFile(io.BytesIO(workbook([["Name"], ["=B9"]]))), io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name in saved.namelist():
            part = saved.read(name).replace(b'<c r="A2">', b'<c r="A2" t="str">')
            archive.writestr(name, part.replace(b"<f>B9</f>", b"<f>B9</f><v>Red</v>"))
    assert [pupil.name for pupil in roster(out.getvalue()).pupils] == ["Red"]


@pytest.mark.parametrize("points", ["Points -", "Punkte –", "Puntos:"])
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


def test_moodles_responses_have_each_question_in_the_row():
    rows = [
        [
            "Last name",
            "First name",
            "State",
            "Question 1",
            "Response 1",
            "Question 2",
            "Response 2",
        ],
        ["Fox", "Red", "Finished", ASKED, "a", "1 2 3 4 5 → 15", "b"],
        ["Overall average"],
    ]
    given, (note,) = answers(text(rows))
    assert given == [("Red Fox", GUIDE, "a"), ("Red Fox", Puzzle((1, 2, 3, 4, 5), 15), "b")]
    assert note.startswith("Row 3")


def test_a_forms_own_question_may_hold_the_name():
    rows = [["Name", "Name and class", "Points - Name and class", ASKED], [None, "Red 4B", 0, "a"]]
    assert answers(workbook(rows))[0] == [("Red 4B", GUIDE, "a")]


def test_a_valid_cell_of_any_height_is_one_cell():
    tall = "1\n" * 5000 + "Blue,no\n" + "x" * 200_000
    given, _ = answers(text([["Name", ASKED], ["Red", tall], ["Blue", "b"]]))
    assert given == [("Red", GUIDE, tall), ("Blue", GUIDE, "b")]


def test_a_class_may_be_on_a_later_sheet():
    cover = [["Spring term"], ["Do not edit"]]
    assert pupils(workbook(cover, [["Name"], ["Red"]])) == [("Red", None)]
    marked = marks(workbook(cover, [["Name", ASKED], ["Red", RIGHT]]))
    assert (marked.reading.sheet, marked.pupils[0].score) == ("Page 2", 1)


@pytest.mark.parametrize("encoding", ["mac_roman", "cp1252"])
def test_an_encoding_that_is_not_unicode_is_named_and_can_be_given(encoding):
    data = "Name\nJosé Núñez\nZoë".encode(encoding)
    assert "--encoding" in roster(data).reading.all_notes()[0]
    assert pupils(data, encoding=encoding) == [("José Núñez", None), ("Zoë", None)]


def test_marks_are_in_words_for_the_teacher():
    rows = [["Name", *[ASKED] * 3], ["Red", "", "impossible", "24-5+2"]]
    assert [answer.message for answer in marks(text(rows)).pupils[0].answers] == [
        "No answer was given.",
        "Said that there is no solution, but there is one.",
        "Made 21 with 3 of the 5 cards.",
    ]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Red\tOak\nBlue\tElm", "read as one name"),
        ("Name,Class\nRed (L3),4B", "Is that a level?"),
        ("Red, Stage 2", "Is that a level?"),
        ("Level 1\nRed\nLevel 2\nBlue", "it is not a pupil"),
    ],
)
def test_a_doubtful_guess_gets_a_note(typed, words):
    assert words in " ".join(roster(typed).reading.all_notes())


def test_two_columns_with_one_hand_are_pointed_out():
    _, (note,) = answers(text([["Name", ASKED, f"How hard was “{ASKED}”?"], ["Red", "a", "easy"]]))
    assert note.startswith("2 columns are marked against")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Nom élève;Nom d'usage élève;Prénom élève;Niveau\nFox;;Red;CM1", ["Red Fox"]),
        ("Élèves;Né(e) le;Sexe\nFOX Red;03/04/2015;Féminin", ["FOX Red"]),
        ("name\tlongName\tforeName\nFoxRed\tFox\tRed", ["Red Fox"]),
        ("No.,Apellido paterno,Apellido materno,Nombre(s)\n1,Fox,Oak,Red", ["Red Fox Oak"]),
        (
            "Alumno/a;Primer apellido;Segundo apellido;Nombre\nFox Oak, Red;Fox;Oak;Red",
            ["Fox Oak, Red"],
        ),
        ("Apellido 2,Apellido 1,Nombre\nOak,Fox,Red", ["Red Fox Oak"]),
        ("Nº;Apellidos y nombre\n1;Fox, Red", ["Fox, Red"]),
        (
            "Roepnaam;Achternaam;Tussenvoegsel\nRed;Fox;van der\nBlue;Jay;",
            ["Red van der Fox", "Blue Jay"],
        ),
    ],
)
def test_a_list_from_another_countrys_system(typed, names):
    assert pupils(typed) == [(name, None) for name in names]


def test_unknown_headings_over_numbers_are_asked_about_and_not_taken_for_a_pupil():
    with pytest.raises(UnclearError, match="which column"):
        pupils("Lp;Uczeń\n1;Red Fox\n2;Blue Jay")


@pytest.mark.parametrize(
    "file",
    [
        f'Nom de famille,Prénom,Question 1,Réponse 1\nFox,Red,"{ASKED}",{RIGHT}',
        f'Q1,Q2\nName,"{ASKED}"\n"{{""ImportId"":1}}","{{""ImportId"":2}}"\nRed Fox,{RIGHT}',
        f'Student Names,"{ASKED}"\nRed Fox,{RIGHT}\nClass Scoring,0.0%\nReport Generated:,',
        f'Name,"<p>{ASKED}</p>"\nRed Fox,<p>(5+2)&times;(24+9)&divide;11&nbsp;</p>',
        f'Name,"{ASKED}"\nRed Fox,<p>5+2=7</p><p><b>24+9</b>=33<br>33/11=3</p><p>7x3=21</p>',
    ],
    ids=["Moodle in French", "Qualtrics", "Socrative", "entities", "paragraphs"],
)
def test_an_exports_own_rows_and_markup_are_not_marked(file):
    assert [(pupil.name, pupil.score) for pupil in marks(file).pupils] == [("Red Fox", 1)]


def test_a_struck_out_answer_is_not_accepted():
    assert not marks(f'Name,"{ASKED}"\nRed,<p><s>{RIGHT}</s></p>').pupils[0].score
