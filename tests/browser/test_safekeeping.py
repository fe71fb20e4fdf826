"""The PIN, backups, and classes that an earlier release left in the browser."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    assert_accessible,
    button,
    dialog,
    downloaded,
    heading,
    held_back,
    link,
    store,
    warning,
)
from tests.browser.teaching import (
    OLD_BACKUP,
    OLD_HOMEWORK,
    PIN,
    PROMISING,
    RELEASES,
    add_class,
    give_pin,
    go,
    grid,
    load_backup,
    mark,
    news,
    panel,
    reload,
    unlock,
    with_a_backup,
    with_a_class,
)
from tests.classes import stored_class

pytestmark = pytest.mark.served

OLD_ROWS = ["Red (101)None1 of 2", "Red (202)3 of 10None", "Blue9 of 10None"]
# A file in the browser's private file system has the same handle as one that a teacher picks.
PICKING = """window.picked = () => navigator.storage.getDirectory()
    .then((folder) => folder.getFileHandle("classes.json", { create: true }));
window.showSaveFilePicker = picked;"""
# A file that is written while it is being read must be read again.
READ_PICKED = """() => {
    const read = async () => (await (await picked()).getFile()).text();
    return read().catch(read);
}"""
WRITE_PICKED = """async (text) => {
    const file = await (await picked()).createWritable();
    await file.write(text);
    await file.close();
}"""
WOULD_ASK = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
SPOIL = """(key) => new Promise((resume) => {
    indexedDB.open("krypto").onsuccess = ({ target }) => {
        const writing = target.result.transaction("teacher", "readwrite");
        writing.objectStore("teacher").put("spoilt", key);
        writing.oncomplete = () => resume();
    };
})"""


def names_in(backup):
    return [pupil["name"] for each in json.loads(backup)["classes"] for pupil in each["pupils"]]


def assert_locked(page):
    expect(heading(page)).to_have_text("Class records")
    assert "Crimson" not in page.content()


def test_the_records_lock_on_leaving_for_the_game_in_this_tab_or_another(visit, server):
    page = with_a_class(visit, "Crimson")
    for place in "Projector", "Play":
        link(page, place).click()
        expect(button(page, "Lock")).to_have_count(0)
        page.go_back()
        assert_locked(page)
        unlock(page)
    page.context.new_page().goto(server.address("/daily"))
    assert_locked(page)
    assert_accessible(page)
    link(page, "Teach a lesson").click()
    expect(panel(page, "Use every card")).to_be_visible()
    assert "My class" not in page.content()


def test_guessing_is_slowed_and_the_digits_are_not_stored(visit):
    page = with_a_class(visit, "Crimson", before=PROMISING)
    page.clock.install()
    page.keyboard.press("Shift")
    page.clock.fast_forward("16:00")
    assert_locked(page)
    for guess in [*"12345", "2468"]:
        page.get_by_label("PIN").fill(guess)
        page.keyboard.press("Enter")
    expect(page.get_by_role("main")).to_contain_text("too many tries")
    stored = json.loads(page.evaluate("localStorage['krypto.pin']"))["value"]
    assert PIN not in map(str, stored.values())


def test_a_forgotten_pin_costs_five_days_of_asking_in_plain_sight_and_no_data(visit):
    page = with_a_class(visit, "Crimson", before=PROMISING)

    def ask_on(*days):
        for day in days:
            page.clock.set_system_time(datetime(2027, 3, day, 12))
            page.reload()
            page.get_by_text("Forgotten the PIN?").click()
            button(page, "Ask for a new PIN").click()

    ask_on(1)
    unlock(page)  # That cancels it.
    ask_on(5, 5, 22, 23, 24, 24)  # Neither a holiday nor asking twice counts.
    expect(page.get_by_text("Someone asked")).to_contain_text("on: 5 March, 22 March, 23 March, 24")
    expect(page.get_by_label("New PIN")).to_have_count(0)
    assert_locked(page)
    ask_on(25)
    page.get_by_label("New PIN").fill("1357")
    page.get_by_label("The same again").fill("1357")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Level of Crimson")).to_be_visible()
    page.reload()
    give_pin(page)
    expect(page.get_by_role("main")).to_contain_text("That is not the PIN")
    expect(page.get_by_role("main")).to_contain_text("replaced on 25 March")


def test_a_laptop_that_slept_wakes_locked_and_with_no_question_about_a_pupil(visit):
    page = with_a_class(visit, "Crimson", "Blue", before=PROMISING)
    button(page, "Remove Crimson").click()
    page.get_by_text("1 thing removed").click()
    button(page, "Erase Crimson").click()
    expect(dialog(page)).to_contain_text("Crimson")
    page.clock.set_system_time(datetime.now() + timedelta(hours=1))  # No timer fires early.
    assert_locked(page)


@pytest.mark.parametrize(("before", "saves"), [(None, 1), (PROMISING, 0)])
def test_a_sitting_that_changed_the_record_saves_a_backup_unless_storage_is_promised(
    visit, before, saves
):
    page, saved = with_a_class(visit, "Crimson", before=before), []
    page.on("download", lambda download: saved.append(download))
    for _ in range(2):  # The second sitting changes nothing.
        link(page, "Solver").click()
        link(page, "Teacher").click()
        unlock(page)
    go(page, "Backups and PIN")
    downloaded(page, "Save a backup")
    assert [names_in(each.path().read_bytes()) for each in saved] == [["Crimson"]] * (saves + 1)


def test_a_chosen_file_is_kept_current_and_what_another_computer_wrote_is_merged(visit):
    page = with_a_class(visit, "Crimson", before=PICKING)
    go(page, "Backups and PIN")
    button(page, "Start a new file").click()
    page.wait_for_function("() => !localStorage['krypto.backup-owed']")
    expect(panel(page, "Backups")).not_to_contain_text("in this browser alone")
    assert names_in(page.evaluate(READ_PICKED)) == ["Crimson"]
    page.evaluate(WRITE_PICKED, OLD_BACKUP.decode())
    reload(page)
    expect(news(page)).to_contain_text("1 class is loaded")
    page.wait_for_function("() => !localStorage['krypto.backup-owed']")
    assert sorted(names_in(page.evaluate(READ_PICKED))) == ["Blue", "Crimson", "Red", "Red"]
    expect(button(page, "Undo")).to_have_count(0)
    page.evaluate(WRITE_PICKED, "someone else's")
    go(page, "Pupils")
    page.get_by_label("Large print for Crimson").check()
    expect(page.get_by_role("main")).to_contain_text("classes.json is not up to date")
    assert page.evaluate(READ_PICKED) == "someone else's"


def test_the_chosen_file_mends_a_damaged_class_and_is_not_emptied_by_it(visit):
    page = with_a_class(visit, "Crimson", before=PICKING)
    go(page, "Backups and PIN")
    button(page, "Start a new file").click()
    page.wait_for_function("() => !localStorage['krypto.backup-owed']")
    [kept] = json.loads(page.evaluate(READ_PICKED))["classes"]
    page.evaluate(SPOIL, f"class.{kept['school_class']['id']}")
    reload(page)
    go(page, "Pupils")
    expect(page.get_by_label("Level of Crimson")).to_be_visible()
    assert names_in(page.evaluate(READ_PICKED)) == ["Crimson"]


def test_a_database_that_stops_answering_hides_no_class(visit):
    page = with_a_class(visit, "Crimson", before=PROMISING)
    page.evaluate("() => { IDBDatabase.prototype.transaction = () => { throw new Error('gone') } }")
    page.get_by_label("Large print for Crimson").click()
    expect(page.get_by_text("storage is full or turned off")).to_be_visible()
    assert names_in(downloaded(page, "Save a backup").read()) == ["Crimson"]


def test_the_pin_is_asked_for_before_the_classes_have_been_read(visit):
    page = with_a_class(visit, "Crimson", before=PROMISING)
    page.add_init_script("indexedDB.open = () => ({})")  # It never answers.
    page.reload()
    expect(heading(page)).to_have_text("Class records")


def test_a_long_term_has_every_week_and_opens_at_the_latest(visit):
    classes = [stored_class(pupils=2, weeks=30, hands=1, levels=1)]
    backup = json.dumps({"format": "krypto-classes", "version": 1, "classes": classes})
    page = with_a_backup(visit, backup.encode(), before=PROMISING)
    page.open("/teacher?job=term")
    unlock(page)
    columns = page.get_by_role("columnheader")
    expect(columns).to_have_count(32)
    panel(page, "Hands right, by week").scroll_into_view_if_needed()
    expect(columns.nth(30)).to_be_in_viewport()
    expect(columns.nth(1)).not_to_be_in_viewport()


def test_an_older_backup_erases_nothing_and_a_bad_one_changes_nothing(visit):
    page = with_a_backup(visit, failed_requests=True)
    mark(page, "Name,4 3 2 → 10\nBlue,4x3-2")
    go(page, "Backups and PIN")
    saved = downloaded(page, "Save a backup").read()
    for content, words in [
        (OLD_BACKUP[:-40], "cut short"),
        (OLD_BACKUP.replace(b'"version": 1', b'"version": 3'), "newer Krypto"),
        (OLD_BACKUP.replace(b"WWWWW", b"WW7WW"), "damaged"),
        (OLD_BACKUP.replace(b'"number": 202', b'"number": 101'), "number of their own"),
        (OLD_BACKUP.replace(b'"level": 2', b'"level": 9'), "1 to 5"),
        ((RELEASES / "1.1" / "progress.json").read_bytes(), "not a backup"),
    ]:
        load_backup(page, content)
        expect(warning(page)).to_contain_text(words)
    load_backup(page, OLD_BACKUP)
    expect(news(page)).to_contain_text("1 class is loaded")
    assert downloaded(page, "Save a backup").read() == saved
    home = with_a_backup(visit, saved)
    expect(panel(home, "Latest work").get_by_role("link")).to_have_count(3)


def test_a_deleted_class_leaves_no_name_behind_and_can_be_undone(visit):
    page = with_a_class(visit, "Crimson")
    go(page, "Worksheets")
    page.get_by_label("A named sheet").check()
    expect(panel(page, "Crimson")).to_be_visible()
    downloaded(page, "The key")
    expect(panel(page, "Sheets to print again")).to_be_visible()
    go(page, "Pupils")
    button(page, "Delete this class").click()
    button(page, "Delete").click()
    expect(panel(page, "Start with your class")).to_be_visible()
    assert "Crimson" not in json.dumps(page.context.storage_state(indexed_db=True))
    button(page, "Undo").click()
    go(page, "Worksheets")
    expect(panel(page, "Sheets to print again").get_by_role("listitem")).to_have_count(1)


def delete_class(page):
    go(page, "Pupils")
    button(page, "Delete this class").click()
    button(page, "Delete").click()
    expect(news(page)).to_contain_text("is deleted")


def test_a_backup_brings_back_a_deleted_class_only_if_the_teacher_says_so(visit):
    page = with_a_backup(visit, before=PROMISING)
    delete_class(page)
    page.reload()
    load_backup(page, OLD_BACKUP)
    button(page, "Leave it out").click()
    expect(news(page)).to_contain_text("0 classes are loaded")
    assert "Blue" not in json.dumps(page.context.storage_state(indexed_db=True))
    load_backup(page, OLD_BACKUP)
    button(page, "Bring it back").click()
    unlock(page)
    go(page, "See who needs help")
    expect(grid(page)).to_have_text(OLD_ROWS)


def test_the_chosen_file_carries_a_deletion_both_ways_and_is_kept_until_that_is_settled(visit):
    page = with_a_backup(visit, before=PICKING)
    add_class(page, "Other", "Crimson")
    go(page, "Backups and PIN")
    button(page, "Start a new file").click()
    page.wait_for_function("() => !localStorage['krypto.backup-owed']")
    both = page.evaluate(READ_PICKED)
    delete_class(page)
    page.wait_for_function("() => !localStorage['krypto.backup-owed']")
    page.evaluate(WRITE_PICKED, both)
    reload(page)
    expect(dialog(page)).to_contain_text("Other was deleted")
    page.keyboard.press("Escape")
    expect(page.get_by_role("main")).to_contain_text("classes.json is not up to date")
    assert page.evaluate(READ_PICKED) == both
    button(page, "Update it").click()
    button(page, "Leave it out").click()
    expect(button(page, "Update it")).to_have_count(0)
    latest = page.evaluate(READ_PICKED)
    assert "Crimson" not in latest

    home = with_a_backup(visit, both.encode(), before=PROMISING)
    go(home, "Backups and PIN")
    for answer, is_kept in ("Keep", True), ("Delete", False):
        load_backup(home, latest.encode())
        button(home, answer).click()
        expect(home.get_by_role("option", name="Other")).to_have_count(int(is_kept))
        assert ("Crimson" in names_in(downloaded(home, "Save a backup").read())) == is_kept


def test_a_full_store_is_reported_until_it_is_mended_and_a_backup_has_everything(visit):
    page = with_a_class(visit, "Red", before=PROMISING)
    page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw new Error('full') } }")
    page.get_by_label("Name of pupil").fill("Crimson")
    go(page, "Worksheets")
    page.mouse.wheel(0, 2000)
    expect(page.get_by_text("storage is full")).to_be_in_viewport()
    with page.expect_download() as saving:
        link(page, "Solver").click()
    assert names_in(saving.value.path().read_bytes()) == ["Crimson"]
    link(page, "Teacher").click()
    unlock(page)
    expect(page.get_by_text("storage is full")).to_be_visible()


def test_closing_the_tab_asks_first_while_a_change_is_not_yet_stored(visit):
    page = with_a_class(visit, "Crimson", before=PROMISING)
    with held_back(page, "**/class/change") as sent:
        page.get_by_label("Large print for Crimson").click()
        sent()
        assert page.evaluate(WOULD_ASK)
    expect(news(page)).to_contain_text("The print for Crimson")
    assert not page.evaluate(WOULD_ASK)


def test_two_tabs_lose_none_of_each_others_changes(visit, server):
    page = with_a_class(visit, "Crimson")
    other = page.context.new_page()
    other.goto(server.address("/teacher?job=class"))
    unlock(other)
    other.get_by_label("Large print for Crimson").check()
    expect(news(other)).to_contain_text("The print for Crimson")
    assert_locked(page)
    unlock(page)
    page.get_by_label("Level of Crimson").select_option("Level 4")
    expect(news(page)).to_contain_text("The level of Crimson")
    expect(page.get_by_label("Large print for Crimson")).to_be_checked()


def test_the_last_releases_classes_and_sheets_are_found_though_their_list_is_damaged(visit):
    page = visit()
    store(
        page,
        class_first=json.loads(OLD_BACKUP)["classes"][0],
        sheets=OLD_HOMEWORK["items"]["sheets"],
    )
    page.evaluate(
        "Object.assign(localStorage, {'krypto.classes': '{', 'krypto.class.cut': '{cut'})"
    )
    page.open("/teacher?job=term")
    unlock(page)
    expect(grid(page)).to_have_text(OLD_ROWS)
    assert json.load(downloaded(page, "Save it to a file")) == ["{cut"]
    assert "Blue" not in page.evaluate("JSON.stringify({...localStorage})")
    reload(page)
    expect(grid(page)).to_have_text(OLD_ROWS)
    go(page, "Worksheets")
    expect(page.get_by_label("Title of these sheets")).to_have_value("Kept")


def test_a_backup_and_a_stored_class_of_format_2_open_whole(visit):
    backup = (RELEASES / "2.0" / "classes.json").read_bytes()
    loaded = with_a_backup(visit, backup)
    stored = visit()
    stored.evaluate(
        """async ({ items, classes }) => {
            Object.assign(localStorage, items);
            const opening = indexedDB.open("krypto");
            opening.onupgradeneeded = () => {
                const store = opening.result.createObjectStore("teacher");
                for (const [key, item] of Object.entries(classes)) store.put(item, key);
            };
            await new Promise((resume) => { opening.onsuccess = resume });
        }""",
        json.loads((RELEASES / "2.0" / "teacher.json").read_bytes()),
    )
    stored.open("/teacher")
    expect(heading(stored)).to_have_text("Class records")
    unlock(stored)
    for page in loaded, stored:
        go(page, "See who needs help")
        expect(grid(page)).to_have_text(["Red1 of 21 of 2", "Zoë2 of 2None"])
