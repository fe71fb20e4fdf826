"""What keeps a whole class busy: other ways, hints, teams, another game, and the marks."""

import io

import openpyxl
import pytest

from krypto import Puzzle
from krypto.core.position import Position
from krypto.referee import follow
from tests.classroom.teacher import DAY, Teacher
from tests.room_client import open_room, started

LESSON = {"mode": "everyone", "break_seconds": None}


def with_many_ways(host):
    """The ways of a hand that has at least three."""
    while len(ways := host.ways()) < 3:
        host.send("skip"), host.send("start")
    return ways


def test_a_solver_goes_on_and_the_class_fills_one_goal(client):
    host, red, blue, _ = started(client, "Red", "Blue", "Stuck", hands=100, **LESSON)
    ways = with_many_ways(host)
    replies = [
        red.send("answer", answer=each).json() for each in (ways[0], f"({ways[0]})", "1", ways[1])
    ]
    assert [(each["correct"], each["points"]) for each in replies] == [
        (True, 3),
        (True, 0),
        (False, 0),
        (True, 1),
    ]
    assert "really the same" in replies[1]["message"]
    blue.send("answer", answer=ways[0])
    progress = {"solved": 2, "players": 3, "ways_found": 2, "way_count": len(ways)}
    assert host.view()["progress"] == blue.view()["progress"] == progress
    assert (len(red.view()["you"]["ways"]), len(blue.view()["you"]["ways"])) == (2, 1)
    assert red.view()["you"]["ways"][1] not in blue.get().text + host.get().text
    host.send("skip")
    assert host.scores() == {"Red": 5, "Blue": 3, "Stuck": 0}
    assert [way["names"] for way in host.view()["host"]["wall"]] == [["Red", "Blue"], ["Red"]]


def test_a_hand_ends_once_all_have_solved_it_and_every_way_is_found(client):
    host, red, blue = started(client, "Red", "Blue", hands=100, rules={"hand_size": 4}, **LESSON)
    *others, last = with_many_ways(host)
    for way in others:
        red.send("answer", answer=way).raise_for_status()
    blue.send("answer", answer=others[0])
    assert host.view()["phase"] == "playing"
    blue.send("answer", answer=last)
    assert host.view()["outcome"] == "solved"


def test_no_private_way_is_on_the_wall_until_the_hand_is_over(client):
    host, *players = started(client, *"ABCDEFG", private=True, **LESSON)
    for player in players[:6]:
        player.solve()
    assert host.view()["host"]["wall"] == host.view()["ways"] == []
    host.send("skip")
    assert host.view()["host"]["wall"]


def test_an_answer_that_could_not_be_read_is_left_for_the_teacher_to_mark(client):
    host, red = started(client, "Red", **LESSON)
    red.send("answer", answer="I squished them"), host.send("end")
    assert host.get("/marks").json()[0]["marks"] == "?"


def test_whoever_joins_at_the_podium_has_a_seat_for_the_next_game(client):
    host, red = started(client, "Red", hands=1)
    red.solve()
    late = host.join("Late")
    host.send("again"), host.send("start")
    assert late.solve()["points"] == 1


def test_private_hands_earn_no_empty_bonus_and_are_shown_without_names(client):
    host, *players = started(client, *"ABCDEF", private=True, **LESSON)
    for solvers, on_the_wall in (4, 0), (5, 5):
        for player in players[:solvers]:
            player.solve()
        host.send("skip")
        view = host.view()["host"]
        assert ([way["names"] for way in view["wall"]], view["last_hand"]) == (
            [[]] * on_the_wall,
            None,
        )
        host.send("start")
    assert [*host.scores().values()] == [6, 6, 6, 6, 3, 0]


def test_those_who_join_after_a_hand_are_not_counted_against_it(client):
    host, red = started(client, "Red", mode="everyone")
    red.solve(), host.send("skip"), host.join("Late")
    assert [host.view()["progress"][key] for key in ("solved", "players")] == [1, 1]


def test_hints_need_the_hosts_leave_and_stop_short_of_the_solution(client):
    host, red = started(client, "Red", **LESSON)
    assert red.send("hint").status_code == 409
    host.send("allow-hints")
    given = red.send("hint").json()
    whole = client.post(f"/api/puzzles/{red.view()['puzzle']['id']}/hint", json={}).json()
    assert (given["hints"], given["places"]) == (whole["hints"][:-1], whole["places"][:-1])
    assert host.table("log", "Name", "Verdict") == [("Red", "hint")]
    host.send("forbid-hints")
    assert red.send("hint").status_code == 409


def test_after_a_solution_hints_lead_to_another_way(client):
    host, red, _ = started(client, "Red", "Blue", hands=100, hints=True, **LESSON)
    red.send("answer", answer=with_many_ways(host)[0])
    position = Position.dealt(Puzzle.from_id(red.view()["puzzle"]["id"]))
    while not position.finished:
        step = red.send("hint", moves=position.moves).json()["hints"][-1]
        position = follow(step.removeprefix("Try ").rstrip("."), position)
    assert red.send("answer", moves=position.moves).json()["points"] == 1


def test_a_private_hand_is_on_the_wall_once_however_many_ways_its_player_found(client):
    host, *players = started(client, *"ABCDEF", private=True, level=1, **LESSON)
    for player in players[:5]:
        for way in player.ways()[:3]:
            player.send("answer", answer=way)
    host.send("skip")
    assert len(host.view()["host"]["wall"]) == 5 < len(host.view()["ways"])


def test_teams_stay_even_and_a_short_team_is_made_up_for(client):
    host, a, b, _ = open_room(client, *"ABC", mode="everyone")
    host.send("teams", count=2), host.send("start"), a.solve(), b.solve()
    assert [(team["size"], team["score"]) for team in host.view()["teams"]] == [(2, 3), (1, 6)]
    late = host.join("D")
    host.send("team", seat=a.seat, team=1)
    assert [player["team"] for player in late.view()["players"]] == [1, 1, 0, 1]
    assert host.table("standings", "Name", "Team")[0] == ("A", "Blue")
    assert [
        host.send(**bad).status_code
        for bad in ({"type": "teams", "count": 7}, {"type": "team", "seat": 1, "team": 2})
    ] == [422, 409]
    host.send("teams", count=0)
    assert (host.view()["teams"], host.view()["players"][0]["team"]) == ([], None)


def test_a_room_plays_again_with_the_same_seats_and_forgets_no_game(client):
    host, red, blue = started(client, "Red", "Blue", hands=1)
    assert host.send("again").status_code == 409
    first = red.view()["puzzle"]
    red.solve(), host.send("again")
    assert (blue.view()["phase"], host.scores()) == ("lobby", {"Red": 0, "Blue": 0})
    host.send("start", hand=0)
    assert (blue.view()["hand"], blue.view()["played"]) == (2, 0)
    assert blue.view()["puzzle"] != first
    assert red.send("answer", answer="1", hand=1).status_code == 409
    blue.solve()
    book = openpyxl.load_workbook(io.BytesIO(host.get("/files/results.xlsx").content))
    assert [*book["Every game"].values][1:] == [(1, "Red", 1), (2, "Blue", 1)]


@pytest.mark.parametrize(
    ("mode", "expected"), [("everyone", ["H", "W", "-"]), ("race", ["H", "W", ""])]
)
def test_marks_for_a_class_hold_nothing_against_those_who_had_no_chance(client, mode, expected):
    host, red, blue, _ = started(
        client, "Red", "Blue", "Quiet", mode=mode, hints=True, check_names=True
    )
    host.send("skip"), host.send("start"), host.send("add-computer", strength="gentle")
    puzzle = Puzzle.from_id(red.view()["puzzle"]["id"])
    blue.send("answer", answer="99 + 98"), red.send("hint"), red.solve(), host.send("end")
    marks = host.get("/marks").json()
    assert [(each["name"], each["marks"]) for each in marks] == [
        *zip(["Red", "Blue", "Quiet"], expected, strict=True)
    ]
    assert (marks[1]["mistakes"], marks[1]["written"]) == ("c", [[0, str(puzzle), "99 + 98"]])
    assert red.get("/marks").status_code == 403


def test_a_room_in_the_term_counts_those_who_solved_a_hand_with_those_who_missed_it(client):
    host, red, _blue, _green = started(client, "Red", "Blue", "Green", **LESSON)
    red.solve(), host.send("end")
    teacher, players = Teacher(), host.get("/marks").json()
    teacher.change("add room", code=host.code, name="Room", day=str(DAY), players=players)
    [hand] = teacher.work().marks.hands
    assert (hand.right, hand.asked, [way.names for way in hand.methods]) == (1, 3, [["Red"]])


def test_a_players_steps_go_through_the_room_and_leave_no_trace(client):
    host, red = started(client, "Red", mode="tournament")
    own = red.view()["puzzle"]["id"]

    def ask(route, hand=own, headers=red.headers, **body):
        return client.post(f"{red.url}/puzzles/{hand}/{route}", json=body, headers=headers)

    assert len(ask("board", moves=[[0, "+", 1]]).json()["steps"]) == 1
    assert ask("check", answer=red.solution()).json()["correct"]
    assert [ask("check", "K0A4328N").status_code, ask("board", headers={}).status_code] == [
        409,
        401,
    ]
    assert (red.scores(), host.table("log", "Name")) == ({"Red": 0}, [])


def test_a_hint_starts_from_the_steps_that_are_typed(client):
    _, red = started(client, "Red", hints=True)
    *steps, last = follow(
        red.solution(), Position.dealt(Puzzle.from_id(red.view()["puzzle"]["id"]))
    ).steps
    hints = red.send("hint", draft="\n".join(step.write_step() for step in steps)).json()["hints"]
    left, _, right = hints[-1].removeprefix("Try ").rstrip(".").split()
    assert sorted(map(int, [left, right])) == sorted([last.left.value, last.right.value])
