import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    LAPTOP,
    assert_accessible,
    assert_fits,
    button,
    cards,
    coach,
    dialog,
    downloaded,
    heading,
    held_back,
    play,
    store,
    store_as_they_are,
    table,
    type_answer,
    under_more,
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
    scores,
    screen,
    solution_on,
    switch,
    target_on,
)

pytestmark = pytest.mark.served

NO_STORAGE = 'Object.defineProperty(window, "localStorage", {get() { throw new Error("no") }})'
IS_ON_ONE_LINE = """cards => cards.every(card => {
    const text = document.createRange();
    text.selectNodeContents(card.lastElementChild);
    const lines = text.getClientRects();
    return lines.length === 1 && lines[0].width <= card.getBoundingClientRect().width;
})"""


def old_rooms(host):
    return host.get_by_role("button", name="Back to")


def assert_solved(page, score):
    expect(scores(page)).to_have_text([re.compile(f" {score}$")])
    expect(scores(page).get_by_role("img", name="Solved it")).to_be_visible()


@pytest.mark.parametrize(("mode", "score"), [("Race", "2"), ("Tournament", "3")])
def test_a_whole_game(visit, mode, score):
    host, red, blue = host_a_room(visit, mode, ["<i>Red</i>", "Blue"])
    expect(screen(host)).not_to_contain_text("<i>")
    controls = approve(host, 2)
    for hand, start in (1, "Start"), (2, "Next hand"):
        button(host, start).click()
        answer = solution_on(red, hand)
        if mode == "Tournament":
            button(red, "Krypto!").tap()
            expect(screen(blue)).to_contain_text("<i>Red</i> called Krypto!")
        play(red, *answer.steps(), press="tap")
        expect(items(host, "Ways")).to_contain_text(["<i>Red</i>"])
    for page in host, red, blue:
        expect(heading(page)).to_have_text("Game over")
        expect(items(page, "The podium")).to_have_text([f"<i>Red</i> 1st {score} points"])
    expect(scores(blue)).to_have_text([f"<i>Red</i> {score}", "Blue 0"])
    for page in red, host, controls:
        assert_accessible(page)
    assert f'1,"<i>Red</i>",{score},2' in downloaded(controls, "Standings (CSV)").read().decode()

    button(host, "Play again").click()
    expect(controls.get_by_role("heading", name="Waiting to start")).to_be_visible()
    assert downloaded(controls, "Log (CSV)").read().decode().count("<i>Red</i>") == 2
    expect(controls.get_by_role("link", name="Add to the term")).to_be_visible()
    button(controls, "Start").click()
    solution_on(blue, 1)
    button(red, "0 points").tap()
    expect(scores(red)).to_have_text(["<i>Red</i> 0"])

    button(controls, "Delete room").click()
    button(controls, "Delete it").click()
    expect(warning(red)).to_contain_text("room")
    expect(button(controls, "Make the room")).to_be_visible()
    expect(old_rooms(controls)).to_have_count(0)
    button(host, f"Forget {code_of(host)}").click()
    expect(warning(host)).to_be_empty()


def test_a_hand_is_hosted_and_played_by_keyboard(visit):
    host = visit("/host")
    host.get_by_role("radio", name="Everyone").press("ArrowRight")
    host.keyboard.press("Enter")
    expect(heading(host)).to_have_text("Waiting to start")
    red = visit(link_to(host))
    expect(red.get_by_label("Your name")).to_be_focused()
    assert_accessible(red)
    red.keyboard.type("Red\n")
    expect(items(host, "Players")).to_have_count(1)
    button(host, "Start").press("Enter")
    answer = solution_on(red, 1)
    button(red, "Type").press("Enter")
    expect(red.get_by_label("Your whole answer")).to_be_focused()
    red.keyboard.type(f"{answer}\n")
    expect(screen(host)).to_contain_text("won the hand")
    assert_accessible(red)


def test_a_dropped_network_a_reload_and_a_crash_lose_nothing(visit, server):
    host, red = host_a_room(visit, "Race", ["Red"])
    assert_accessible(host)
    button(host, "Start").click()
    answer = solution_on(red, 1)
    assert_accessible(host)
    red.route("**/commands", lambda route: route.abort())
    type_answer(red, str(answer))
    expect(warning(red)).to_contain_text("has not been handed in yet")
    red.goto("about:blank")
    red.unroute("**/commands")
    server.kill()
    server.start()
    red.go_back()
    host.reload()
    for page in red, host:
        assert_solved(page, 1)


def test_double_clicks_make_one_room_one_seat_and_one_hand(visit):
    def press_twice(page, name):
        button(page, name).evaluate("button => { button.click(); button.click() }")

    host = visit("/host")
    press_twice(host, "Make the room")
    expect(heading(host)).to_have_text("Waiting to start")
    red = visit(link_to(host))
    press_twice(red, "Join")
    expect(items(host, "Players")).to_have_count(1)
    button(host, "Start").click()
    expect(button(host, "End hand")).to_be_enabled()
    button(host, "End hand").dispatch_event("click", {"detail": 2})  # the same double click
    type_answer(red, str(solution_on(red, 1)))
    expect(screen(host)).to_contain_text("1 of 1 solved it")
    host.open("/host")
    expect(old_rooms(host)).to_have_count(1)


def test_a_reload_keeps_the_seat_and_the_controls_open_where_storage_is_blocked(visit):
    host = visit("/host", before=NO_STORAGE)
    button(host, "Make the room").click()
    expect(heading(host)).to_have_text("Waiting to start")
    red = join(visit(link_to(host), before=NO_STORAGE), "Red")
    expect(screen(red)).to_contain_text("“Red”")
    red.reload()
    expect(screen(red)).to_contain_text("“Red”")
    approve(host, 1)
    expect(screen(red)).to_contain_text("You are Red.")


def test_the_clock_and_the_cards_stay_above_a_phones_keyboard(visit):
    host, red = host_a_room(visit, "Everyone", ["Red"])
    button(host, "Start").click()
    button(red, "Type").tap()
    red.set_viewport_size({"width": 320, "height": 260})
    box = red.get_by_label("Your whole answer")
    for part in red.get_by_role("timer"), target_on(red), *cards(red).all(), box:
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_pupils_table_fits_either_way_up_and_large_text_breaks_no_number(visit):
    host, red = host_a_room(visit, "Everyone", ["Red"], ticks=["Allow hints"])
    button(host, "Start").click()
    solution_on(red, 1)
    for text in "100%", "200%":
        red.evaluate("size => document.documentElement.style.fontSize = size", text)
        for width, height in (320, 568), (568, 320):
            red.set_viewport_size({"width": width, "height": height})
            for part in cards(red).all():
                expect(part).to_be_in_viewport(ratio=0.99)
            assert_fits(red)
            assert cards(red).evaluate_all(IS_ON_ONE_LINE)


def test_anothers_score_does_not_move_the_focus(visit):
    host, red, blue = host_a_room(visit, "Everyone", ["Red", "Blue"])
    button(host, "Start").click()
    expect(cards(red).first).to_be_focused()
    red.evaluate("document.activeElement.blur()")  # as on Safari, where a tap focuses nothing
    type_answer(blue, str(solution_on(blue, 1)))
    expect(screen(red)).to_contain_text("1 of 2 solved it")
    expect(red.locator(":focus")).to_have_count(0)
    blue.reload()
    expect(items(blue, "Your ways")).to_have_count(1)


def test_a_refusal_goes_once_the_room_has_changed(visit):
    (host,) = host_a_room(visit, "Race", [])
    button(host, "Start").click()
    expect(warning(host)).to_contain_text("Nobody has joined")
    button(visit(link_to(host)), "Join").click()
    expect(host.get_by_role("heading", name="1 player")).to_be_visible()
    expect(warning(host)).to_be_empty()


def test_no_stale_line_outlasts_a_hand(visit):
    host, red, blue = host_a_room(visit, "Tournament", ["Red", "Blue"], hands=1)
    button(host, "Start").click()
    answer = solution_on(red, 1)
    with held_back(blue, "**/commands") as sent:
        button(blue, "Krypto!").tap()
        sent()
        button(red, "Krypto!").tap()
        expect(screen(blue)).to_contain_text("called Krypto!")
    expect(warning(blue)).to_contain_text("called Krypto first")
    expect(coach(red)).to_contain_text("Tap a card")
    button(host, "End hand").click()
    for pupil in red, blue:
        expect(heading(pupil)).to_have_text("Game over")
        expect(warning(pupil)).to_be_empty()
        expect(table(pupil)).to_be_hidden()
    host.reload()
    expect(target_on(host)).to_have_text(f"Make {answer.value}")
    expect(target_on(host)).to_be_visible()


def test_an_answer_made_offline_is_handed_in_once_and_its_fate_is_told(visit):
    host, red = host_a_room(visit, "Race", ["Red"])
    button(host, "Start").click()
    solution_on(red, 1)
    red.context.set_offline(True)
    type_answer(red, "99 + 98")
    for _ in range(3):
        button(red, "Check").click()
    red.context.set_offline(False)
    expect(coach(red)).to_contain_text("99")
    red.route("**/commands", lambda route: route.abort())
    type_answer(red, "97 + 96")
    button(host, "End hand").click()
    button(host, "Next hand").click()
    solution_on(red, 2)
    red.unroute("**/commands")
    expect(screen(red).get_by_role("alert")).to_have_text(
        "Your last answer did not count. That hand is over."
    )
    log = downloaded(controls_of(host), "Log (CSV)").read().decode()
    assert (log.count('"99 + 98"'), log.count('"97 + 96"')) == (1, 1)


@pytest.mark.parametrize("mishap", ["a lost network", "a pause"])
def test_a_last_tap_is_not_lost(visit, mishap):
    host, red = host_a_room(visit, "Race", ["Red"])
    button(host, "Start").click()
    *steps, last = solution_on(red, 1).steps()
    play(red, *steps)
    if mishap == "a pause":
        with held_back(red, "**/commands") as sent:
            play(red, last)
            sent()
            button(host, "Pause").click()
            expect(heading(red)).to_have_text("Paused")
        button(host, "Resume").click()
    else:
        red.route("**/board", lambda route: route.abort(), times=1)
        play(red, last)
    assert_solved(host, 1)


def test_a_press_meant_to_end_a_hand_that_was_just_won_deals_no_other(visit):
    host, red = host_a_room(visit, "Race", ["Red"])
    button(host, "Start").click()
    answer = solution_on(red, 1)
    expect(button(host, "End hand")).to_be_enabled()
    place = button(host, "End hand").bounding_box()
    type_answer(red, str(answer))
    expect(screen(host)).to_contain_text("won the hand")
    assert button(host, "End hand").bounding_box()["x"] == place["x"]
    expect(button(host, "End hand")).to_be_disabled()


def test_a_tournament_tells_the_truth_and_a_space_makes_no_call(visit):
    low = {"viewport": {"width": 1366, "height": 625}}
    host, red, blue = host_a_room(visit, "Tournament", ["Red", "Blue"], device=low)
    for start, pupil, news in (
        ("Start", red, "sits out the rest of hand 1"),
        ("Next hand", blue, "all play again"),
    ):
        button(host, start).click()
        expect(button(pupil, "Krypto!")).to_be_in_viewport(ratio=1)
        expect(target_on(pupil)).to_be_in_viewport(ratio=0.99)
        expect(pupil.locator("main:focus-within")).to_have_count(1)
        expect(pupil.locator("button:focus")).to_have_count(0)
        pupil.keyboard.press("Space")
        button(pupil, "Krypto!").click()
        type_answer(pupil, "99 + 98")
        expect(screen(host)).to_contain_text(news)
        expect(coach(pupil)).to_contain_text("99")


def test_a_typist_who_sits_out_gets_no_keyboard_over_the_cards(visit):
    host, red, _ = host_a_room(visit, "Tournament", ["Red", "Blue"])
    button(host, "Start").click()
    button(red, "Krypto!").click()
    type_answer(red, "99 + 98")
    expect(screen(host)).to_contain_text("sits out")
    button(host, "Next hand").click()
    expect(coach(red)).to_have_text("You sit out the rest of this hand.")
    expect(red.get_by_label("Your whole answer")).not_to_be_focused()


def test_a_pupils_page_leads_to_no_other_part_of_the_site(visit):
    host, red = host_a_room(visit, "Race", ["Red"], device=LAPTOP)
    expect(screen(red)).to_contain_text("You are")
    expect(red.get_by_role("link")).to_have_count(0)
    button(host, "Start").click()
    button(red, "More").click()
    expect(red.get_by_role("link")).to_have_count(0)
    button(dialog(red), "Another room").click()
    expect(red.get_by_label("Room code")).to_be_empty()


def test_eight_tabs_of_one_browser_leave_a_connection_for_commands(visit):
    (host,) = host_a_room(visit, "Race", [])
    tabs, waiting = [host.context.new_page() for _ in range(7)], set()
    host.context.on("request", lambda request: "after=" in request.url and waiting.add(request))
    for ending in "requestfinished", "requestfailed":
        host.context.on(ending, lambda request: waiting.discard(request))
    for tab in tabs:
        tab.goto(host.url)
        expect(heading(tab)).to_have_text("Waiting to start")
    assert len(waiting) < 5
    switch(host, "Lock the room")
    for tab in tabs:
        expect(screen(tab)).to_contain_text("The room is locked")


def test_a_second_room_shows_the_rules_that_the_first_left(visit):
    host = visit("/host")
    button(host, "Rules and level").click()
    host.get_by_label("Make 24 from four cards").check()
    dialog(host).get_by_role("combobox", name="Level").select_option("2")
    button(host, "Use these").click()
    button(host, "Make the room").click()
    under_more(host, "Another room")
    host.reload()
    expect(items(host, "Rules")).to_contain_text(["Make 24 from four cards", "Level 2"])
    assert_accessible(host)
    rules = {"operations": "+-", "fractions": False, "negatives": True, "deck": "1-6"}
    store(host, rules_host={"rules": rules | {"hand_size": 3, "target": 7}})
    host.reload()
    expect(items(host, "Rules")).to_have_text(
        ["3 cards", "Numbers 1-6", "+ −", "Negatives", "Make 7", "Any level"]
    )


def test_the_first_releases_room_is_offered_and_no_command_outlasts_its_ticket(visit):
    stored = (Path(__file__).parents[1] / "releases/1.0/browser.json").read_text("utf-8")
    host = visit()
    store_as_they_are(host, json.loads(stored))
    store(host, unsent_host_RHWC9V={"id": "1", "type": "lock"})
    store(host, unsent_host_GONE={"id": "2", "type": "lock"})
    host.open("/host")
    expect(old_rooms(host)).to_have_text(["Back to RHWC9V"])
    button(host, "Make the room").click()
    expect(heading(host)).to_have_text("Waiting to start")
    names = host.evaluate("Object.keys(localStorage)")
    assert [name for name in names if "unsent" in name] == ["krypto.unsent.host.RHWC9V"]
