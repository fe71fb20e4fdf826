import re

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from krypto import Puzzle
from tests.browser.driving import PHONE, assert_accessible, button, choose_file, downloaded

SHEETS = "/teacher?job=worksheets"


def pages(page, label):
    return [each.extract_text() for each in PdfReader(downloaded(page, label)).pages]


def test_worksheets_from_a_pasted_list_stay_until_they_are_dealt_again(visit):
    page = visit(SHEETS)
    page.get_by_label("Class list").fill("Zoë, 1\n<b>Blue</b>, 4")
    button(page, "Preview").click()
    hands = page.locator("#worksheets .sheets li span")
    expect(page.locator("#worksheets .sheets h3")).to_have_text(["Zoë", "<b>Blue</b>"])
    expect(page.get_by_label("Level in row 2")).to_have_value("4")
    before = hands.all_inner_texts()
    button(page, "Swap hand 2 for Zoë").click()
    expect(hands.nth(1)).not_to_have_text(before[1])
    after = hands.all_inner_texts()
    assert [place for place in range(16) if before[place] != after[place]] == [1]
    assert_accessible(page)
    page.get_by_label("Title").fill("Monday")
    page.keyboard.press("Enter")
    assert "Monday" in pages(page, "Download the sheets")[0]
    page.reload()
    page.get_by_label("Title").press("Enter")
    for label in "Download the sheets", "The key":
        found = re.findall(r"K[0-9A-Z]{7,}", " ".join(pages(page, label)))
        assert [str(Puzzle.from_id(each)) for each in found] == after
    button(page, "Deal again").click()
    expect(hands.first).not_to_have_text(after[0])

    page.get_by_label("Sheets of").select_option("fours")
    expect(page.locator("#stale")).to_be_visible()
    button(page, "Preview").click()
    expect(hands).to_have_count(0)
    assert "4 4 4 4" in pages(page, "Download the sheets")[1]
    button(page, "Deck").click()
    assert len(pages(page, "Download the deck")) == 6


@pytest.mark.served
def test_a_list_is_corrected_in_place_on_a_phone(visit):
    page = visit(SHEETS, PHONE)
    listed = "Kin;First name;Set;Role\n" + "W" * 60 + ";Red;2;student\nOak;Ms;;teacher\nJay;Zoë;;"
    choose_file(page.locator("#worksheets [name=file]"), listed.encode("mac_roman"))
    expect(page.locator("#worksheets .reading")).to_contain_text("is left out: it says “teacher”")
    expect(page.locator("#worksheets .reading")).to_contain_text(", Western” text.")
    assert_accessible(page)
    page.locator("#worksheets").get_by_label("Encoding").fill("mac_roman")
    page.keyboard.press("Enter")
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
    button(page, "Preview").click()
    expect(page.locator("#worksheets .sheets h3")).to_have_text(["Red W", "Ms Oak", "Zoë Jay"])


@pytest.mark.served
def test_a_name_sent_with_control_codes_still_prints(visit, server):
    sheets = [{"name": "Red\0\ufeffFox", "hands": [Puzzle((1, 2), 3).id]}]
    reply = visit("/teacher").request.post(
        f"{server.url}/api/teacher/print/sheets.pdf", data={"sheets": sheets}
    )
    assert reply.status == 200


def test_a_letter_that_no_font_has_is_reported_at_preview_and_the_rest_print(visit):
    page = visit(SHEETS)
    page.get_by_label("Class list").fill("Zoë\nRed \U00050000")
    button(page, "Preview").click()
    expect(page.locator("#worksheets .result")).to_contain_text("U+50000")
    assert ["Zoë" in text for text in pages(page, "Download the sheets")] == [True, False]


@pytest.mark.key_job
def test_marking_an_export_whose_reading_must_be_settled(visit):
    export = "Wer;5 9 11 2 24 → 21\nRed;(5+2)(24+9)/11\nZoë;5+2=8\nAl;see my book\n"
    page = visit("/teacher?job=marking")
    choose_file(page.get_by_label("Or the answers as a file"), export.encode("utf-16"))
    expect(page.locator("#marking .reading .problem")).to_contain_text("Row 1 has no Name heading")
    expect(page.get_by_label("Hand in column B")).to_have_value("5 9 11 2 24 → 21")
    page.get_by_label("Use of column A").select_option("Name")
    page.locator("#to-look-at").get_by_label("Mark right: Al").click()
    expect(page.locator("#to-look-at")).to_be_hidden()
    page.get_by_text("0 of 1").click()
    expect(page.locator(".pupils")).to_contain_text("5 + 2 makes 7, not 8.")
    expect(page.locator(".charts")).to_contain_text("A false step")
    assert_accessible(page)
    book = openpyxl.load_workbook(downloaded(page, "Save as xlsx"))
    assert list(book["Marks"].values)[1:] == [("Red", 1, 1, 1), ("Zoë", 1, 0, 1), ("Al", 1, 1, 1)]


@pytest.mark.served
def test_marking_has_its_own_rules_and_outlasts_a_reload(visit):
    page = visit(SHEETS)
    button(page, "Rules and level").click()
    page.get_by_label("Three cards, adding and taking away", exact=True).check()
    button(page, "Use these").click()
    button(page, "Marking").click()
    answers = "Name,2 1 2 2 3 → 20\nRed,(2+1)x3x2+2\nBlue,impossible\nAl,20\nBo,see my book"
    page.get_by_label("Paste codes").fill(answers)
    button(page, "Mark").click()
    page.locator("#to-look-at").get_by_label("Mark right: Bo").click()
    scores = page.locator(".pupils summary")
    for _ in range(2):
        expect(scores).to_contain_text(["1 of 1", "0 of 1", "0 of 1", "1 of 1"])
        page.reload()
    scores.nth(2).click()
    expect(page.locator(".pupils")).to_contain_text("Gave only a number, with no working.")
    page.get_by_label("Paste codes").fill(answers)
    page.get_by_label("The rules that").select_option("The rules chosen for my worksheets")
    expect(scores).to_contain_text(["0 of 1", "1 of 1", "0 of 1", "0 of 1"])
    expect(page.locator("#marked-by")).to_contain_text("chosen for my worksheets")


@pytest.mark.served
def test_an_overruling_outlasts_back_a_failed_reload_and_new_rules_for_worksheets(visit):
    page = visit("/teacher?job=marking", failed_requests=True)
    page.get_by_label("Paste codes").fill("Name,2 1 2 2 3 → 20\nBo,see my book")
    button(page, "Mark").click()
    page.get_by_label("Mark right: Bo").click()
    score = page.locator(".pupils summary")
    expect(score).to_contain_text("1 of 1")
    page.open("/solver")
    page.go_back()
    expect(score).to_contain_text("1 of 1")
    page.route("**/teacher/marks", lambda route: route.abort())
    page.reload()
    expect(page.locator("#error")).to_be_visible()
    page.unroute("**/teacher/marks")
    page.reload()
    expect(score).to_contain_text("1 of 1")
    button(page, "Worksheets").click()
    button(page, "Rules and level").click()
    page.get_by_label("Three cards, adding and taking away", exact=True).check()
    button(page, "Use these").click()
    button(page, "Marking").click()
    expect(score).to_be_visible()
    expect(score).to_contain_text("1 of 1")


@pytest.mark.served
def test_a_reload_on_another_tab_puts_back_the_file_and_its_rules(visit):
    page = visit("/teacher?job=marking")
    rules, scores = page.get_by_label("The rules that"), page.locator(".pupils summary")
    choose_file(page.get_by_label("Or the answers as a file"), b"Name,3 3 8 8 -> 24\nRed,8/(3-8/3)")
    expect(scores).to_contain_text("0 of 1")
    usual = rules.input_value()
    rules.select_option(rules.locator("option", has_text="negatives").last.inner_text())
    expect(scores).to_contain_text("1 of 1")
    button(page, "Term").click()
    page.reload()
    button(page, "Marking").click()
    expect(scores).to_contain_text("1 of 1")
    assert "negatives" in rules.input_value()
    rules.select_option(usual)
    expect(scores).to_contain_text("0 of 1")
