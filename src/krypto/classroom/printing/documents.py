"""What goes on each kind of sheet, on its key, and on the cards."""

from binascii import crc32
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import chain
from typing import Any

from krypto.classroom.homework.packing import spell
from krypto.classroom.printing.press import Document, Style
from krypto.classroom.printing.qr import qr_svg
from krypto.classroom.worksheets import Sheet, labels
from krypto.coach.strategies import strategy_named
from krypto.core.deck import Deck
from krypto.core.errors import KryptoError, LimitError
from krypto.core.position import Position
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules
from krypto.game.dealer import Dealer, fresh
from krypto.game.stages import stage_named
from krypto.solver import solutions
from krypto.solver.distinct import MAX_CARDS_LISTED, easiest
from krypto.variations.calendar import days_in_month, write_date, write_month
from krypto.variations.dates import DATE_RULES, DatePuzzle
from krypto.variations.fours import Fours

MAX_LINES = 32_000
"""The questions on date and four-fours sheets, for all the pupils together."""
MAX_DECK = 900
MAX_CARDS_PRINTED = 12_500
"""The cards on sheets of hands, since larger hands take more memory to print."""

_CODE_LETTERS = 4
_OPTIONS = {
    "join": "You may join digits.",
    "any-order": "Any order will do.",
    "fractions": "Fractions are allowed.",
    "negatives": "Negatives are allowed.",
}


def hand_sheets(
    sheets: Sequence[Sheet], style: Style, strategy: str | None = None, shown: int | None = None
) -> Document:
    """With `shown`, only so many of the sheets are printed, for a preview."""
    cards = sum(len(puzzle.cards) for sheet in sheets for puzzle in sheet.puzzles)
    if cards > MAX_CARDS_PRINTED:
        raise LimitError(
            f"Those hands have {cards:,} cards. A file may have {MAX_CARDS_PRINTED:,}."
        )
    pages = [
        {
            "name": sheet.name and label,
            "label": label,
            "large": sheet.large_print or style.large_print,
            "instructions": _instructions(sheet, strategy),
            "hands": [_hand(puzzle, style.address) for puzzle in sheet.puzzles],
            "example": _example(sheet) if sheet.puzzles[0].young else None,
        }
        for label, sheet in zip(labels(sheets), sheets[:shown], strict=False)
    ]
    return Document("hands", style, {"sheets": pages, "code": set_code(sheets)})


def set_code(sheets: Sequence[Sheet]) -> str:
    return _code([[puzzle.id for puzzle in sheet.puzzles] for sheet in sheets])


def _code(contents: object) -> str:
    """A few letters that a set of sheets shares with its key, and that any change alters."""
    return spell(crc32(repr(contents).encode()), _CODE_LETTERS)


def _rules_for(puzzle: Puzzle) -> str:
    """Children are not told to avoid fractions before they have met them, or ÷."""
    rules = puzzle.rules
    brief = puzzle.young or not ("/" in rules.operations or rules.negatives)
    return rules.describe_briefly() if brief else rules.describe()


def _example(sheet: Sheet) -> dict[str, Any]:
    """A hand like the sheet's own, with its steps filled in."""
    rules = sheet.puzzles[0].rules
    hands = Dealer(rules, seed="example").hands(level=1)
    if sheet.stage:
        stage = stage_named(sheet.stage)
        hands = chain([stage.example], stage.hands("example"))
    try:
        puzzle = fresh(hands, sheet.puzzles)
    except KryptoError:  # hands that were typed may be under rules that deal none
        puzzle = sheet.puzzles[0]
    best = easiest(puzzle.cards, puzzle.target, rules)
    steps = [step.replace(" =", "").split() for step in (best.steps(pretty=True) if best else ())]
    return _hand(puzzle, None) | {"steps": [*steps, *[[]] * len(puzzle.cards)]}


def _strategy_for(sheet: Sheet, strategy: str | None) -> str | None:
    return stage_named(sheet.stage).strategy if sheet.stage else strategy


def _instructions(sheet: Sheet, strategy: str | None) -> list[str]:
    if (first := sheet.puzzles[0]).young:
        return [f"Make the dark number. {_rules_for(first)}"]
    lines = [f"Make the number in the dark box. {_rules_for(first)}"]
    if name := _strategy_for(sheet, strategy):
        lines.append(f"{strategy_named(name).title}: {strategy_named(name).idea}")
    return lines


def hand_key(sheets: Sequence[Sheet], style: Style, strategy: str | None = None) -> Document:
    pages = [
        {
            "name": label,
            "rows": [
                _key_row(number, p, _strategy_for(sheet, strategy))
                for number, p in enumerate(sheet.puzzles, 1)
            ],
        }
        for label, sheet in zip(labels(sheets), sheets, strict=True)
    ]
    described = {_rules_for(sheet.puzzles[0]) for sheet in sheets}
    instructions = [*described] if len(described) == 1 else ["Each sheet states its own rules."]
    headings = ["", "Hand", "Steps", "As one expression", "Ways", "ID"]
    data = {"instructions": instructions, "headings": headings, "sheets": pages}
    return Document("key", style, {**data, "code": set_code(sheets)})


def date_sheets(
    names: Sequence[str], style: Style, month: date, pattern: str, steps: Rules
) -> tuple[Document, Document]:
    """The sheets and their key. A day with no equation under any option is left out."""
    rules = replace(DATE_RULES, steps=steps)
    puzzles = (DatePuzzle(write_date(day, pattern), rules) for day in days_in_month(month))
    answers = [row for puzzle in puzzles if (row := _date_row(puzzle))]
    task = f"{write_month(month)}. Put one equals sign among each date's digits, and make it true."
    lines = [{"label": day, "note": note} for day, _, note in answers]
    return _lined(names, style, [task, rules.describe()], lines, ["Date", "Equation", ""], answers)


def fours_sheets(
    names: Sequence[str], style: Style, game: Fours, up_to: int
) -> tuple[Document, Document]:
    """The sheets and their key. Only numbers that can be made are asked for."""
    found = game.coverage(up_to).expressions
    task = f"Make each of these numbers from the digits {' '.join(game.digits)}."
    lines = [{"label": f"{number} =", "note": ""} for number in found]
    answers = [[str(number), made.pretty()] for number, made in found.items()]
    return _lined(
        names, style, [task, game.rules.describe()], lines, ["Number", "One way"], answers
    )


def deck_of_cards(rules: Rules, style: Style, backs: bool) -> Document:
    deck = Deck.named(rules.deck)
    if len(deck) > MAX_DECK:
        raise LimitError(f"That deck has {len(deck):,} cards. Up to {MAX_DECK} can be printed.")
    target = (
        "Turn up one more: it is the target."
        if rules.target is None
        else f"The target is {rules.target}."
    )
    how = [
        f"Deal {rules.hand_size} cards face up. {target}",
        f"Make the target. {_rules_for(Puzzle((0,) * rules.hand_size, 0, rules))}",
    ]
    how.append("Call “Krypto!” and show your steps. The first right answer wins.")
    cards = [str(deck[place]) for place in range(len(deck))]
    return Document("cards", style, {"cards": cards, "rules": how, "backs": backs})


def _hand(puzzle: Puzzle, address: str | None) -> dict[str, Any]:
    qr = None
    if address:
        site = address.rstrip("/") if "://" in address else f"http://{address.rstrip('/')}"
        qr = qr_svg(f"{site}/?hand={puzzle.id}", margin=False).decode()
    return {
        "cards": list(map(str, puzzle.cards)),
        "target": str(puzzle.target),
        "id": puzzle.id,
        "qr": qr,
    }


def _key_row(number: int, puzzle: Puzzle, strategy: str | None) -> list[str]:
    listed = len(puzzle.cards) <= MAX_CARDS_LISTED
    every = solutions(puzzle.cards, puzzle.target, rules=puzzle.rules) if listed else []
    practised = strategy_named(strategy).find(Position.dealt(puzzle)) if strategy else None
    best = every[0] if every else easiest(puzzle.cards, puzzle.target, puzzle.rules)
    shown = [each.pretty() for each in (best, practised) if each]
    answer = "\nwith the strategy: ".join(dict.fromkeys(shown)) or "no solution"
    return [
        str(number),
        str(puzzle),
        "\n".join(worked.steps(pretty=True)) if (worked := practised or best) else "",
        answer,
        str(len(every)) if listed else "not counted",
        puzzle.id,
    ]


def _date_row(puzzle: DatePuzzle) -> list[str] | None:
    """The date, an equation, and a note of any option that the equation needs."""
    for equation in puzzle.find().equations:
        return [puzzle.date, equation.pretty(), ""]
    for options, equation in puzzle.remedies():
        return [
            puzzle.date,
            equation.pretty(),
            " ".join(map(_OPTIONS.__getitem__, options.split())),
        ]
    return None


def _lined(
    names: Sequence[str],
    style: Style,
    instructions: list[str],
    lines: list[dict[str, str]],
    headings: list[str],
    answers: list[list[str]],
) -> tuple[Document, Document]:
    if not 1 <= len(names) * len(lines) <= MAX_LINES:
        raise LimitError(
            f"That makes {len(names) * len(lines):,} questions, and a file has 1 to {MAX_LINES:,}."
        )
    sheets = {
        "code": _code(answers),
        "instructions": instructions,
        "lines": lines,
        "sheets": [{"name": name} for name in names],
    }
    key = {
        "code": _code(answers),
        "instructions": instructions,
        "headings": headings,
        "sheets": [{"name": "", "rows": answers}],
    }
    return Document("lines", style, sheets), Document("key", style, key)
