"""The order in which a room makes its changes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from krypto.game.rooms.room import HOST
from krypto.web.gate import Gate
from krypto.web.rooms import turns
from krypto.web.rooms.batches import Batches
from krypto.web.rooms.turns import Turns
from tests.room_client import started


def run(scenario):
    """On a thread, since the browser tests leave an event loop running on this one."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, scenario).result()


async def order_of(parties, greedy=(), cancelled=None, in_order=False):
    """Each arrives a second after the last, while the first has the turn."""
    line, order = Turns(), []
    for party in greedy:
        line._shares[party].spend(10**9)

    async def take(party, arrived):
        async with line.take(party, arrived, in_order) as moment:
            order.append((party, moment))
            await asyncio.sleep(0)

    tasks = [asyncio.create_task(take(party, at)) for at, party in enumerate(parties)]
    await asyncio.sleep(0)
    if cancelled:
        tasks[cancelled].cancel()
    await asyncio.wait(tasks)
    return order


@pytest.fixture(autouse=True)
def nobody_is_greedy_by_chance(monkeypatch):
    monkeypatch.setattr(turns, "SHARE", (10**6, 1))


def test_seats_take_turns_and_keep_the_time_at_which_they_arrived():
    assert run(order_of([1, 1, 1, 2, 3])) == [(1, 0), (2, 3), (3, 4), (1, 1), (1, 2)]


def test_the_host_goes_first_without_running_out_the_clock_on_anyone():
    assert run(order_of([1, 2, 3, HOST])) == [(1, 0), (HOST, 1), (2, 1), (3, 2)]


def test_the_host_ends_a_hand_only_after_the_answers_that_came_first():
    assert run(order_of([1, 2, HOST, 3], in_order=True)) == [(1, 0), (2, 1), (HOST, 2), (3, 3)]


def test_the_greedy_go_last_and_hold_no_clock_back():
    assert run(order_of([1, 2, 3, HOST], greedy=[2])) == [(1, 0), (HOST, 2), (3, 2), (2, 1)]


def test_one_who_gives_up_waiting_blocks_nobody():
    assert run(order_of([1, 2, 3], cancelled=1)) == [(1, 0), (3, 2)]


def test_an_answer_counts_from_when_it_arrived_however_long_it_waits(client, monkeypatch):
    host, red, blue = started(client, "Red", "Blue", mode="everyone", seconds=600)
    live, answer = client.app.state.rooms._live[host.code], red.solution()
    clock = turns.time.monotonic

    async def hold_the_turn_past_the_deadline():
        async with live.turns.take("someone slow", clock()):
            while not live.turns._line:
                await asyncio.sleep(0.001)
            monkeypatch.setattr(
                "krypto.web.rooms.live.time",
                type("Later", (), {"monotonic": lambda: clock() + 700}),
            )

    client.portal.start_task_soon(hold_the_turn_past_the_deadline)
    assert red.send("answer", answer=answer).json()["points"] == 1
    assert blue.send("answer", answer=answer).status_code == 409
    assert [float(took) < 600 for (took,) in host.table("log", "Seconds")] == [True, False, False]


def test_a_crowd_at_the_gate_holds_up_nobody_else():
    async def scenario():
        gate, passed = Gate(), []

        async def stranger():
            await gate.give_way()
            passed.append(1)

        crowd = [asyncio.create_task(stranger()) for _ in range(200)]
        for _ in range(5):  # as many rounds of the loop as a command takes
            await asyncio.sleep(0)
        ahead = len(passed)
        await asyncio.wait(crowd)
        return ahead, len(passed)

    ahead, in_the_end = run(scenario())
    assert (ahead <= 10, in_the_end) == (True, 200)


def test_one_faulty_job_spoils_no_other_in_its_batch():
    batches = []

    async def invert(jobs):
        batches.append(jobs)
        return [1 / job for job in jobs]

    async def scenario():
        return await asyncio.gather(*map(Batches(invert).do, [1, 0, 2]), return_exceptions=True)

    first, fault, last = run(scenario())
    assert (first, type(fault), last, batches[0]) == (1, ZeroDivisionError, 0.5, [1, 0, 2])
