"""The register of what the pages may ask: each function, its address and its cost."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from importlib import import_module
from typing import Any, TypeVar, get_type_hints

from krypto.core.progress import Progress

Callee = TypeVar("Callee", bound=Callable[..., object])

MODULES = (
    "hands",
    "dealing",
    "board",
    "playing",
    "checking",
    "progress",
    "journey",
    "learning",
    "practice",
    "daily_record",
    "racing",
    "ladder",
    "timed_run",
    "table",
    "methods",
    "class_game",
    "course",
    "homework",
    "solving",
    "studying",
    "odds",
    "variations",
    "worksheets",
    "marking",
    "records",
    "filing",
)


class Cost(Enum):
    """How long an operation may take, in seconds, which decides where it runs.

    A function that gives a request's cost also refuses what is too large for a page. The commands
    call none of them, and take more.
    """

    INSTANT = 0
    """It takes less time to do than to hand to a worker."""
    PLAY = 30
    """A player is waiting for it, so it never queues behind study."""
    STUDY = 240


@dataclass(frozen=True)
class NoRequest:
    """The request of an operation that takes nothing."""


@dataclass(frozen=True)
class ApiOperation:
    function: Callable[..., object]
    cost: Callable[[Any], Cost]
    methods: list[str]

    @cached_property
    def _types(self) -> dict[str, Any]:
        return get_type_hints(self.function)

    @property
    def request(self) -> Any:
        return next(iter(self._types.values()))

    @property
    def result(self) -> Any:
        return self._types["return"]

    def run(self, request: object, progress: Progress) -> object:
        """Calls the function, with `progress` if it is one that reports it."""
        if "progress" in self._types:
            return self.function(request, progress)
        return self.function(request)


REGISTER: dict[str, ApiOperation] = {}


def operation(
    address: str, cost: Cost | Callable[[Any], Cost], get: bool = False
) -> Callable[[Callee], Callee]:
    """Registers a function. Each `{name}` in the address is a field of its request."""
    cost_of = cost if callable(cost) else lambda _: cost

    def register(function: Callee) -> Callee:
        REGISTER[address] = ApiOperation(function, cost_of, ["POST", "GET"] if get else ["POST"])
        return function

    return register


def every_operation() -> dict[str, ApiOperation]:
    for module in MODULES:
        import_module(f"krypto.api.{module}")
    return REGISTER
