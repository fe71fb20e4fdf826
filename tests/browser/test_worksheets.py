"""Worksheets and the deck."""

import re

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from krypto import Puzzle, solve
from krypto.core.messages import _
from krypto.locales import language_named
from tests.browser.driving import assert_accessible, button, downloaded
from tests.browser.teaching import (
    add_class,
    go,
    mark,
    news,
    panel,
    papers,
    reload,
    with_a_backup,
    with_a_class,
)


def pages(page, label):
    return [each.extract_text() for each in PdfReader(downloaded(page, label)).pages]


def preview(page):
    return panel(page, "Preview")


def printed(page, label):
    """The text of each page of the sheets on show, or of their key."""
    with page.expect_download() as saving:
        button(preview(page), label).click()
    return [each.extract_text() for each in PdfReader(saving.value.path()).pages]


def hands_in(texts):
    return [str(Puzzle.from_id(each)) for each in re.findall(r"K[0-9A-Z]{7,}", " ".join(texts))]


def test_each_level_has_a_sheet_which_stays_until_it_is_dealt_again(visit):
    page = with_a_class(visit, "Zoë, 1", "<b>Blue</b>, 4", "Red, 4")
    go(page, "Worksheets")
    hands = preview(page).get_by_role("listitem")
    expect(panel(page, "Sheet 1")).to_contain_text("Level 4. 2 copies: <b>Blue</b> and Red")
    before = hands.all_inner_texts()
    button(page, "Swap hand 2 for Sheet 1").click()
    expect(hands.nth(1)).not_to_have_text(before[1])
    after = hands.all_inner_texts()
    assert [place for place in range(16) if before[place] != after[place]] == [1]
    expect(page.get_by_alt_text("The first page")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Title").fill("Monday")
    go(page, "Pupils")
    page.get_by_label("Large print for Red").check()
    go(page, "Worksheets")
    expect(panel(page, "Sheet 2")).to_contain_text("in large print. 1 copy: Red")
    reload(page)
    sheets = printed(page, "Download the sheets")
    assert "Monday" in sheets[0]
    assert hands_in(sheets) == hands_in(printed(page, "The key")) == [*after[:8], *after]
    for _deal in range(3):
        first = hands.first.inner_text()
        button(page, "Deal again").click()
        expect(hands.first).not_to_have_text(first)
    kept = panel(page, "Sheets to print again")
    expect(kept.get_by_role("listitem")).to_have_count(1)
    go(page, "Backups and PIN")
    home = with_a_backup(visit, downloaded(page, "Save a backup").read())
    go(home, "Worksheets")
    with home.expect_download() as saving:
        button(panel(home, "Sheets to print again"), "The key").click()
    key = [each.extract_text() for each in PdfReader(saving.value.path()).pages]
    assert hands_in(key) == [*after[:8], *after]


@pytest.mark.served
def test_named_sheets_follow_the_class_and_their_answers_are_marked_by_their_own_rules(visit):
    page = with_a_class(visit, "Green")
    go(page, "Worksheets")
    page.get_by_label("A named sheet").check()
    page.get_by_label("How hard").select_option("Three cards, to 10, for everyone")
    page.get_by_label("Hands on a sheet").fill("2")
    add_class(page, "Other", "Red", "Blue \U00050000")
    go(page, "Worksheets")
    expect(preview(page)).to_contain_text("U+50000")
    assert ["Red" in text for text in printed(page, "Download the sheets")] == [True, False]
    with page.expect_download() as saving:
        button(preview(page), "A blank answer file").click()
    headings, *rows = openpyxl.load_workbook(saving.value.path().open("rb")).active.values
    hands = [Puzzle.from_id(row[4]) for row in rows]
    answers = [solve(hand.cards, hand.target, rules=hand.rules) for hand in hands[:2]] + ["", ""]
    lines = [headings, *((*row[:5], answer) for row, answer in zip(rows, answers, strict=True))]
    mark(page, "\n".join("\t".join(map(str, line)) for line in lines))
    expect(papers(page)).to_have_text(["Red 2 of 2"])
    expect(panel(page, "Not handed in")).to_contain_text("Blue")
    mark(page, f"Name,{hands[0]}\nRed,{'x'.join(map(str, hands[0].cards))}")
    expect(panel(page, "Commonest mistakes")).to_contain_text("A sign that is not allowed")


def test_four_fours_and_the_deck_need_no_class(visit):
    page = visit("/teacher?job=worksheets")
    page.get_by_text("More choices").click()
    page.get_by_label("Sheets of").select_option("Four fours")
    assert "4 4 4 4" in printed(page, "Download the sheets")[0]
    go(page, "Print a deck")
    assert len(pages(page, "Download the deck")) == 6


def test_a_pupil_with_a_language_gets_their_own_sheet_of_the_same_hands_and_a_note(visit):
    page = with_a_class(visit, "Red", "Blue")
    page.get_by_label("Language of Blue").select_option("Español")
    expect(news(page)).to_have_text("The language of Blue is changed.")
    red, blue = pages(page, "Notes for parents")
    assert "Red, your Krypto number is" in red
    assert language_named("es").say(_("Krypto: a note for parents")) in blue
    go(page, "Worksheets")
    expect(panel(page, "Sheet 2 (Español)")).to_contain_text("1 copy: Blue")
    first, second = printed(page, "Download the sheets")
    assert hands_in([first]) == hands_in([second])
    assert language_named("es").say(_("Make the number in the dark box.")) in second


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "letter"), ("en-AU", "a4")])
def test_the_paper_is_that_of_the_browsers_country(visit, locale, paper):
    page = visit("/teacher?job=deck", locale=locale)
    expect(page.get_by_label("Paper")).to_have_value(paper)
