"""A class's answers: a form's export with a column for each hand, or a row for each answer."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from krypto.classroom.reading.files import read_table
from krypto.classroom.reading.headings import Header, name_in, tidy_text, top_rows
from krypto.classroom.reading.questions import puzzle_in
from krypto.classroom.reading.table import Layout, Row, whole_number
from krypto.core.errors import KryptoError, LimitError, quoted
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules

MAX_ANSWERS = 100_000


@dataclass(frozen=True)
class Given:
    row: int
    puzzle: Puzzle | None
    """`None` if the row's hand cannot be read."""
    text: str


@dataclass(frozen=True)
class Paper:
    name: str
    submission: int
    """1 for a pupil's first."""
    answers: list[Given]


@dataclass(frozen=True)
class Papers:
    papers: list[Paper]
    ignored_columns: list[str]
    notes: list[str]


def read_answers(data: bytes, layout: Layout, rules: Rules) -> Papers:
    table = read_table(data, layout)
    header = _find_header(top_rows(table), rules)
    rows = [row for row in table.rows if row.number > header.row.number]
    rows = [row for row in rows if row.cells != header.row.cells]  # two exports pasted together
    names = header.name_columns(rows, layout.name_column)
    if not names:
        raise KryptoError(
            f"Row {header.row.number} has no Name heading. Say which with --name-column."
        )
    by_row = _is_one_answer_a_row(header)
    questions = {} if by_row else _questions(header, rules)
    if len(rows) * len(questions) > MAX_ANSWERS:
        raise LimitError(f"Up to {MAX_ANSWERS:,} answers can be marked at once.")
    named = [(name_in(row, names) or f"(no name, row {row.number})", row) for row in rows]
    papers = _by_rows(named, header, rules) if by_row else list(_by_columns(named, questions))

    used = {*names, *questions}
    if by_row:
        used |= {
            c for kind in ("id", "cards", "card", "target", "answer") for c in header.columns(kind)
        }
    headings = [tidy_text(cell) for cell in header.row.cells]
    ignored = [text for column, text in enumerate(headings) if text and column not in used]
    notes = [
        *table.notes,
        *([] if papers else ["There are no answers under the headings."]),
        *(
            f"Row {given.row} has no hand that I can read."
            for paper in papers
            for given in paper.answers
            if not given.puzzle
        ),
        *(
            f"The column {quoted(text, 60)} has numbers but no hand that I can read."
            for text in ignored
            if _is_nearly_a_hand(text)
        ),
        *(
            f"Row {row.number} has more cells than there are headings, so check it."
            for row in rows
            if len(row.cells) > len(headings)
        ),
        *(
            f"{quoted(paper.name)} answered again in row {paper.answers[0].row}."
            for paper in papers
            if paper.submission > 1
        ),
    ]
    return Papers(papers, ignored, notes)


def _find_header(candidates: list[Header], rules: Rules) -> Header:
    """A title may hold a hand too, but it has no other heading beside it."""
    for header in candidates:
        beside = len([cell for cell in header.row.cells if cell.strip()]) > 1
        if beside and (_is_one_answer_a_row(header) or _questions(header, rules)):
            return header
    raise KryptoError(
        f"No heading in row {candidates[0].row.number} or below holds a hand. Write each like "
        "“Make 21 from 5, 9, 11, 2, 24”, or have columns Name, Cards, Target and Answer. "
        "If the columns are run together, use --delimiter."
    )


def _is_one_answer_a_row(header: Header) -> bool:
    kinds = set(header.kinds)
    if "answer" not in kinds:
        return False
    return bool(kinds & {"cards", "card"}) or (
        "id" in kinds and not any(map(_is_nearly_a_hand, header.row.cells))
    )


def _is_nearly_a_hand(heading: str) -> bool:
    mistyped_id = re.search(r"\bK[0-9][0-9A-Z]{6,}\b", heading)
    scoring = re.search(r"score|points|feedback", heading, re.IGNORECASE)
    return not scoring and (len(re.findall(r"\d+", heading)) > 3 or bool(mistyped_id))


def _questions(header: Header, rules: Rules) -> dict[int, Puzzle]:
    found = {column: _puzzle(cell, rules) for column, cell in enumerate(header.row.cells)}
    return {column: puzzle for column, puzzle in found.items() if puzzle}


def _puzzle(text: str, rules: Rules) -> Puzzle | None:
    with suppress(KryptoError):
        return puzzle_in(text, rules)
    return None


def _by_columns(named: list[tuple[str, Row]], questions: dict[int, Puzzle]) -> Iterator[Paper]:
    seen: Counter[str] = Counter()
    for name, row in named:
        seen[name.casefold()] += 1
        answers = [
            Given(row.number, puzzle, row.cell(column)) for column, puzzle in questions.items()
        ]
        yield Paper(name, seen[name.casefold()], answers)


def _by_rows(named: list[tuple[str, Row]], header: Header, rules: Rules) -> list[Paper]:
    """A pupil's second answer to the same hand goes on a second paper."""
    papers: dict[tuple[str, int], Paper] = {}
    seen: Counter[object] = Counter()
    ids, cards = header.columns("id"), header.columns("cards") + header.columns("card")
    target, answer = header.column("target"), header.column("answer")
    for name, row in named:
        written = " ".join(_plain_number(row.cell(column)) for column in cards)
        goal = f" target {_plain_number(row.cell(target))}" if row.cell(target).strip() else ""
        by_id = _puzzle(" ".join(row.cell(column) for column in ids), rules)
        puzzle = by_id or _puzzle(written + goal, rules)
        which = name.casefold(), puzzle or row.number
        seen[which] += 1
        paper = papers.setdefault((name.casefold(), seen[which]), Paper(name, seen[which], []))
        paper.answers.append(Given(row.number, puzzle, row.cell(answer)))
    return list(papers.values())


def _plain_number(cell: str) -> str:
    number = whole_number(cell)
    return cell if number is None else str(number)
