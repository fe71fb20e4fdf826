"""Screens to test on, and the things that a player does."""

import io
import json
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from krypto import Puzzle, solve

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}

GUIDE = Puzzle((5, 9, 11, 2, 24), 21)
SIGN_NAMES = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}

SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select, summary, header a")]
    .map(control => ["checkbox", "radio"].includes(control.type) ? control.labels[0] : control)
    .filter(control => control.checkVisibility())
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML)"""


def button(page, name):
    return page.get_by_role("button", name=str(name), exact=True)


def play(page, *steps, press="click"):
    """Takes steps such as "5 + 2" on the board."""
    for step in steps:
        left, sign, right = (word.strip("()") for word in step.split()[:3])
        cards = page.locator("#board .cards")
        getattr(button(cards, left).first, press)()
        getattr(button(page, SIGN_NAMES[sign]), press)()
        expect(button(page, SIGN_NAMES[sign])).to_have_attribute("aria-pressed", "true")
        getattr(cards.get_by_role("button", name=right, exact=True, pressed=False).first, press)()
        expect(cards.get_by_role("button", pressed=True)).to_have_count(0)


def type_answer(page, answer):
    expect(page.locator("#board .type")).to_be_enabled()
    if page.locator("#board .typed").is_hidden():
        button(page, "Type it").click()
    page.get_by_label("Your whole answer").fill(answer)
    button(page, "Check").click()


def work_out(page, *steps):
    """Takes steps such as "5 + 2 = 7" where the child does the sums, by tapping the pad."""
    for step in steps:
        left, sign, right, _, result = step.split()
        cards = page.locator("#board .cards")
        button(cards, left).first.click()
        button(page, SIGN_NAMES[sign]).click()
        cards.get_by_role("button", name=right, exact=True, pressed=False).first.click()
        give_result(page, result)
        expect(page.locator("#pad")).to_be_hidden()


def give_result(page, result):
    for digit in str(result):
        button(page.locator("#pad"), digit).click()
    button(page, "OK").click()


def win_by_typing(page):
    """Wins the hand on show unaided, and gives it."""
    puzzle = linked_puzzle(page)
    type_answer(page, str(solve(puzzle.cards, puzzle.target, rules=puzzle.rules)))
    expect(page.locator("#win")).to_be_visible()
    return puzzle


def deal_by(page, name):
    """Presses a button that brings another hand, and gives that hand."""
    before = page.url
    button(page, name).click()
    page.wait_for_url(lambda url: url != before)
    return linked_puzzle(page)


def downloaded(page, label):
    """The bytes of the file that a button saves."""
    with page.expect_download() as saving:
        button(page, label).click()
    return io.BytesIO(saving.value.path().read_bytes())


def choose_file(field, content, name="file.txt"):
    field.set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def store(page, **items):
    """Puts items in the browser's storage. A `_` in a name stands for a dot."""
    stored = {
        f"krypto.{name.replace('_', '.')}": json.dumps({"version": 1, "value": value})
        for name, value in items.items()
    }
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)


def linked_puzzle(page):
    page.wait_for_url("**hand=*")
    return Puzzle.from_id(page.url.rpartition("hand=")[2])


def assert_accessible(page):
    violations = Axe().run(page).response["violations"]
    assert not violations, [(each["id"], each["nodes"][0]["html"]) for each in violations]
    assert not (small := page.evaluate(SMALL_TARGETS)), small
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], width


def tap_places(page, *moves):
    """Makes moves such as (0, "+", 4), which tell two cards with the same number apart."""
    cards = page.locator("#board button.card")
    for left, sign, right in moves:
        cards.nth(left).click()
        button(page, SIGN_NAMES[sign]).click()
        cards.nth(right).click()
        expect(cards.nth(left)).to_be_disabled()


@contextmanager
def held_back(page, pattern):
    """The first request that matches is not answered until the block ends.

    The block must call what this yields once it has caused that request.
    """
    held = []

    def hold(route):
        held.append(route)
        page.evaluate("window.holding = true")

    page.evaluate("window.holding = false")
    page.route(pattern, hold, times=1)
    yield lambda: page.wait_for_function("() => window.holding")
    held[0].continue_()
    held[0].request.response().finished()
    # The page has drawn the reply by the time that a later request of its own is answered.
    page.evaluate("() => fetch('api/choices').then(reply => reply.json())")
