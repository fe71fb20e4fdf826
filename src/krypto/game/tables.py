"""Times tables that a child or a teacher chooses, as a stage with a name such as `tables-7-8`."""

import re
from collections.abc import Iterable

from krypto.core.messages import _
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules
from krypto.core.wording import listed
from krypto.game.facts import table_facts
from krypto.game.stage import Stage

TABLES = range(2, 13)
TABLE_RULES = Rules(deck="2-108", hand_size=3)

_TIMES = range(3, 10)


def name_for_tables(tables: Iterable[int]) -> str:
    return "-".join(["tables", *map(str, sorted({*tables}))])


def chosen_tables(name: str) -> Stage | None:
    """The stage with this name, or `None` unless it lists tables from 2 to 12 in rising order."""
    if not re.fullmatch(r"tables(-[1-9][0-9]?)+", name):
        return None
    tables = [int(table) for table in name.split("-")[1:]]
    if tables != sorted({*tables} & {*TABLES}):
        return None
    table = tables[-1]
    product = 7 * table
    # Translators: a times table in a list, as in "Tables: 7s and 8s".
    names = [_("{table}s", table=each) for each in tables]
    return Stage(
        name,
        _("Tables: {tables}", tables=listed(names)),
        "×",
        _("Each hand needs × or ÷ from these tables."),
        Puzzle((table, 7, 3), product + 3, TABLE_RULES),
        {
            f"{table} × 7": _(
                "{target} is far above the cards, so look for a times fact.", target=product + 3
            ),
            f"{product} + 3": _("{product} is 3 short, and there is a 3.", product=product),
        },
        height=415,
        facts=table_facts(tables, _TIMES),
    )
