"""Single sampling plans for a finite lot, from exact hypergeometric probabilities."""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, comb, floor

GOOD_SHARE = Fraction(1, 5)


@dataclass(frozen=True)
class SamplingPlan:
    size: int
    defects_allowed: int

    def pass_probability(self, lot_size: int, defective: int) -> float:
        """The chance that a lot with that many defective items passes."""
        few, many = sorted((self.size, defective))  # the two can change places, and fewer draws cost less
        ways = sum(
            comb(many, found) * comb(lot_size - many, few - found)
            for found in range(min(self.defects_allowed, few) + 1)
        )
        return ways / comb(lot_size, few)


def sampling_plan(lot_size: int, defect_limit: float, consumer_risk: float, producer_risk: float) -> SamplingPlan:
    """The smallest sample that meets both risks. For a small lot, that may be all of it.

    A lot whose share of defects is at or over the limit passes with a chance of at most `consumer_risk`. One at or
    under a fifth of the limit fails with a chance of at most `producer_risk`.
    """
    if lot_size < 1 or not all(0 < share < 1 for share in (defect_limit, consumer_risk, producer_risk)):
        raise ValueError("A plan needs a lot of at least one item, and a limit and risks between 0 and 1.")
    at_limit = Fraction(str(defect_limit)) * lot_size  # as a float, 0.07 * 100 is over 7
    bad, good = ceil(at_limit), floor(at_limit * GOOD_SHARE)

    def smallest(allowed: int) -> SamplingPlan:
        def is_enough(size: int) -> bool:
            return SamplingPlan(size, allowed).pass_probability(lot_size, bad) <= consumer_risk

        return SamplingPlan(bisect_left(range(lot_size + 1), True, key=is_enough), allowed)

    plans = map(smallest, range(good + 1))  # a good lot always passes the last
    return next(plan for plan in plans if plan.pass_probability(lot_size, good) >= 1 - producer_risk)
