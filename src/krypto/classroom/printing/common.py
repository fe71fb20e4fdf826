"""What every kind of document may carry."""

from binascii import crc32

from krypto.classroom.homework.packing import spell
from krypto.core.puzzle import Puzzle

_CODE_LETTERS = 4


def code_for(contents: object) -> str:
    """A few letters that a set of sheets shares with its key, and that any change alters."""
    return spell(crc32(repr(contents).encode()), _CODE_LETTERS)


def rules_for(puzzle: Puzzle) -> str:
    """Children are not told to avoid fractions before they have met them, or ÷."""
    rules = puzzle.rules
    brief = puzzle.young or not ("/" in rules.operations or rules.negatives)
    return rules.describe_briefly() if brief else rules.describe()
