import pytest

from krypto.core.expression import Number, combine, tidy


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
