import pytest
from playwright.sync_api import expect

from krypto.web.site import PATHS
from tests.browser.driving import LAPTOP, PHONE, assert_accessible, link, open_afresh


@pytest.mark.parametrize(
    ("device", "theme"), [(PHONE, "light"), (LAPTOP, "dark")], ids=["phone", "laptop"]
)
def test_is_accessible_on_a_light_phone_and_a_dark_laptop(visit, device, theme):
    page = visit(device=device, color_scheme=theme)
    for path in PATHS:
        open_afresh(page, path)
        assert_accessible(page)


@pytest.mark.served
def test_the_first_page_is_small_and_all_our_own(visit, server):
    page = visit("/")
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate(
        "performance.getEntries().filter(e => e.decodedBodySize)"
        ".map(e => [e.name, e.encodedBodySize])"
    )
    assert all(url.startswith(server.url) for url, _ in loaded)
    assert 10_000 < sum(size for _, size in loaded) < 130_000


def test_a_menu_offers_only_what_works_here(visit, site, server):
    page = visit("/together", PHONE)
    places = page.get_by_role("navigation").get_by_role("link")
    expect(places).to_have_text(["Journey", "Free play", "Daily", "Together", "More"])
    expect(page.get_by_role("link", name="Join a room")).to_have_count(int(site is server))
    link(page, "More").tap()
    expect(page.get_by_role("link", name="Number puzzles")).to_be_visible()
    expect(page.get_by_role("main")).to_be_focused()
    page.get_by_role("link", name="Teacher").tap()
    rooms = ["Host"] if site is server else []
    expect(places).to_have_text(["Teacher", "Projector", *rooms, "Solver", "Play"])
