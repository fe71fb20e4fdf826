"""`krypto serve --lan` in one network namespace, and a pupil in another. No other is touched."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.live_server import LiveServer
from tests.tools import need, program

SCORES = {"Red": "1"}


class Machine:
    def __init__(self, role):
        self.name = f"krypto-{role}-{os.getpid()}"
        self.launcher = [program("ip"), "netns", "exec", self.name]

    def __enter__(self):
        made = subprocess.run([program("ip"), "netns", "add", self.name], capture_output=True)
        need(made.returncode == 0, "leave to make network namespaces, which root has")
        self.ip("link set lo up")
        return self

    def __exit__(self, *_):
        subprocess.run([program("ip"), "netns", "delete", self.name], check=True)

    def ip(self, *commands):
        for command in commands:
            subprocess.run([program("ip"), "-n", self.name, *command.split()], check=True)

    def play_at(self, url):
        command = [*self.launcher, sys.executable, "-m", "tests.network.lesson", url]
        return subprocess.run(
            command, capture_output=True, text=True, cwd=Path(__file__).parents[2]
        )


@pytest.fixture
def machines():
    """The teacher's also has a virtual adapter with no carrier, one that is down, and a spare."""
    with Machine("teacher") as teacher, Machine("pupil") as pupil:
        for number, name in enumerate(["idle", "down", "spare", "wifi"]):
            teacher.ip(
                f"link add {name}0 type veth peer name {name}0 netns {pupil.name}",
                f"address add 10.99.{number}.1/24 dev {name}0",
            )
        teacher.ip("link set idle0 up", "link set spare0 up", "link set wifi0 up")
        pupil.ip("address add 10.99.3.2/24 dev wifi0", "link set wifi0 up", "link set spare0 up")
        teacher.ip("route add default via 10.99.3.2")
        yield teacher, pupil


def test_a_pupil_plays_at_the_present_address_which_is_listed_first(machines):
    teacher, pupil = machines
    with LiveServer("--lan", launcher=teacher.launcher) as server:
        wifi, spare, moved = (f"http://10.99.{end}:{server.port}" for end in ("3.1", "2.1", "3.77"))
        assert json.loads(pupil.play_at(wifi).stdout) == [[wifi, spare], SCORES]
        teacher.ip(
            "address flush dev wifi0",
            "address add 10.99.3.77/24 dev wifi0",
            "route add default via 10.99.3.2",
        )
        assert json.loads(pupil.play_at(moved).stdout) == [[moved, spare], SCORES]


def test_without_the_flag_no_other_machine_gets_in(machines):
    teacher, pupil = machines
    with LiveServer(launcher=teacher.launcher) as server:
        assert "Connection refused" in pupil.play_at(f"http://10.99.3.1:{server.port}").stderr
        assert json.loads(teacher.play_at(server.url).stdout) == [[], SCORES]
