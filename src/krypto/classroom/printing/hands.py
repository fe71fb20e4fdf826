"""What goes on sheets of hands, and on their key."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from krypto.classroom.printing.common import code_for, key_words, rules_for, sheet_words
from krypto.classroom.printing.documents import Document, Style
from krypto.classroom.printing.qr import qr_svg
from krypto.classroom.worksheets import Sheet, labels
from krypto.coach.strategies import strategy_named
from krypto.core.errors import KryptoError, LimitError
from krypto.core.messages import _, joined, pgettext
from krypto.core.position import Position
from krypto.core.puzzle import Puzzle
from krypto.game.dealer import Dealer, fresh
from krypto.game.stages import stage_named
from krypto.solver import solutions
from krypto.solver.distinct import MAX_CARDS_LISTED, easiest

MAX_CARDS_PRINTED = 12_500
"""It counts cards, since larger hands take more memory to print."""

_SHORT_STEP = len("100 − 10 = 110")


def hand_sheets(
    sheets: Sequence[Sheet], style: Style, strategy: str | None = None, shown: int | None = None
) -> Document:
    """The worksheets, or for a preview only the first `shown` of them."""
    cards = sum(len(puzzle.cards) for sheet in sheets for puzzle in sheet.puzzles)
    if cards > MAX_CARDS_PRINTED:
        raise LimitError(
            _(
                "Those hands have {cards:,} cards. A file may have {most:,}.",
                cards=cards,
                most=MAX_CARDS_PRINTED,
            )
        )
    words = {
        **sheet_words(set_code(sheets)),
        "example": _("Example"),
        "qr": _("A QR code that opens this hand"),
    }
    pages = [
        {
            "language": sheet.language,
            "words": words,
            "name": sheet.name and label,
            "label": label,
            "large": sheet.large_print or style.large_print,
            "instructions": _instructions(sheet, strategy),
            "hands": [_hand(puzzle, style.address) for puzzle in sheet.puzzles],
            "young": sheet.puzzles[0].young,
            "example": _example(sheet),
        }
        for label, sheet in zip(labels(sheets), sheets[:shown], strict=False)
    ]
    return Document("hands", style, {"sheets": pages})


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
    described = {rules_for(sheet.puzzles[0]) for sheet in sheets}
    instructions = [*described] if len(described) == 1 else [_("Each sheet states its own rules.")]
    headings = [
        "",
        pgettext("column", "Hand"),
        pgettext("column", "Steps"),
        pgettext("column", "As one expression"),
        pgettext("column", "Ways"),
        "ID",
    ]
    data = {"instructions": instructions, "headings": headings, "sheets": pages}
    return Document("key", style, {**data, "words": key_words(style, set_code(sheets))})


def set_code(sheets: Sequence[Sheet]) -> str:
    return code_for([[puzzle.id for puzzle in sheet.puzzles] for sheet in sheets])


def _example(sheet: Sheet) -> dict[str, Any] | None:
    """The stage's worked example, or for a young child a hand like the sheet's own, worked."""
    first = sheet.puzzles[0]
    if sheet.stage:
        stage = stage_named(sheet.stage)
        return _worked(stage.example, stage.played.working, stage.narration)
    if not first.young:
        return None
    try:
        rules = replace(first.rules, hand_size=len(first.cards))
        puzzle = fresh(Dealer(rules, seed="example").hands(level=1), sheet.puzzles)
    except KryptoError:  # hands that were typed may be under rules that deal none
        return None
    if puzzle.cards_and_target in {own.cards_and_target for own in sheet.puzzles}:
        return None  # The rules deal no other, and it would give an answer away.
    best = easiest(puzzle.cards, puzzle.target, first.rules)
    return _worked(puzzle, best.steps(pretty=True) if best else [], ())


def _worked(puzzle: Puzzle, steps: list[str], narration: Sequence[str]) -> dict[str, Any]:
    rows = [
        {"step": step, "parts": step.replace(" =", "").split(), "why": why}
        for step, why in zip_longest(steps, narration, fillvalue="")
    ]
    return _hand(puzzle, None) | {"steps": rows}


def _strategy_for(sheet: Sheet, strategy: str | None) -> str | None:
    return stage_named(sheet.stage).strategy if sheet.stage else strategy


def _instructions(sheet: Sheet, strategy: str | None) -> list[str]:
    if (first := sheet.puzzles[0]).young:
        return [joined([_("Make the dark number."), rules_for(first)])]
    lines = [joined([_("Make the number in the dark box."), rules_for(first)])]
    if name := _strategy_for(sheet, strategy):
        practised = strategy_named(name)
        lines.append(_("{strategy}: {idea}", strategy=practised.title, idea=practised.idea))
    return lines


def _hand(puzzle: Puzzle, address: str | None) -> dict[str, Any]:
    qr = None
    if address:
        site = address.rstrip("/") if "://" in address else f"http://{address.rstrip('/')}"
        qr = qr_svg(f"{site}/?hand={puzzle.id}")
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
    ways = [*dict.fromkeys(each.pretty() for each in (best, practised) if each)]
    others = (_("with the strategy: {way}", way=way) for way in ways[1:])
    answer = joined([ways[0], *others], "\n") if ways else _("no solution")
    return [
        str(number),
        str(puzzle),
        _in_pairs(worked.steps(pretty=True)) if (worked := practised or best) else "",
        answer,
        str(len(every)) if listed else _("not counted"),
        puzzle.id,
    ]


def _in_pairs(steps: list[str]) -> str:
    """Two steps to a line, so that two pupils' keys fit on a page, unless they are long."""
    abreast = 2 if all(len(step) <= _SHORT_STEP for step in steps) else 1
    return "\n".join(",  ".join(steps[at : at + abreast]) for at in range(0, len(steps), abreast))
