from itertools import combinations, permutations
from random import Random

import pytest
from scipy.stats import binomtest

from edusynth.stats import blind_baselines
from edusynth.suites import Choices


def question(lengths, *key, multiple=False):
    return Choices(
        "Which?", tuple(letter * size for letter, size in zip("vwxyz", lengths, strict=False)), frozenset(key), multiple
    )


def named(baselines, name):
    return next(baseline for baseline in baselines.baselines if baseline.name == name)


FAIR = [question(lengths, key) for lengths in permutations([2, 3, 4, 5]) for key in range(4)]


def test_on_an_even_set_every_baseline_scores_chance():
    found = blind_baselines(FAIR)
    assert (found.questions, found.longest_option, found.best_letter, found.chance) == (96, 0.25, 0.25, 0.25)
    assert len(found.baselines) == 10
    assert {(one.score, one.beats_chance) for one in found.baselines} == {(0.25, False)}


@pytest.mark.parametrize(
    ("size", "name"), [(5, "the longest option"), (4, "length rank 2"), (2, "the shortest option")]
)
def test_a_favoured_length_is_found_and_its_p_value_corrected(size, name):
    favoured = [question(lengths, lengths.index(size)) for lengths in permutations([2, 3, 4, 5])]
    found = blind_baselines(FAIR + favoured)
    assert [one.name for one in found.baselines if one.beats_chance] == [name]
    assert found.baselines[0].score == 48 / 120
    assert found.baselines[0].p_value == pytest.approx(10 * binomtest(48, 120, 0.25, alternative="greater").pvalue)


def test_a_favoured_position_is_found():
    found = blind_baselines(FAIR + [question(lengths, 2) for lengths in permutations([2, 3, 4, 5])])
    assert [one.name for one in found.baselines if one.beats_chance] == ["always C"]
    assert found.best_letter == 0.4


@pytest.mark.parametrize(
    ("stem", "options"),
    [
        ("Why do tides rise?", ["tides move", "winds blow", "rains fall"]),
        ("潮汐为何涨落？", ["潮汐运动", "大风吹过", "何为落雨"]),
    ],
)
def test_a_key_that_echoes_the_stem_is_found(stem, options):
    turned = [Choices(stem, (*options[n:], *options[:n]), frozenset({-n % 3})) for n in range(3)]
    assert [one.cue for one in blind_baselines(turned * 5).baselines if one.beats_chance] == ["overlap"]


def test_a_tie_earns_what_breaking_it_at_random_would():
    assert blind_baselines([question([5, 5, 2, 3], 0)]).longest_option == 0.5


def test_chance_follows_the_number_of_options():
    found = blind_baselines([question([2, 3], 0), question([2, 3, 4, 5, 6], 4)])
    assert found.chance == pytest.approx(0.35)
    assert named(found, "always E").chance == pytest.approx(0.1)


def test_multi_select_is_compared_with_random_picks_of_the_same_size():
    lengths = [2, 3, 4, 5, 6]
    even = [question(lengths, *key, multiple=True) for size in (2, 3) for key in combinations(range(5), size)]
    assert all(one.gain == pytest.approx(0) for one in blind_baselines(even).baselines)
    long_keys = [question(lengths, 3, 4, multiple=True), question(lengths, 2, 3, 4, multiple=True)]
    two = named(blind_baselines(long_keys * 5), "the 2 longest options")
    assert (two.score, two.chance, two.beats_chance) == (0.75, pytest.approx((1 / 10 + 0.5 * 3 / 10) / 2), True)


def test_fair_sets_seldom_raise_an_alarm():
    rng = Random(0)
    sets = [rng.choices(FAIR, k=60) for _ in range(100)]
    assert sum(any(one.beats_chance for one in blind_baselines(drawn).baselines) for drawn in sets) <= 5


def test_questions_with_no_usable_key_are_left_out():
    found = blind_baselines([question([], 0), question([2, 3]), question([2, 3], 2)])
    assert (found.questions, found.baselines, found.longest_option) == (0, (), None)
