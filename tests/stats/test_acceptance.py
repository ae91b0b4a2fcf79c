from math import ceil, floor

import pytest
from scipy.stats import hypergeom

from edusynth.stats import SamplingPlan, sampling_plan


def meets_both_risks(size, allowed, lot, percent):
    bad, good = ceil(lot * percent / 100), floor(lot * percent / 500)
    passes = hypergeom.cdf(allowed, lot, [bad, good], size)
    return passes[0] <= 0.05 + 1e-12 and passes[1] >= 0.90 - 1e-12


@pytest.mark.parametrize("lot", [1, 2, 19, 100, 333, 1000, 5000, 20_000])
@pytest.mark.parametrize("percent", [1, 2, 5, 7, 20])
def test_a_lot_at_the_limit_rarely_passes_and_one_at_a_fifth_of_it_mostly_does(lot, percent):
    plan = sampling_plan(lot, percent / 100, consumer_risk=0.05, producer_risk=0.10)
    assert 1 <= plan.size <= lot
    assert meets_both_risks(plan.size, plan.defects_allowed, lot, percent)


def test_no_smaller_sample_meets_both_risks():
    plan = sampling_plan(500, 0.05, 0.05, 0.10)
    assert not any(meets_both_risks(size, allowed, 500, 5) for size in range(1, plan.size) for allowed in range(6))


def test_the_chance_of_passing_is_hypergeometric():
    assert SamplingPlan(size=5, defects_allowed=0).pass_probability(52, 4) == pytest.approx(0.6588, abs=5e-5)  # no ace


@pytest.mark.parametrize("arguments", [(0, 0.05, 0.05, 0.1), (100, 0, 0.05, 0.1), (100, 0.05, 5, 0.1)])
def test_an_impossible_request_is_refused(arguments):
    with pytest.raises(ValueError, match="between 0 and 1"):
        sampling_plan(*arguments)
