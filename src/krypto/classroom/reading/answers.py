"""A class's answers: a form's export with a column for each hand, or a row for each answer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from krypto.classroom.reading.files import read_table
from krypto.classroom.reading.headings import Header, tidy_text, top_rows
from krypto.classroom.reading.questions import is_nearly_a_hand, puzzle_in
from krypto.classroom.reading.table import Layout, Row, UnclearError, whole_number
from krypto.core.errors import LimitError, quoted
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules

MAX_ANSWERS = 100_000

_ANSWER = ("answer", "working")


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
    """A pupil's first paper is submission 1."""
    answers: list[Given]


@dataclass(frozen=True)
class Papers:
    papers: list[Paper]
    ignored_columns: list[str]
    notes: list[str]


def read_answers(data: bytes, layout: Layout, rules: Rules) -> Papers:
    table = read_table(data, layout, formulas=True)
    header = _find_header(top_rows(table, layout.name_column), rules)
    rows = header.rows_under(table)
    named = list(zip(_names(header, rows), rows, strict=True))
    if _is_one_answer_a_row(header):
        papers = _by_rows(named, header, rules)
        used = [*header.columns("id", "cards", "card", "target"), header.column(*_ANSWER)]
    else:
        questions = _questions(header, rules)
        papers, used = _by_columns(named, questions), [*questions]
    used += header.name_columns()
    headings = map(tidy_text, header.row.cells)
    ignored = [text for column, text in enumerate(headings) if text and column not in used]
    unread = [text for column, text in _own_headings(header).items() if column not in used]
    notes = [
        *_doubts_about_hands(papers, unread, rules),
        *_doubts_about_rows(papers, header, rows),
    ]
    return Papers(papers, ignored, table.notes + notes)


def _find_header(candidates: list[Header], rules: Rules) -> Header:
    """A title may hold a hand too, but it has no other heading beside it."""
    for header in candidates:
        beside = len([cell for cell in header.row.cells if cell.strip()]) > 1
        if beside and (_is_one_answer_a_row(header) or _questions(header, rules)):
            return header
    raise UnclearError(
        f"No heading in row {candidates[0].row.number} or below holds a hand. Write each like "
        "“Make 21 from 5, 9, 11, 2, 24”, or have columns Name, Cards, Target and Answer. "
        "If the columns are run together, say what parts them.",
        "delimiter",
    )


def _names(header: Header, rows: list[Row]) -> Iterator[str]:
    """Two pupils of one name are told apart by their addresses, if the form took them."""
    names, emails = header.names(rows), list(map(header.email, rows))
    addresses = defaultdict(set)
    for name, email in zip(names, emails, strict=True):
        if email:
            addresses[name.casefold()].add(email.casefold())
    for name, email, row in zip(names, emails, rows, strict=True):
        shared = email and len(addresses[name.casefold()]) > 1
        yield f"{name} ({email})".lstrip() if shared else name or f"(no name, row {row.number})"


def _is_one_answer_a_row(header: Header) -> bool:
    """Microsoft Forms has an ID column too, but then the hands are in the headings."""
    by_id = header.columns("id") and not any(map(is_nearly_a_hand, header.row.cells))
    return bool(header.columns(*_ANSWER) and (header.columns("cards", "card") or by_id))


def _own_headings(header: Header) -> dict[int, str]:
    """The headings, without a form's "Points - question" and "question [Score]" in any language."""
    headings = [tidy_text(cell) for cell in header.row.cells]
    inner = [re.sub(r"^\D+? [-–] | \[\D+\]$", "", heading) for heading in headings]
    return {
        column: heading
        for column, heading in enumerate(headings)
        if inner[column] == heading or inner[column] not in headings
    }


def _questions(header: Header, rules: Rules) -> dict[int, Puzzle]:
    found = {column: puzzle_in(text, rules) for column, text in _own_headings(header).items()}
    return {column: puzzle for column, puzzle in found.items() if puzzle}


def _by_columns(named: list[tuple[str, Row]], questions: dict[int, Puzzle]) -> list[Paper]:
    if len(named) * len(questions) > MAX_ANSWERS:
        raise LimitError(f"Up to {MAX_ANSWERS:,} answers can be marked at once.")
    papers = []
    seen: Counter[str] = Counter()
    for name, row in named:
        seen[name.casefold()] += 1
        answers = [Given(row.number, hand, row.cell(column)) for column, hand in questions.items()]
        papers.append(Paper(name, seen[name.casefold()], answers))
    return papers


def _by_rows(named: list[tuple[str, Row]], header: Header, rules: Rules) -> list[Paper]:
    """A pupil's second answer to the same hand goes on a second paper."""
    papers: dict[tuple[str, int], Paper] = {}
    seen: Counter[object] = Counter()
    for name, row in named:
        puzzle = _hand_in(row, header, rules)
        which = name.casefold(), puzzle or row.number
        seen[which] += 1
        paper = papers.setdefault((name.casefold(), seen[which]), Paper(name, seen[which], []))
        paper.answers.append(Given(row.number, puzzle, row.cell(header.column(*_ANSWER))))
    return list(papers.values())


def _hand_in(row: Row, header: Header, rules: Rules) -> Puzzle | None:
    """An ID comes first, for its rules, unless the cards beside it are another hand."""
    target = _plain_number(row.cell(header.column("target")))
    goal = f" target {target}" if target.strip() else ""
    spread = " ".join(_plain_number(row.cell(column)) for column in header.columns("card"))
    written = [spread, *map(row.cell, header.columns("cards"))]
    by_cards = next(filter(None, (puzzle_in(text + goal, rules) for text in written if text)), None)
    ids = " ".join(map(row.cell, header.columns("id")))
    by_id = puzzle_in(ids, rules) if ids else None
    if by_id and by_cards and by_id.cards_and_target != by_cards.cards_and_target:
        return None
    return by_id or by_cards


def _plain_number(cell: str) -> str:
    number = whole_number(cell)
    return cell if number is None else str(number)


def _doubts_about_hands(papers: list[Paper], unread: list[str], rules: Rules) -> Iterator[str]:
    for heading in filter(is_nearly_a_hand, unread):
        yield f"The column {quoted(heading, 60)} has numbers but no hand that I can read."
    hands = dict.fromkeys(given.puzzle for paper in papers for given in paper.answers)
    for hand in filter(None, hands):
        if hand.rules == rules and len(hand.cards) != rules.hand_size:
            yield f"Check the hand {hand}: the rules deal hands of {rules.hand_size}."


def _doubts_about_rows(papers: list[Paper], header: Header, rows: list[Row]) -> Iterator[str]:
    if not rows:
        yield "There are no answers under the headings."
    for row in rows:
        if len(row.cells) > len(header.row.cells):
            yield f"Row {row.number} has more cells than there are headings, so check it."
    for paper in papers:
        if paper.submission > 1:
            yield f"{quoted(paper.name)} answered again in row {paper.answers[0].row}."
        for given in paper.answers:
            if not given.puzzle:
                yield f"Row {given.row} has no hand that I can read, or its ID is another hand's."
