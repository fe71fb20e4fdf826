"""Timers, and the table that the benchmarks print."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")

KRYPTO = str(Path(sys.executable).with_name("krypto"))

# A process's peak memory starts from its parent's, so the parent has to be small.
_LAUNCHER = """
import os, sys
silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=silence)
_, status, usage = os.wait4(child, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cpu_seconds(work: Callable[[Item], object], items: Iterable[Item]) -> float:
    start = time.process_time()
    for item in items:
        work(item)
    return time.process_time() - start


def process_cost(*command: str, runs: int = 1) -> Cost:
    """The CPU time and peak memory of a whole process: the best of some runs. Unix only."""
    costs = []
    for _ in range(runs):
        report = subprocess.check_output([sys.executable, "-S", "-c", _LAUNCHER, *command])
        status, seconds, peak = map(float, report.split())
        if status not in (0, 1):
            raise RuntimeError(f"{command} ended with status {status:.0f}")
        costs.append(Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)))
    return min(costs)


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]


def heading(*cells: str) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
