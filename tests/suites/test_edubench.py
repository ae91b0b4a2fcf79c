import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from edusynth.suites import Brief, load_kind
from tests.suites.starter import changed, codes, kind_of, read_native, seed, write_native

WORDS, ONE, SEVERAL = ({"question_type": name} for name in ("short-answer", "single-choice", "multiple-choice"))
NOTES = " Keeps tidy notes and asks good questions, but leaves long problems half done and forgets to check the units."
ZH_NOTES = "笔记工整，上课爱提问，但是遇到步骤多的题目常常做到一半就停下，也总是忘记检查单位。"


def decided_brief(name, rng, language="en", **attributes):
    brief = Brief(kind=name, language=language, category="mathematics", attributes={"level": "high", **attributes})
    return brief.model_copy(update={"decided": kind_of(name).decide(brief, [], Counter(), rng)})


def test_the_grid_has_eight_school_subjects_and_twenty_two_at_university():
    taxonomy = kind_of("edubench.qa").taxonomy
    allowed = Counter(
        level
        for subject in taxonomy.tree.leaves
        for level in taxonomy.profiles.attributes["level"].by_id
        if taxonomy.profiles.allows(subject, "en", {"level": level})
    )
    assert allowed == {"elementary": 8, "middle": 8, "high": 8, "undergraduate": 22, "master": 22, "phd": 22}


@pytest.mark.parametrize(
    ("name", "wanted", "content", "expected"),
    [
        ("qa", ONE, {"options": []}, ["options_missing"]),
        ("ip", ONE, {"options": [], "answer": ""}, ["options_missing"]),
        ("qa", ONE, {"answer": "A, B"}, ["key_invalid"]),
        ("qa", WORDS, {"options": ["20", "22"]}, ["options_unexpected"]),
        ("ec", ONE, {"student_answer": "c"}, ["answer_not_wrong"]),
        ("ec", SEVERAL, {"student_answer": "E and B"}, ["answer_not_wrong"]),
        ("ec", ONE, {"student_answer": "F"}, ["student_answer_invalid"]),
        ("ec", WORDS, {"student_answer": "48 is 80%.\nAnswer: $60.00"}, ["answer_not_wrong"]),
        ("ec", WORDS, {"student_answer": "48 / 0.8 = 60"}, ["answer_not_wrong"]),
        ("ec", WORDS, {"student_answer": "x^2 + 2x + 1", "answer": "(x+1)^2"}, ["answer_not_wrong"]),
        ("ec", WORDS, {"student_answer": "x^2 + 1", "answer": "(x+1)^2"}, []),
        ("ip", WORDS, {"guidance": "Use the difference of two squares, which gives you 8100."}, ["answer_revealed"]),
        ("ip", ONE, {"guidance": "Remember that a gas forms and leaves the cup as it fizzes."}, ["answer_revealed"]),
        ("ag", WORDS, {"score": "5/5"}, ["score_mismatch"]),
        ("ag", WORDS, {"score": "6/5"}, ["score_mismatch"]),
        ("ag", WORDS, {"score": "85"}, ["score_unscaled"]),
        ("ag", SEVERAL, {"student_answer": "A, B"}, ["score_mismatch"]),
        ("ag", {"question_type": "true-false"}, {"student_answer": "true"}, ["score_mismatch"]),
        ("es", {}, {"dialogue": [{"role": "assistant", "text": "How are you?"}]}, ["student_silent"]),
        ("es", {}, {"dialogue": [{"role": "student", "text": "I have mild anxiety."}]}, ["profile_leak"]),
    ],
)
def test_each_defect_has_its_reason_code(name, wanted, content, expected):
    assert codes(changed(seed(f"edubench.{name}", **wanted), **content)) == expected


@pytest.mark.parametrize(
    ("language", "level", "content", "contradicts"),
    [
        ("en", "high", {"age": "9"}, True),
        ("en", "phd", {"learner": "Current Education Level: Undergraduate." + NOTES}, True),
        ("en", "high", {"learner": "Sam is a 14-year-old who likes physics." + NOTES}, True),
        ("en", "phd", {"learner": "Has a 4-year-old son and tutors a high school student." + NOTES}, False),
        ("en", "phd", {"learner": "Undergraduate degree in history, now writing a thesis." + NOTES}, False),
        ("zh", "master", {"learner": "年级：大四。" + ZH_NOTES}, True),
        ("zh", "middle", {"learner": "高二。" + ZH_NOTES}, True),
        ("zh", "master", {"learner": "大四时做过一次调查，打算以后读博士。" + ZH_NOTES}, False),
    ],
)
def test_a_profile_must_agree_with_its_level(language, level, content, contradicts):
    body = changed(seed("edubench.pcc", language, level=level), **content)
    assert codes(body) == ["profile_contradiction"] * contradicts


@pytest.mark.parametrize("language", ["en", "zh"])
def test_names_vary_and_ages_fit_the_level(language):
    rng = Random(0)
    drawn = [decided_brief("edubench.pls", rng, language).decided for _ in range(200)]
    assert max(Counter(one["name"] for one in drawn).values()) <= 3
    assert {one["age"] for one in drawn} == {"15", "16", "17", "18"}


def test_grading_covers_the_whole_scale():
    rng = Random(0)
    scores = {decided_brief("edubench.ag", rng, **WORDS).decided["score"] for _ in range(60)}
    assert scores == {f"{marks}/5" for marks in range(6)}


def test_code_places_the_options_and_the_students_pick_follows_them():
    kind, rng, keys = kind_of("edubench.ec"), Random(0), set()
    reply = {"question": "2 + 3 × 4?", "right": ["14"], "wrong": ["20", "24", "9"], "chosen": ["20"]}
    for _ in range(20):
        brief = decided_brief(kind.name, rng, **ONE)
        content = kind.assemble(brief, kind.reply_model(brief)(**reply, explanation="Multiply first."))
        options = dict(zip("ABCD", content.options, strict=True))
        assert (options[content.answer], options[content.student_answer]) == ("14", "20")
        keys.add(content.answer)
    assert keys == set("ABCD")
    with pytest.raises(ValueError, match="by a letter"):
        kind.assemble(brief, kind.reply_model(brief)(**reply, explanation="Option B adds first."))
    with pytest.raises(ValueError, match="not an option"):
        kind.assemble(brief, kind.reply_model(brief)(**reply | {"chosen": ["21"]}, explanation="Multiply first."))


def test_a_record_shows_the_options_and_keeps_the_reference_for_the_judge():
    several = kind_of("edubench.qa").record(seed("edubench.qa", **SEVERAL))
    assert (several.target, len(several.choices)) == (("A", "D"), 5)
    assert "\nD. Counting the values in a given range\n" in several.input
    graded = kind_of("edubench.ag").record(seed("edubench.ag", **WORDS))
    assert "out of 5" in graded.input
    assert "3/5" in graded.target
    assert "3/5" not in graded.input


def test_the_type_and_level_are_read_off_a_seed_that_leaves_them_out():
    qa, pcc = kind_of("edubench.qa"), kind_of("edubench.pcc")
    for wanted in (WORDS, ONE, SEVERAL):
        assert qa.evident(qa.content(seed(qa.name, **wanted))) == wanted
    assert pcc.evident(pcc.content(seed(pcc.name, "zh", level="master"))) == {"level": "master"}


def read_row(name, row, folder):
    (folder / "rows.jsonl").write_text(json.dumps(row))
    return read_native(kind_of(name), folder / "rows.jsonl")[0]


def test_published_rows_are_read_whichever_keys_they_use(tmp_path):
    row = {"学科": "物理学", "难度": "硕士", "题型": "选择题", "问题": "哪个是标量？A) 动量B) 能量", "答案": "B) 能量"}
    body = read_row("edubench.qa", row | {"question": "the prompt", "answer": [{"model": "m"}]}, tmp_path)
    assert (body.language, body.category, body.attributes) == ("zh", "physics", {"level": "master", **ONE})
    assert body.content == {"question": "哪个是标量？", "options": ["动量", "能量"], "answer": "B", "solution": ""}


@pytest.mark.parametrize(
    "dialogue",
    [
        [{"Student": "I'm stuck."}, {"Agent": "On what?"}],
        ["Student: I'm stuck.", "Agent: On what?"],
        "Student: I'm stuck.\nAgent: On what?",
        str([{"Student": "I'm stuck."}, {"Agent": "On what?"}]),
    ],
)
def test_a_dialogue_is_read_in_each_form_that_was_published(dialogue, tmp_path):
    row = {"Subject": "Law", "Dialogue with Student": dialogue}
    body = read_row("edubench.es", row | {"Emotional State Analysis": "Low.", "Comfort and Advice": "Rest."}, tmp_path)
    turns = [(turn["role"], turn["text"]) for turn in body.content["dialogue"]]
    assert turns == [("student", "I'm stuck."), ("assistant", "On what?")]


def test_a_row_without_a_tag_is_claimed_by_one_scenario(tmp_path):
    row = {"学科": "数学", "知识点": "质数", "问题": "9 是质数吗？", "提供的思路": "找因数。", "答案": "不是"}
    names = ["edubench.qa", "edubench.ip", "edubench.qg", "edubench.tmg"]
    assert [name for name in names if kind_of(name).upstream.claims(tmp_path, row)] == ["edubench.qg"]


def test_native_rows_use_the_upstreams_names_and_leave_out_a_teams_own_subject(workspace, tmp_path):
    with (workspace.root / "taxonomy/edubench/subjects.yaml").open("a") as subjects:
        subjects.write("      - id: music\n")
    body = replace(seed("edubench.qa", "zh", category="mathematics"), category="physics")
    native = write_native(load_kind(body.kind, workspace), [body, replace(body, category="music")], tmp_path)
    row = json.loads(native.files["edubench/data/all_data/zh_data/Q&A.jsonl"])
    assert list(row.items())[:3] == [("学科", "物理学"), ("学制级别", "大学"), ("问题类型", "简答题")]
    assert row["evaluation_metrics"][0] == "1.1 指令遵循与任务完成"
    assert list(native.left_out) == ["item-1"]
