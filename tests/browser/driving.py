"""Screens to test on, and the things that a player does."""

import io
import json
import re
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from krypto import Puzzle, solve
from krypto.game.stages import STAGES

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}

GUIDE = Puzzle((5, 9, 11, 2, 24), 21)
SIGN_NAMES = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}

# Axe's whole report, with all that passed, takes longer to hand over than to make.
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .map(({ id, nodes }) => [id, nodes[0].html])"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select, summary, nav a")]
    .map(control => ["checkbox", "radio"].includes(control.type) ? control.labels[0] : control)
    .filter(control => control.checkVisibility())
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML)"""
CUT_OFF = """() => [...document.querySelectorAll("main :is(button, a, textarea, [role=status])")]
    .filter(part => part.checkVisibility() && !part.closest("[role=dialog], [aria-label=Ways]"))
    .filter(part => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    })
    .map(part => part.outerHTML)"""


def button(page, name):
    return page.get_by_role("button", name=str(name), exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def heading(page):
    return page.get_by_role("heading", level=1)


def dialog(page):
    return page.get_by_role("dialog")


def warning(page):
    """The notices at the top of any screen."""
    return page.get_by_role("alert").first


def table(page):
    """The target and the cards."""
    return page.get_by_role("group", name="Cards", exact=True)


def cards(page, **state):
    return table(page).get_by_role("button", **state)


def card(page, number, **state):
    """The first card or made number that shows this."""
    return cards(
        page, name=re.compile(f"^{re.escape(str(number))}(,|$)".replace("/", r"\/")), **state
    ).first


def numbers(page):
    """What the cards on the table show."""
    expect(cards(page).first).to_be_visible()
    names = cards(page).evaluate_all("all => all.map(card => card.ariaLabel)")
    return [name.partition(",")[0] for name in names]


def steps(page):
    return page.get_by_role("list", name="Your steps").get_by_role("listitem")


def coach(page):
    return page.get_by_role("main").get_by_role("status").and_(page.locator("p")).last


def pad(page):
    return page.get_by_role("group", name="Number pad")


def win(page):
    return page.get_by_role("region", name="Krypto!")


def lit(page):
    """The cards that the latest hint means."""
    return cards(page).and_(page.locator("[aria-description]"))


def stars_won(page):
    return win(page).get_by_role("listitem").filter(has_text="star won")


def picture(page, name):
    """A count of stars, a meter or a score."""
    return page.get_by_role("img", name=name, exact=True)


def switch(page, name, on):
    """Sets one of the switches under the board's More."""
    button(page, "More").click()
    dialog(page).get_by_label(name).set_checked(on)
    page.keyboard.press("Escape")


def show_solution(page):
    under_more(page, "Show a solution")
    button(page, "Show me").click()
    expect(dialog(page)).to_have_accessible_name("One way")


def under_more(page, name):
    """Presses one of the buttons under the board's More."""
    button(page, "More").click()
    button(dialog(page), name).click()


def tap_step(page, step, press="click"):
    left, sign, right = (word.strip("()") for word in step.split()[:3])
    getattr(card(page, left), press)()
    getattr(button(page, SIGN_NAMES[sign]), press)()
    expect(button(page, SIGN_NAMES[sign])).to_have_attribute("aria-pressed", "true")
    getattr(card(page, right, pressed=False), press)()


def play(page, *steps, press="click"):
    """Takes steps such as "5 + 2" on the board."""
    for step in steps:
        tap_step(page, step, press)
        expect(cards(page, pressed=True)).to_have_count(0)


def type_answer(page, answer):
    expect(button(page, "Type").or_(button(page, "Tap"))).to_be_enabled()
    if button(page, "Type").count():
        button(page, "Type").click()
    page.get_by_label("Your whole answer").fill(answer)
    button(page, "Check").click()


def work_out(page, *steps):
    """Takes steps such as "5 + 2 = 7" where the child does the sums, by tapping the pad."""
    for step in steps:
        tap_step(page, step)
        give_result(page, step.split()[-1])
        expect(pad(page)).to_be_hidden()


def give_result(page, result):
    for digit in str(result):
        button(pad(page), digit).click()
    button(page, "OK").click()


def win_by_typing(page):
    """Wins the hand on show unaided, and gives it."""
    puzzle = linked_puzzle(page)
    type_answer(page, str(solve(puzzle.cards, puzzle.target, rules=puzzle.rules)))
    expect(win(page)).to_be_visible()
    return puzzle


def deal_by(page, name, press=lambda page, name: button(page, name).click()):
    """Presses a button that brings another hand, and gives that hand."""
    before = page.url
    press(page, name)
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
    """Puts items of format 1 in the browser's storage. A `_` in a name stands for a dot."""
    stored = {
        f"krypto.{name.replace('_', '.')}": json.dumps({"version": 1, "value": value})
        for name, value in items.items()
    }
    store_as_they_are(page, stored)


def store_as_they_are(page, items):
    page.evaluate("items => Object.assign(localStorage, items)", items)


def open_afresh(page, path):
    """Opens a screen as a newcomer does, and waits until it has loaded all that it shows."""
    page.open(None)
    page.evaluate("localStorage.clear()")
    page.open(path)
    page.wait_for_load_state("networkidle")


def linked_puzzle(page):
    page.wait_for_url("**hand=*")
    return Puzzle.from_id(page.url.rpartition("hand=")[2])


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    assert not (violations := page.evaluate(VIOLATIONS)), (page.url, violations)
    assert not (small := page.evaluate(SMALL_TARGETS)), (page.url, small)
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], (page.url, width)


def record(page):
    """What is stored of whoever played last."""
    last = page.evaluate("JSON.parse(localStorage['krypto.last.player']).value")
    return page.evaluate("id => JSON.parse(localStorage[`krypto.player.${id}`]).value", last)


def assert_fits(page):
    """Every control of the table, and all that the coach says, is on the screen."""
    assert not (cut_off := page.evaluate(CUT_OFF)), cut_off
    height = page.evaluate("document.documentElement.scrollHeight")
    assert height <= page.viewport_size["height"], height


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


def example_of(stage):
    """The address at which a stage's example is played, and not watched."""
    return f"/learn?lesson={stage}&hand={STAGES[stage].example.id}"
