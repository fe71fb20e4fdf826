"""When two solutions are really the same.

Flatten every sum into its terms and every product into its factors, and forget their order. Then
set apart the *throwaways*: groups that make a 0 to add or a 1 to multiply by. Where a throwaway
stands does not matter. How it is made does, unless it is a bare 0 or 1, x − x or x ÷ x.
"""

from itertools import combinations

from krypto.core.expression import Expression, Operation
from krypto.core.numbers import Value, magnitude

_Part = tuple[Value, str, tuple["_Link", ...]]
"""A card, sum or product, negated if it is below 0: its size, its sign, and its links in order."""

_Link = tuple[bool, _Part]
"""Whether a term is subtracted (or a factor divided by), and the term."""

Way = tuple[_Part, ...]
"""A solution's main part, then its throwaways."""

FAMILY = {"+": "+", "-": "+", "*": "*", "/": "*"}
_NEUTRAL = {"+": 0, "*": 1}


def way(solution: Expression) -> Way:
    """Equal for two solutions of one puzzle exactly when they are the same solution."""
    throwaways: list[_Part] = []
    main = _simplify(solution, throwaways)
    return main, *sorted(throwaways)


def _simplify(expression: Expression, throwaways: list[_Part]) -> _Part:
    """The expression less its throwaways, which are added to the list."""
    value = expression.value
    size = magnitude(value)
    if not isinstance(expression, Operation):
        return size, "", ()
    family = FAMILY[expression.sign]
    if family == "*" and not size:
        return _zero_factor(expression, throwaways)
    links: list[_Link] = []
    _gather(expression, family, family == "+" and value < 0, links, throwaways)
    links.sort()
    while group := _neutral_group(links, family):
        if not _is_trivial(group):
            throwaways.append(_part(_NEUTRAL[family], family, group))
        for link in group:
            links.remove(link)
    return _part(size, family, tuple(links))


def _part(size: Value, family: str, links: tuple[_Link, ...]) -> _Part:
    if len(links) == 1:
        [(flipped, only)] = links
        if not flipped or size == _NEUTRAL[family]:
            return only
    if size != _NEUTRAL[family]:
        return size, family, links
    if _is_trivial(links):
        return size, "=", ()  # x − x or x ÷ x, whatever x is
    # A zero is the same as its negative, and a one as its reciprocal.
    return size, family, min(links, tuple(sorted((not flip, part) for flip, part in links)))


def _is_trivial(neutral: tuple[_Link, ...]) -> bool:
    """Whether a 0 or a 1 is a bare card, x − x or x ÷ x."""
    match neutral:
        case [(_, (_, _, its_links))]:
            return not its_links
        case [(_, first), (_, second)]:
            return first == second
    return False


def _zero_factor(product: Operation, throwaways: list[_Part]) -> _Part:
    """Zero times anything is that zero: how the other cards are used makes no difference."""
    zeros = [way(side) for side in (product.left, product.right) if not side.value]
    zero, *its_own = min(zeros)
    throwaways += its_own
    return zero


def _gather(
    expression: Operation, family: str, flip: bool, links: list[_Link], throwaways: list[_Part]
) -> None:
    """Flatten a sum into its terms, or a product into its factors."""
    sides = (expression.left, flip), (expression.right, flip != (expression.sign != family))
    for side, flipped in sides:
        if isinstance(side, Operation) and FAMILY[side.sign] == family:
            _gather(side, family, flipped, links, throwaways)
            continue
        _, its_family, its_links = part = _simplify(side, throwaways)
        flipped ^= family == "+" and side.value < 0
        if its_family == family:
            links += [(flipped != inner_flip, inner) for inner_flip, inner in its_links]
        else:
            links.append((flipped, part))


def _neutral_group(links: list[_Link], family: str) -> tuple[_Link, ...]:
    """Some of the links, never all, that cancel out: the fewest, and trivial ones first."""
    neutral = _NEUTRAL[family]
    if len(links) == 2:
        (_, (first_size, _, _)), (_, (second_size, _, _)) = links
        if neutral not in (first_size, second_size):
            return ()  # the usual case, settled quickly
    for count in range(1, len(links)):
        found = []
        for group in combinations(links, count):
            sides: list[Value] = [neutral, neutral]
            for flip, (size, _, _) in group:
                sides[flip] = sides[flip] * size if neutral else sides[flip] + size
            if sides[0] == sides[1]:
                found.append(group)
        if found:
            return max(found, key=_is_trivial)
    return ()
