import pytest
from playwright.sync_api import expect

from krypto.pages.assemble import PAGES
from tests.browser.driving import LAPTOP, PHONE, assert_accessible, button


@pytest.mark.parametrize(
    ("device", "theme"), [(PHONE, "light"), (LAPTOP, "dark")], ids=["phone", "laptop"]
)
@pytest.mark.parametrize("path", [page.path for page in PAGES])
def test_is_accessible_on_a_light_phone_and_a_dark_laptop(visit, path, device, theme):
    page = visit(path, device, color_scheme=theme)
    page.wait_for_load_state("networkidle")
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
    assert 10_000 < sum(size for _, size in loaded) < 100_000


def test_the_menu_on_a_phone(visit):
    page = visit("/", PHONE)
    page.wait_for_url("**hand=*")
    button(page, "Menu").tap()
    assert_accessible(page)
    expect(page.locator("nav")).not_to_contain_text("Solver")
    page.get_by_role("link", name="Teacher").tap()
    page.wait_for_url("**/teacher*")
    button(page, "Menu").tap()
    expect(page.locator("nav")).to_contain_text("Solver")
