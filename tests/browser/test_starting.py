"""A page works under any path, and leaves nothing running once it is told to stop."""

from playwright.sync_api import expect

from tests.browser.driving import GUIDE, button, play

STOPPABLE = """{
    const Controller = AbortController;
    window.AbortController = function () {
        const made = new Controller();
        window.stopPage ??= () => made.abort();  // The entry module makes the first one.
        return made;
    };
}"""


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


def test_a_stopped_page_ends_its_long_poll_and_draws_no_more(visit):
    page = visit("/host", before=STOPPABLE)
    with page.expect_request("**?after=*"):
        button(page, "Make the room").click()
    with page.expect_event("requestfailed"):
        page.evaluate("stopPage()")
    button(page, "Players").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator("#error")).to_be_empty()
