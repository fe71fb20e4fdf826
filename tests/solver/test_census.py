from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from krypto.core.deck import Deck, Run
from krypto.core.errors import KryptoError, LimitError
from krypto.core.rules import PRESETS, Rules
from krypto.solver import sieve
from krypto.solver.arithmetic import Arithmetic
from krypto.solver.census import census, unsolvable_problems
from krypto.solver.census_size import plan_rest_size, plans
from krypto.solver.listing import lister
from krypto.solver.sieve import Sieve
from tests.generate import EVERY_RULES
from tests.plain_solver import remembered


def totals(count):
    return (
        count.hands,
        count.problems,
        count.unsolvable_problems,
        count.deals,
        count.unsolvable_deals,
    )


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (Rules(), (93_586, 2_197_572, 17_284, 122_151_120, 232_333)),
        (Rules(deck="56"), (93_682, 2_201_012, 17_575, 194_810_616, 409_758)),
        (Rules(deck="primary"), (1_902, 18_570, 14, 3_562_650, 198)),
        (Rules(fractions=True), (93_586, 2_197_572, 14_230, 122_151_120, 174_192)),
        (Rules("+-"), (93_586, 2_197_572, 1_609_951, 122_151_120, 83_271_870)),
        (Rules(hand_size=4), (17_718, 421_266, 148_824, 12_994_800, 3_145_635)),
        (PRESETS["starter"], (220, 2_190, 1_739, 109_620, 84_204)),
    ],
)
def test_the_solvers_signature(rules, expected):
    assert totals(census(rules)) == expected


def test_the_published_count_with_no_deck_limits():
    count = census(deck=Deck("unlimited", (Run(1, 25, 6),)))
    assert (count.problems, count.unsolvable_problems) == (2_968_875, 61_910)


@pytest.mark.parametrize(("fractions", "solvable"), [(True, 1_362), (False, 1_346)])
def test_the_24_game(fractions, solvable):
    count = census(replace(PRESETS["24"], fractions=fractions))
    assert totals(count)[:4] == (1_820, 1_820, 1_820 - solvable, 270_725)


def assert_agrees_with_dealing_every_card(rules):
    deck = list(Deck.named(rules.deck))
    steps = Rules(rules.operations, rules.fractions, rules.negatives)
    deals = Counter()
    for hand, ways in Counter(combinations(deck, rules.hand_size)).items():
        left = Counter(deck) - Counter(hand) if rules.target is None else {rules.target: 1}
        deals.update({(hand, target): ways * copies for target, copies in left.items()})
    failed = sorted(deal for deal in deals if deal[1] not in remembered(deal[0], steps))
    assert list(unsolvable_problems(rules)) == failed
    count = census(rules)
    hands = {hand for hand, _ in deals}
    failed_deals = sum(deals[deal] for deal in failed)
    assert totals(count) == (len(hands), len(deals), len(failed), deals.total(), failed_deals)
    for row in count.targets:
        assert row.unsolvable_deals == sum(deals[deal] for deal in failed if deal[1] == row.target)


@pytest.mark.parametrize("rules", EVERY_RULES)
def test_small_decks_agree_with_the_plain_solver(rules):
    for size in range(1, 6):
        assert_agrees_with_dealing_every_card(replace(rules, deck="0-3", hand_size=size))
    assert_agrees_with_dealing_every_card(replace(rules, deck="5-7", target=0))
    assert_agrees_with_dealing_every_card(replace(rules, deck="0-2", hand_size=6, target=7))


@pytest.mark.parametrize("size", [7, 8])
@pytest.mark.parametrize("operations", ["+-*/", "-/", "*"])
def test_large_hands_agree_with_the_plain_solver(size, operations):
    assert_agrees_with_dealing_every_card(Rules(operations, deck="0-2", hand_size=size))
    assert_agrees_with_dealing_every_card(Rules(operations, deck="1-3", hand_size=size, target=96))


@pytest.mark.parametrize("rules", EVERY_RULES)
def test_every_size_of_rest_finds_the_same(rules):
    cards, targets = [0, 2, 3, 7], range(9)
    sieves = [Sieve(cards, targets, rules, rest_size) for rest_size in range(3)]
    for hand in set(combinations(sorted(cards * 3), 5)):
        missed = sum(1 << target for target in targets if target not in remembered(hand, rules))
        last = cards.index(hand[-1])
        found = [dict(each.misses(hand[:-1], last, [2**9 - 1])).get(last, 0) for each in sieves]
        assert found == [missed] * 3


@pytest.mark.parametrize(
    "rules",
    [Rules(deck="1-16"), Rules("+-", deck="1-12"), Rules(deck="1-20", hand_size=4)],
    ids=str,
)
def test_the_estimate_of_joins_errs_on_the_high_side_but_not_far(rules, monkeypatch):
    deck, joins, split = Deck.named(rules.deck), [], sieve.setting_aside
    plan = plans(rules, deck)[plan_rest_size(rules, deck)]
    values = lister(Arithmetic(rules).results)

    def counting(core, few):
        joins.extend(len(values(a)) * len(values(b)) for a, b in split(core, few))
        return split(core, few)

    monkeypatch.setattr(sieve, "setting_aside", counting)
    census(rules)
    assert plan.joins / 10 < sum(joins) < plan.joins * 2


@pytest.mark.parametrize(("deck", "most"), [("52", 7), ("primary", 8), ("1-40", 5)])
def test_the_largest_censuses_that_the_manual_promises_are_allowed(deck, most):
    assert plan_rest_size(Rules(hand_size=most), Deck.named(deck)) == 2


def test_progress_rises_to_the_number_of_hands():
    reports = []
    census(Rules(deck="primary"), lambda *report: reports.append(report))
    assert reports == sorted(set(reports))
    assert reports[0] < reports[-1] == (1_902, 1_902)


@pytest.mark.parametrize("size", range(1, 9))
def test_a_huge_census_is_refused_with_its_size(size):
    with pytest.raises(LimitError, match=r"has [\d,]{9,} hands"):
        unsolvable_problems(Rules(deck="1-1000000", hand_size=size))


def test_a_deck_must_hold_a_whole_deal():
    with pytest.raises(KryptoError, match="takes 4 cards, and this deck has 3"):
        census(Rules(deck="1-1", hand_size=3))
