"""Homework links and hand-in codes: whole, spoiled, and forged with a good check.

A whole one must come back as it was. A spoiled one must be refused, or still mean the same. A
forged one may mean anything, but may raise only a `KryptoError`.
"""

from contextlib import suppress
from random import Random

from fuzz.campaign import campaign, spoiled_text, trying
from krypto import KryptoError
from krypto.api.marking import MarkRequest, mark
from krypto.classroom.homework.code import HandIn, find_codes, read_code, write_code
from krypto.classroom.homework.link import Homework
from krypto.classroom.homework.packing import CHECK_LETTERS, sealed
from krypto.core.puzzle import LETTERS
from tests.homework import any_hand_in, any_homework

AROUND = (
    ["", "Red: ", "hi miss here it is\n", "9:02,Red,", "<", "«", "> "],
    ["", " thanks", ".", "\nRed", ",fine"],
)


def main(seconds: float) -> None:
    campaign("homework", seconds, trial)


def trial(random: Random) -> str:
    homework = any_homework(random)
    work = any_hand_in(random, homework, random.choice([5, *homework.sets[0].numbers]))
    use = random.choice([_whole, _spoiled_link, _spoiled_code, _forged_link, _forged_code])
    use(homework, work, random)
    return use.__name__.strip("_")


def _whole(homework: Homework, work: HandIn, random: Random) -> None:
    code = write_code(homework, work)
    cut = random.randrange(6, len(code))
    code = random.choice(
        [
            code,
            code.lower(),
            code.replace("-", random.choice(["", " ", "–"])),
            f"{code[:cut]}\n{code[cut:]}",
        ]
    )
    text = random.choice(AROUND[0]) + code + random.choice(AROUND[1])
    with trying(text):
        (pupil,) = mark(MarkRequest(text.encode(), homework=homework.letters)).pupils
        assert pupil.code == write_code(homework, work)


def _spoiled_link(homework: Homework, _: HandIn, random: Random) -> None:
    with trying(text := spoiled_text(homework.letters, random)), suppress(KryptoError):
        assert Homework.from_link(text) == homework


def _spoiled_code(homework: Homework, work: HandIn, random: Random) -> None:
    with trying(text := spoiled_text(write_code(homework, work), random)):
        sound = [found for found in find_codes(text) if not found.fault]
        assert all(read_code(homework, found.letters) == work for found in sound)
        with suppress(KryptoError):
            mark(MarkRequest(text.encode(errors="replace"), homework=homework.letters))


def _forged(letters: str, start: int, random: Random) -> str:
    body = list(letters[:-CHECK_LETTERS])
    for _ in range(random.randint(1, 3)):
        body[random.randrange(start, len(body))] = random.choice(LETTERS)
    return sealed("".join(body))


def _forged_link(homework: Homework, _: HandIn, random: Random) -> None:
    with trying(text := _forged(homework.letters, 3, random)), suppress(KryptoError):
        assert Homework.from_link(text).tag


def _forged_code(homework: Homework, work: HandIn, random: Random) -> None:
    with trying(text := _forged(write_code(homework, work).replace("-", ""), 5, random)):
        mark(MarkRequest(text.encode(), homework=homework.letters))
