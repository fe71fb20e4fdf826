"""Date equations and four fours."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from krypto.core.rules import Rules
from krypto.forms.variations import DateForm, FoursForm
from krypto.forms.verdicts import VerdictForm
from krypto.variations.calendar import read_date
from krypto.variations.dates import DATE_RULES, DatePuzzle
from krypto.variations.fours import Fours
from krypto.variations.rules import DigitRules, Extra
from krypto.web.fields import AnswerText, Body, ShortText
from krypto.web.workers import TheWorkers

MAX_WEB_DIGITS = 5

router = APIRouter()

Number = Annotated[int, Field(ge=0, le=1000)]


class DateRequest(Body):
    date: ShortText
    join: bool = False
    any_order: bool = False

    def puzzle(self) -> DatePuzzle:
        extras = frozenset([Extra.JOIN] * self.join)
        rules = replace(DATE_RULES, extras=extras, in_order=not self.any_order)
        return DatePuzzle(read_date(self.date), rules)


class DateAnswer(DateRequest):
    answer: AnswerText


class FoursRequest(Body):
    digits: Annotated[str, Field(max_length=MAX_WEB_DIGITS)] = "4444"
    allow: frozenset[Extra] = frozenset()
    fractions: bool = True
    negatives: bool = True
    in_order: bool = False
    up_to: Number = 100

    def game(self) -> Fours:
        steps = Rules(fractions=self.fractions, negatives=self.negatives)
        return Fours(self.digits, DigitRules(steps, self.allow, self.in_order))


class FoursAnswer(FoursRequest):
    answer: AnswerText


class FoursHint(FoursRequest):
    number: Number


@router.post("/date")
async def date(body: DateRequest, workers: TheWorkers) -> DateForm:
    return await workers.run(DateForm.of, body.puzzle())


@router.post("/date/hint")
async def date_hints(body: DateRequest, workers: TheWorkers) -> list[str]:
    return await workers.run(body.puzzle().hints)


@router.post("/date/check")
async def check_date(body: DateAnswer, workers: TheWorkers) -> VerdictForm:
    return VerdictForm.uncoached(await workers.run(body.puzzle().check, body.answer))


@router.post("/fours")
async def fours(body: FoursRequest, workers: TheWorkers) -> FoursForm:
    return await workers.run(FoursForm.of, body.game(), body.up_to)


@router.post("/fours/hint")
async def fours_hints(body: FoursHint, workers: TheWorkers) -> list[str]:
    return await workers.run(body.game().hints, body.number)


@router.post("/fours/check")
def check_fours(body: FoursAnswer) -> VerdictForm:
    return VerdictForm.uncoached(body.game().check(body.answer))
