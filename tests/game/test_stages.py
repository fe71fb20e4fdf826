import re
from datetime import date
from itertools import chain, islice

import pytest

from krypto import KryptoError, Rules, solutions, solve
from krypto.coach.prospects import every_solution
from krypto.coach.review import strategies_in
from krypto.coach.strategies import STRATEGIES
from krypto.core.position import Position
from krypto.game.daily import junior_hands
from krypto.game.facts import facts_in
from krypto.game.levels import rating
from krypto.game.stages import STAGES, stage_named
from krypto.game.tables import name_for_tables
from tests.simulated_journey import is_hard, needs_a_hard_fact, walk

# Links and stored progress hold these. The first release had "basics" and the strategies.
NAMES = """basics to-ten to-twenty times tables sharing hard-tables four-cards factor-pairs
    brackets big-products add-subtract zero one work-backwards divide-and-conquer
    full-game fractions"""


def hands(name, count=8):
    return [STAGES[name].example, *islice(STAGES[name].hands(name), count)]


def test_the_names_last_and_the_stages_climb():
    assert list(STAGES) == NAMES.split()
    for column in [s.height for s in STAGES.values()], [s.age for s in STAGES.values() if s.age]:
        assert column == sorted(set(column))


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_deals_many_solvable_hands_and_its_lesson_names_no_card(name):
    dealt = hands(name, 15)
    assert all(solve(p.cards, p.target, rules=p.rules) for p in dealt)
    assert len({p.cards_and_target for p in dealt}) >= 10
    assert not re.search(r"\d", STAGES[name].lesson)


@pytest.mark.parametrize(
    ("name", "mark"), [("times", "×"), ("tables", "×"), ("sharing", "÷"), ("brackets", "(")]
)
def test_a_stages_hands_need_what_it_teaches(name, mark):
    for p in hands(name):
        assert all(mark in way.pretty() for way in solutions(p.cards, p.target, rules=p.rules))


def ways_of(name):
    return [list(every_solution(p.cards, p.target, p.rules)) for p in hands(name, 12)]


def test_no_way_of_the_hard_tables_avoids_a_hard_fact_and_both_signs_come_up():
    hard = [
        {fact.sign for fact in facts_in(way) if is_hard(fact)}
        for ways in ways_of("hard-tables")
        for way in ways
    ]
    assert all(hard)
    assert set.union(*hard) == {"*", "/"}


def test_sharing_needs_no_product_beyond_the_tables():
    for puzzle in islice(STAGES["sharing"].hands("tables"), 200):
        best = solutions(puzzle.cards, puzzle.target, rules=puzzle.rules)[0]
        assert all(fact.right <= 12 for fact in facts_in(best) if fact.sign == "*"), puzzle


def test_every_way_of_factor_pairs_ends_on_one():
    for way in chain(*ways_of("factor-pairs")):
        assert way.sign == "*"
        assert min(way.left.value, way.right.value) > 1


def test_big_products_go_beyond_the_tables_and_into_the_hundreds():
    for way in chain(*ways_of("big-products")):
        assert way.value >= 100
        assert any(s.sign == "*" and max(s.left, s.right) > 12 for s in way.as_steps())


def test_no_zero_can_be_made_by_subtracting_twins():
    assert all(len(set(p.cards)) == len(p.cards) for p in hands("zero"))


@pytest.mark.parametrize("tables", [(2,), (7, 8), (10,), (11, 3, 12)])
def test_chosen_tables_deal_hands_that_need_them(tables):
    stage = stage_named(name_for_tables(tables))
    for p in stage.example, *islice(stage.hands(1), 20):
        for way in solutions(p.cards, p.target, rules=p.rules):
            steps = [step for step in way.as_steps() if step.sign in "*/"]
            assert any({step.left, step.right} & {*tables} for step in steps), p
    assert stage.played.solved


@pytest.mark.parametrize("name", ["tables-", "tables-1", "tables-13", "tables-8-7", "tables-7-7"])
def test_chosen_tables_have_one_name(name):
    with pytest.raises(KryptoError, match="tables-7-8"):
        stage_named(name)


@pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)
def test_the_worked_example_is_a_solution_by_the_stages_strategy_told_in_its_order(stage):
    assert stage.played.solved
    assert list(stage.worked.operations()) == list(stage.played.steps)
    assert stage.strategy in [None, *strategies_in(stage.worked)]


@pytest.mark.parametrize("name", ["to-twenty", "tables", "big-products", "full-game"])
def test_a_stages_hands_get_harder_with_the_stars(name):
    ratings = [
        sum(map(rating, islice(STAGES[name].hands_after(stars, 1), 5))) for stars in (0, 4, 8, 50)
    ]
    assert ratings[0] < ratings[1] < ratings[2] == ratings[3]


def test_the_fractions_stage_needs_fractions():
    assert not any(
        solve(p.cards, p.target, rules=Rules(negatives=False)) for p in hands("fractions")
    )


@pytest.mark.parametrize("name", STRATEGIES)
def test_a_strategy_works_on_each_hand_of_its_stage(name):
    assert all(STRATEGIES[name].find(Position.dealt(puzzle)) for puzzle in hands(name, 4))


def test_the_junior_hands_are_young():
    assert all(puzzle.young for puzzle in junior_hands(date(2027, 3, 1)))


def test_a_third_of_a_nine_year_olds_first_fifty_hands_need_a_hard_fact():
    hands = [way for child in range(4) for _, way in walk(9, 50, child)]
    assert sum(map(needs_a_hard_fact, hands)) >= len(hands) / 3


def test_a_child_who_needs_no_help_finishes_each_stage_in_eight_hands():
    stages = [stage for stage, _ in walk(5, 25, 1)]
    assert stages == [*(name for name in [*STAGES][:3] for _ in range(8)), "times"]
