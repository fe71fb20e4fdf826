import re

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from krypto import Puzzle
from tests.browser.driving import PHONE, assert_accessible, button


def downloaded(page, label, folder):
    with page.expect_download() as saving:
        button(page, label).click()
    saving.value.save_as(path := folder / saving.value.suggested_filename)
    return path


def test_worksheets_from_a_pasted_list(visit, tmp_path):
    page = visit("/teacher")
    page.get_by_label("Class list").fill("Zoë, 1\n<b>Blue</b>, 4")
    button(page, "Preview").click()
    hands = page.locator(".sheets li span")
    expect(page.locator(".sheets h3")).to_have_text(["Zoë", "<b>Blue</b>"])
    expect(hands.first).to_be_visible()
    before = hands.all_inner_texts()
    button(page, "Swap hand 2 for Zoë").click()
    expect(hands.nth(1)).not_to_have_text(before[1])
    after = hands.all_inner_texts()
    assert [place for place in range(16) if before[place] != after[place]] == [1]
    assert_accessible(page)
    for label in "Download the sheets", "The key":
        text = " ".join(
            each.extract_text() for each in PdfReader(downloaded(page, label, tmp_path)).pages
        )
        assert [str(Puzzle.from_id(found)) for found in re.findall(r"K[0-9A-Z]{7,}", text)] == after

    page.get_by_label("Sheets of").select_option("fours")
    button(page, "Preview").click()
    assert (
        "4 4 4 4"
        in PdfReader(downloaded(page, "Download the sheets", tmp_path)).pages[1].extract_text()
    )
    button(page, "Deck").click()
    assert len(PdfReader(downloaded(page, "Download the deck", tmp_path)).pages) == 6


def test_a_long_list_on_a_phone(visit):
    page = visit("/teacher", PHONE)
    page.get_by_label("Class list").fill("Name,Level\n" + "W" * 80 + "\nRed\n" + ",1\n" * 12)
    button(page, "Preview").click()
    page.get_by_text("And 2 more").click()
    expect(page.locator("#worksheets .notes")).to_contain_text("Row 15")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.locator("#worksheets").get_by_text("Is the file read wrongly?").click()
    page.locator("#worksheets").get_by_label("Level column").fill("none")
    expect(button(page, "Download the sheets")).to_be_hidden()


@pytest.mark.served
def test_a_name_sent_with_control_codes_still_prints(visit, server):
    sheets = [{"name": "Red\0\ufeffFox", "hands": [Puzzle((1, 2), 3).id]}]
    reply = visit("/teacher").request.post(
        f"{server.url}/api/teacher/print/sheets.pdf", data={"sheets": sheets}
    )
    assert reply.status == 200


def test_the_preview_reports_a_letter_that_no_font_has(visit):
    page = visit("/teacher", failed_requests=True)
    page.get_by_label("Class list").fill("Red \U00050000")
    button(page, "Preview").click()
    expect(page.locator("#error")).to_contain_text("U+50000")


def test_marking_an_uploaded_export(visit, tmp_path):
    export = tmp_path / "export.csv"
    export.write_text("Wer;5 9 11 2 24 → 21\nRed;(5+2)(24+9)/11\nZoë;5+2=8\n", encoding="utf-16")
    page = visit("/teacher?job=marking", failed_requests=True)
    page.get_by_label("The answers").set_input_files(export)
    expect(page.locator("#error")).to_contain_text("Row 1 has no Name heading")
    setting = page.locator("#marking").get_by_label("Name column")
    expect(setting).to_be_focused()
    expect(setting).to_have_attribute("aria-invalid", "true")
    setting.fill("Wer")
    expect(setting).to_have_attribute("aria-invalid", "false")
    button(page, "Mark").click()
    page.get_by_text("0 of 1").click()
    expect(page.locator(".pupils")).to_contain_text("5 + 2 makes 7, not 8.")
    expect(page.locator(".charts")).to_contain_text("A false step")
    assert_accessible(page)
    book = openpyxl.load_workbook(downloaded(page, "Save as xlsx", tmp_path))
    assert list(book["Marks"].values)[1:] == [("Red", 1, 1, 1), ("Zoë", 1, 0, 1)]
