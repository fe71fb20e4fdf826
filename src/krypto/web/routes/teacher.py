"""Worksheets, the deck and marking. Nothing sent here is kept."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import AfterValidator, Base64Bytes, Field

from krypto.classroom import marking, worksheets
from krypto.classroom.printing import documents
from krypto.classroom.printing.press import Document, Paper, Style
from krypto.classroom.reading.answers import read_answers
from krypto.classroom.reading.roster import MAX_NAME, MAX_PUPILS, Pupil, Roster, read_roster
from krypto.classroom.reading.table import Layout, UnclearError
from krypto.classroom.spreadsheets import spreadsheet
from krypto.core.errors import KryptoError
from krypto.core.puzzle import Puzzle
from krypto.core.rules import STANDARD, Rules
from krypto.core.text import printable
from krypto.forms.puzzles import PuzzleForm
from krypto.game.dealer import Dealer
from krypto.variations.calendar import GUIDE_FORMAT, read_month
from krypto.web.downloads import download
from krypto.web.fields import Body, Level, ShortText, WebRules, web_puzzle
from krypto.web.routes.variations import FoursRequest
from krypto.web.workers import TheWorkers

router = APIRouter(prefix="/teacher")


class Upload(Body):
    file: Base64Bytes
    layout: Layout = Layout()


class AnswersUpload(Upload):
    rules: WebRules = STANDARD


class SheetRequest(Body):
    name: Annotated[str, Field(max_length=MAX_NAME), AfterValidator(printable)] = ""
    level: Level | None = None
    hands: Annotated[tuple[ShortText, ...], Field(max_length=worksheets.MAX_COUNT)] = ()
    """Puzzle IDs, once they have been dealt."""


class Sheets(Body):
    sheets: Annotated[list[SheetRequest], Field(min_length=1, max_length=MAX_PUPILS)]
    rules: WebRules = STANDARD
    strategy: ShortText | None = None

    def dealt(self) -> list[worksheets.Sheet]:
        for count in {len(sheet.hands) for sheet in self.sheets}:
            worksheets.check_size(len(self.sheets), count)
        return [
            worksheets.Sheet(
                each.name, each.level, [web_puzzle(Puzzle.from_id(id)) for id in each.hands]
            )
            for each in self.sheets
        ]


class PlanRequest(Sheets):
    seed: ShortText
    count: int = 8


class SwapRequest(Sheets):
    seed: ShortText
    sheet: Annotated[int, Field(ge=0)]


class PrintRequest(Sheets):
    kind: Literal["hands", "dates", "fours"] = "hands"
    month: ShortText = ""
    date_format: ShortText = GUIDE_FORMAT
    fours: FoursRequest = FoursRequest(up_to=30)
    paper: Paper = "a4"
    large_print: bool = False
    title: ShortText = "Krypto"
    address: ShortText | None = None


class DeckRequest(Body):
    rules: Rules = STANDARD
    paper: Paper = "a4"
    backs: bool = False


PrintedFile = Literal["sheets.pdf", "key.pdf", "answers.xlsx", "preview.png"]


@router.post("/roster")
async def roster(body: Upload, workers: TheWorkers) -> Roster:
    with _naming_controls():
        return await workers.run(read_roster, body.file, body.layout)


@router.post("/plan")
async def plan(body: PlanRequest, workers: TheWorkers) -> list[list[PuzzleForm]]:
    """The hands for each sheet."""
    pupils = [Pupil(sheet.name, sheet.level) for sheet in body.sheets]
    dealer = Dealer(body.rules, seed=body.seed, strategy=body.strategy)
    sheets = await workers.run(worksheets.plan, pupils, body.count, dealer)
    return [[PuzzleForm.of(puzzle) for puzzle in sheet.puzzles] for sheet in sheets]


@router.post("/swap")
async def swap(body: SwapRequest, workers: TheWorkers) -> PuzzleForm:
    if body.sheet >= len(body.sheets):
        raise KryptoError("There is no such sheet.")
    return PuzzleForm.of(await workers.run(_swap, body))


@router.post("/print/{name}")
async def printed(name: PrintedFile, body: PrintRequest, workers: TheWorkers) -> Response:
    return download(name, await workers.run(_print, name, body))


@router.post("/deck.pdf")
async def deck(body: DeckRequest, workers: TheWorkers) -> Response:
    cards = documents.deck_of_cards(body.rules, Style(body.paper), body.backs)
    return download("deck.pdf", await workers.run(cards.pdf))


@router.post("/marks")
async def marks(body: AnswersUpload, workers: TheWorkers) -> marking.Marks:
    return await workers.run(_mark, body)


@router.post("/marks.{ending}")
async def saved_marks(
    ending: Literal["xlsx", "csv"], body: AnswersUpload, workers: TheWorkers
) -> Response:
    return download(f"marks.{ending}", await workers.run(_save_marks, f".{ending}", body))


@contextmanager
def _naming_controls() -> Iterator[None]:
    try:
        yield
    except UnclearError as error:
        control = error.setting.replace("_", " ").capitalize()
        raise KryptoError(
            f"{error.advice} in “{control}”, under “Is the file read wrongly?”"
        ) from None


def _swap(body: SwapRequest) -> Puzzle:
    dealer = Dealer(body.rules, seed=body.seed, strategy=body.strategy)
    return worksheets.replacement(body.dealt(), body.sheet, dealer)


def _print(name: PrintedFile, body: PrintRequest) -> bytes:
    if name == "answers.xlsx":
        return spreadsheet(".xlsx", {"Answers": worksheets.blank_answers(body.dealt())})
    if name == "preview.png":
        first = body.model_copy(update={"sheets": body.sheets[:1]})
        return _document(first, key=False).first_page_picture()
    return _document(body, key=name == "key.pdf").pdf()


def _document(body: PrintRequest, key: bool) -> Document:
    style = Style(body.paper, body.large_print, body.title, body.address)
    names = [sheet.name for sheet in body.sheets]
    if body.kind == "fours":
        return documents.fours_sheets(names, style, body.fours.game(), body.fours.up_to)[key]
    if body.kind == "dates":
        month = read_month(body.month) if body.month else datetime.date.today()
        return documents.date_sheets(names, style, month, body.date_format, body.rules)[key]
    return (documents.hand_key if key else documents.hand_sheets)(
        body.dealt(), style, body.strategy
    )


def _mark(body: AnswersUpload) -> marking.Marks:
    with _naming_controls():
        papers = read_answers(body.file, body.layout, body.rules)
    for puzzle in {given.puzzle for paper in papers.papers for given in paper.answers}:
        if puzzle:
            web_puzzle(puzzle)
    return marking.mark(papers)


def _save_marks(ending: str, body: AnswersUpload) -> bytes:
    return spreadsheet(ending, marking.as_sheets(_mark(body)))
