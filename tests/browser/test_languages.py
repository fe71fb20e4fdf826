"""Each reader's own language, and a made-up one that shows what nobody marked for translation."""

import json
import re
from datetime import date

import httpx
import pytest
from babel.dates import get_day_names, get_month_names
from playwright.sync_api import expect

from krypto.classroom.homework.link import HandSet, Homework
from krypto.game.ladder import LADDER
from krypto.web.site import PATHS
from scripts.update_languages import extracted
from tests.browser.driving import (
    GUIDE,
    assert_accessible,
    assert_fits,
    button,
    coach,
    dialog,
    example_of,
    heading,
    link,
    open_afresh,
    play,
    record,
)
from tests.room_client import open_room

SMALL = {"viewport": {"width": 360, "height": 640}}
TEXTS = """() => [document.title, ...[...document.querySelectorAll("#app *")]
    .filter(part => (part.closest("select") ?? part).checkVisibility() && !part.closest("code"))
    .flatMap(part => [
        ...["aria-label", "placeholder", "alt", "title"].map(name => part.getAttribute(name) ?? ""),
        [...part.childNodes].map(node => node.data ?? "").join(""),
    ])]"""
# What no PO file holds: names, and the dates that the browser writes.
OWN_WORDS = {
    *("Krypto", "English", "Deutsch", "Español", "Français"),
    *(rung.name.title() for rung in LADDER),
    *(
        name.rstrip(".")
        for names in (get_month_names, get_day_names)
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for name in names(width, context, "de").values()
    ),
}
GO_TO_JOB = """job => {
    history.pushState(null, "", `?job=${job}`);
    dispatchEvent(new Event("popstate"));
}"""
CLIPPED = """() => [...document.querySelectorAll("#app :is(button, a, label, summary)")]
    .filter(part => part.checkVisibility() && !part.closest("table, .unseen"))
    .filter(part => {
        const words = document.createRange();
        words.selectNodeContents(part);
        const text = [...part.childNodes].filter(node => node.nodeType === 3 && node.data.trim());
        const box = part.getBoundingClientRect();
        return text.some(node => {
            words.selectNodeContents(node);
            const { left, right } = words.getBoundingClientRect();
            return left < Math.max(0, box.left) - 1 || right > Math.min(innerWidth, box.right) + 1;
        });
    })
    .map(part => part.textContent)"""


def stretched(text):
    """The text in brackets, and a third longer, as German is."""
    doubled = re.sub(r"({.*?})|(?<=[a-z])[aeiou]", lambda found: found[1] or found[0] * 2, text)
    return f"⟦{doubled}⟧"


@pytest.fixture(scope="module")
def made_up():
    """The file that the page downloads for German, with the made-up language in its place."""
    forms = [
        [f"{each.context}\x04{ids[0]}" if each.context else ids[0], [*map(stretched, ids)]]
        for each in extracted()
        if each.id and each.context not in ("sign", "decimal separator", "thousands separator")
        for ids in [each.id if each.pluralizable else [each.id]]
    ]
    return (
        f"export const formFor = (n) => Number(n != 1); export const forms = {json.dumps(forms)};"
    )


@pytest.fixture
def page(visit, made_up):
    page = visit(device=SMALL, locale="de-DE")
    page.route("**/de-*.js", lambda it: it.fulfill(body=made_up, content_type="text/javascript"))
    return page


def press(page, name):
    named = {"name": stretched(name), "exact": True}
    page.get_by_role("button", **named).or_(page.get_by_role("link", **named)).first.click()


def bare(text):
    """The text without what has been translated."""
    shorter = re.sub("⟦[^⟦⟧]*⟧", " ", text)
    return text if shorter == text else bare(shorter)


def faults(page, typed=""):
    """Words that would stay in English, and controls that cannot hold their words."""
    page.wait_for_load_state("networkidle")
    words = re.findall(r"[^\W\d_]{3,}", " ".join(map(bare, page.evaluate(TEXTS))))
    unmarked = sorted({word for word in words if not word.isupper()} - OWN_WORDS - {*typed.split()})
    is_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [*unmarked, *page.evaluate(CLIPPED), *["the page is too wide"] * is_wide]


@pytest.mark.served
def test_each_screen_is_marked_and_has_room_for_longer_words(page):
    for path in PATHS:
        open_afresh(page, path)
        assert faults(page) == [], path


@pytest.mark.served
def test_so_is_a_hand_from_its_first_hint_to_its_win(page):
    page.open(f"/?hand={GUIDE.id}")
    press(page, "Type")
    for answer in "5 + 2 = 8", "24 / 5", "seven sausages", "24 - 5 + 2", "(5+2)*(24+9)/11":
        before = coach(page).inner_text()
        press(page, "Hint")
        expect(coach(page)).not_to_have_text(before)
        assert faults(page) == []
        page.get_by_role("textbox").fill(answer)
        with page.expect_response("**/check"):
            press(page, "Check")
        assert faults(page, answer) == []
        assert_fits(page)
    for name in "The cleverest way I missed", "Rules and level":
        press(page, "More")
        assert faults(page) == []
        press(page, name)
        expect(dialog(page)).not_to_have_accessible_name(stretched("More"))
        assert faults(page) == []
        page.keyboard.press("Escape")


@pytest.mark.served
def test_so_is_each_of_the_teachers_jobs(page):
    page.open("/teacher")
    press(page, "Look round a sample class")
    expect(button(page, stretched("Remove the sample"))).to_be_visible()
    for job in "lessons", "class", "homework", "marking", "term", "worksheets", "deck", "backup":
        page.evaluate(GO_TO_JOB, job)
        assert faults(page) == [], job


def test_the_switch_changes_the_language_in_the_middle_of_a_hand_and_stores_none_of_it(visit):
    page = visit(f"/?hand={GUIDE.id}")
    play(page, "9 * 2")
    button(page, "Hint").click()
    expect(coach(page)).to_contain_text("Keep the 24 for last.")
    page.evaluate("window.isSamePage = true")
    page.get_by_label("Language").select_option("Deutsch")
    expect(heading(page)).to_have_text("Freispiel")
    expect(page.get_by_role("list", name="Deine Schritte")).to_have_text("9 · 2 = 18")
    button(page, "Tipp").click()
    expect(coach(page)).to_contain_text("Bilde 3 aus 5, 11 und 18.")
    expect(button(page, "geteilt durch")).to_have_text(":")
    assert page.evaluate("[window.isSamePage, document.documentElement.lang]") == [True, "de"]
    assert not re.search("Bilde|·", json.dumps(record(page), ensure_ascii=False))
    assert_accessible(page)


@pytest.mark.served
def test_each_player_and_the_teacher_have_their_own_and_a_page_loads_no_other(visit):
    page = visit("/players", locale="de-AT")
    expect(heading(page)).to_have_text("Wer spielt?")
    loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert re.findall(r"assets/(de|es|fr|en_US|es_ES)-", " ".join(loaded)) == ["de"]
    page.get_by_label("Sprache").select_option("English")
    page.get_by_label("A new player's name").fill("Blue")
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text("So geht's")
    page.open("/teacher")
    page.get_by_label("Sprache").select_option("English")
    expect(heading(page)).to_have_text("What would you like to do?")
    link(page, "Play").click()
    expect(link(page, "Reise")).to_be_visible()
    link(page, "Blue").click()
    page.get_by_role("button", name="Kind 1").click()
    expect(heading(page)).to_have_text("How to play")


def test_a_link_chooses_the_language_until_the_reader_does(visit):
    page = visit("/?lang=de-AT")
    expect(heading(page)).to_have_text("So geht's")
    for path, language in ("/more?lang=xx", "de"), ("/teacher?lang=es", "es"), ("/?lang=fr", "fr"):
        page.open(path)
        expect(page.locator("html")).to_have_attribute("lang", language)
    page.open(f"/?hand={GUIDE.id}&lang=de")
    page.get_by_label("Sprache").select_option("English")
    page.reload()
    expect(heading(page)).to_have_text("Free play")


@pytest.mark.served
def test_an_american_browser_gets_american_words(visit):
    page = visit(example_of("brackets"), locale="en-US")
    expect(heading(page)).to_have_text("Parentheses")
    button(page, "More").click()
    expect(dialog(page).get_by_label("I do the math")).to_be_checked()


@pytest.mark.served
def test_in_one_room_each_pupil_reads_their_own_language(visit, server):
    with httpx.Client(base_url=server.url, timeout=120) as http:
        (host,) = open_room(http)
        pupils = {
            locale: visit(f"/join?room={host.code}", locale=locale) for locale in ("de", "en-GB")
        }
        for pupil, join in zip(pupils.values(), ("Mitspielen", "Join"), strict=True):
            button(pupil, join).click()
            expect(button(pupil, join)).to_be_hidden()
        host.send("start")
    words = {
        "de": ("Schreiben", "Prüfen", "keine Karte 98"),
        "en-GB": ("Type", "Check", "no 98 card"),
    }
    for locale, (typing, check, verdict) in words.items():
        pupil = pupils[locale]
        button(pupil, typing).click()
        pupil.get_by_role("textbox").fill("98 + 99")
        button(pupil, check).click()
        expect(coach(pupil)).to_contain_text(verdict)
    pupil.get_by_label("Language").select_option("Deutsch")
    expect(pupil.get_by_label("Deine ganze Antwort")).to_have_value("98 + 99")


@pytest.mark.served
def test_homework_goes_on_in_another_language_with_no_question_asked(visit):
    homework = Homework(date(2027, 3, 1), (HandSet((GUIDE,), None, (101,)),), sums=False)
    page = visit(f"/homework?set={homework.letters}")
    page.get_by_role("textbox").fill("101")
    page.keyboard.press("Enter")
    play(page, "5 + 2")
    page.get_by_label("Language").select_option("Deutsch")
    expect(page.get_by_role("list", name="Deine Schritte")).to_have_text("5 + 2 = 7")
