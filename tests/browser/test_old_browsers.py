"""What we do ourselves because Safari 15 cannot, and what a still older browser is told."""

import re

import pytest
from playwright.sync_api import expect

from krypto.pages.assemble import BROWSERS
from tests.browser.driving import GUIDE, PHONE, assert_accessible, button

NO_ERROR_CAUSE = "{ const Real = Error; window.Error = function (words) { return Real(words); }; }"
NO_MODULE_WORKERS = """{
    const Real = Worker;
    window.Worker = function (url) { return new Real(url); };
}"""
NO_COLOUR_MIX = "CSS.supports = () => false"
NO_WASM = "delete window.WebAssembly"


def test_the_menu_opens_and_closes(visit):
    page = visit(f"/?hand={GUIDE.id}", PHONE)
    menu, links = button(page, "Menu"), page.get_by_role("navigation")

    def go_to_daily():
        links.get_by_role("link", name="Daily").tap()
        page.wait_for_url("**/daily*")

    def escape_from_a_link():
        links.get_by_role("link").first.press("Escape")
        expect(menu).to_be_focused()

    # The later ways are tried on the header that the new page brought.
    for close in go_to_daily, menu.tap, escape_from_a_link, lambda: page.touchscreen.tap(4, 300):
        menu.tap()
        expect(links).to_be_visible()
        expect(menu).to_have_attribute("aria-expanded", "true")
        close()
        expect(links).to_be_hidden()


def test_a_dialog_holds_the_focus_and_gives_it_back(visit):
    page = visit(f"/?hand={GUIDE.id}")
    opener, dialog = button(page, "Rules and level"), page.get_by_role("dialog")
    expect(button(page, 24)).to_be_visible()
    opener.press("Enter")
    expect(dialog.get_by_label("Level")).to_be_focused()
    expect(button(page, "New hand")).to_have_count(0)
    assert_accessible(page)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    expect(dialog.get_by_role("button", name="Use these")).to_be_focused()
    page.locator("#deal").focus()
    expect(dialog.locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    expect(opener).to_be_focused()


def test_going_back_from_an_open_dialog_leaves_nothing_hidden(visit):
    page = visit("/teacher")
    page.get_by_role("link", name="Solver").click()
    page.wait_for_url("**/solver*")
    button(page, "Rules").click()
    expect(page.locator("#activity")).to_have_attribute("aria-hidden", "true")
    page.go_back()
    expect(page.get_by_role("heading", name="1. The game")).to_be_visible()
    expect(page.locator("body > [aria-hidden]")).to_have_count(0)


@pytest.mark.parametrize(
    ("way", "lack", "words"),
    [
        ("served", NO_ERROR_CAUSE, "too old.*Safari {safari} .*{chrome}.*Firefox {firefox}"),
        ("site", NO_ERROR_CAUSE, "too old.*Safari {safari} .*{chrome}.*Firefox {firefox}"),
        ("site", NO_MODULE_WORKERS, "too old"),
        ("site", NO_COLOUR_MIX, "too old"),
        ("site", NO_WASM, "needs WebAssembly"),
    ],
    ids=["served", "site", "site-workers", "site-colours", "site-wasm"],
)
def test_a_browser_that_is_too_old_is_told_so_and_starts_nothing(
    browser, server, static_site, way, lack, words
):
    host = server if way == "served" else static_site
    with browser.new_context() as context:
        context.add_init_script(lack)
        page, asked = context.new_page(), []
        context.on("request", lambda request: asked.append(request.url))
        page.goto(host.address("/"), wait_until="networkidle")
        assert re.search(words.format(**BROWSERS[way]), page.locator("body").inner_text())
        expect(page.locator("main")).to_be_hidden()
        assert [url for url in asked if re.search("/(api|engine|device)/", url)] == []


def test_served_pages_need_less_than_the_static_site(browser, server):
    with browser.new_context() as context:
        context.add_init_script(";".join([NO_MODULE_WORKERS, NO_COLOUR_MIX, NO_WASM]))
        page = context.new_page()
        page.goto(server.address(f"/?hand={GUIDE.id}"))
        expect(button(page, 24)).to_be_visible()
        expect(page.locator("#too-old")).to_be_hidden()
