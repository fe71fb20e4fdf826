"""What a teacher does on the Teacher page."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import button, choose_file, heading, link

PIN = "2468"
RELEASES = Path(__file__).parents[1] / "releases"
OLD_BACKUP = (RELEASES / "1.1" / "classes.json").read_bytes()
OLD_HOMEWORK = json.loads((RELEASES / "1.1" / "homework.json").read_bytes())
SITE = "https://school.example/krypto/"
PROMISING = "navigator.storage.persist = navigator.storage.persisted = async () => true"


def panel(page, name):
    return page.get_by_role("region", name=name, exact=True)


def news(page):
    """What the last change did."""
    return page.get_by_role("main").get_by_role("status").first


def papers(page):
    """Each paper's name and score."""
    return panel(page, "Papers").locator("summary")


def open_paper(page, name):
    papers(page).filter(has_text=name).click()


def grid(page):
    return page.get_by_role("table").locator("tbody").get_by_role("row")


def give_pin(page):
    """Gives the PIN, or chooses it."""
    page.get_by_label("PIN").fill(PIN)
    if (again := page.get_by_label("The same again")).count():
        again.fill(PIN)
    page.keyboard.press("Enter")


def unlock(page):
    give_pin(page)
    expect(button(page, "Lock")).to_be_visible()


def reload(page):
    page.reload()
    unlock(page)


def go(page, job):
    """Opens one of the jobs that the teacher's home offers."""
    link(page, "Teacher").click()
    expect(heading(page)).to_have_text("What would you like to do?")
    page.get_by_role("main").get_by_role("link", name=job).first.click()
    expect(heading(page)).not_to_have_text("What would you like to do?")


def add_pupils(page, *names):
    page.get_by_label("A name on each line").fill("\n".join(names))
    button(page, "Add these pupils").click()


def add_class(page, title, *names):
    page.get_by_label("Class", exact=True).select_option("A new class…")
    expect(heading(page)).to_have_text("Make a class")
    page.get_by_label("Name of the class").fill(title)
    add_pupils(page, *names)
    expect(heading(page)).to_have_text("Pupils")
    expect(page.get_by_label("Class", exact=True).locator(":checked")).to_have_text(title)


def with_a_class(visit, *names, **options):
    page = visit("/teacher?job=class", **options)
    add_pupils(page, *names)
    unlock(page)
    return page


def load_backup(page, content):
    choose_file(page.get_by_role("main").locator("[type=file]"), content)


def with_a_backup(visit, content=OLD_BACKUP, **options):
    page = visit("/teacher", **options)
    load_backup(page, content)
    unlock(page)
    return page


def paste(page, text):
    go(page, "Mark what came in")
    page.get_by_label("Or paste codes").fill(text)
    button(page, "Mark").click()


def mark(page, text):
    paste(page, text)
    expect(papers(page).first).to_be_visible()


def posted_link(page):
    """The homework's link. The tests' own site is on this computer, so another must be named."""
    box, address = page.get_by_label("Post this one link"), page.get_by_label("The address of")
    expect(box.or_(address)).to_be_visible()
    if address.count():
        address.fill(SITE)
        button(page, "Use this address").click()
    return box.input_value()


def set_homework(page, title, hands=2):
    go(page, "Set homework")
    page.get_by_label("Title").fill(title)
    page.get_by_role("spinbutton", name="Hands").fill(str(hands))
    expect(page.get_by_label(f"Swap hand {hands + 1} ")).to_have_count(0)
    button(page, "Set this homework").click()
    expect(heading(page)).to_have_text(title)
    return posted_link(page)
