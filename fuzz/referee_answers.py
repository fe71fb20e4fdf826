"""Random games, answers to them that are right or subtly wrong, and ways to type those."""

from random import Random

from fuzz.referee_model import Game, Step, Tree, is_legal, leaves, value

SPELLINGS = [
    dict(zip("+-*/=", signs.split(","), strict=True))
    for signs in [
        *["+,-,*,/,=", "+,-,x,/,=", " + , - , x , / , = ", " + , − , × , ÷ , = "] * 2,
        "+,–,X,\\,=",
        " + , - , · , : , = ",
        "＋,－,＊,／,＝",
        " plus , minus , times , divided by , equals ",
        " add , take away , multiplied by , over , is ",
        " más , menos , por , entre , es ",
        " plus , moins , fois , divisé par , égale ",
        " plus , minus , mal , geteilt durch , ist ",
    ]
]
GAPS = ["\n", "\n", "\r\n", ", ", "; ", ". ", " then ", " and ", ", so ", " -> ", " "]
MARKERS = ["{}. ", "{}) ", "Step {}: ", "• "]
OPENINGS = ["Answer: ", "Krypto! ", "{commas}: ", "{spaces} -> {target}\n", "Cards: {commas}\n"]
ENDINGS = ["!", "!!", ".", " Krypto!", " :)", "\n"]
JUNK = [
    *"00112233459+-*/=()[].,:; \n!?^√²½x\\%'é٣\u0305\u200b\ud800🔟",
    *["12", "1,000", "...", "->", "1. ", "step ", "impossible", "one ", "hundred "],
    *[" and ", " take ", " from ", " is ", " by ", " make ", " add ", " it ", " mal "],
]


def solved_game(random: Random) -> tuple[Game, Tree]:
    """Low cards come often, since zeros, ones and twins give text a second meaning."""
    while True:
        low, high = random.choice([(1, 25), (1, 25), (1, 10), (0, 10), (0, 3), (1, 1200)])
        size = random.choices(range(2, 9), [10, 25, 25, 36, 2, 1, 1])[0]
        cards = [random.randint(low, high) for _ in range(size)]
        signs = random.choice(["+-*/"] * 5 + ["+-", "+*", "*/", "+-*"])
        game = Game(cards, 0, signs, random.random() < 0.25, random.random() < 0.25)
        table: list[Tree] = list(cards)
        while len(table) > 1:
            left, right = (table.pop(random.randrange(len(table))) for _ in range(2))
            joins = ((left, sign, right) for sign in random.sample(signs, len(signs)))
            table.append(next((join for join in joins if is_legal(join, game)), (left, "+", right)))
        made = value(table[0])
        if is_legal(table[0], game) and made.denominator == 1 and 0 <= made <= 1_000_000:
            return game._replace(target=int(made)), table[0]


def spoiled_tree(tree: Tree, game: Game, random: Random) -> Tree:
    """The tree with one slip in it, which may happen to do no harm."""
    if not isinstance(tree, tuple):
        card = random.choice(game.cards)
        return random.choice([tree + 1, card, (tree, random.choice("+-*/"), card)])
    left, sign, right = tree
    slips: list[Tree] = [
        (spoiled_tree(left, game, random), sign, right),
        (left, sign, spoiled_tree(right, game, random)),
    ] * 3
    slips += [left, right, (left, random.choice("+-*/"), right), (right, sign, left)]
    if isinstance(left, tuple):  # brackets moved, and steps taken in another order
        slips += [(left[0], left[1], (left[2], sign, right)), ((left[0], sign, right), *left[1:])]
    if isinstance(right, tuple):
        slips.append(((left, sign, right[0]), *right[1:]))
    return random.choice(slips)


def spoiled_steps(steps: list[Step], game: Game, random: Random) -> list[Step]:
    """The steps with one of them false, miscopied, repeated or left out."""
    place = random.randrange(len(steps))
    tree, stated = step = steps[place]
    slips = [[Step(tree, stated + 1)], [Step(spoiled_tree(tree, game, random), stated)], [step] * 2]
    return steps[:place] + random.choice(slips + [[]] * (len(steps) > 1)) + steps[place + 1 :]


def as_steps(tree: Tree, chance: float, random: Random) -> list[Step]:
    """The tree as working, where each part has this chance of a line to itself."""
    steps: list[Step] = []

    def cut(part: Tree, whole: bool = False) -> Tree:
        if isinstance(part, tuple):
            part = cut(part[0]), part[1], cut(part[2])
        if not whole and (not isinstance(part, tuple) or random.random() >= chance):
            return part
        try:
            steps.append(Step(part, value(part)))
        except ZeroDivisionError:
            steps.append(Step(part, 0))
        return steps[-1].stated

    cut(tree, whole=True)
    return steps


def typed(steps: list[Step], game: Game, running: bool, random: Random) -> str:
    signs, brackets = random.choice(SPELLINGS), random.choice(["()", "()", "()", "[]", "（）"])

    def write(tree: Tree, binding: int = 0) -> str:
        if isinstance(tree, tuple):
            own = 1 if tree[1] in "+-" else 2
            text = write(tree[0], own) + signs[tree[1]] + write(tree[2], own + 1)
            bare = own >= binding
        else:
            text, bare = str(tree), not binding or (tree >= 0 and tree.denominator == 1)
        return text if bare else brackets[0] + text + brackets[1]

    lines: list[str] = []
    result_first = not running and random.random() < 0.1
    for place, (tree, stated) in enumerate(steps):
        sides = [write(tree), str(stated)]
        if running and place and sides[0].startswith(str(steps[place - 1].stated)):
            if isinstance(tree, tuple) and leaves(tree)[0] == steps[place - 1].stated:
                sides[0] = lines.pop().removesuffix(str(steps[place - 1].stated)) + sides[0]
        elif len(steps) == 1 and stated == game.target and random.random() < 0.5:
            sides.pop()
        lines.append(signs["="].join(sides[::-1] if result_first else sides))
    gap = random.choice(GAPS)
    if random.random() < 0.15:
        gap, marker = "\n", random.choice(MARKERS)
        lines = [marker.format(number) + line for number, line in enumerate(lines, start=1)]
    opening, ending = (
        random.choice(c) if random.random() < 0.2 else "" for c in (OPENINGS, ENDINGS)
    )
    cards = list(map(str, game.cards))
    opening = opening.format(commas=",".join(cards), spaces=" ".join(cards), target=game.target)
    return opening + gap.join(lines) + ending


def junk(random: Random) -> str:
    return "".join(random.choices(JUNK, k=random.randint(1, 20)))
