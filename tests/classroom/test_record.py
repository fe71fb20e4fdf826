"""The corrections that a teacher makes, and what each must leave alone."""

import io
import json
from datetime import date, timedelta

import openpyxl
import pytest

from krypto import PRESETS, Puzzle
from krypto.api import records
from krypto.api.codec import to_json
from krypto.classroom.homework.link import HandSet, Homework
from krypto.classroom.reading.table import Layout
from krypto.classroom.record import filing
from krypto.core.errors import KryptoError
from tests.classroom.teacher import DAY, Teacher, code_for

HANDS = Puzzle((4, 3, 2), 10), Puzzle((3, 2, 1), 4)
RIGHT, WRONG, UNREAD = "4x3-2,3+2-1", "4+3+2,3+2+1", "4x3-2,see my book"


def export(**papers):
    rows = (f"{name.replace('_', ' ')},{answers}\n" for name, answers in papers.items())
    return "".join(["Name,4 3 2 → 10,3 2 1 → 4\n", *rows])


def overrule(teacher, name, place, correct):
    teacher.change("overrule", paper=teacher.paper(name).id, place=place, correct=correct)


def give(teacher, name, label):
    teacher.change("give paper", paper=teacher.paper(name).id, pupil=teacher.pupil(label).id)


def test_adding_the_same_papers_again_changes_nothing():
    teacher = Teacher("Red", "Blue")
    teacher.file(export(Red=UNREAD, Bleu=RIGHT))
    overrule(teacher, "Red", 1, True)
    give(teacher, "Bleu", "Blue")
    before = teacher.kept
    filing = teacher.file(export(Red=UNREAD, Bleu=RIGHT), DAY + timedelta(40), "Another name")
    assert (teacher.kept, filing.new_papers, filing.known) == (before, [], 2)
    assert teacher.scores() == {"Red": [2], "Blue": [2]}


def test_a_later_export_adds_to_its_work_which_keeps_its_name_and_day():
    teacher = Teacher("Red", "Blue")
    teacher.file(export(Red=RIGHT), date(2026, 12, 1), "December")
    teacher.file(export(Red=RIGHT, Blue=WRONG), date(2027, 1, 9), "January")
    assert [(work.name, work.day.month) for work in teacher.view.works] == [("December", 12)]
    assert teacher.scores() == {"Red": [2], "Blue": [0]}


def test_a_second_try_at_the_same_hands_is_asked_about_and_hides_no_mark():
    teacher = Teacher("Red", "Blue")
    first = teacher.file(export(Red=WRONG, Blue=UNREAD)).work
    asked = teacher.file(again := export(Red=RIGHT, Blue=RIGHT))
    assert (asked.alike, asked.kept) == (first, None)
    teacher.file(again, DAY + timedelta(7), is_new=True)
    assert teacher.scores() == {"Red": [2, 0], "Blue": [2, 1]}
    assert teacher.file(again).known == 2


def test_a_paper_given_to_another_pupil_takes_its_marks_and_rulings():
    teacher = Teacher("Sam", "Sam")
    first, second = teacher.scores()
    teacher.file(export(Sam=UNREAD))
    assert (teacher.view.works[0].unowned, len(teacher.paper("Sam").suggested)) == (1, 2)
    give(teacher, "Sam", second)
    overrule(teacher, "Sam", 1, True)
    give(teacher, "Sam", first)
    assert teacher.scores() == {first: [2], second: [None]}
    teacher.change("set status", id=teacher.paper("Sam").id, status="removed")
    teacher.file(export(Sam=UNREAD))
    assert teacher.scores() == {first: [None], second: [None]}


def test_which_sam_it_was_last_time_says_nothing_about_this_time():
    teacher = Teacher("Sam Red", "Sam Blue")
    teacher.file(export(Sam=RIGHT))
    give(teacher, "Sam", "Sam Red")
    teacher.file(export(Sam=WRONG), DAY + timedelta(7), is_new=True)
    assert teacher.paper("Sam").pupil is None


@pytest.mark.parametrize(("pupil", "written"), [("राम", "रीमा"), ("Red", "Blue"), ("Al B", "Al C")])
def test_another_childs_name_is_neither_matched_nor_suggested(pupil, written):
    teacher = Teacher(pupil)
    teacher.file(export(**{written: RIGHT}))
    assert (teacher.scores(), teacher.paper(written).suggested) == ({pupil: [None]}, [])


@pytest.mark.parametrize("written", ["chloé NÚÑEZ", "Núñez Chloé", "Chloe\u0301  Núñez"])
def test_case_order_and_spacing_do_not_hide_a_name(written):
    teacher = Teacher("Chloé Núñez")
    teacher.file(export(**{written: RIGHT}))
    assert teacher.scores() == {"Chloé Núñez": [2]}


@pytest.mark.parametrize("written", ["Chloe Nunez", "Chloe", "chloe n"])
def test_a_near_name_is_suggested_and_then_remembered(written):
    teacher = Teacher("Chloé Núñez", "Red")
    teacher.file(export(**{written: RIGHT}))
    paper = teacher.paper(written)
    assert (paper.pupil, paper.suggested) == (None, [teacher.pupil("Chloé Núñez").id])
    give(teacher, written, "Chloé Núñez")
    teacher.file(export(**{written: WRONG}), DAY + timedelta(7), is_new=True)
    assert teacher.scores()["Chloé Núñez"] == [0, 2]


def test_one_paper_under_a_classmates_name_does_not_take_their_later_ones():
    teacher = Teacher("Red", "Blue")
    teacher.file(export(Red=RIGHT))
    give(teacher, "Red", "Blue")
    teacher.file(export(Red=UNREAD), DAY + timedelta(7), is_new=True)
    assert teacher.scores() == {"Red": [1, None], "Blue": [None, 2]}


def test_a_missing_name_or_one_that_two_pupils_have_used_is_not_remembered():
    teacher = Teacher("Red", "Blue")
    teacher.file(export(**{"": RIGHT, "Anonymous": RIGHT}) + f"Anonymous,{WRONG}")
    for paper, pupil in zip(teacher.work().papers, ["Red", "Red", "Blue"], strict=True):
        teacher.change("give paper", paper=paper.id, pupil=teacher.pupil(pupil).id)
    teacher.file(export(**{"": UNREAD, "Anonymous": UNREAD}), DAY + timedelta(7), is_new=True)
    assert [paper.pupil for paper in teacher.work().papers] == [None, None]


def test_renaming_a_pupil_keeps_their_marks():
    teacher = Teacher("Rde")
    teacher.file(export(Rde=UNREAD))
    overrule(teacher, "Rde", 1, True)
    teacher.change("rename", id=teacher.pupil("Rde").id, name="Red")
    teacher.file(export(Rde=UNREAD))
    assert teacher.scores() == {"Red": [2]}


def test_empty_rows_are_not_handed_in_and_may_be_filled_in_later():
    teacher = Teacher("Red", "Blue", "Green")
    filing = teacher.file(export(Red=RIGHT, Blue=",", Green="see my book,"))
    assert "have not handed in: Blue." in filing.reading.notes[-1]
    assert teacher.scores() == {"Red": [2], "Blue": [None], "Green": [0]}
    overrule(teacher, "Green", 0, True)
    teacher.file(export(Red=RIGHT, Blue=WRONG, Green="see my book,3+2-1"), work=filing.work)
    assert teacher.scores() == {"Red": [2], "Blue": [0], "Green": [2]}


def test_a_work_knows_whom_it_was_set_for():
    teacher = Teacher("Red", "Blue")
    teacher.set_homework(*HANDS)
    teacher.add("Green")
    teacher.file(export(Red=RIGHT), date(2020, 1, 6))
    assert teacher.scores() == {"Red": [None, 2], "Blue": [None, None], "Green": [None]}
    teacher.change("excuse", work=teacher.view.works[0].id, pupil=teacher.pupil("Blue").id)
    assert teacher.view.works[0].missing == [teacher.pupil("Red").id]


def test_a_removed_pupils_paper_is_left_out_until_they_are_put_back():
    teacher = Teacher("Red", "Blue")
    teacher.file(export(Red=RIGHT, Blue=WRONG))
    blue = teacher.pupil("Blue").id
    teacher.change("set status", id=blue, status="removed")
    assert [hand.asked for hand in teacher.work().marks.hands] == [1, 1]
    assert teacher.paper("Blue").left_out
    teacher.change("set status", id=blue, status="kept")
    assert teacher.scores() == {"Red": [2], "Blue": [0]}


def test_an_erased_pupil_leaves_no_name_or_answer_and_no_backup_brings_them_back():
    teacher = Teacher("Red", "Blue")
    teacher.file(export(Red=RIGHT, Blue=UNREAD))
    blue, backup = teacher.pupil("Blue").id, teacher.kept.record
    sheets = {"id": "set", "day": str(DAY), "sheets": [{"name": "Blue", "pupils": [blue]}]}
    teacher.change("keep sheets", name="Monday", printing={}, **sheets)
    teacher.change("set status", id=blue, status="erased")
    teacher.load(backup)
    teacher.file(export(Red=RIGHT, Blue=UNREAD))
    assert "Blue" not in teacher.kept.record
    assert "my book" not in teacher.kept.record


def test_a_right_answer_shows_its_cards_and_its_text():
    teacher = Teacher("Red")
    teacher.file(export(Red=RIGHT))
    answer = teacher.paper("Red").answers[0]
    assert (answer.hand, answer.text, answer.is_right) == ("4 3 2 → 10", "4x3-2", True)


def test_other_rules_mark_the_work_again_and_later_papers_too_but_rulings_stand():
    teacher = Teacher("Red", "Blue", "Green")
    rows = "Name,3 3 8 8 → 24\nRed,8/(3-8/3)\nBlue,8/(3-8/3)\n"
    work = teacher.file(rows).work
    overrule(teacher, "Blue", 0, False)
    assert teacher.scores()["Red"] == [0]
    teacher.change("set rules", work=work, rules=json.loads(to_json(PRESETS["open"])))
    teacher.file(f"{rows}Green,8/(3-8/3)")
    assert teacher.scores() == {"Red": [1], "Blue": [0], "Green": [1]}


def test_correcting_how_a_file_is_read_keeps_what_the_teacher_said_of_each_row():
    teacher = Teacher("Red Fox", "Blue Jay")
    rows = "Name,Kin,4 3 2 → 10\nRed,Fox,see my book\nBlue,Jay,4x3-2\n"
    misread = teacher.file(rows)
    overrule(teacher, "Red", 0, True)
    for columns in (("A", "first"), ("B", "last")), (), (("A", "first"), ("B", "last")):
        again = {"work": misread.work, "misread": tuple(misread.new_papers)}
        misread = teacher.file(rows, layout=Layout(columns=columns), **again)
        assert [paper.score for paper in teacher.work().papers] == [1, 1]
    assert teacher.scores() == {"Red Fox": [1], "Blue Jay": [1]}


def test_of_two_codes_the_better_counts_everywhere():
    teacher = Teacher("Red")
    homework, number = teacher.set_homework(*HANDS), teacher.pupil("Red").number
    for won in 1, 2, 0:
        teacher.file(code_for(homework, number, won))
    assert teacher.scores() == {"Red": [2]}
    assert [(hand.right, hand.asked) for hand in teacher.work().marks.hands] == [(1, 1), (1, 1)]


def test_one_forms_export_holds_several_homeworks_and_classes():
    teacher, other = Teacher("Red"), Teacher("Blue", id="five")
    first = teacher.set_homework(*HANDS)
    second = teacher.set_homework(*HANDS, day=DAY + timedelta(7))
    theirs = other.set_homework(HANDS[0])
    red, blue = teacher.pupil("Red").number, other.pupil("Blue").number
    codes = code_for(first, red, 1), code_for(theirs, blue, 1), code_for(second, red, 2)
    filing = teacher.file("\n".join(codes), homeworks=(theirs.letters,))
    assert (teacher.scores(), filing.elsewhere) == ({"Red": [2, 1]}, [theirs.letters])
    assert filing.reading.notes == []


def test_a_growing_export_is_remarked_on_only_where_it_is_new():
    teacher = Teacher("Red")
    homework, red = teacher.set_homework(*HANDS), teacher.pupil("Red").number
    codes = [code_for(homework, red, won) for won in (0, 1, 1, 2)]
    assert len(teacher.file("\n".join(codes[:3])).reading.notes) == 2
    [note] = teacher.file("\n".join(codes)).reading.notes
    assert "row 4" in note


def test_homework_needs_no_class_list_and_its_link_is_enough_to_mark_it():
    teacher, homework = Teacher(), Homework(DAY, (HandSet(HANDS),))
    codes = f"Red: {code_for(homework, 7, 2)}\nBlue: {code_for(homework, 7, 1)}"
    assert teacher.file(codes).reading.problem[1] == "homework"
    assert not teacher.view.is_private
    teacher.file(codes, homework=homework.letters)
    assert [(each.label, each.score) for each in teacher.work().papers] == [("Red", 2), ("Blue", 1)]
    assert (teacher.view.works[0].handed_in, teacher.view.is_private) == (2, True)


def test_a_room_added_again_keeps_its_matches_and_its_marks():
    def add_room(code, *marks):
        players = [
            {"seat": seat, "name": f"Otter {seat}", "marks": own, "mistakes": "", "written": []}
            for seat, own in enumerate(marks, 1)
        ]
        teacher.change("add room", code=code, name="Room", day=str(DAY), players=players)

    teacher = Teacher("Red", "Blue")
    add_room("ABCD", "R?", "WR")
    give(teacher, "Otter 1", "Blue"), give(teacher, "Otter 2", "Red")
    overrule(teacher, "Otter 1", 1, True)
    add_room("ABCD", "R?RR", "WRWR")
    assert teacher.scores() == {"Red": [2], "Blue": [4]}
    add_room("EFGH", "R")
    assert teacher.view.works[0].unowned == 1


def test_no_hand_is_called_hard_where_only_the_wrong_answers_say_which_hand_they_were():
    red = {"seat": 1, "name": "Red", "marks": "R", "mistakes": "", "written": []}
    blue = red | {"seat": 2, "name": "Blue", "marks": "W", "written": [[0, "4 3 2 → 10", "4+3+2"]]}
    teacher = Teacher()
    teacher.change("add room", code="ABCD", name="Room", day=str(DAY), players=[red, blue])
    assert teacher.work().marks.hands == []


def test_a_room_that_was_erased_can_be_added_afresh():
    teacher = Teacher("Red")
    player = {"seat": 1, "name": "Red", "marks": "RR", "mistakes": "", "written": []}
    room = {"code": "ABCD", "name": "Room", "day": str(DAY), "players": [player]}
    teacher.change("add room", **room)
    teacher.change("set status", id=teacher.view.works[0].id, status="erased")
    for _time in range(2):
        teacher.change("add room", **room)
        assert teacher.scores() == {"Red": [2]}


def test_work_at_school_and_at_home_is_merged_and_an_old_backup_erases_nothing():
    school = Teacher("Red", "Blue")
    oldest = school.kept.record
    school.file(export(Red=UNREAD))
    home = Teacher(kept=school.kept, slow_by=10**9)
    red = school.pupil("Red").id
    school.change("rename", id=red, name="Crimson")
    home.change("place", pupil=red, placing={"level": 4})
    overrule(home, "Red", 1, True)
    for teacher in school, home:
        teacher.add("Green")
        teacher.file(export(Red=UNREAD, Blue=RIGHT))
    for record in home.kept.record, oldest:
        school.load(record)
    assert school.scores() == {"Crimson": [2], "Blue": [2], "Green": []}
    assert school.pupil("Crimson").placed.words == "Level 4"


def test_two_newcomers_who_drew_one_number_keep_their_own_codes():
    school = Teacher("Red")
    home = Teacher(kept=school.kept)
    school.add("Blue"), home.add("Green")
    number, other = school.pupil("Blue").number, home.pupil("Green").number
    clashing = home.kept.record.replace(f'"number":{other}', f'"number":{number}')
    home.kept = records.load_class(records.LoadRequest(clashing))
    homework = home.set_homework(*HANDS)
    school.load(home.kept.record)
    school.file(code_for(homework, number, 2))
    assert school.pupil("Green").number != school.pupil("Blue").number == number
    assert school.scores() == {"Red": [None], "Blue": [], "Green": [2]}


def test_a_backup_from_before_an_undo_does_not_reverse_it():
    teacher = Teacher("Red", "Blue")
    teacher.file(export(Red=UNREAD))
    overrule(teacher, "Red", 1, True), give(teacher, "Red", "Blue")
    backup = teacher.kept.record
    teacher.undo(), teacher.undo()
    teacher.load(backup)
    assert teacher.scores() == {"Red": [1], "Blue": [None]}


def test_a_pupil_goes_to_another_class_and_back_with_their_marks():
    four, five = Teacher("Red", "Blue"), Teacher("Green", id="five")
    homework, red = four.set_homework(*HANDS), four.pupil("Red")
    four.file(code_for(homework, red.number, 1))
    overrule(four, "Red", 1, True)
    four.move(red.id, five)
    assert (four.scores(), five.scores()) == ({"Blue": [None]}, {"Green": [], "Red": [2]})
    assert five.paper("Red").answers[0].hand == "4 3 2 → 10"
    five.move(red.id, four)
    assert (four.scores(), five.scores()) == ({"Red": [2], "Blue": [None]}, {"Green": []})
    assert four.view.works[0].homework == homework.letters


def test_work_marked_into_the_wrong_class_is_moved_and_matched_there():
    four, five = Teacher("Red"), Teacher("Green", "Blue", id="five")
    four.file(export(Green=UNREAD))
    overrule(four, "Green", 1, True)
    four.move(four.view.works[0].id, five)
    assert (four.scores(), five.scores()) == ({"Red": []}, {"Green": [2], "Blue": [None]})
    five.move(five.pupil("Green").id, four)
    assert four.scores() == {"Red": [], "Green": [2]}


@pytest.mark.parametrize("is_erased", [False, True])
@pytest.mark.parametrize("had_begun", [False, True])
def test_a_moved_pupils_later_code_follows_them(had_begun, is_erased):
    four, five = Teacher("Red", "Blue"), Teacher("Green", id="five")
    homework, [red, blue] = four.set_homework(*HANDS), map(four.pupil, ["Red", "Blue"])
    if had_begun:
        four.file(code_for(homework, red.number, 1))
    four.move(red.id, five)
    if is_erased:
        four.change("set status", id=red.id, status="erased")
    four.file(f"Red: {code_for(homework, red.number, 2)}\n{code_for(homework, blue.number, 1)}")
    assert four.forward(five)
    assert (four.scores(), five.scores()) == ({"Blue": [1]}, {"Green": [], "Red": [2]})
    assert [paper.label for paper in four.work().papers if paper.counts] == ["Blue"]
    assert ("Red" in four.kept.record) is not is_erased
    overrule(five, "Red", 0, False)
    assert not four.forward(five)
    assert not five.forward(four)


def test_a_moved_pupils_row_in_a_later_export_follows_them_as_it_is_last_read():
    four, five = Teacher("Red", "Blue"), Teacher(id="five")
    work = four.file(export(Blue=RIGHT)).work
    four.move(four.pupil("Red").id, five)
    misread = tuple(four.file(export(Blue=RIGHT, Red=RIGHT)).new_papers)
    four.forward(five)
    assert five.scores() == {"Red": [2]}
    four.file(export(Blue=RIGHT, Red=WRONG), work=work, misread=misread)
    four.forward(five, misread=misread)
    assert [paper.score for paper in five.work().papers] == [0]


def test_a_name_that_may_be_a_classmates_does_not_follow_a_moved_pupil():
    four, five = Teacher("Sam", "Sam Green", "Blue"), Teacher(id="five")
    four.file(export(Blue=RIGHT))
    four.move(four.pupil("Sam").id, five)
    four.file(export(Blue=RIGHT, Sam=RIGHT))
    assert not four.forward(five)


def test_homework_that_has_moved_takes_its_codes_with_it():
    four, five = Teacher("Red"), Teacher("Green", id="five")
    homework = four.set_homework(*HANDS)
    four.move(four.view.works[0].id, five)
    filing = four.file(f"Green: {code_for(homework, 7, 2)}", homeworks=(homework.letters,))
    assert (filing.kept, filing.elsewhere) == (None, [homework.letters])


def test_work_that_goes_to_the_wrong_class_and_back_is_as_it_was():
    four, five = Teacher("Sam", "Sam", "Red"), Teacher("Green", id="five")
    homework, [first, second, red] = four.set_homework(*HANDS), four.view.pupils
    four.file(f"Red: {code_for(homework, first.number, 1)}")
    four.change("excuse", work=(work := four.view.works[0].id), pupil=red.id)
    four.move(work, five), five.move(work, four)
    four.file(code_for(homework, second.number, 2))
    assert four.scores() == {first.label: [1], second.label: [2], "Red": []}


@pytest.mark.parametrize(
    "at_home",
    [
        lambda home, blue: home.change("rename", id=blue, name="Blue Jay"),
        lambda home, blue: home.change("set status", id=blue, status="removed"),
        lambda home, blue: home.change("set status", id=home.paper("Blue").id, status="removed"),
        lambda home, blue: home.file(export(Blue="my book,"), is_new=True),
    ],
)
def test_a_pupil_stays_erased_whatever_another_computer_did_with_them(at_home):
    school = Teacher("Red", "Blue")
    school.file(export(Red=RIGHT, Blue=UNREAD))
    home, blue = Teacher(kept=school.kept), school.pupil("Blue").id
    school.change("set status", id=blue, status="erased")
    at_home(home, blue)
    backups = home.kept.record, school.kept.record
    for teacher, backup in zip((school, home), backups, strict=True):
        teacher.load(backup)
        assert not any(words in teacher.kept.record for words in ("Blue", "my book"))
        assert (teacher.view.removed, len(teacher.work(teacher.view.works[-1].id).papers)) == (
            [],
            1,
        )


def test_an_erasure_that_is_undone_is_not_brought_back_by_a_backup():
    teacher = Teacher("Red")
    teacher.file(export(Red=RIGHT))
    teacher.change("set status", id=teacher.pupil("Red").id, status="erased")
    backup = teacher.kept.record
    teacher.undo()
    teacher.load(backup)
    assert teacher.scores() == {"Red": [2]}


def test_papers_from_home_are_marked_by_the_rules_chosen_at_school():
    school, rows = Teacher("Red", "Blue"), "Name,3 3 8 8 → 24\nRed,8/(3-8/3)\n"
    work = school.file(rows).work
    home = Teacher(kept=school.kept)
    school.change("set rules", work=work, rules=json.loads(to_json(PRESETS["open"])))
    home.file(f"{rows}Blue,8/(3-8/3)")
    backups = home.kept.record, school.kept.record
    for teacher, backup in zip((school, home), backups, strict=True):
        teacher.load(backup)
        assert teacher.scores() == {"Red": [1], "Blue": [1]}


def test_undoing_a_change_of_level_brings_back_the_advice():
    teacher = Teacher(kept=records.sample(records.SampleRequest(DAY, 1)))
    before = teacher.pupil("Coral")
    teacher.change("place", pupil=before.id, placing={"level": 5})
    assert not teacher.pupil("Coral").advice.stuck
    teacher.undo()
    assert teacher.pupil("Coral") == before


def test_no_name_on_a_code_goes_into_the_sample():
    teacher = Teacher(kept=records.sample(records.SampleRequest(DAY, 1)))
    homework = teacher.set_homework(*HANDS)
    assert teacher.file(f"Real Child: {code_for(homework, 7, 2)}").new_papers
    assert "Real Child" not in teacher.kept.record


def test_a_newer_list_adds_only_its_new_names_unless_they_are_namesakes():
    teacher = Teacher("Red", "Blue")
    teacher.add("blue", "Green", "Green")
    assert [pupil.name for pupil in teacher.view.pupils] == ["Red", "Blue", "Green", "Green"]
    teacher.add("Red", namesakes=True)
    assert len({pupil.label for pupil in teacher.view.pupils}) == 5
    with pytest.raises(KryptoError, match="up to 100 pupils"):
        teacher.add(*(f"Child {number}" for number in range(96)))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda record: record["pupils"][1].update(number=record["pupils"][0]["number"]),
        lambda record: record["pupils"][0].update(placing={"level": 9}),
        lambda record: record["pupils"].pop(0),
        lambda record: record["papers"].append(record["papers"][0]),
        lambda record: record["papers"][0]["answers"][0].update(mark="7"),
        lambda record: record.pop("school_class"),
    ],
)
def test_a_backup_that_does_not_fit_together_is_refused(spoil):
    teacher = Teacher("Red", "Blue")
    teacher.file(export(Red=RIGHT))
    spoil(record := json.loads(teacher.kept.record))
    with pytest.raises(KryptoError, match="damaged"):
        teacher.load(json.dumps(record))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda paper: paper.update(code=paper["code"][:-9] + "?" + paper["code"][-8:]),
        lambda paper: paper.update(code=paper["code"][:12]),
        lambda paper: paper.update(code="Zoë's"),
        lambda paper: paper.update(code="KH1V0RH238TNQH34B7NND01YASH"),  # other homework's
        lambda paper: paper["answers"].append({"mark": "-"}),
    ],
)
def test_a_paper_whose_code_was_spoiled_keeps_its_marks_and_can_be_moved(spoil):
    teacher, other = Teacher("Red"), Teacher(id="five")
    red = teacher.pupil("Red")
    teacher.file(code_for(teacher.set_homework(*HANDS), red.number, won=1))
    spoil((record := json.loads(teacher.kept.record))["papers"][0])
    teacher = Teacher(kept=records.load_class(records.LoadRequest(json.dumps(record))))
    assert [answer.is_right for answer in teacher.paper("Red").answers][:2] == [True, False]
    teacher.move(red.id, other)
    assert other.scores() == {"Red": [1]}


def test_the_sample_class_shows_each_thing_and_is_not_private():
    view = records.sample(records.SampleRequest(DAY, 1)).view
    assert [pupil.name for pupil in view.pupils if pupil.advice.stuck] == ["Coral"]
    assert [pupil.name for pupil in view.pupils if pupil.advice.move] == ["Amber", "Coral"]
    assert (len(view.works[0].missing), view.slips[0][0], view.is_private) == (1, "7 × 8", False)


def test_the_term_as_a_workbook_keeps_names_as_text():
    teacher = Teacher("=Red", "Blue")
    teacher.file(export(**{"=Red": UNREAD}))
    content = records.term_file(records.TermFileRequest(teacher.kept.record)).content
    sheet = openpyxl.load_workbook(io.BytesIO(content))["Term"]
    assert [*sheet.values][1:] == [
        ("=Red", "Any level", 1, 2, 0, "1 of 2"),
        ("Blue", "Any level", 0, 0, 1, "None"),
    ]
    assert sheet["A2"].data_type == "s"


def test_a_full_class_refuses_to_grow_but_still_opens_and_can_make_room(monkeypatch):
    teacher, other = Teacher("Red", "Blue"), Teacher("Green", id="five")
    home = Teacher(kept=teacher.kept)
    home.add("Gold")
    work = teacher.file(export(Red=RIGHT, Blue=WRONG)).work
    full = teacher.kept
    monkeypatch.setattr(records, "MAX_RECORD", len(full.record) - 1)
    for grow in (
        lambda: teacher.add("Gold"),
        lambda: teacher.file(export(Red=WRONG), is_new=True),
        lambda: teacher.load(home.kept.record),
        lambda: other.move(other.pupil("Green").id, teacher),
    ):
        with pytest.raises(KryptoError, match="Class 4 would be larger than"):
            grow()
    teacher.load(full.record)
    assert teacher.kept == records.load_class(records.LoadRequest(full.record)) == full
    teacher.change("set status", id=work, status="removed")
    teacher.change("set status", id=work, status="erased")
    assert teacher.scores() == {"Red": [], "Blue": []}


def test_neither_work_nor_a_pupils_work_moves_into_a_class_that_has_no_room_for_it(monkeypatch):
    monkeypatch.setattr(filing, "MAX_WORKS", 1)
    four, five = Teacher("Red", "Blue"), Teacher("Green", id="five")
    work = four.file(export(Red=RIGHT)).work
    four.move(work, five), five.move(work, four)  # Its removed copy holds its place.
    full = Teacher("Gold", id="six")
    full.set_homework(*HANDS)
    for id in work, four.pupil("Red").id:
        with pytest.raises(KryptoError, match="up to 1 pieces of work"):
            four.move(id, full)
    four.move(four.pupil("Blue").id, full)


def test_a_merge_past_the_limits_loses_nothing_and_the_class_says_how_to_make_room(monkeypatch):
    monkeypatch.setattr(filing, "MAX_WORKS", 1)
    school = Teacher(*(f"Red {at}" for at in range(99)))
    home = Teacher(kept=school.kept)
    school.add("Blue"), home.add("Green")
    school.set_homework(HANDS[0]), home.file(export(Green=RIGHT))
    school.load(home.kept.record)
    school.change("rename", id="four", name="Both")
    school = Teacher(kept=records.load_class(records.LoadRequest(school.kept.record)))
    assert (len(school.view.pupils), len(school.view.works)) == (101, 2)
    for grow in lambda: school.add("Gold"), lambda: school.set_homework(*HANDS):
        with pytest.raises(KryptoError, match="Make another class for the rest"):
            grow()
    school.move(school.pupil("Blue").id, Teacher(id="five"))
    with pytest.raises(KryptoError, match="Erase some first"):
        school.set_homework(*HANDS)


def test_a_new_class_and_a_set_of_sheets_are_named_as_anything_else_is():
    def of_a_class(name):
        return records.new_class(records.NewClass("four", name, 1)).view.name

    def of_sheets(name):
        teacher = Teacher()
        teacher.change("keep sheets", id="set", name=name, day=str(DAY), sheets=[], printing={})
        return teacher.view.sheet_sets[0].name

    for named in of_a_class, of_sheets:
        assert named(" Monday\0 ") == "Monday"
        for name, why in (" ", "cannot be empty"), ("M" * 101, "up to 100 letters"):
            with pytest.raises(KryptoError, match=why):
                named(name)
