from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edusynth.suites import load_kind
from edusynth.taxonomy import UnsatisfiableError

CASTLE = load_kind("castle.query").taxonomy
LEAVES = sorted(CASTLE.tree.leaves)
AGES = {"elementary": range(7, 13), "middle": range(13, 16), "high": range(16, 19), "university": range(19, 23)}


@given(st.sampled_from(LEAVES), st.sampled_from(["en", "zh"]), st.integers())
def test_a_sampled_profile_is_whole_and_valid(leaf, language, seed):
    profile = CASTLE.profiles.complete(leaf, language, {}, Random(seed))

    assert profile.keys() == CASTLE.profiles.attributes.keys()
    assert int(profile["age"]) in AGES[profile["stage"]]
    assert list(CASTLE.profiles.violations(leaf, language, profile)) == []


def test_profiles_spread_over_every_value_that_the_constraints_allow():
    usage, rng, leaf = Counter(), Random(0), LEAVES[0]
    for _ in range(120):
        usage.update(CASTLE.profiles.complete(leaf, "en", {}, rng, usage).items())

    values = [(key, value) for key, attribute in CASTLE.profiles.attributes.items() for value in attribute.by_id]
    assert set(usage) == {(key, value) for key, value in values if CASTLE.profiles.allows(leaf, "en", {key: value})}
    assert abs(usage["gender", "male"] - usage["gender", "female"]) <= 3


def test_a_partial_profile_keeps_what_it_states():
    profile = CASTLE.profiles.complete(LEAVES[0], "en", {"age": "14"}, Random(1))

    assert (profile["age"], profile["stage"]) == ("14", "middle")


def test_a_violation_names_both_values_and_the_reason():
    [finding] = CASTLE.profiles.violations(LEAVES[0], "en", {"age": "9", "stage": "high"})

    assert finding.code == "constraint"
    assert "Age 9 does not fit Learning Stage High School (High School is ages 16-18)" in finding.message


def test_values_that_clash_only_through_a_third_name_the_constraints_between_them():
    with pytest.raises(UnsatisfiableError, match="stage-skill-autonomous"):
        CASTLE.profiles.complete(LEAVES[0], "en", {"age": "8", "skill_stage": "autonomous"}, Random(0))
