"""Text in columns: commas, semicolons or tabs."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from krypto.classroom.reading.table import Table, check_size
from krypto.core.errors import KryptoError, LimitError

DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ","}
"""Where two fit equally well the earlier wins, since names and answers often hold commas."""

MAX_LINES = 500_000
MAX_STRAY_QUOTES = 1000

_ROWS_SAMPLED = 50
_LETTERS_SAMPLED = 500_000
_LONGEST_CELL = 200  # lines


def read_delimited(text: str, delimiter: str | None) -> Table:
    if text.count("\n") > MAX_LINES:
        raise LimitError(f"A file may have up to {MAX_LINES:,} lines.")
    if declared := re.match(r'(?i)"?sep=([,;\t|])"?[ \t]*(?=\n)', text):  # Excel's own hint
        text = text[declared.end() :]
    if delimiter and delimiter not in DELIMITERS:
        raise KryptoError(f"The delimiter is one of {', '.join(DELIMITERS)}.")
    mark = DELIMITERS[delimiter] if delimiter else declared[1] if declared else _best_mark(text)
    lines = _lines(text)
    check_size(0, max(line.count(mark) for line in lines))  # before one huge line is split
    table = Table(comma_and_space=mark == "," and ", " in text)
    for number, (cells, sound) in enumerate(_records(lines, mark), 1):
        table.add(number, cells)
        if not sound:
            table.notes.append(f"Row {number} has a stray quote mark, so check it.")
        if len(table.notes) > MAX_STRAY_QUOTES:
            raise LimitError(f"More than {MAX_STRAY_QUOTES:,} rows have a stray quote mark.")
    return table


def _lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.split("\n")]


def _best_mark(text: str) -> str:
    lines = _lines(text[:_LETTERS_SAMPLED])
    return max(DELIMITERS.values(), key=lambda mark: _fit(lines, mark))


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
