"""A page works under any path, and leaves nothing running once it is left."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import GUIDE, button, play


@pytest.mark.served
def test_the_site_works_under_a_sub_path(visit, server):
    page, asked = visit(), []
    base = f"{server.url}/school/maths/"

    def serve(route):
        asked.append(route.request.url)
        route.fulfill(response=route.fetch(url=route.request.url.replace("/school/maths", "")))

    page.route("**/*", serve)
    page.goto(f"{base}?hand={GUIDE.id}")
    play(page, "5 + 2")
    links = page.locator("a").evaluate_all("links => links.map(link => link.href)")
    page.unroute_all(behavior="wait")
    assert [url for url in asked + links if not url.startswith(base)] == []


@pytest.mark.served
def test_a_page_that_is_left_ends_its_long_poll(visit):
    page = visit("/teacher")
    page.get_by_role("link", name="Host").click()
    with page.expect_request("**?after=*"):
        button(page, "Make the room").click()
    with page.expect_event("requestfailed"):
        page.go_back()
    expect(page.get_by_role("link", name="Solver")).to_be_visible()
    expect(page.get_by_role("alert").filter(has_text=re.compile("."))).to_have_count(0)


def test_moving_between_pages_starts_nothing_again(visit):
    page = visit(f"/?hand={GUIDE.id}")
    play(page, "5 + 2")
    page.evaluate("window.sameDocument = true")
    workers = page.workers
    for link in "Back", "More", "Teacher":
        page.get_by_role("link", name=link).click()
    expect(page).to_have_title("Teacher · Krypto")
    expect(page.get_by_role("link", name="Teacher")).to_have_attribute("aria-current", "page")
    page.evaluate("history.go(-3)")
    expect(page.get_by_role("list", name="Your steps")).to_have_text("5 + 2 = 7")
    play(page, "24 + 9")
    assert (page.evaluate("window.sameDocument"), page.workers) == (True, workers)


@pytest.mark.parametrize("script", ["index", "Teacher"])
def test_a_script_that_does_not_download_is_reported(browser, server, script):
    with browser.new_context() as context:
        page = context.new_page()
        page.route(f"**/assets/{script}-*.js", lambda route: route.abort())
        page.goto(server.address("/teacher"))
        expect(page.get_by_text("Part of Krypto did not download.")).to_be_visible()
        page.unroute_all()
        page.get_by_role("link", name="Try again").click()
        expect(page.get_by_role("heading", name="What would you like to do?")).to_be_visible()
