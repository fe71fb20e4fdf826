"""What the fuzzers share: the loop that runs trials, and ways to spoil text and JSON."""

import signal
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

HANG_SECONDS = 60

ODD_TEXT = [
    *" \t\n\r\0\x1b-+*/x÷−=()[]{}.,:;!^√%#?&\\'\"<>0149Kk²½٣４①İßé😀\u202e\u200b\ud800",
    *["", "-1", "00", "1e9", "1.5", "1000000", "1000001", "9" * 30, "9" * 5000, "(" * 300],
    *["nan", "null", "__proto__", "constructor", "<b>", "..", "a" * 300, "impossible"],
]
ODD_VALUES = [None, True, False, 0, 1, -1, 6, 7, 1.5, 1e308, 2**31, 2**63, -(10**30), [], {}, [[]]]


class Hang(BaseException):
    """Not an `Exception`, so that the code on trial cannot catch it."""


def campaign(name: str, seconds: float, trial: Callable[[Random], str]) -> None:
    """Counts what the trials say of themselves. One that raises or hangs is a fault."""
    counts, slowest, end = Counter[str](), 0.0, time.monotonic() + seconds
    signal.signal(signal.SIGALRM, _hang)
    while (began := time.monotonic()) < end:
        seed = time.time_ns()
        signal.alarm(HANG_SECONDS)
        try:
            counts[trial(Random(seed))] += 1
        except (Exception, Hang) as error:
            counts["FAULT"] += 1
            print(f"{name}, seed {seed}:", *traceback.format_exception(error, limit=-3))
        finally:
            signal.alarm(0)
        slowest = max(slowest, time.monotonic() - began)
    print(f"{name}: {counts.total():,} trials, {dict(sorted(counts.items()))}")
    print(f"{name}: the slowest took {slowest:.1f} s")
    if counts["FAULT"]:
        raise SystemExit(1)


def _hang(*_: object) -> None:
    raise Hang


@contextmanager
def trying(*case: object) -> Iterator[None]:
    """Names the input in any fault that it causes."""
    try:
        yield
    except BaseException as error:
        error.add_note(f"on {case!a:.1500}")
        raise


def spoiled_text(text: str, random: Random) -> str:
    """With a few places cut, repeated or replaced."""
    for _ in range(random.choice([1, 1, 2, 4])):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 0, 1, 1, 3, len(text)])
        middle = random.choice(["", text[start:end] * 2, *random.choices(ODD_TEXT, k=3)])
        text = text[:start] + middle + text[end:]
    return text


def spoiled_json(value: Any, random: Random) -> Any:
    """With one part changed, often to another value of the same type."""
    if isinstance(value, dict) and value and random.random() < 0.9:
        key = random.choice(list(value))
        rest = {other: value[other] for other in value if other != key}
        if random.random() < 0.15:
            return random.choice([rest, {**value, spoiled_text(key, random): value[key]}])
        return {**rest, key: spoiled_json(value[key], random)}
    if isinstance(value, list) and value and random.random() < 0.9:
        at = random.randrange(len(value))
        changed = [*value[:at], spoiled_json(value[at], random), *value[at + 1 :]]
        return random.choice([changed, changed, changed, value[:at], value * 2, value * 101])
    if isinstance(value, str) and random.random() < 0.8:
        return spoiled_text(value, random)
    return random.choice(random.choice([ODD_VALUES, ODD_VALUES, ODD_TEXT]))
