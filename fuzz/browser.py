"""Uses every page, then spoils what the browser saved and uses the page again."""

import json
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

import httpx
from playwright.sync_api import Browser, Page, expect, sync_playwright

from fuzz.campaign import campaign, spoiled_json, spoiled_text, trying
from krypto.classroom.homework.link import HandSet, Homework
from krypto.pages.assemble import PAGES
from tests.browser.driving import GUIDE, button, type_answer
from tests.chromium import launch
from tests.live_server import LiveServer
from tests.room_client import open_room

WAIT = 20_000  # milliseconds
HOMEWORK = Homework(date(2027, 3, 1), (HandSet((GUIDE, GUIDE), None, (101,)),), sums=False)
SAVE = "Object.fromEntries(Object.entries(localStorage))"
LOAD = """items => {
    localStorage.clear();
    for (const [key, text] of JSON.parse(items)) localStorage.setItem(key, text);
}"""


def main(seconds: float) -> None:
    expect.set_options(timeout=WAIT)
    with LiveServer() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        campaign("browser", seconds, partial(trial, Visitor(browser, server.url)))


class Visitor:
    """One tab, which remembers what each page saved on a first, unspoiled visit."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.page = browser.new_page(base_url=url, reduced_motion="reduce")
        self.page.set_default_timeout(WAIT)
        self.errors: list[Exception] = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.saved: dict[str, dict[str, str]] = {}
        with httpx.Client(base_url=url) as http:
            host, _ = open_room(http, "Red", mode="everyone", seconds=3600)
            host.send("start").raise_for_status()
        self.code = host.code

    def use(self, name: str, items: dict[str, str]) -> dict[str, str]:
        """Uses a page with these items stored, and gives what is stored afterwards."""
        self.page.goto("/api/choices")  # the same site, with no script to write over the items
        self.page.evaluate(LOAD, json.dumps(list(items.items())))
        self.errors.clear()
        self.page.goto(next(page.path for page in PAGES if page.name == name))
        try:
            USES[name](self)
        finally:
            assert not self.errors, self.errors
        return self.page.evaluate(SAVE)


def trial(visitor: Visitor, random: Random) -> str:
    name = random.choice(PAGES).name
    if name not in visitor.saved:
        visitor.saved[name] = visitor.use(name, {})
    items = visitor.saved[name]
    spoiled = {key: _spoiled(text, random) for key, text in items.items() if random.random() < 0.6}
    with trying(name, spoiled):
        visitor.use(name, items | spoiled)
    return name


def _spoiled(text: str, random: Random) -> str:
    if random.random() < 0.15:
        return spoiled_text(text, random)
    item = json.loads(text)
    return json.dumps(item | {"value": spoiled_json(item["value"], random)})


def _apply_rules(page: Page) -> None:
    page.locator("#open-rules").click()
    page.get_by_label("Five cards, up to 10").check()
    page.locator("#rules .primary").click()
    expect(page.locator("#rules")).to_be_hidden()


def _board(page: Page) -> None:
    """Takes a step, and has an answer judged."""
    cards = page.locator("#board button.card:not(.used)")
    expect(cards.first).to_be_visible()
    if (restart := page.locator("#board .restart")).is_enabled():
        restart.click()
    cards.first.click()
    button(page, "plus").click()
    cards.last.click()
    expect(page.locator("#steps li, #pad:visible").first).to_contain_text("+")
    if page.locator("#pad").is_visible():
        button(page, "Undo").click()
    if page.locator("#board .type").is_hidden():  # the early stages take no typing
        return
    type_answer(page, "98 + 99")
    expect(page.locator("#board .message")).to_contain_text("98")


def _practice(visitor: Visitor) -> None:
    page = visitor.page
    _board(page)
    page.locator("#hint").click()
    expect(page.locator("#board .message.note")).to_be_visible()


def _play(visitor: Visitor) -> None:
    expect(visitor.page.locator("#instructions")).not_to_be_empty()
    if "/learn" in visitor.page.url:  # a newcomer starts on the journey
        visitor.page.get_by_role("link", name="Play", exact=True).click()
        visitor.page.wait_for_url("**/?hand=*")
    _practice(visitor)
    _apply_rules(visitor.page)
    _practice(visitor)


def _race(visitor: Visitor) -> None:
    """A stored race may be at any point, so it is ended and a new one is begun."""
    page = visitor.page
    robot, give_up = page.locator("button[value=gentle]"), page.locator("#give-up")
    robot.or_(give_up).filter(visible=True).first.wait_for()
    if not robot.is_visible():
        give_up.click()
    robot.click()
    _board(page)


def _variations(visitor: Visitor) -> None:
    for game, answer in ("date", "9x1+7=9+7"), ("fours", "4+4+4+4"):
        panel = visitor.page.locator(f"#{game}")
        panel.locator("summary").click()
        option = panel.locator(".options input").first
        option.fill("9/17/97" if game == "date" else "4444")
        option.press("Enter")
        panel.locator(".answer input").fill(answer)
        panel.locator(".answer .primary").click()
        expect(panel.locator(".message")).to_contain_text("Right")


def _solver(visitor: Visitor) -> None:
    page = visitor.page
    page.locator("#ask [name=cards]").fill("5 9 11 2 24")
    page.locator("#ask [name=target]").fill("21")
    _apply_rules(page)
    page.locator("#ask .primary").click()
    expect(page.locator("#solutions li").first).to_be_visible()


def _join(visitor: Visitor) -> None:
    """A spoiled ticket may cost the seat, but the next try must give one."""
    page = visitor.page
    for _ in range(2):
        if page.locator("#board button.card").count() == 0:
            page.locator("#join [name=code]").fill(visitor.code)
            page.locator("#join .primary").click()
            page.locator("#board .card:visible, #who:visible, #error:not(:empty)").first.wait_for()
        if page.locator("#who").is_visible():
            page.locator("#who span button").first.click()
    _board(page)


def _host(visitor: Visitor) -> None:
    page = visitor.page
    _apply_rules(page)
    page.locator("#create .primary").click()
    expect(page.locator("#code")).not_to_be_empty()


def _projector(visitor: Visitor) -> None:
    page = visitor.page
    expect(page.locator("#board button.card").first).to_be_visible()
    page.locator("#timer").click()
    page.locator("#method input").fill("98 + 99")
    page.keyboard.press("Enter")
    expect(page.locator("#methods")).to_contain_text("98")
    _apply_rules(page)


def _teacher(visitor: Visitor) -> None:
    """Adds a pupil, sets homework, and looks at the term."""
    page = visitor.page
    button(page, "Class").click()
    page.locator("#class [name=pasted]").fill("Red, 1")
    expect(page.locator("#class .rows-read li")).to_have_count(1)
    page.locator("#class form .primary").click()
    if page.locator("#pupil-list li").count() and page.locator(
        "#asking:visible, #done:not(:empty)"
    ).first.inner_text().count("already"):
        button(page, "Add them all").click()
    expect(page.locator("#done")).to_contain_text("added")
    button(page, "Homework").click()
    _apply_rules(page)
    page.locator("#homework [name=placing]").select_option("1")
    page.locator("#homework form .primary").click()
    expect(page.locator("#make-link:visible, #error:not(:empty)").first).to_be_visible()
    if page.locator("#make-link").is_visible():
        page.locator("#make-link").click()
        expect(page.locator("#posted:visible, #error:not(:empty)").first).to_be_visible()
    button(page, "Term").click()


def _homework(visitor: Visitor) -> None:
    page = visitor.page
    page.goto(f"/homework?set={HOMEWORK.letters}")
    page.locator("#no-number:visible, button.card").first.wait_for()
    if page.locator("#no-number").is_visible():
        page.locator("#no-number").click()
    _practice(visitor)
    page.locator("#finish").click()
    expect(page.locator("#code:visible, #error:not(:empty)").first).to_be_visible()


def _journey(visitor: Visitor) -> None:
    visitor.page.locator("#map [aria-current]").click()
    _practice(visitor)


def _players(visitor: Visitor) -> None:
    page = visitor.page
    page.locator("#add input").fill(f"Player {page.locator('#players button').count() + 100}")
    page.keyboard.press("Enter")
    _practice(visitor)


USES: dict[str, Callable[[Visitor], None]] = {
    "journey": _journey,
    "players": _players,
    "play": _play,
    "race": _race,
    "daily": _practice,
    "learn": _practice,
    "variations": _variations,
    "solver": _solver,
    "join": _join,
    "host": _host,
    "projector": _projector,
    "teacher": _teacher,
    "homework": _homework,
}
