"""Marking a class's answers. Nothing that is sent is kept."""

from dataclasses import dataclass
from typing import Literal

from krypto.api.costs import Cost
from krypto.api.operation import operation
from krypto.api.upload import Upload
from krypto.api.wire import Download
from krypto.classroom import marking
from krypto.classroom.reading.answers import read_answers
from krypto.classroom.spreadsheets import spreadsheet
from krypto.core.progress import Progress
from krypto.core.rules import STANDARD, Rules


@dataclass(frozen=True)
class MarkRequest(Upload):
    rules: Rules = STANDARD


@dataclass(frozen=True)
class MarksFileRequest(MarkRequest):
    ending: Literal["xlsx", "csv"] = "xlsx"


@operation("teacher/marks", Cost.STUDY)
def mark(request: MarkRequest, progress: Progress | None = None) -> marking.Marks:
    return marking.mark(read_answers(request.file, request.layout, request.rules), progress)


@operation("teacher/marks.{ending}", Cost.STUDY)
def marks_file(request: MarksFileRequest) -> Download:
    return as_file(mark(request), request.ending)


def as_file(marks: marking.Marks, ending: str) -> Download:
    return Download(f"marks.{ending}", spreadsheet(ending, marking.as_sheets(marks)))
