"""Class lists, worksheets, lesson plans and the deck. Nothing that is sent is kept."""

import datetime
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from krypto.api.hands import PuzzleView, check_hand_size, weight
from krypto.api.operation import Cost, operation
from krypto.api.upload import Upload
from krypto.api.variations import FoursRequest
from krypto.api.wire import Download
from krypto.classroom import worksheets
from krypto.classroom.course import lesson_named
from krypto.classroom.printing.cards import deck_of_cards
from krypto.classroom.printing.documents import Document, PaperSize, Style, missing_letters
from krypto.classroom.printing.hands import hand_key, hand_sheets
from krypto.classroom.printing.lines import date_sheets, fours_sheets
from krypto.classroom.printing.note import NoteFor, notes_for_parents
from krypto.classroom.printing.plan import lesson_plan
from krypto.classroom.reading.roster import MAX_PUPILS, Roster, check_name_length, read_roster
from krypto.classroom.spreadsheets import spreadsheet
from krypto.core.errors import KryptoError, LimitError
from krypto.core.messages import _, joined, pgettext
from krypto.core.progress import Progress
from krypto.core.puzzle import Puzzle
from krypto.core.rules import STANDARD, Rules
from krypto.core.text import printable
from krypto.game.dealer import Dealer
from krypto.game.levels import check_level
from krypto.locales import ENGLISH
from krypto.variations.calendar import GUIDE_FORMAT, read_month

PrintedName = Literal["sheets.pdf", "key.pdf", "answers.xlsx", "answers.csv", "preview.svg"]


@dataclass(frozen=True)
class SheetRequest:
    name: str = ""
    level: int | None = None
    hands: tuple[str, ...] = ()
    """The IDs of its puzzles, once they have been dealt."""
    stage: str | None = None
    large_print: bool = False
    language: str | None = None
    """Its pupil's own. The key is in the request's."""

    def __post_init__(self) -> None:
        check_level(self.level)
        check_name_length(self.name)


def _check_sheet_count(count: int) -> None:
    if not 1 <= count <= MAX_PUPILS:
        raise LimitError(_("A file has from 1 to {most:,} sheets.", most=MAX_PUPILS))


@dataclass(frozen=True, kw_only=True)
class SheetsRequest:
    sheets: tuple[SheetRequest, ...]
    rules: Rules = STANDARD
    strategy: str | None = None

    def __post_init__(self) -> None:
        _check_sheet_count(len(self.sheets))

    def cost(self) -> Cost:
        check_hand_size(self.rules)
        for sheet in self.sheets:
            for hand in sheet.hands:
                weight(Puzzle.from_id(hand))
        return Cost.STUDY

    def dealt(self) -> list[worksheets.Sheet]:
        for count in {len(sheet.hands) for sheet in self.sheets}:
            worksheets.check_size(len(self.sheets), count)
        return [
            worksheets.Sheet(
                printable(each.name),
                each.level,
                [*map(Puzzle.from_id, each.hands)],
                each.stage,
                each.large_print,
                each.language,
            )
            for each in self.sheets
        ]


@dataclass(frozen=True, kw_only=True)
class PlanRequest(SheetsRequest):
    seed: str
    count: int = 8


@dataclass(frozen=True, kw_only=True)
class SwapRequest(SheetsRequest):
    seed: str
    sheet: int


@dataclass(frozen=True, kw_only=True)
class PrintRequest(SheetsRequest):
    name: PrintedName = "sheets.pdf"
    kind: Literal["hands", "dates", "fours"] = "hands"
    month: str = ""
    date_format: str = GUIDE_FORMAT
    fours: FoursRequest = field(default_factory=lambda: FoursRequest(up_to=30))
    paper: PaperSize = "a4"
    large_print: bool = False
    title: str = "Krypto"
    address: str | None = None
    language: str = ENGLISH

    def cost(self) -> Cost:
        self.fours.cost()
        return super().cost()


@dataclass(frozen=True)
class DeckRequest:
    rules: Rules = STANDARD
    paper: PaperSize = "a4"
    backs: bool = False
    language: str = ENGLISH


@dataclass(frozen=True)
class LessonPlanRequest:
    lesson: str
    paper: PaperSize = "a4"
    language: str = ENGLISH


@dataclass(frozen=True)
class NotesRequest:
    pupils: tuple[NoteFor, ...]
    paper: PaperSize = "a4"
    language: str = ENGLISH

    def __post_init__(self) -> None:
        _check_sheet_count(len(self.pupils))


@operation("teacher/roster", Cost.STUDY)
def roster(request: Upload) -> Roster:
    found = read_roster(request.file, request.layout)
    found.reading.insist()
    return found


@operation("teacher/plan", SheetsRequest.cost)
def plan(
    request: PlanRequest, progress: Progress | None = None, swaps: tuple[tuple[int, int], ...] = ()
) -> list[list[PuzzleView]]:
    """The hands for each sheet. Each of the `swaps` is a sheet and a hand to deal once more."""
    sheets = [worksheets.Sheet(each.name, each.level, [], each.stage) for each in request.sheets]
    dealer = Dealer(request.rules, seed=request.seed, strategy=request.strategy)
    worksheets.plan(sheets, request.count, dealer, progress)
    for sheet, hand in swaps:
        sheets[sheet].puzzles[hand] = worksheets.replacement(sheets, sheet, dealer)
    return [[PuzzleView.of(puzzle) for puzzle in sheet.puzzles] for sheet in sheets]


@operation("teacher/swap", SheetsRequest.cost)
def swap(request: SwapRequest) -> PuzzleView:
    """Another hand for one sheet, which neither it nor its neighbours have."""
    if not 0 <= request.sheet < len(request.sheets):
        raise KryptoError(_("There is no such sheet."))
    dealer = Dealer(request.rules, seed=request.seed, strategy=request.strategy)
    return PuzzleView.of(worksheets.replacement(request.dealt(), request.sheet, dealer))


@operation("teacher/print/{name}", PrintRequest.cost)
def print_file(request: PrintRequest, fonts: Path | None = None) -> Download:
    """The sheets, their key, a blank file for the answers, or a picture of the first page."""
    what, _dot, ending = request.name.partition(".")
    if what == "answers":
        blank = {pgettext("workbook tab", "Answers"): worksheets.blank_answers(request.dealt())}
        content = spreadsheet(ending, blank, request.language)
    elif what == "preview":
        content = _document(request, fonts, first_only=True).first_page()
    else:
        content = _document(request, fonts).pdf()
    return Download(request.name, content)


@operation("teacher/unprintable", SheetsRequest.cost)
def unprintable(request: SheetsRequest, fonts: Path | None = None) -> list[str]:
    """A note on each name that no font can print. Its sheet gets a line to write the name on."""
    names = [printable(sheet.name) for sheet in request.sheets]
    faults = missing_letters(names, fonts)
    return [
        joined([faults[name], _("Sheet {number} has a line to write the name on.", number=number)])
        for number, name in enumerate(names, 1)
        if name in faults
    ]


@operation("teacher/deck.pdf", Cost.STUDY)
def print_deck(request: DeckRequest) -> Download:
    cards = deck_of_cards(
        request.rules, Style(request.paper, language=request.language), request.backs
    )
    return Download("deck.pdf", cards.pdf())


@operation("teacher/lesson-plan.pdf", Cost.STUDY)
def print_lesson_plan(request: LessonPlanRequest) -> Download:
    """One page, for the teacher alone: it has the answers."""
    document = lesson_plan(lesson_named(request.lesson), request.paper, request.language)
    return Download("plan.pdf", document.pdf())


@operation("teacher/notes.pdf", Cost.STUDY)
def print_notes(request: NotesRequest) -> Download:
    """A note for each pupil's parents, with the pupil's number."""
    style = Style(request.paper, language=request.language)
    return Download("notes.pdf", notes_for_parents(request.pupils, style).pdf())


def _document(request: PrintRequest, fonts: Path | None, first_only: bool = False) -> Document:
    style = Style(
        request.paper, request.large_print, request.title, request.address, fonts, request.language
    )
    faults = missing_letters([printable(sheet.name) for sheet in request.sheets], fonts)
    sheets = [replace(s, name="") if printable(s.name) in faults else s for s in request.sheets]
    request = replace(request, sheets=tuple(sheets))
    shown = 1 if first_only else len(sheets)
    lined = [
        worksheets.Sheet(printable(s.name), None, [], language=s.language) for s in sheets[:shown]
    ]
    key = request.name == "key.pdf"
    if request.kind == "fours":
        return fours_sheets(lined, style, request.fours.game(), request.fours.up_to)[key]
    if request.kind == "dates":
        month = read_month(request.month) if request.month else datetime.date.today()
        return date_sheets(lined, style, month, request.date_format, request.rules)[key]
    if key:
        return hand_key(request.dealt(), style, request.strategy)
    return hand_sheets(request.dealt(), style, request.strategy, shown)
