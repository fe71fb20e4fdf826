"""The five strategies, in the order in which the coach prefers them."""

from krypto.coach.strategies.add_subtract import AddSubtract
from krypto.coach.strategies.divide_and_conquer import DivideAndConquer
from krypto.coach.strategies.one import One
from krypto.coach.strategies.strategy import Strategy
from krypto.coach.strategies.work_backwards import WorkBackwards
from krypto.coach.strategies.zero import Zero
from krypto.core.errors import KryptoError, quoted

STRATEGIES: dict[str, Strategy] = {
    strategy.name: strategy
    for strategy in (Zero(), One(), AddSubtract(), DivideAndConquer(), WorkBackwards())
}


def strategy_named(name: str) -> Strategy:
    if name not in STRATEGIES:
        raise KryptoError(f"There is no strategy {quoted(name)}. Use {', '.join(STRATEGIES)}.")
    return STRATEGIES[name]
