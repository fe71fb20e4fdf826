"""A page works under any path, and leaves nothing running once it is left."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import GUIDE, button, play


@pytest.mark.served
def test_the_site_works_under_a_sub_path(visit, server):
    page, asked = visit("/join"), []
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
    page = visit("/host")
    with page.expect_request("**?after=*"):
        button(page, "Make the room").click()
    with page.expect_event("requestfailed"):
        page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("button.card")).to_have_count(5)
    expect(page.locator("#error")).to_be_empty()


def test_moving_between_pages_starts_nothing_again(visit):
    page = visit(f"/?hand={GUIDE.id}")
    play(page, "5 + 2")
    page.evaluate("window.sameDocument = true")
    workers = page.workers
    page.get_by_role("link", name="Daily").click()
    expect(button(page, "Easy")).to_be_visible()
    expect(page).to_have_title("Daily · Krypto")
    expect(page.get_by_role("link", name="Daily")).to_have_attribute("aria-current", "page")
    page.go_back()
    expect(page.locator("#steps li")).to_have_text(["5 + 2 = 7"])
    play(page, "24 + 9")
    assert (page.evaluate("window.sameDocument"), page.workers) == (True, workers)
