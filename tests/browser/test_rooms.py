import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    LAPTOP,
    assert_accessible,
    button,
    downloaded,
    held_back,
    play,
    type_answer,
)
from tests.browser.hosting import approve, host_a_room, join, link_to, solution_on

pytestmark = pytest.mark.served


@pytest.mark.parametrize(("mode", "score"), [("Race", "2"), ("Tournament", "3")])
def test_a_whole_game(visit, mode, score):
    host, red, blue = host_a_room(visit, mode, ["<i>Red</i>", "Blue"])
    expect(host.locator("#names")).not_to_contain_text("Red")
    approve(host, 2)
    for hand, start in (1, "Start"), (2, "Next hand"):
        button(host, start).click()
        answer = solution_on(red, hand)
        if mode == "Tournament":
            button(red, "Krypto!").tap()
            expect(blue.locator("#news")).to_have_text("<i>Red</i> called Krypto!")
        play(red, *answer.steps(), press="tap")
        expect(host.locator("#ways li")).to_contain_text(["<i>Red</i>"])
    for page in host, red, blue:
        expect(page.locator("#headline")).to_have_text("Game over")
        expect(page.locator("#podium li")).to_have_text([f"<i>Red</i>1st {score} points"])
    expect(blue.locator("#scores strong")).to_have_text([score, "0"])
    assert_accessible(red), assert_accessible(host)
    with host.expect_download() as saving:
        button(host, "Standings (CSV)").click()
    assert f'1,"<i>Red</i>",{score},2' in saving.value.path().read_text("utf-8-sig")
    button(host, "Play again").click()
    button(host, "Start").click()
    solution_on(blue, 1)
    expect(red.locator("#scores strong")).to_have_text(["0"])
    button(host, "Delete room").click()
    button(host, "Delete it").click()
    expect(red.locator("#error")).to_contain_text("room")
    expect(host.locator("#setup")).to_be_visible()
    expect(host.locator("#old-rooms")).to_be_empty()


def test_a_dropped_network_a_reload_and_a_crash_lose_nothing(visit, server):
    host, red = host_a_room(visit, "Race", ["Red"])
    assert_accessible(host)
    button(host, "Start").click()
    answer = solution_on(red, 1)
    assert_accessible(host)
    red.route("**/commands", lambda route: route.abort())
    type_answer(red, str(answer))
    expect(red.locator("#error")).to_contain_text("has not been handed in yet")
    red.goto("about:blank")
    red.unroute("**/commands")
    server.kill()
    server.start()
    red.go_back()
    host.reload()
    for page in red, host:
        expect(page.locator("#scores strong")).to_have_text(["✓ 1"])


def test_double_clicks_make_one_room_one_seat_and_one_hand(visit):
    def press_twice(page, name):
        button(page, name).evaluate("button => { button.click(); button.click() }")

    host = visit("/host")
    press_twice(host, "Make the room")
    expect(host.locator("#headline")).to_have_text("Waiting to start")
    red = visit(link_to(host))
    press_twice(red, "Join")
    expect(host.locator("#names li")).to_have_count(1)
    button(host, "Start").click()
    expect(host.locator("#skip")).to_be_enabled()
    host.locator("#skip").dispatch_event("click", {"detail": 2})  # the same double click
    type_answer(red, str(solution_on(red, 1)))
    expect(host.locator("#news")).to_contain_text("1 of 1 solved it")
    host.open("/host")
    expect(host.locator("#old-rooms button")).to_have_count(1)


def test_a_reload_keeps_the_seat_where_storage_is_blocked(visit):
    (host,) = host_a_room(visit, "Race", [])
    blocked = 'Object.defineProperty(window, "localStorage", {get() { throw new Error("no") }})'
    red = visit(link_to(host), before=blocked)
    join(red, "Red")
    expect(red.locator("#me")).to_contain_text("Red")
    red.reload()
    expect(red.locator("#me")).to_contain_text("Red")


def test_the_clock_and_the_cards_stay_above_a_phones_keyboard(visit):
    host, red = host_a_room(visit, "Everyone", ["Red"])
    button(host, "Start").click()
    button(red, "Type it").tap()
    red.set_viewport_size({"width": 320, "height": 260})
    for part in "#clock", ".goal", ".cards", ".typed":
        expect(red.locator(part)).to_be_in_viewport(ratio=0.99)


def test_anothers_score_does_not_move_the_focus(visit):
    host, red, blue = host_a_room(visit, "Everyone", ["Red", "Blue"])
    button(host, "Start").click()
    expect(red.locator("button.card").first).to_be_focused()
    red.evaluate("document.activeElement.blur()")  # as on Safari, where a tap focuses nothing
    type_answer(blue, str(solution_on(blue, 1)))
    expect(red.locator("#news")).to_contain_text("1 of 2")
    expect(red.locator(":focus")).to_have_count(0)
    blue.reload()
    expect(blue.locator("#found li")).to_have_count(1)


def test_a_refusal_goes_once_the_room_has_changed(visit):
    (host,) = host_a_room(visit, "Race", [])
    button(host, "Start").click()
    expect(host.locator("#error")).to_contain_text("Nobody has joined")
    button(visit(link_to(host)), "Join").click()
    expect(host.locator("#headcount")).to_have_text("1 player")
    expect(host.locator("#error")).to_be_empty()


def test_no_stale_line_outlasts_a_hand(visit):
    host, red, blue = host_a_room(visit, "Tournament", ["Red", "Blue"], hands=1)
    button(host, "Start").click()
    answer = solution_on(red, 1)
    with held_back(blue, "**/commands") as sent:
        button(blue, "Krypto!").tap()
        sent()
        button(red, "Krypto!").tap()
        expect(blue.locator("#news")).to_contain_text("called Krypto!")
    expect(blue.locator("#error")).to_contain_text("called Krypto first")
    expect(red.get_by_role("status")).to_contain_text("Tap a card")
    button(host, "End hand").click()
    for pupil in red, blue:
        expect(pupil.locator("#headline")).to_have_text("Game over")
        expect(pupil.locator("#error")).to_be_empty()
        expect(pupil.locator("#board")).to_be_hidden()
    host.reload()
    expect(host.locator("#stage .goal .card")).to_have_text(str(answer.value))
    expect(host.locator("#stage")).to_be_visible()


def test_an_answer_made_offline_is_handed_in_once_and_its_fate_is_told(visit):
    host, red = host_a_room(visit, "Race", ["Red"])
    button(host, "Start").click()
    solution_on(red, 1)
    red.context.set_offline(True)
    type_answer(red, "99 + 98")
    for _ in range(3):
        button(red, "Check").click()
    red.context.set_offline(False)
    expect(red.get_by_role("status")).to_contain_text("99")
    red.route("**/commands", lambda route: route.abort())
    type_answer(red, "97 + 96")
    button(host, "End hand").click()
    button(host, "Next hand").click()
    solution_on(red, 2)
    red.unroute("**/commands")
    expect(red.locator("#notice")).to_have_text(
        "Your last answer did not count. That hand is over."
    )
    log = downloaded(host, "Log (CSV)").read().decode()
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
            expect(red.locator("#headline")).to_have_text("Paused")
        button(host, "Resume").click()
    else:
        red.route("**/board", lambda route: route.abort(), times=1)
        play(red, last)
    expect(host.locator("#scores strong")).to_have_text(["✓ 1"])


def test_a_press_meant_to_end_a_hand_that_was_just_won_deals_no_other(visit):
    host, red = host_a_room(visit, "Race", ["Red"])
    button(host, "Start").click()
    answer = solution_on(red, 1)
    expect(button(host, "End hand")).to_be_enabled()
    place = button(host, "End hand").bounding_box()
    type_answer(red, str(answer))
    expect(host.locator("#news")).to_contain_text("won the hand")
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
        expect(pupil.locator(".goal")).to_be_in_viewport(ratio=1)
        expect(pupil.locator("#board")).to_be_focused()
        pupil.keyboard.press("Space")
        button(pupil, "Krypto!").click()
        type_answer(pupil, "99 + 98")
        expect(host.locator("#news")).to_contain_text(news)


def test_a_pupils_page_leads_to_no_other_part_of_the_site(visit):
    _, red = host_a_room(visit, "Race", ["Red"], device=LAPTOP)
    expect(red.locator("#me")).to_be_visible()
    links = red.locator("a[href]:visible").evaluate_all("all => all.map(link => link.pathname)")
    assert set(links) == {"/join"}


def test_eight_tabs_of_one_browser_leave_a_connection_for_commands(visit):
    (host,) = host_a_room(visit, "Race", [])
    tabs, waiting = [host.context.new_page() for _ in range(7)], set()
    host.context.on("request", lambda request: "after=" in request.url and waiting.add(request))
    for ending in "requestfinished", "requestfailed":
        host.context.on(ending, lambda request: waiting.discard(request))
    for tab in tabs:
        tab.goto(host.url)
        expect(tab.locator("#headline")).to_have_text("Waiting to start")
    assert len(waiting) < 5
    button(host, "Lock").click()
    for tab in tabs:
        expect(tab.locator("#lock")).to_have_text("Unlock")
