"""A limit on spending that calls in flight cannot pass between them."""

import asyncio
from math import isfinite

from edusynth.core.errors import EdusynthError


class BudgetError(EdusynthError):
    """What is left of the budget does not cover a call's worst case."""


def require_amount(budget: float | None) -> None:
    if budget is not None and not (isfinite(budget) and budget >= 0):
        raise EdusynthError(f"The budget is {budget}.", "Give an amount of US dollars, 0 or more.")


class Budget:
    """Each call holds its worst case from before it is sent until its cost is known."""

    def __init__(self, limit: float | None, spent: float) -> None:
        self._limit = limit
        self._spent = spent
        self._held = 0.0
        self._holders = 0
        self._settled = asyncio.Event()

    async def reserve(self, worst: float) -> None:
        while self._limit is not None and worst and self._spent + self._held + worst > self._limit:
            if not self._holders:
                raise BudgetError(
                    f"The budget of ${self._limit:g} is used up: ${self._spent:.4f} is spent, "
                    f"and the next call could cost ${worst:.4f}.",
                    "Raise `budget` in the recipe, or pass --budget, and run it again.",
                )
            self._settled.clear()
            await self._settled.wait()
        self._held += worst
        self._holders += 1

    def settle(self, reserved: float, cost: float) -> None:
        self._holders -= 1
        self._held = self._held - reserved if self._holders else 0.0
        self.correct(cost)

    def correct(self, change: float) -> None:
        self._spent += change
        self._settled.set()
