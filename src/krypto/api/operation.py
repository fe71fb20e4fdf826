"""The register of what the pages may ask: each function, its address and its cost."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any, TypeVar, get_type_hints

from krypto.api.costs import Cost
from krypto.core.progress import Progress

Callee = TypeVar("Callee", bound=Callable[..., object])

MODULES = (
    "hands",
    "dealing",
    "board",
    "playing",
    "winning",
    "journey",
    "racing",
    "methods",
    "course",
    "homework",
    "solving",
    "studying",
    "odds",
    "variations",
    "worksheets",
    "marking",
)


@dataclass(frozen=True)
class NoRequest:
    """The request of an operation that takes nothing."""


@dataclass(frozen=True)
class ApiOperation:
    function: Callable[..., object]
    cost: Callable[[Any], Cost]
    get: bool
    """Whether it answers a GET as well as a POST."""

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
        return self.function(request, *[progress] * ("progress" in self._types))


REGISTER: dict[str, ApiOperation] = {}


def operation(
    address: str, cost: Cost | Callable[[Any], Cost], get: bool = False
) -> Callable[[Callee], Callee]:
    """Registers a function. Each `{name}` in the address is a field of its request."""

    def register(function: Callee) -> Callee:
        REGISTER[address] = ApiOperation(function, cost if callable(cost) else lambda _: cost, get)
        return function

    return register


def every_operation() -> dict[str, ApiOperation]:
    for module in MODULES:
        import_module(f"krypto.api.{module}")
    return REGISTER
