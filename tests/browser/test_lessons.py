"""A lesson from Start to its end, what follows it, and chosen tables."""

import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from krypto import solutions
from krypto.classroom.course import LESSONS
from krypto.game.stages import stage_named
from tests.browser.driving import (
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    cards,
    deal_by,
    dialog,
    downloaded,
    heading,
    link,
    linked_puzzle,
    numbers,
    play,
    store,
    under_more,
    work_out,
)
from tests.browser.teaching import go, panel, posted_link, with_a_class

SMALL_PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
OVERFLOWING = """() => [...document.querySelectorAll("main :is(p, h2, li)")]
    .filter(part => part.checkVisibility() && !part.closest("[aria-label='Your steps']"))
    .filter(part => {
        const { left, right, bottom } = part.getBoundingClientRect();
        const box = part.closest("[style*=overflow]");
        const isWide = left < 0 || right > innerWidth || part.scrollWidth > part.clientWidth + 1;
        return isWide || bottom > innerHeight || box?.scrollHeight > box?.clientHeight;
    })
    .map(part => part.textContent)"""


def part(page):
    return page.get_by_label("Part of the lesson")


def said(page, words):
    return page.get_by_role("main").get_by_text(words, exact=True)


def next_slide(page):
    button(page, "Next").click()


def methods(page):
    return page.get_by_role("list", name="Methods").get_by_role("listitem")


def choose_tables(within, *tables):
    for table in tables:
        button(within.get_by_role("group", name="Times tables"), table).click()


def needs_table(cards, target, *tables):
    return all(
        any(s.sign in "*/" and {s.left, s.right} & {*tables} for s in way.as_steps())
        for way in solutions(cards, target)
    )


def test_a_teacher_chooses_a_grade_and_next_runs_the_whole_lesson(visit):
    lesson = LESSONS["factor-pairs"]
    page = visit("/teacher")
    go(page, "Teach a lesson")
    button(page, "Grade 4").click()
    assert_accessible(page)
    with page.expect_download() as saving:
        button(panel(page, lesson.title), "The plan").click()
    [plan] = PdfReader(saving.value.path()).pages
    assert "Likely mistakes" in plan.extract_text()
    link(panel(page, lesson.title), "Start").click()
    expect(said(page, lesson.aim)).to_be_visible()

    def ask(questions):
        for question in questions:
            next_slide(page)
            expect(said(page, question.ask)).to_be_visible()
            expect(said(page, question.answer)).to_be_hidden()
            next_slide(page)
            expect(said(page, question.answer)).to_be_visible()

    ask(lesson.warm_up)
    next_slide(page)
    expect(cards(page)).to_have_count(4)
    for sentence in stage_named(lesson.stage).narration:
        next_slide(page)
        expect(said(page, sentence)).to_be_visible()
    assert numbers(page) == [str(stage_named(lesson.stage).example.target)]
    for hand in lesson.hands:
        next_slide(page)
        expect(page.get_by_role("timer")).to_have_text("7:00")
        assert numbers(page) == [*map(str, hand.cards)]
        ask(hand.questions)
    hands = page.get_by_role("list", name="Hands")
    for text in lesson.partner_task, "Check your work", lesson.exit_task, "Hand in your paper":
        next_slide(page)
        expect(page.get_by_role("main")).to_contain_text(text)
        assert ("=" in hands.inner_text()) == (text == "Check your work")
    next_slide(page)
    expect(hands).to_contain_text(lesson.exit_hand.way)
    next_slide(page)
    expect(link(page, "Set homework")).to_be_visible()
    link(page, "Back").click()
    page.reload()
    expect(button(page, "Grade 4")).to_have_attribute("aria-pressed", "true")


@pytest.mark.served
@pytest.mark.parametrize("device", [PHONE, SMALL_PROJECTOR], ids=["phone", "projector"])
@pytest.mark.parametrize("name", ["to-twenty", "big-products", "two-groups"])
def test_every_slide_fits(visit, name, device):
    page, seen = visit(f"/lesson?name={name}", device), set()
    while button(page, "Next").get_attribute("aria-disabled") == "false":
        page.keyboard.press("PageDown")
        page.evaluate("() => new Promise(requestAnimationFrame)")
        assert_fits(page)
        assert page.evaluate(OVERFLOWING) == [], page.url
        if name == "two-groups" and (place := part(page).input_value()) not in seen:
            seen.add(place)
            assert_accessible(page)
    expect(link(page, "Make the sheets")).to_be_visible()


def test_a_hand_keeps_its_wall_and_a_reload_keeps_the_place_and_the_timer(visit):
    page = visit("/lesson?name=every-card")
    part(page).select_option("Hand 1")
    play(page, "4 + 2", "6 + 1")
    expect(methods(page)).to_contain_text(["4 + 2 = 6 6 + 1 = 7"])
    next_slide(page)
    expect(methods(page)).to_have_count(1)
    part(page).select_option("Hand 2")
    expect(methods(page)).to_have_count(0)
    button(page, "Previous").click()
    expect(methods(page)).to_have_count(1)
    button(page, "Start timer").click()
    page.reload()
    expect(said(page, LESSONS["every-card"].hands[0].questions[-1].answer)).to_be_visible()
    expect(button(page, "Pause timer")).to_be_visible()
    part(page).select_option("Partners")
    expect(page.get_by_role("timer")).to_have_text("8:00")
    expect(button(page, "Start timer")).to_be_visible()


@pytest.mark.served
def test_a_spoilt_link_leads_to_the_lessons(visit):
    page = visit("/lesson?name=zero&slide=9999", failed_requests=True)
    expect(link(page, "Make the sheets")).to_be_visible()
    page.open("/lesson?name=juggling")
    link(page, "Choose a lesson").click()
    expect(heading(page)).to_have_text("Teach a lesson")


@pytest.mark.served
def test_a_lessons_sheets_and_homework_open_with_its_example(visit, site):
    stage = stage_named("hard-tables")
    page = with_a_class(visit, "Red, 5")
    go(page, "Set homework")
    page.get_by_label("I will type the hands").check()
    go(page, "Teach a lesson")
    button(page, "Grade 3").click()
    link(panel(page, "The hard tables"), "Make the sheets").click()
    [sheet] = PdfReader(downloaded(page, "Download the sheets")).pages
    assert re.match(r"(?s)The hard tables.*Example", sheet.extract_text())
    page.go_back()
    link(panel(page, "The hard tables"), "Set homework").click()
    expect(page.get_by_role("heading", level=2)).to_have_text([stage.title])
    button(page, "Set this homework").click()
    address = posted_link(page)

    pupil = visit(device=PHONE)
    pupil.goto(f"{site.url}/homework.html#{address.partition('#')[2]}")
    button(pupil, "I have no number").click()
    for sentence in stage.narration:
        button(pupil, "Next step").click()
        expect(said(pupil, sentence)).to_be_visible()
    assert_fits(pupil)
    assert_accessible(pupil)
    button(pupil, "My turn").click()
    expect(heading(pupil)).to_have_text("The hard tables")
    *_, small, large = sorted(map(int, numbers(pupil)))
    work_out(pupil, f"{large} + {small} = {large + small}")
    pupil.reload()
    expect(cards(pupil)).to_have_count(2)
    under_more(pupil, "See the example")
    button(pupil, "Skip").click()
    expect(cards(pupil)).to_have_count(2)


@pytest.mark.served
@pytest.mark.parametrize(("job", "count"), [("worksheets", 8), ("homework", 5)])
def test_sheets_and_homework_deal_chosen_tables(visit, job, count):
    page = visit(f"/teacher?job={job}")
    page.get_by_text("Practise chosen tables").click()
    choose_tables(page, 8, 7)
    dealt = page.get_by_role("region").filter(has_text="Times tables: 7 and 8").last
    expect(dealt.get_by_role("listitem")).to_have_count(count)
    for hand in dealt.get_by_role("listitem").all_inner_texts():
        *dealt_cards, target = map(int, re.findall(r"\d+", hand))
        assert needs_table(dealt_cards, target, 7, 8), hand
    assert_accessible(page)
    choose_tables(page, 7, 8)
    expect(page.get_by_label("How hard")).to_have_value("own")


@pytest.mark.served
def test_the_projector_deals_chosen_tables_until_the_rules_are_chosen(visit):
    page = visit("/projector", failed_requests=True)
    linked_puzzle(page)
    under_more(page, "Times tables")
    choose_tables(dialog(page), 12, 9)
    assert_accessible(page)
    hands = [deal_by(page, "Deal from these tables")]
    page.reload()
    expect(cards(page)).to_have_count(3)
    hands.append(deal_by(page, "Deal"))
    assert all(needs_table(hand.cards, hand.target, 9, 12) for hand in hands)
    under_more(page, "Rules and level")
    button(page, "Use these").click()
    expect(dialog(page)).to_be_hidden()
    assert len(deal_by(page, "Deal").cards) == 5
    store(page, tables_projector="tables-99")
    page.reload()
    expect(cards(page)).to_have_count(5)
    assert len(deal_by(page, "Deal").cards) == 5
