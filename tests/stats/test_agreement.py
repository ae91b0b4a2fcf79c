import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats as scipy_stats

from edusynth.stats import Rating, agreement

_ = None


def by_item(rows):
    return [Rating(item, rater, score) for item, row in enumerate(rows) for rater, score in enumerate(row)]


def from_confusion(table):
    return by_item([(a, b) for a, row in enumerate(table) for b, count in enumerate(row) for __ in range(count)])


def test_cohens_kappa_is_that_of_cohen_1960():
    found = agreement(from_confusion([[88, 14, 18], [10, 40, 10], [2, 6, 12]]))
    assert found.observed_agreement == pytest.approx(0.70)
    assert found.cohen_kappa == pytest.approx(0.492, abs=5e-4)


def test_weighted_kappas_are_those_of_stuarts_eye_grades():
    eyes = [[1520, 266, 124, 66], [234, 1512, 432, 78], [117, 362, 1772, 205], [36, 82, 179, 492]]
    found = agreement(from_confusion(eyes), intervals=True)
    assert found.cohen_kappa == pytest.approx(0.595, abs=5e-4)
    assert found.cohen_kappa_linear == pytest.approx(0.652, abs=5e-4)
    assert found.cohen_kappa_quadratic == pytest.approx(0.702, abs=5e-4)
    assert found.intervals["cohen_kappa"] == pytest.approx((0.581, 0.610), abs=0.003)  # the large-sample interval


def test_fleiss_kappa_is_that_of_the_worked_example_with_14_raters():
    counts = [
        [0, 0, 0, 0, 14], [0, 2, 6, 4, 2], [0, 0, 3, 5, 6], [0, 3, 9, 2, 0], [2, 2, 8, 1, 1],
        [7, 7, 0, 0, 0], [3, 2, 6, 3, 0], [2, 5, 3, 2, 2], [6, 5, 2, 1, 0], [0, 2, 2, 3, 7],
    ]  # fmt: skip
    found = agreement(by_item([np.repeat(list("abcde"), row).tolist() for row in counts]))
    assert found.fleiss_kappa == pytest.approx(0.210, abs=5e-4)
    assert found.observed_agreement == pytest.approx(0.378, abs=5e-4)


def test_alpha_with_missing_ratings_is_that_of_krippendorff_2011():
    observers = [
        [1, 2, 3, 3, 2, 1, 4, 1, 2, _, _, _],
        [1, 2, 3, 3, 2, 2, 4, 1, 2, 5, _, 3],
        [_, 3, 3, 3, 2, 3, 4, 2, 2, 5, 1, _],
        [1, 2, 3, 3, 2, 4, 4, 1, 2, 5, 1, _],
    ]
    found = agreement(by_item(zip(*observers, strict=True)))
    assert found.krippendorff_alpha_nominal == pytest.approx(0.743, abs=5e-4)
    assert found.krippendorff_alpha_ordinal == pytest.approx(0.815, abs=5e-4)
    assert found.krippendorff_alpha == pytest.approx(0.849, abs=5e-4)
    assert (found.items, found.complete_items, found.raters, found.ratings) == (11, 8, 4, 40)
    assert found.cohen_kappa is found.spearman is None


def test_icc_is_that_of_shrout_and_fleiss_1979():
    judged = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]
    assert agreement(by_item(judged)).icc == pytest.approx(0.290, abs=5e-4)


def test_spearman_is_that_of_the_worked_example_on_television():
    iq, hours = [106, 100, 86, 101, 99, 103, 97, 113, 112, 110], [7, 27, 2, 50, 28, 29, 20, 12, 6, 17]
    assert agreement(by_item(zip(iq, hours, strict=True))).spearman == pytest.approx(-29 / 165)


def test_kendalls_w_with_ties_is_that_of_siegel_1956():
    judges = [
        [1, 4.5, 2, 4.5, 3, 7.5, 6, 9, 7.5, 10],
        [2.5, 1, 2.5, 4.5, 4.5, 8, 9, 6.5, 10, 6.5],
        [2, 1, 4.5, 4.5, 4.5, 4.5, 8, 8, 8, 10],
    ]
    assert agreement(by_item(zip(*judges, strict=True))).kendall_w == pytest.approx(0.828, abs=5e-4)


def test_labels_have_no_statistic_that_needs_an_order():
    found = agreement(by_item([("yes", "yes")] * 20 + [("yes", "no")] * 5 + [("no", "yes")] * 10 + [("no", "no")] * 15))
    assert found.cohen_kappa == pytest.approx(0.4)
    names = [statistic.name for statistic in found.statistics()]
    assert names == ["Observed agreement", "Cohen's kappa", "Fleiss' kappa", "Krippendorff's alpha"]


@pytest.mark.parametrize("score", ["accept", 0, 0.1])
def test_one_score_throughout_leaves_chance_corrected_agreement_undefined(score):
    found = agreement(by_item([(score, score)] * 7), intervals=True)
    assert [statistic.name for statistic in found.statistics()] == ["Observed agreement"]


def test_items_with_one_rating_give_nothing():
    assert agreement([Rating("a", "x", 1), Rating("b", "y", 2), Rating("a", "y", float("nan"))]).statistics() == []


def test_weights_follow_the_scores_even_where_a_grade_is_unused():
    found = agreement(by_item([(1, 1), (1, 2), (2, 2), (2, 10), (10, 10), (10, 10)]))
    first, second = np.array([1, 1, 2, 2, 10, 10]), np.array([1, 2, 2, 10, 10, 10])
    chance = ((first[:, None] - second) ** 2).mean()
    assert found.cohen_kappa_quadratic == pytest.approx(1 - ((first - second) ** 2).mean() / chance)


def test_intervals_cover_the_true_kappa_nearly_every_time():
    random = np.random.default_rng(1)
    covered = 0
    for __ in range(20):
        same, other = random.multinomial(200, [0.4, 0.1, 0.1, 0.4]).reshape(2, 2)  # kappa is 0.6
        rows = [("a", "a")] * same[0] + [("a", "b")] * same[1] + [("b", "a")] * other[0] + [("b", "b")] * other[1]
        low, high = agreement(by_item(rows), intervals=True).intervals["cohen_kappa"]
        covered += low <= 0.6 <= high
        assert high - low < 0.3
    assert covered >= 17


@given(st.lists(st.tuples(st.integers(1, 5), st.integers(1, 5)), min_size=2, max_size=30), st.randoms())
def test_order_and_units_change_nothing_and_spearman_is_scipys(pairs, random):
    ratings = by_item(pairs)
    found = agreement(ratings)
    moved = [Rating(item, rater, score * 0.1 + 1000) for item, rater, score in random.sample(ratings, len(ratings))]
    assert {s.name: s.value for s in agreement(moved).statistics()} == pytest.approx(
        {s.name: s.value for s in found.statistics()}, abs=1e-6
    )
    first, second = zip(*pairs, strict=True)
    varied = len(set(first)) > 1 and len(set(second)) > 1
    assert found.spearman == (pytest.approx(scipy_stats.spearmanr(first, second)[0], abs=1e-9) if varied else None)
