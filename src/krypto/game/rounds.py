"""Dealing a match's rounds: one hand for all, or a hand for each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from krypto.core.deck import Deck
from krypto.core.expression import Expression
from krypto.core.puzzle import Puzzle
from krypto.core.rules import Rules
from krypto.game.dealer import Dealer, fresh
from krypto.game.levels import MIDDLE_LEVEL
from krypto.game.state import SHARED, Match, Mode, Round
from krypto.solver import solutions
from krypto.solver.sameness import way_key

Item = TypeVar("Item")

USUAL_SECONDS = {Mode.RACE: None, Mode.TOURNAMENT: 180, Mode.EVERYONE: 180}
MOST_CARDS_COUNTED = 5
ENOUGH_WAYS = 4

_TRIES_FOR_ENOUGH_WAYS = 6


def next_round(match: Match, puzzle: Puzzle | None, now: int) -> Round:
    """The next round, with this puzzle or else one that the dealer chooses."""
    settings, last = match.settings, match.round
    number = 1 + (last.number if last else match.earlier_deals)
    private = _private_hands(match, number) if settings.private and not puzzle else {}
    puzzle = puzzle or next(iter(private.values()), None) or _shared_hand(match, number)
    seconds = settings.seconds or USUAL_SECONDS[settings.mode]
    benched = last.benched if last else ()
    return Round(
        number,
        puzzle,
        started=now,
        deadline=now + 1000 * seconds if seconds else None,
        private_cards={seat: own.cards for seat, own in private.items()},
        private_rules={s: own.rules for s, own in private.items() if own.rules != puzzle.rules},
        benched=benched if match.players.keys() - benched else (),
        game=match.game,
        place=match.played + 1,
        way_counts=_way_counts(match, private or {SHARED: puzzle}),
    )


def with_hand_for(match: Match, live: Round, seat: int) -> Round:
    """The round with a private hand for someone who has come late."""
    own = _dealer(match, f"{live.number}/{seat}").deal_beside(live.puzzle, match.settings.level)
    return replace(
        live,
        private_cards={**live.private_cards, seat: own.cards},
        way_counts=live.way_counts | _way_counts(match, {seat: own}),
    )


def with_seats_merged(dealt: Round, newcomer: int, seat: int) -> Round:
    """The round with all that a newcomer did in it counted as done from the seat."""

    def moved(by_seat: dict[int, Item]) -> dict[int, Item]:
        return by_seat | {seat: by_seat[newcomer]} if newcomer in by_seat else by_seat

    def renamed(seats: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(seat if each == newcomer else each for each in seats))

    finds, cards, counts = dict(dealt.finds), dealt.private_cards, dealt.way_counts
    theirs = finds.pop(newcomer, ())
    if seat not in finds and (theirs or not dealt.outcome):
        cards, counts = moved(cards), moved(counts)
    elif cards:
        theirs = ()  # they are ways of other cards
    known = {find.way for find in dealt.finds_of(seat)}
    if new := tuple(find for find in theirs if find.way not in known):
        finds[seat] = dealt.finds_of(seat) + new
    return replace(
        dealt,
        private_cards=cards,
        way_counts=counts,
        finds=finds,
        caller=seat if dealt.caller == newcomer else dealt.caller,
        benched=renamed(dealt.benched),
        hinted=renamed(dealt.hinted),
        seats=renamed(dealt.seats),
    )


def unfound_way(dealt: Round, seat: int) -> Expression | None:
    """For a player who has solved the hand, the easiest way that they have yet to find."""
    puzzle, found = dealt.puzzle_for(seat), {find.way for find in dealt.finds_of(seat)}
    ways = solutions(puzzle.cards, puzzle.target, rules=puzzle.rules) if found else []
    return next((each for each in ways if way_key(each) not in found), None)


def _private_hands(match: Match, number: int) -> dict[int, Puzzle]:
    """The gentlest rules deal first, so that the target is one that every player can make."""
    by_rules = defaultdict[Rules, list[int]](list)
    # The first hand sets the level too, so it should be one at the usual level.
    for seat, player in sorted(match.players.items(), key=lambda each: each[1].level is not None):
        by_rules[player.rules or match.settings.rules].append(seat)
    gentlest, *others = sorted(by_rules, key=lambda rules: (rules.hand_size, _highest_card(rules)))
    levels = {seat: each.level or match.settings.level for seat, each in match.players.items()}
    dealt = _dealer(match, number, gentlest).deal_round([levels[s] for s in by_rules[gentlest]])
    hands = dict(zip(by_rules[gentlest], dealt, strict=True))
    for rules in others:
        dealer = _dealer(match, number, rules)
        hands |= {
            s: dealer.deal_beside(dealt[0], levels[s] or MIDDLE_LEVEL) for s in by_rules[rules]
        }
    return hands


def _highest_card(rules: Rules) -> int:
    return Deck.named(rules.deck).runs[-1].high


def _shared_hand(match: Match, number: int) -> Puzzle:
    hands = _dealer(match, number).hands(match.settings.level)
    seen = [match.round.puzzle] if match.round else []
    return fresh(_with_many_ways(hands) if _counts_ways(match) else hands, seen)


def _with_many_ways(hands: Iterator[Puzzle]) -> Iterator[Puzzle]:
    """A hand with one way would leave the quickest with nothing to do."""
    while True:
        tried = []
        for puzzle in islice(hands, _TRIES_FOR_ENOUGH_WAYS):
            tried.append(puzzle)
            if _count_ways(puzzle) >= ENOUGH_WAYS:
                break
        yield max(tried, key=_count_ways)


def _counts_ways(match: Match) -> bool:
    settings = match.settings
    return settings.mode is Mode.EVERYONE and settings.rules.hand_size <= MOST_CARDS_COUNTED


def _way_counts(match: Match, hands: dict[int, Puzzle]) -> dict[int, int]:
    return {seat: _count_ways(hand) for seat, hand in hands.items() if _counts_ways(match)}


@lru_cache(256)
def _count_ways(puzzle: Puzzle) -> int:
    return len(solutions(puzzle.cards, puzzle.target, rules=puzzle.rules))


def _dealer(match: Match, deal: object, rules: Rules | None = None) -> Dealer:
    settings = match.settings
    seed = f"{settings.seed}/{deal}"
    return Dealer(
        rules or settings.rules, seed=seed, blind=settings.blind, strategy=settings.strategy
    )
