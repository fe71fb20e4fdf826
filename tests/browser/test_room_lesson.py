"""A class in a room: both its ends, the projector, the seats and the term."""

import json
import re
import shutil
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from krypto.core.messages import from_template
from tests.browser.driving import (
    PROJECTOR,
    assert_accessible,
    assert_fits,
    button,
    coach,
    dialog,
    downloaded,
    heading,
    play,
    store,
    table,
    type_answer,
    warning,
)
from tests.browser.hosting import (
    approve,
    code_of,
    controls_of,
    host_a_room,
    items,
    join,
    link_to,
    list_players,
    scores,
    screen,
    scripted,
    solution_on,
    switch,
    ways_on,
)
from tests.browser.teaching import go, grid, papers, unlock

pytestmark = pytest.mark.served

LOW = {"viewport": {"width": 1366, "height": 625}}
FIRST = [
    "Vermilion",
    "Ultramarine",
    "Lavender",
    "Burgundy",
    "Aquamarine",
    "Turquoise",
    "Tangerine",
    "Charcoal",
    "Champagne",
]
LAST = ["Lightgoldenrodred", "Emerald-Purple", "Indigo", "Raspberry", "Butterscotch"]
FULL_NAMES = [f"{first} {last}" for last, first in product(LAST, FIRST)]
WHOLLY_SEEN = """all => Promise.all(all.map(each => new Promise(tell => {
    new IntersectionObserver(([seen]) => tell(seen.intersectionRatio > 0.99)).observe(each);
}))).then(seen => seen.length > 0 && seen.every(Boolean))"""
FONT_SIZE = "part => parseFloat(getComputedStyle(part).fontSize)"


def own_score(page):
    return scores(page).and_(page.locator("[aria-current]"))


def add_to_the_term(controls):
    controls.get_by_role("link", name="Add to the term").click()
    unlock(controls)
    button(controls, "Add to Year 4").click()
    expect(heading(controls)).to_contain_text("Room ")


def store_a_class(page, *names):
    pupil = {"level": None, "stage": None, "large": False, "joined": "2020-01-01", "since": 0}
    pupils = [{**pupil, "number": 101 + at, "name": name} for at, name in enumerate(names)]
    kept = {"id": "four", "name": "Year 4", "pupils": pupils, "works": []}
    store(page, classes=["four"], class_four=kept)


def test_a_quick_solver_finds_other_ways_while_a_stuck_child_has_a_hint(visit):
    host, quick, stuck = host_a_room(visit, "Everyone", ["Quick", "Stuck"], hands=50)
    button(host, "Start").click()
    hand = 1
    while len(ways := ways_on(quick, hand)) < 3:
        button(host, "End hand").click(), button(host, "Next hand").click()
        hand += 1
    expect(scores(host)).to_have_count(0)
    play(quick, *ways[0].steps(), press="tap")
    expect(coach(quick)).to_have_text("You solved it! Can you find another way?")
    for way, words in (ways[0], "really the same"), (ways[1], "A new way!"):
        type_answer(quick, str(way))
        expect(coach(quick)).to_contain_text(words)
        expect(quick.get_by_label("Your whole answer")).to_have_value("")
    expect(items(quick, "Your ways")).to_have_count(2)
    for page in host, stuck:
        expect(screen(page)).to_contain_text(f"We have found 2 of {len(ways)} ways.")
    expect(scores(host)).to_have_text([re.compile(" 4$")])
    expect(scores(host).get_by_role("img", name="Solved it")).to_be_visible()
    expect(items(host, "Ways")).to_have_count(0)
    expect(button(stuck, "Hint")).to_be_hidden()
    switch(host, "Allow hints")
    with stuck.expect_response("**/commands") as asked:
        button(stuck, "Hint").tap()
    hints = json.loads(asked.value.text(), object_hook=from_template)["hints"]
    expect(coach(stuck)).to_have_text(hints[0])
    for page in stuck, quick, host:
        assert_accessible(page)
        assert_fits(page)


@pytest.mark.parametrize(("wall", "least"), [(PROJECTOR, 20), (LOW, 14)], ids=["large", "low"])
def test_a_large_class_with_private_hands_fits_the_wall_and_no_hand_has_a_name(visit, wall, least):
    (host,) = host_a_room(visit, "Everyone", [], ticks=["A different hand"], wall=wall)
    pupils = scripted(host, *FULL_NAMES)
    controls = approve(host, 45)
    expect(items(host, "Players")).to_have_text(FULL_NAMES)
    assert items(host, "Players").evaluate_all(WHOLLY_SEEN)
    assert items(host, "Players").first.evaluate(FONT_SIZE) >= least
    controls.get_by_label("Level of player 1", exact=True).select_option("1")
    controls.get_by_label("Teams").select_option("4")
    expect(items(host, "Players").last).to_contain_text("Gold team")
    expect(host.get_by_text(code_of(host))).to_be_in_viewport(ratio=1)
    button(host, "Start").click()
    expect(table(host)).to_be_visible()
    for pupil in pupils[:30]:
        pupil.solve()
    button(host, "End hand").click()
    expect(screen(host)).to_contain_text("30 of 45 solved it.")
    expect(items(host, "Ways")).to_have_text([re.compile(r"^[^A-Za-z]+$")] * 6)
    expect(scores(host)).to_have_text([re.compile(" 3$")] * 5)
    expect(items(host, "Teams")).to_have_count(4)
    expect(host.get_by_text("And 25 more on 3.")).to_be_in_viewport(ratio=0.99)
    expect(host.get_by_text(code_of(host))).to_be_in_viewport(ratio=1)
    expect(screen(host)).not_to_contain_text("Level")
    assert screen(host).get_by_role("listitem").evaluate_all(WHOLLY_SEEN)
    for way in items(host, "Ways").all():
        assert way.bounding_box()["height"] < 2 * way.evaluate(FONT_SIZE)  # one line
    assert_fits(host)
    first = items(host, "Ways").first.text_content()
    button(host, "More ways").click()
    expect(items(host, "Ways").first).not_to_have_text(first)


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1366, 625)])
def test_the_podium_and_the_last_hands_ways_fit_the_wall(visit, width, height):
    wall = {"viewport": {"width": width, "height": height}}
    (host,) = host_a_room(visit, "Everyone", [], hands=1, wall=wall)
    pupils = scripted(host, *FULL_NAMES[:9])
    approve(host, 9)
    button(host, "Start").click()
    expect(table(host)).to_be_visible()
    for pupil in pupils[:8]:
        pupil.solve()
    button(host, "End hand").click()
    expect(items(host, "The podium")).to_contain_text(["others"])
    assert screen(host).get_by_role("listitem").evaluate_all(WHOLLY_SEEN)
    assert_fits(host)


def test_no_name_reaches_the_wall_unless_the_teacher_saw_it(visit):
    (host,) = host_a_room(visit, "Race", [])
    scripted(host, "Red", "Rude one", "Rude two", "Rude three", "Green " + "W" * 54)
    controls = controls_of(host)
    assert "Rude" not in controls.content()
    list_players(controls, 5)
    assert_accessible(controls)
    assert controls.get_by_role("textbox").evaluate_all(
        "all => all.every(box => box.scrollHeight <= box.clientHeight)"
    )
    short, long = (controls.get_by_label(f"Name of player {seat}") for seat in (1, 5))
    asked = long.input_value()
    long.fill("Green")
    assert long.bounding_box()["height"] == short.bounding_box()["height"]
    long.fill(asked)
    controls.get_by_label("Refuse what player 4 typed").click()
    expect(screen(host)).to_contain_text("4 names to approve")
    controls.get_by_label("Name of player 2").fill("")
    controls.get_by_label("Name of player 3").fill("red")
    controls.get_by_label("Teams").select_option("2")
    expect(controls.get_by_label("Team of player 2")).to_be_visible()
    scripted(host, "Rude and late")
    expect(button(controls, "List 1 more")).to_be_visible()
    button(controls, "Approve these names").click()
    expect(screen(controls).get_by_role("alert")).to_contain_text("already")
    controls.get_by_label("Name of player 3").fill("Blue")
    button(controls, "Approve these names").click()
    expect(screen(host)).to_contain_text("1 name to approve")
    expect(items(host, "Players").get_by_text("Blue", exact=True)).to_be_visible()
    assert "Rude" not in host.content()
    controls.get_by_label("Name of player 3").fill("Violet")
    controls.keyboard.press("Tab")
    expect(items(host, "Players").get_by_text("Violet", exact=True)).to_be_visible()


def test_adding_to_the_term_shows_an_unapproved_name_only_in_the_hosts_own_window(visit):
    (host,) = host_a_room(visit, "Race", [], hands=1)
    store_a_class(host, "Red", "Blue")
    (rude,) = scripted(host, "Rude")
    controls = controls_of(host)
    button(host, "Start").click()
    expect(table(host)).to_be_visible()
    rude.solve()
    add_to_the_term(controls)
    controls.get_by_label("Pupil for Rude").select_option(label="Blue")
    expect(papers(controls)).to_have_text(["Blue 1 of 1"])
    expect(items(host, "The podium")).to_have_count(1)
    assert "Rude" not in host.content()
    expect(host.get_by_text("Add to the term")).to_have_count(0)


def test_a_removed_pupil_is_put_back_and_then_moves_to_another_device(visit):
    host, red = host_a_room(visit, "Race", ["Red"])
    controls = approve(host, 1)
    button(host, "Start").click()
    type_answer(red, str(solution_on(red, 1)))
    expect(scores(host)).to_have_text(["Red 1"])
    tablet = join(visit(link_to(host)), "")
    button(controls, "List 1 more").click()
    controls.get_by_label("Remove player 1").click()
    expect(warning(red)).to_contain_text("not in this room")
    controls.get_by_label("Put back player 1").click()
    expect(own_score(red)).to_have_text("Red 1")
    controls.get_by_text("Give a pupil their seat back").click()
    controls.get_by_label("The newcomer").select_option("2")
    controls.get_by_label("Who they really are").select_option("1")
    button(controls, "Give the seat").click()
    expect(own_score(tablet)).to_have_text("Red 1")
    expect(own_score(tablet).get_by_role("img", name="Solved it")).to_be_visible()


def test_unwanted_seats_are_cleared_and_put_back_and_a_robot_joins(visit):
    (host,) = host_a_room(visit, "Race", [])
    scripted(host, "Red", "Blue", "Green")
    controls = approve(host, 3)
    controls.get_by_text("Clear unwanted seats").click()
    controls.get_by_label("The first unwanted player").select_option(label="Blue")
    button(controls, "Remove them, and all who came later").click()
    expect(items(host, "Players")).to_have_text(["Red"])
    button(controls, "Put back all 2").click()
    expect(items(host, "Players")).to_have_count(3)
    controls.get_by_label("A robot to add").select_option("sharp")
    button(controls, "Add this robot").click()
    expect(items(host, "Players").last).to_contain_text("Sharp")


def test_a_second_pupil_at_one_browser_is_asked_and_both_keep_their_seats(visit):
    host, shared = host_a_room(visit, "Race", ["Red"])
    as_red = f"I am {items(host, 'Players').inner_text()}"
    typed = re.compile(r"\b(Red|Blue)\b")
    shared.open("/join")
    shared.get_by_label("Room code").fill(" . ")
    join(shared, "Blue")
    expect(warning(shared)).to_contain_text("Type the letters")
    shared.get_by_label("Room code").fill(code_of(host).lower())
    join(shared, "Blue")
    expect(button(shared, as_red)).to_be_visible()
    expect(heading(shared)).to_have_text("Join a room")
    expect(screen(shared)).not_to_contain_text(typed)
    button(shared, "Someone else").click()
    expect(screen(shared)).to_contain_text("“Blue”")
    shared.reload()
    expect(screen(shared)).to_contain_text("“Blue”")
    expect(button(shared, "Someone else")).to_be_hidden()
    shared.goto("about:blank"), shared.open(link_to(host))
    for _ in range(2):  # a reload is no answer to the question
        expect(button(shared, as_red)).to_be_visible()
        expect(screen(shared)).not_to_contain_text(typed)
        shared.reload()
    button(shared, as_red).click()
    expect(screen(shared)).to_contain_text("“Red”")
    expect(items(host, "Players")).to_have_count(2)


def test_seats_come_back_with_the_room_after_a_start_on_another_folder(visit, server, tmp_path):
    host, red = host_a_room(visit, "Race", ["Red"])
    data = Path(server.data.name)
    server.kill(), data.rename(tmp_path / "real"), server.start()
    for page in host, red:
        expect(warning(page)).to_contain_text("no room with that code")
    server.kill(), shutil.rmtree(data), (tmp_path / "real").rename(data), server.start()
    button(host, "Start").click()
    solution_on(red, 1)


def test_teams_win_and_the_results_go_into_a_class_once(visit):
    (host,) = host_a_room(visit, "Everyone", [], hands=1)
    store_a_class(host, "Red Ochre", "Red Madder", "Blue Sky")
    red, blue, _ = scripted(host, "red m", "Blue", "Green")
    controls = controls_of(host)
    controls.get_by_label("Teams").select_option("2")
    expect(items(host, "Players")).to_contain_text(["Red team", "Red team", "Blue team"])
    button(host, "Start").click()
    expect(table(host)).to_be_visible()
    blue.solve(), red.send("answer", answer="99 + 98")
    button(host, "End hand").click()
    expect(screen(host)).to_contain_text("Blue team wins!")
    add_to_the_term(controls)
    button(controls, "Accept every suggestion").click()
    expect(papers(controls)).to_have_text(["Red Madder 0 of 1", "Blue Sky 1 of 1", "Green 0 of 1"])
    assert_accessible(controls)
    controls.get_by_role("link", name="Back to the room").click()
    add_to_the_term(controls)
    go(controls, "See who needs help")
    expect(grid(controls)).to_have_text(["Red OchreNone", "Red Madder0 of 1", "Blue Sky1 of 1"])


def test_the_podium_gives_the_places_that_the_standings_do(visit):
    (host,) = host_a_room(visit, "Race", [], hands=5)
    red, blue, green = scripted(host, "Red", "Blue", "Green")
    for hand, winner in enumerate([red, blue, red, blue, green], 1):
        button(host, "Next hand" if hand > 1 else "Start").click()
        expect(heading(host)).to_have_text(f"Hand {hand} of 5")
        winner.solve()
    expect(items(host, "The podium")).to_contain_text(["1st", "3rd"])
    rows = downloaded(controls_of(host), "Standings (CSV)").read().decode().splitlines()
    assert [row[0] for row in rows[1:]] == ["1", "1", "3"]


def test_a_pupil_who_joins_at_the_podium_plays_the_next_game(visit):
    host, _ = host_a_room(visit, "Race", ["Red"], hands=1)
    button(host, "Start").click()
    button(host, "End hand").click()
    host.get_by_role("button", name="How to join").click()
    expect(dialog(host).get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(host)
    button(host, "Close").click()
    late = join(visit(link_to(host)), "Blue")
    expect(coach(late)).to_have_text("You have a seat for the next game.")
    button(host, "Play again").click()
    button(host, "Start").click()
    type_answer(late, str(solution_on(late, 1)))
    expect(items(host, "The podium")).to_have_count(1)
