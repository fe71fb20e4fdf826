import pytest

from krypto.core.expression import Number, combine, tidy
from krypto.core.text import decode


def tree(shape):
    if isinstance(shape, int):
        return Number(shape)
    return combine(tree(shape[0]), shape[1], tree(shape[2]))


@pytest.mark.parametrize(
    ("shape", "written", "tidied"),
    [
        (((9, "-", 2), "-", 3), "9 - 2 - 3", "9 - 2 - 3"),
        ((9, "-", (3, "-", 2)), "9 - (3 - 2)", "9 - (3 - 2)"),
        (((5, "+", 2), "*", 3), "(5 + 2) * 3", "(5 + 2) * 3"),
        ((7, "*", (33, "/", 11)), "7 * (33 / 11)", "33 / 11 * 7"),
        (((5, "-", 1), "+", (4, "-", 3)), "5 - 1 + (4 - 3)", "5 - 1 + 4 - 3"),
    ],
)
def test_brackets(shape, written, tidied):
    assert (str(tree(shape)), str(tidy(tree(shape)))) == (written, tidied)


def test_steps_bracket_fractions():
    steps = tree((8, "/", (3, "-", (8, "/", 3)))).steps(pretty=True)
    assert steps == ["8 ÷ 3 = 8/3", "3 − (8/3) = 1/3", "8 ÷ (1/3) = 24"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert decode("Muñoz\r\n3 × 4\r".encode(encoding)) == "Muñoz\n3 × 4\n"
