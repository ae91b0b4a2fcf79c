"""Other processes, perhaps on other computers, that take shards of a run's work."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeVar

Shard = TypeVar("Shard")
Product = TypeVar("Product")


class Running(Protocol):
    def done(self) -> bool: ...

    def result(self) -> object:
        """Waits for the end, and raises what the work raised."""


class Workers(Protocol):
    """Work is pickled. When a worker dies, another does its work again, unasked. `subject` names it in Prefect."""

    @property
    def count(self) -> int: ...

    def map(self, subject: str, work: Callable[[Shard], Product], shards: Iterable[Shard]) -> Iterator[Product]:
        """In the order of the shards, few of which are read ahead. `work` goes to a worker once, and stays there."""

    def on_each(self, subject: str, work: Callable[[int], object]) -> list[Running]:
        """Starts long work that mostly waits, once for each number below `count`. The workers stay free for `map`."""
