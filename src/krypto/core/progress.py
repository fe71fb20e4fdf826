"""How long work tells its caller that it is getting on."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

Progress = Callable[[int, int], None]
"""Told now and then how much is done, and how much there is."""


def counted(items: Sequence[Item], progress: Progress | None) -> Iterator[Item]:
    for done, item in enumerate(items):
        if progress:
            progress(done, len(items))
        yield item
