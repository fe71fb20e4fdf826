"""Made-up children for free play to adapt to. Nothing here was measured on a real child."""

from random import Random

from krypto.game.adapting import GRADES, Skill
from krypto.game.dealer import Dealer
from krypto.game.levels import rating

SETTLING = 20  # hands
HANDS = 60

# Each player's reach at a given hand: the rating of a hand that they win half the time.
PLAYERS = {
    "weak": lambda hand: 6.5,
    "middling": lambda hand: 15,
    "strong": lambda hand: 80,
    "improving": lambda hand: 7 * 1.025**hand,
}


def ratings_by_grade(hands):
    """The ratings of some real deals of each grade."""
    dealers = {rules: Dealer(rules, seed="simulation") for rules, _ in GRADES}
    return {
        grade: [rating(dealers[grade.rules].deal(grade.level)) for _ in range(hands)]
        for grade in GRADES
    }


def win_rates(reach, height, ratings, children=200):
    """The share of the children who win each hand unaided, when all start at this height."""
    random, wins = Random(height), [0] * HANDS
    for _ in range(children):
        skill = Skill(height)
        for hand in range(HANDS):
            rated = random.choice(ratings[skill.grade(GRADES)])
            won = random.random() < 1 / (1 + (rated / reach(hand)) ** 4)
            skill = skill.after("unaided" if won else "stuck")
            wins[hand] += won
    return [count / children for count in wins]
