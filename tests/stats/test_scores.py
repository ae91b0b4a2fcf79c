import numpy as np
import pytest
from scipy import stats

from edusynth.stats.scores import Means, correlations, difference


def test_an_interval_matches_scipys_bootstrap_and_leaves_out_what_is_missing():
    values = np.random.default_rng(1).uniform(0, 100, 200)
    theirs = stats.bootstrap((values,), np.mean, method="percentile", rng=2).confidence_interval
    ours = Means.of([[value, None] for value in values] + [[None, None]] * 5)
    assert ours.estimate(0).value == pytest.approx(values.mean())
    assert ours.estimate(0).interval == pytest.approx(theirs, abs=0.25)
    assert (ours.estimate(0).count, ours.estimate(1)) == (200, None)


def test_ties_are_judged_on_the_same_items():
    """The second model is a point behind on every item, though its interval overlaps the first's. The third is not."""
    means = Means.of([[value, value - 1, 100 - value] for value in range(0, 101, 5)])
    assert means.estimate(1).interval[1] > means.estimate(0).interval[0]
    assert (means.tied(0, 1), means.tied(0, 2)) == (False, True)


def test_parts_weigh_the_same_whatever_their_size():
    assert Means.average([Means.of([[100]] * 30), Means.of([[0]] * 2, seed=1)]).estimate(0).value == 50


def test_leaving_one_out_shows_a_correlation_that_rests_on_one_model():
    first, second = [1, 2, 3, 4, 50], [4, 3, 2, 1, 50]
    flat = dict.fromkeys("abcde", 7)
    (found,) = correlations(
        {"x": dict(zip("abcde", first, strict=True)), "y": dict(zip("abcde", second, strict=True)), "z": flat}
    )
    assert found.r == pytest.approx(stats.pearsonr(first, second).statistic)
    assert (found.r > 0.99, found.leaving_one_out[0]) == (True, pytest.approx(-1))


def test_a_difference_needs_two_values_on_each_side():
    assert difference([1], [2, 3]) is None
    assert difference([10, 12], [2, 4]).interval == (6, 10)
