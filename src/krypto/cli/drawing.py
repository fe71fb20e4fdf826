"""Cards and scores, drawn with characters."""

from collections.abc import Sequence

from krypto.cli.console import echo
from krypto.core.expression import write_value
from krypto.core.numbers import Value
from krypto.game.state import Match

_WIDTH = 78
_CARD, _TARGET = "╭─╮│╰╯", "╔═╗║╚╝"


def draw_cards(values: Sequence[Value], target: int) -> None:
    """The numbers on the table, then the target, in as many rows as they need."""
    boxes = [_box(write_value(value), _CARD) for value in values]
    aim = zip(["       ", "  make ", "       "], _box(str(target), _TARGET), strict=True)
    rows = ["", "", ""]
    for box in [*boxes, [label + line for label, line in aim]]:
        if len(rows[0]) + len(box[0]) >= _WIDTH:
            echo("\n".join(rows))
            rows = ["", "", ""]
        rows = [f"{row} {line}" for row, line in zip(rows, box, strict=True)]
    echo("\n".join(rows))


def _box(text: str, border: str) -> list[str]:
    top_left, across, top_right, down, bottom_left, bottom_right = list(border)
    face = f" {text:>2} "
    edge = across * len(face)
    return [top_left + edge + top_right, down + face + down, bottom_left + edge + bottom_right]


def draw_summary(match: Match, seconds: int) -> None:
    echo(f"\nGame over. Hands: {match.played}. Time: {seconds // 60}:{seconds % 60:02}.", "cyan")
    standings = match.standings()
    width = max(len(player.name) for player in standings)
    for player in standings:
        echo(f"  {player.name:{width}}  score {write_value(player.score)}, solved {player.solved}")
    if len(standings) > 1:
        best = [player.name for player in standings if player.score == standings[0].score]
        echo(f"{best[0]} wins!" if len(best) == 1 else f"A tie: {' and '.join(best)}.")
