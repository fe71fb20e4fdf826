"""What a teacher and their pupils do in a room."""

import httpx
from playwright.sync_api import expect

from krypto import solutions
from tests.browser.driving import PHONE, PROJECTOR, button
from tests.room_client import Seat


def host_a_room(visit, mode, names, hands=2, ticks=(), device=PHONE):
    host = visit("/host", PROJECTOR, failed_requests=True)
    for label in f"{mode}.", *ticks:
        host.get_by_label(label).check()
    host.get_by_label("Hands", exact=True).fill(str(hands))
    button(host, "Make the room").click()
    expect(host.locator("#headline")).to_have_text("Waiting to start")
    pupils = [join(visit(link_to(host), device, failed_requests=True), name) for name in names]
    expect(host.locator("#names li")).to_have_count(len(names))
    return host, *pupils


def link_to(host):
    return f"/join?room={host.inner_text('#code')}"


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    return page


def scripted(host, *names):
    """Players who need no browser."""
    http = httpx.Client(base_url=host.url.partition("/host")[0], trust_env=False, timeout=120)
    url = f"/api/rooms/{host.inner_text('#code')}/players"
    seats = [Seat(http, http.post(url, json={"name": name}).json()) for name in names]
    expect(host.locator("#manage")).to_contain_text("to approve")
    return seats


def list_players(host, count):
    expect(host.locator("#headcount")).to_contain_text(f"{count} player")
    host.locator("#manage").click()
    host.get_by_text("Show typed names").click()
    expect(host.locator("#roster li")).to_have_count(count)


def approve(host, count):
    list_players(host, count)
    button(host, "Approve these names").click()
    expect(host.locator("#manage")).to_have_text("Players")
    button(host, "Done").click()


def ways_on(page, hand):
    expect(page.locator("#headline")).to_contain_text(f"Hand {hand} of")
    expect(page.locator("#steps li")).to_have_count(0)
    expect(page.locator("button.card:not(.used)")).to_have_count(5)
    cards = map(int, page.locator("button.card").all_inner_texts())
    return solutions(cards, int(page.inner_text(".goal .card")))


def solution_on(page, hand):
    return ways_on(page, hand)[0]
