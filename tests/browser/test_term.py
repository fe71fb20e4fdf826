"""A teacher's term: a class, homework by link, marking, and the grid."""

import re
from datetime import date, datetime

import openpyxl
import pytest
from playwright.sync_api import expect

from krypto import PRESETS, solve
from krypto.classroom.homework.link import HandSet, Homework
from krypto.classroom.homework.posting import Posting
from krypto.game.dealer import level_of
from tests.browser.driving import (
    GUIDE,
    LAPTOP,
    PHONE,
    assert_accessible,
    button,
    choose_file,
    downloaded,
    heading,
    held_back,
    link,
    win,
    work_out,
)
from tests.browser.teaching import (
    OLD_HOMEWORK,
    SITE,
    add_class,
    add_pupils,
    go,
    grid,
    mark,
    news,
    open_paper,
    panel,
    papers,
    paste,
    posted_link,
    reload,
    set_homework,
    unlock,
    with_a_backup,
    with_a_class,
)
from tests.classroom.teacher import code_for

QUIZ = "Name,2 1 2 2 3 → 20\nRed,(2+1)x3x2+2\nBleu,see my book\n"
FORM = "https://docs.google.com/forms/d/e/made-up-form/viewform?usp=pp_url&entry.7=CODE"


def pupils(page):
    return page.get_by_role("list", name="Pupils").get_by_role("listitem")


def numbers(page):
    return [int(each) for each in pupils(page).get_by_role("link").all_inner_texts()]


@pytest.mark.key_job
def test_homework_from_setting_it_to_the_grid(visit, site):
    teacher = with_a_class(visit, "Red, 1", "Red, 1", "<i>Blue</i>, 1")
    expect(pupils(teacher)).to_have_count(3)
    first, second, _ = numbers(teacher)
    teacher.get_by_label(f"Level of Red ({second})").select_option("Three cards, to 10")
    assert_accessible(teacher)
    go(teacher, "Set homework")
    teacher.get_by_label("Due").fill("2099-03-05")
    expect(teacher.get_by_role("heading", level=2)).to_have_text(["Level 1", "Three cards, to 10"])
    assert_accessible(teacher)
    address = set_homework(teacher, "Week 1")
    expect(teacher.get_by_alt_text("A QR code")).to_be_visible()
    assert_accessible(teacher)
    posting = Posting.from_link(address)
    assert address.startswith(f"{SITE}homework.html#")
    assert (posting.title, posting.due) == ("Week 1", date(2099, 3, 5))
    hands = posting.homework.set_for(second).puzzles
    assert hands[0].rules == PRESETS["starter"]
    assert level_of(posting.homework.set_for(first).puzzles[0]) == 1

    pupil = visit(device=PHONE)
    pupil.goto(f"{site.address('/homework')}#{address.partition('#')[2]}")
    pupil.get_by_label("What is your number").fill(str(second))
    button(pupil, "Start").tap()
    for hand, then in zip(hands, ["Next hand", "Hand in"], strict=True):
        work_out(pupil, *solve(hand.cards, hand.target, rules=hand.rules).steps())
        button(win(pupil), then).tap()
        expect(button(pupil, "Hand 2 of 2")).to_be_attached()
    code = pupil.get_by_label("Your code").inner_text()

    mark(teacher, f"hello {code}\n{code[:20]}\n{OLD_HOMEWORK['code']}")
    for note in "cut off", "other homework, set on 1 March 2027":
        expect(teacher.get_by_role("main")).to_contain_text(note)
    expect(panel(teacher, "Not handed in")).to_contain_text(f"Red ({first}) and <i>Blue</i>")
    go(teacher, "See who needs help")
    rows = [f"Red ({first})None", f"Red ({second})2 of 2", "<i>Blue</i>None"]
    expect(grid(teacher)).to_have_text(rows)
    link(teacher, f"Red ({second})").click()
    assert_accessible(teacher)
    link(teacher, "Week 1").click()
    expect(panel(teacher, "Papers")).to_contain_text(str(hands[1]))
    assert_accessible(teacher)


@pytest.mark.served
def test_no_link_to_this_computer_is_handed_out_and_a_form_is_given_once(visit):
    page = visit("/teacher?job=homework", failed_requests=True)
    page.get_by_label("I will type the hands").check()
    page.get_by_label("A hand on each line").fill("5 9 11 2 24 → 21")
    button(page, "Set this homework").click()
    page.get_by_label("The address of").fill("http://localhost:8000/")
    button(page, "Use this address").click()
    expect(panel(page, "The link").get_by_role("alert")).to_contain_text("computer")
    expect(page.get_by_label("Post this one link").or_(page.get_by_alt_text("QR"))).to_have_count(0)
    assert Homework.from_link(posted_link(page)).sets == (HandSet((GUIDE,)),)
    page.get_by_text("Gather the work with your own form").click()
    page.get_by_label("The pre-filled link").fill(FORM.replace("google.com", "google.example"))
    button(page, "Use this form").click()
    expect(panel(page, "The link").get_by_role("alert")).to_contain_text("Microsoft")
    page.get_by_label("The pre-filled link").fill(FORM)
    button(page, "Use this form").click()
    expect(page.get_by_label("Post this one link")).to_have_value(re.compile("form="))
    go(page, "Set homework")
    page.get_by_label("I will type the hands").uncheck()
    posting = Posting.from_link(set_homework(page, "The next"))
    assert "made-up-form" in posting.form

    codes = [code_for(posting.homework, 7, won) for won in (2, 1)]
    paste(page, f"Timestamp,Name,Code\nMonday,Red,{codes[0]}\nMonday,Blue,{codes[1]}")
    unlock(page)
    expect(papers(page)).to_have_text(["Red 2 of 2", "Blue 1 of 2"])


@pytest.mark.served
def test_a_quiz_is_settled_corrected_and_undone_and_outlasts_a_reload(visit):
    page = with_a_class(visit, "Red", "Blue")
    go(page, "Mark what came in")
    long = QUIZ + ("," + " " * 1000 + "\n") * 800
    choose_file(page.locator("[type=file]"), long.encode())
    page.get_by_label("Mark right: Bleu").click()
    expect(panel(page, "Answers to look at")).to_have_count(0)
    page.get_by_label("Pupil for Bleu").select_option("Blue")
    expect(papers(page)).to_have_text(["Red 1 of 1", "Blue 1 of 1"])
    for undone in "Bleu 1 of 1", "Bleu 0 of 1":
        button(page, "Undo").click()
        expect(papers(page).last).to_have_text(undone)
    page.get_by_label("Mark right: Bleu").click()
    page.get_by_label("Pupil for Bleu").select_option("Blue")
    page.get_by_text("Rename, move or remove").click()
    page.get_by_label("Date").fill("2027-01-05")
    page.get_by_label("Title").fill("Tuesday")
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text("Tuesday")
    assert page.evaluate("JSON.stringify([history.state, {...sessionStorage}])") == "[null,{}]"
    reload(page)
    mark(page, QUIZ)
    expect(news(page)).to_contain_text("nothing has changed")
    expect(papers(page)).to_have_text(["Red 1 of 1", "Blue 1 of 1"])
    expect(page.get_by_role("main")).to_contain_text("Tuesday5 January")
    book = openpyxl.load_workbook(downloaded(page, "Save as xlsx"))
    assert list(book["Marks"].values)[1:] == [("Red", 1, 1, 1), ("Blue", 1, 1, 1)]

    paste(page, "Name,2 1 2 2 3 → 20\nRed,2+2\nBleu,2+1")
    button(page, "They are new work").click()
    expect(papers(page)).to_have_text(["Red 0 of 1", "Blue 0 of 1"])
    page.get_by_text("Rename, move or remove").click()
    button(page, "Remove").click()
    expect(news(page)).to_have_text("Marked work is removed.")
    go(page, "See who needs help")
    expect(grid(page)).to_have_text(["Red1 of 1", "Blue1 of 1"])
    page.get_by_text("1 thing removed").click()
    page.get_by_label("Put back Marked work").click()
    expect(grid(page)).to_contain_text(["0 of 1", "0 of 1"])


@pytest.mark.key_job
def test_an_export_whose_reading_must_be_settled_and_then_its_rules(visit):
    export = "Wer;Kin;3 3 8 8 → 24\nRed;Fox;8/(3-8/3)\nZoë;Jay;3+3=7\nAl;Oak;see my book\n"
    page = visit("/teacher?job=marking")
    choose_file(page.locator("[type=file]"), export.encode("utf-16"), "Friday.csv")
    expect(panel(page, "Before this can be marked")).to_contain_text("Row 1 has no Name heading")
    page.get_by_label("Language", exact=True).select_option("Français")
    expect(panel(page, "Avant de pouvoir corriger")).to_contain_text("La ligne 1")
    page.get_by_label("Langue", exact=True).select_option("English")
    expect(page.get_by_label("Hand in column C")).to_have_value("3 3 8 8 → 24")
    assert_accessible(page)
    page.get_by_label("Use of column A").select_option("First name")
    unlock(page)
    expect(heading(page)).to_have_text("Friday")
    page.get_by_label("Mark right: Al").click()
    expect(papers(page)).to_have_text(["Red 0 of 1", "Zoë 0 of 1", "Al 1 of 1"])
    page.get_by_label("Marked by these rules").select_option("Make 24 from four cards")
    page.get_by_text("How the file was read").click()
    page.get_by_label("Use of column B").select_option("Last name")
    expect(papers(page)).to_have_text(["Red Fox 1 of 1", "Zoë Jay 0 of 1", "Al Oak 1 of 1"])
    open_paper(page, "Zoë")
    expect(panel(page, "Papers")).to_contain_text("3 + 3 makes 6, not 7.")
    expect(panel(page, "Commonest mistakes")).to_contain_text("A false step")
    assert_accessible(page)


@pytest.mark.served
def test_codes_find_their_own_class_or_ask_for_their_link(visit):
    page = with_a_class(visit, "Red")
    [number] = numbers(page)
    homework = Homework.from_link(set_homework(page, "Week 1"))
    add_class(page, "Other", "Blue")
    mark(page, code_for(homework, number, 1))
    expect(papers(page)).to_have_text(["Red 1 of 2"])
    expect(page.get_by_label("Class", exact=True).locator(":checked")).to_have_text("My class")
    paste(page, OLD_HOMEWORK["code"])
    page.get_by_label("The homework's link").fill(f"{SITE}homework.html?set={OLD_HOMEWORK['link']}")
    button(page, "Mark with this link").click()
    expect(papers(page)).to_have_text(["Number 101 1 of 2"])


@pytest.mark.served
def test_a_pupil_and_a_work_move_to_another_class_with_their_marks(visit):
    page = with_a_class(visit, "Red")
    add_class(page, "Other", "Blue")
    mark(page, QUIZ)
    page.get_by_text("Rename, move or remove").click()
    page.get_by_label("In the class").select_option("My class")
    expect(panel(page, "Whose are these?").get_by_role("listitem")).to_have_count(1)
    go(page, "See who needs help")
    link(page, "Red").click()
    page.get_by_label("In the class").select_option("Other")
    expect(news(page)).to_have_text("Red has moved to Other.")
    go(page, "See who needs help")
    expect(grid(page)).to_have_text(["Blue", "Red1 of 1"])
    button(page, "Undo").click()
    expect(grid(page)).to_have_text(["Red1 of 1"])


@pytest.mark.served
def test_a_moved_pupils_later_code_counts_in_their_new_class(visit):
    page = with_a_class(visit, "Red")
    homework = Homework.from_link(set_homework(page, "Week 1"))
    [number] = homework.sets[0].numbers
    add_class(page, "Other", "Blue")
    go(page, "See who needs help")
    page.get_by_label("Class", exact=True).select_option("My class")
    link(page, "Red").click()
    page.get_by_label("In the class").select_option("Other")
    expect(news(page)).to_have_text("Red has moved to Other.")
    mark(page, code_for(homework, number, 1))
    expect(news(page)).to_contain_text("count in their new class")
    go(page, "See who needs help")
    page.get_by_label("Class", exact=True).select_option("Other")
    expect(grid(page)).to_have_text(["Blue", "Red1 of 2"])


@pytest.mark.served
def test_the_last_releases_term_suggests_moves_takes_rulings_and_exports(visit):
    page = with_a_backup(visit, color_scheme="dark")
    assert_accessible(page)
    go(page, "See who needs help")
    rows = ["Red (101)None1 of 2", "Red (202)3 of 10None", "Blue9 of 10None"]
    expect(grid(page)).to_have_text(rows)
    needs = panel(page, "Who needs you").get_by_role("listitem")
    expect(needs).to_contain_text(["Red (202) Stuck3 of the last 10", "Blue Ready to move up"])
    expect(needs.first).to_contain_text("Below zero (3 hands)")
    assert_accessible(page)
    go(page, "Marked file")
    page.get_by_label("Mark right: Blue").click()
    go(page, "See who needs help")
    expect(grid(page).last).to_have_text("Blue10 of 10None")
    book = openpyxl.load_workbook(downloaded(page, "Save as xlsx"))
    assert list(book["Term"].values)[3] == ("Blue", "Level 2", 10, 10, 1, "None", "10 of 10")
    page.get_by_label("Move to Level 3: Blue").click()
    expect(needs).to_have_count(1)
    page.clock.set_fixed_time(datetime(2027, 3, 8, 9))
    reload(page)
    set_homework(page, "The next")
    mark(page, code_for(Homework.from_link(OLD_HOMEWORK["link"]), 202, 2))
    expect(papers(page)).to_have_text(["Red (101) 1 of 2", "Red (202) 2 of 2"])


@pytest.mark.served
def test_a_list_in_doubt_is_corrected_in_place_on_a_phone(visit):
    page = visit("/teacher?job=class", PHONE)
    listed = "Kin;First name;Set;Role\n" + "W" * 60 + ";Red;2;student\nOak;Ms;;teacher\nJay;Zoë;;"
    choose_file(page.locator("[type=file]"), listed.encode("mac_roman"))
    expect(page.get_by_role("main")).to_contain_text("is left out: it says “teacher”")
    assert_accessible(page)
    page.get_by_label("Encoding").select_option("Mac, Western")
    expect(page.get_by_label("Name in row 4")).to_have_value("Zoë")
    page.get_by_label("Use of column A").select_option("Last name")
    expect(page.get_by_label("Name in row 4")).to_have_value("Zoë Jay")
    page.get_by_label("Use of column C").select_option("Level")
    expect(page.get_by_label("Level in row 2")).to_have_value("2")
    page.get_by_label("Name in row 2").fill("Red W")
    page.keyboard.press("Enter")
    page.get_by_label("Use row 3").check()
    expect(page.get_by_label("Name in row 3")).to_have_value("Ms Oak")
    expect(page.get_by_label("Use row 3")).to_be_focused()
    button(page, "Add these pupils").click()
    unlock(page)
    for name, level in ("Red W", "2"), ("Ms Oak", ""), ("Zoë Jay", ""):
        expect(page.get_by_label(f"Level of {name}")).to_have_value(level)
    assert_accessible(page)


@pytest.mark.served
def test_a_newer_list_adds_its_new_names_and_offers_the_rest_as_namesakes(visit):
    page = with_a_class(visit, "Red", "Blue")
    add_pupils(page, "blue", "Green")
    expect(pupils(page)).to_have_count(3)
    expect(page.get_by_role("main")).to_contain_text("in the class already: blue.")
    button(page, "Add them as other children").click()
    expect(pupils(page)).to_have_count(4)


@pytest.mark.served
def test_a_name_half_typed_and_a_homeworks_preview_outlast_a_reload(visit):
    page = with_a_class(visit, "Red")
    page.get_by_label("A name on each line").fill("Gre")
    page.get_by_label("Name of pupil").fill("Red F")
    reload(page)
    expect(page.get_by_label("A name on each line")).to_have_value("Gre")
    button(page, "Save").click()
    go(page, "Set homework")
    hands = panel(page, "Any level").get_by_role("listitem")
    expect(panel(page, "Any level")).to_contain_text("Red F")
    before = hands.all_inner_texts()
    reload(page)
    expect(hands).to_have_text(before)


@pytest.mark.served
def test_a_change_is_kept_though_the_page_is_left_before_it_is_answered(visit):
    page = with_a_class(visit, "Red")
    with held_back(page, "**/class/change") as sent:
        page.get_by_label("Name of pupil").fill("Crimson")
        link(page, "Solver").click()
        sent()
    link(page, "Teacher").click()
    unlock(page)
    go(page, "Pupils")
    expect(page.get_by_label("Level of Crimson")).to_be_visible()


@pytest.mark.served
def test_the_sample_needs_no_pin_takes_no_real_marks_and_goes_in_one_press(visit):
    page = visit("/teacher", PHONE)
    button(page, "Look round a sample class").click()
    go(page, "See who needs help")
    expect(page.get_by_role("main")).to_contain_text("are made up")
    expect(panel(page, "Commonest slips")).to_contain_text("7 × 8")
    grid(page).first.get_by_role("link").scroll_into_view_if_needed()
    expect(grid(page).first.get_by_role("cell").last).to_contain_text(" of ")
    expect(grid(page).first.get_by_role("cell").last).to_be_in_viewport()
    assert_accessible(page)
    page.set_viewport_size(LAPTOP["viewport"])
    expect(grid(page).get_by_role("img", name="Hands right")).to_have_count(8)
    paste(page, QUIZ)
    unlock(page)
    chooser = page.get_by_label("Class", exact=True)
    chooser.select_option("Sample class")
    button(page, "Remove the sample").click()
    expect(chooser.get_by_role("option")).to_have_text(["My class", "A new class…"])
    expect(panel(page, "Latest work")).to_contain_text("2 handed in")


def test_a_class_follows_the_teachers_language_at_once_and_after_a_reload(visit):
    page = visit("/teacher", locale="es-MX")
    button(page, "Ver una clase de muestra").click()
    expect(panel(page, "Quién te necesita")).to_contain_text("Ámbar")
    page.get_by_label("Idioma", exact=True).select_option("English")
    expect(panel(page, "Who needs you")).to_contain_text("Move to Level 1")
    page.reload()
    expect(panel(page, "Who needs you")).to_contain_text("Amber")
    page.get_by_label("Language", exact=True).select_option("Español")
    expect(panel(page, "Últimos trabajos")).to_contain_text("Semana 6")
    link(page, "Hojas de trabajo").click()
    expect(page.get_by_role("main")).to_contain_text("Usa cada carta una vez")
    blank = downloaded(page, "Archivo para respuestas")
    book = openpyxl.load_workbook(blank)
    assert [cell.value for cell in book["Respuestas"][1]][:3] == ["Nombre", "Número", "Cartas"]
