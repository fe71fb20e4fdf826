"""Text in columns: commas, semicolons or tabs."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from krypto.classroom.reading.table import Table
from krypto.core.errors import KryptoError

DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ","}
"""Where two fit equally well the earlier wins, since names and answers often hold commas."""

_ROWS_SAMPLED = 50
_LONGEST_CELL = 200  # lines


def read_delimited(text: str, delimiter: str | None) -> Table:
    lines = [f"{line}\n" for line in text.split("\n")]
    declared = re.fullmatch(r'"?sep=([,;\t|])"?\s*', lines[0], re.IGNORECASE)  # Excel's own hint
    if declared:
        lines[0] = "\n"
    if delimiter and delimiter not in DELIMITERS:
        raise KryptoError(f"The delimiter is one of {', '.join(DELIMITERS)}.")
    if delimiter or declared:
        mark = declared[1] if declared and not delimiter else DELIMITERS[delimiter or ""]
    else:
        mark = max(DELIMITERS.values(), key=lambda mark: _fit(lines, mark))
    table = Table(comma_and_space=mark == "," and ", " in text)
    for number, (cells, sound) in enumerate(_records(lines, mark), 1):
        table.add(number, cells)
        if not sound:
            table.notes.append(f"Row {number} has a stray quote mark, so check it.")
    return table


def _fit(lines: list[str], mark: str) -> int:
    """How many rows agree on a number of columns above one, less those that are broken."""
    records = (record for record in _records(lines, mark) if any(record[0]))
    sample = list(islice(records, _ROWS_SAMPLED))
    widths = Counter(len(cells) for cells, _ in sample if len(cells) > 1)
    if not widths:
        return -_ROWS_SAMPLED
    return max(widths.values()) + widths.total() - 2 * sum(not sound for _, sound in sample)


def _records(lines: list[str], mark: str) -> Iterator[tuple[list[str], bool]]:
    """Each record, and whether its quotes were sound. A stray one spoils its own line only."""
    start = 0
    while start < len(lines):
        ahead = (lines[at] for at in range(start, min(start + _LONGEST_CELL, len(lines))))
        reader = csv.reader(ahead, delimiter=mark, strict=True, skipinitialspace=mark != "\t")
        try:
            yield next(reader), True
            start += reader.line_num
        except csv.Error:
            yield _loosely(lines[start].rstrip("\n"), mark), False
            start += 1


def _loosely(line: str, mark: str) -> list[str]:
    """Splits one line, heeding only those quotes that wrap a whole cell."""
    cells = re.findall(rf'(?:^|{mark}) *("(?:[^"]|"")*" *(?={mark}|$)|[^{mark}]*)', line)
    return [cell.strip().strip('"').replace('""', '"') for cell in cells]
