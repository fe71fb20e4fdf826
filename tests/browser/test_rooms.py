import pytest
from playwright.sync_api import expect

from krypto import solve
from tests.browser.driving import (
    PHONE,
    PROJECTOR,
    assert_accessible,
    button,
    held_back,
    play,
    type_answer,
)

pytestmark = pytest.mark.served


def host_a_room(visit, mode, names, hands=2):
    host = visit("/host", PROJECTOR, failed_requests=True)
    host.on("dialog", lambda question: question.accept())
    host.get_by_label(f"{mode}.").check()
    host.get_by_label("Hands", exact=True).fill(str(hands))
    button(host, "Make the room").click()
    expect(host.locator("#headline")).to_have_text("Waiting to start")
    pupils = []
    for name in names:
        pupil = visit(f"/join?room={host.inner_text('#code')}", PHONE, failed_requests=True)
        pupil.get_by_label("Your name").fill(name)
        button(pupil, "Join").tap()
        pupils.append(pupil)
    expect(host.locator("#scores li")).to_have_count(len(names))
    return host, *pupils


def approve(host):
    host.locator("#manage").click()
    host.get_by_text("Show typed names").click()
    assert_accessible(host)
    button(host, "Approve these names").click()
    button(host, "Done").click()


def solution_on(page, hand):
    expect(page.locator("#headline")).to_contain_text(f"Hand {hand} of")
    expect(page.locator("#steps li")).to_have_count(0)
    expect(page.locator("button.card:not(.used)")).to_have_count(5)
    cards = map(int, page.locator("button.card").all_inner_texts())
    return solve(cards, int(page.inner_text(".goal .card")))


@pytest.mark.parametrize(
    ("mode", "scores"), [("Race", ["2", "0"]), ("Tournament", ["3", "0"]), ("Everyone", ["2", "2"])]
)
def test_a_whole_game(visit, mode, scores):
    host, red, blue = host_a_room(visit, mode, ["Red", "<i>Blue</i>"])
    expect(host.locator("#scores")).not_to_contain_text("Red")
    approve(host)
    for hand, start in (1, "Start"), (2, "Next hand"):
        button(host, start).click()
        answer = solution_on(red, hand)
        if mode == "Tournament":
            button(red, "Krypto!").tap()
            expect(blue.locator("#news")).to_have_text("Red called Krypto!")
        play(red, *answer.steps(), press="tap")
        if mode == "Everyone":
            solution_on(blue, hand)
            expect(host.locator("#ways")).to_be_empty()
            type_answer(blue, str(answer))
        expect(host.locator("#ways li")).to_contain_text(["Red"])
    for page in host, red, blue:
        expect(page.locator("#headline")).to_have_text("Game over")
        expect(page.locator("#scores bdi")).to_have_text(["Red", "<i>Blue</i>"])
        expect(page.locator("#scores strong")).to_have_text(scores)
    assert_accessible(red)
    with host.expect_download() as saving:
        button(host, "Standings (CSV)").click()
    assert f'1,"Red",{scores[0]},2' in saving.value.path().read_text("utf-8-sig")
    button(host, "Delete room").click()
    expect(red.locator("#error")).to_contain_text("deleted")


def test_a_dropped_network_a_reload_and_a_crash_lose_nothing(visit, server):
    host, red = host_a_room(visit, "Race", ["Red"])
    assert_accessible(host)
    button(host, "Start").click()
    answer = solution_on(red, 1)
    assert_accessible(host)
    red.route("**/commands", lambda route: route.abort())
    type_answer(red, str(answer))
    expect(red.locator("#error")).to_contain_text("Trying again")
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
    red = visit(f"/join?room={host.inner_text('#code')}")
    press_twice(red, "Join")
    expect(host.locator("#scores li")).to_have_count(1)
    button(host, "Start").click()
    expect(host.locator("#start:not(.busy)")).to_have_text("End hand")
    host.locator("#start").dispatch_event("click", {"detail": 2})  # the same double click
    type_answer(red, str(solution_on(red, 1)))
    expect(host.locator("#scores strong")).to_have_text(["✓ 2"])
    host.open("/host")
    expect(host.locator("#old-rooms button")).to_have_count(1)


def test_a_reload_keeps_the_seat_where_storage_is_blocked(visit):
    (host,) = host_a_room(visit, "Race", [])
    blocked = 'Object.defineProperty(window, "localStorage", {get() { throw new Error("no") }})'
    red = visit(f"/join?room={host.inner_text('#code')}", before=blocked)
    red.get_by_label("Your name").fill("Red")
    button(red, "Join").click()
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
    expect(blue.get_by_role("status")).to_have_text("You solved it.")


def test_a_refusal_goes_once_the_room_has_changed(visit):
    (host,) = host_a_room(visit, "Race", [])
    button(host, "Start").click()
    expect(host.locator("#error")).to_contain_text("Nobody has joined")
    button(visit(f"/join?room={host.inner_text('#code')}"), "Join").click()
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
    expect(red.get_by_role("status")).to_contain_text("Pick a card")
    button(host, "End hand").click()
    for pupil in red, blue:
        expect(pupil.locator("#headline")).to_have_text("Game over")
        expect(pupil.locator("#error")).to_be_empty()
        expect(pupil.get_by_role("status")).to_be_empty()
    host.reload()
    expect(host.locator("#stage .goal .card")).to_have_text(str(answer.value))
    expect(host.locator("#stage")).to_be_visible()


def test_a_name_being_typed_survives_another_pupil_joining(visit):
    host, _ = host_a_room(visit, "Race", ["Red"])
    host.locator("#manage").click()
    host.get_by_text("Show typed names").click()
    name = host.get_by_label("Name of player 1")
    name.fill("Scar")
    button(visit(f"/join?room={host.inner_text('#code')}"), "Join").click()
    expect(host.locator("#roster li")).to_have_count(2)
    host.keyboard.type("let")
    expect(name).to_have_value("Scarlet")
