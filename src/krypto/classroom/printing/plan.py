"""What goes on a lesson's plan, which is one page."""

from collections import Counter
from typing import Any

from krypto.classroom.course.lesson import STANDARDS, Lesson, Part, PartKind
from krypto.classroom.printing.common import rules_for
from krypto.classroom.printing.documents import Document, PaperSize, Style
from krypto.core.messages import _, joined, ngettext
from krypto.game.stage import Stage
from krypto.game.stages import stage_named

_PARTS: dict[PartKind, tuple[str, str]] = {
    "warm-up": (_("Warm-up"), _("Ask, wait for most hands to go up, and then show the answer.")),
    "example": (_("Worked example"), _("Before each step, ask what the class would do.")),
    "hand": ("", _("Give a minute to try it. Then ask, and let a pupil tap the cards.")),
    "partners": (_("Partners"), ""),
    "exit": (_("Exit hand"), ""),
}
_AFTER = _(
    "Where more than a few missed the exit hand, go through the worked "
    "example again before the sheet. The lesson’s sheet and homework both "
    "open with that example."
)


def lesson_plan(lesson: Lesson, paper: PaperSize, language: str) -> Document:
    stage, rows, start = stage_named(lesson.stage), [], 0
    seen = Counter[PartKind]()
    for part in lesson.parts():
        title, direction = _PARTS[part.kind]
        seen[part.kind] += 1
        rows.append(
            {
                "minutes": _("minutes {start}–{end}", start=start, end=start + part.minutes),
                "title": title or _("Hand {number}", number=seen[part.kind]),
                "direction": part.task or direction,
                **_contents(part, stage),
            }
        )
        start += part.minutes
    standards = (
        _("{code} ({topic})", code=code, topic=STANDARDS[code]) for code in lesson.standards
    )
    data = {
        "about": ngettext(
            "Grade {grade}, {count} minute",
            "Grade {grade}, {count} minutes",
            lesson.minutes,
            grade=lesson.grade,
        ),
        "facts": [
            (_("Aim"), lesson.aim),
            (_("Standards"), joined(standards, "; ")),
            (_("Rules"), rules_for(stage.example)),
            (_("You need"), _("The projector, and paper and a pencil for each pupil.")),
        ],
        "parts": rows,
        "mistakes": [(_("Likely mistakes"), _("What to do")), *lesson.mistakes],
        "after": (_("Afterwards"), _AFTER),
    }
    return Document("plan", Style(paper, title=lesson.title, language=language), data)


def _contents(part: Part, stage: Stage) -> dict[str, Any]:
    """The part's one hand if it has that, and pairs of what is shown and what goes with it."""
    if part.kind in ("partners", "exit"):
        ways = [(str(h.puzzle), ",  ".join(h.lines()) or _("No solution.")) for h in part.hands]
        return {"hand": None, "pairs": ways}
    pairs = [(question.ask, question.answer) for question in part.questions]
    if part.kind == "example":
        pairs = [*zip(stage.narration, stage.played.working, strict=True)]
    return {"hand": str(part.hands[0].puzzle) if part.hands else None, "pairs": pairs}
