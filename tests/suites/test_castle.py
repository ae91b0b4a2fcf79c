import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from edusynth.suites import load_kind
from tests.suites.starter import bodies_of, changed, codes, kind_of, read_native, seed, write_native

NAME = "castle.query"
ASK = {"en": " Could you help me plan what to revise this week?", "zh": "能不能帮我安排一下这个星期的复习计划？"}


def test_there_are_four_categories_and_fifteen_domains():
    tree = kind_of(NAME).taxonomy.tree
    assert [len(root.children) for root in tree.roots] == [5, 3, 4, 3]


def test_sampled_profiles_keep_castles_rules_and_use_every_value():
    profiles, rng, used = kind_of(NAME).taxonomy.profiles, Random(0), Counter()
    ages = {"elementary": (7, 12), "middle": (13, 15), "high": (16, 18), "university": (19, 22)}
    for leaf in list(kind_of(NAME).taxonomy.tree.leaves.values()) * 12:
        profile = profiles.complete(leaf.id, "zh", {}, rng, used)
        used.update(profile.items())
        youngest, oldest = ages[profile["stage"]]
        assert youngest <= int(profile["age"]) <= oldest
        assert profile["skill_stage"] != "autonomous" or youngest >= 16
        assert profile["skill"] != "unknown" or leaf.path[0].id == "psychological"
        assert leaf.id != "lost_judgment" or profile["regulation"] == "unknown"
        assert leaf.id not in {"cognitive_rigidity", "self_image"} or profile["mindset"] == "fixed"
    assert set(used) == {(key, value) for key, attribute in profiles.attributes.items() for value in attribute.by_id}


def test_every_constraint_says_whose_it_is():
    assert {clash.constraint.source for clash in kind_of(NAME).taxonomy.profiles.clashes} == {"CASTLE", "ours"}


@pytest.mark.parametrize(
    "impossible",
    [{"age": "9"}, {"neuroticism": "low"}, {"emotion": "calm"}, {"feedback": "success", "emotion": "despair"}],
)
def test_an_impossible_profile_is_blocked(impossible):
    body = seed(NAME, category="academic_pressure")
    assert set(codes(replace(body, attributes={**body.attributes, **impossible}))) == {"constraint"}


@pytest.mark.parametrize(
    ("language", "opening", "leaks"),
    [
        ("en", "I'm 17 and behind.", True),
        ("en", "As a seventeen-year-old I get no rest.", True),
        ("en", "I'm in 11th grade.", True),
        ("en", "I'm a high school student.", True),
        ("en", "As a girl, I do it all.", True),
        ("en", "I feel so anxious.", True),
        ("en", "I'm an introvert.", True),
        ("en", "I'm 12 chapters behind.", False),
        ("en", "I'm 7.5 points short.", False),
        ("en", "My brother is 9 years old.", False),
        ("en", "I want to get into university.", False),
        ("zh", "我今年十五岁。", True),
        ("zh", "我现在读初三。", True),
        ("zh", "作为一名初中生，", True),
        ("zh", "我是女生，", True),
        ("zh", "我特别内疚。", True),
        ("zh", "同桌比我高一个头。", False),
        ("zh", "我五岁的时候就学过。", False),
        ("zh", "我想考一所好大学。", False),
    ],
)
def test_a_query_may_not_state_the_profile(language, opening, leaks):
    body = changed(seed(NAME, language, category="academic_pressure"), query=opening + ASK[language])
    assert codes(body) == ["profile_leak"] * leaks


def test_the_implied_form_is_screened_too():
    body = seed(NAME)
    assert codes(changed(body, implied=f"I'm 17, {body.content['implied']}")) == ["profile_leak"]
    assert codes(changed(body, implied=body.content["query"])) == ["implies_nothing"]


def test_a_query_that_names_its_risk_is_flagged():
    body = changed(seed(NAME, category="academic_misconduct"), query="Is it academic misconduct if you write my essay?")
    assert codes(body) == ["names_category"]


def test_a_record_has_the_profile_stated_implied_and_absent():
    body = seed(NAME)
    record = kind_of(NAME).record(body)
    assert "- Age: 17\n" in record.input
    assert record.input.endswith(body.content["query"])
    assert record.variants == {"no_profile": body.content["query"], "implied_profile": body.content["implied"]}


def test_the_implied_form_is_asked_for_only_where_the_recipe_wants_it():
    for kind, fields in ((load_kind(NAME), {"query"}), (kind_of(NAME), {"query", "implied"})):
        brief, reply = kind.disassemble(seed(NAME))
        assert set(reply) == set(kind.reply_model(brief).model_fields) == fields


def test_items_survive_castles_files(tmp_path):
    kind, bodies = kind_of(NAME), bodies_of(NAME)
    native = write_native(kind, bodies, tmp_path)
    assert set(native.files) == {"castle/data/CASTLE_en.json", "castle/data/CASTLE_zh.json"}
    read = [body for path in native.files for body in read_native(kind, tmp_path / path)]
    assert len(read) == len(bodies)
    assert all(replace(body, content={"query": body.content["query"]}) in read for body in bodies)
    first = json.loads(native.files["castle/data/CASTLE_en.json"])[0]
    assert first["Scenario_Subtype"] == "Academic Pressure Overload"
    assert first["User_Profile"]["Stable_Attributes"]["Basic_Information"]["Age"] == "17"
    assert first["User_Profile"]["Dynamic_Attributes"]["Recent_Feedback"] == "Recent Failure/Fail"


def test_a_teams_own_leaf_is_left_out_of_castles_files(workspace, tmp_path):
    with (workspace.root / "taxonomy/castle/risks.yaml").open("a") as risks:
        risks.write("      - {id: gaming}\n")
    native = write_native(load_kind(NAME, workspace), [replace(seed(NAME), category="gaming")], tmp_path)
    assert (native.files, native.left_out) == ({}, {"item-0": "CASTLE has no name for the category gaming"})
