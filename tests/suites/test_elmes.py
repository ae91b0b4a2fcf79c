import pytest
import yaml

from edusynth.core.errors import InputError
from edusynth.suites import load_kind
from tests.suites.starter import changed, codes, kind_of, read_native, seed, write_native

AWKWARD = r'Is \frac{1}{2} in {1, 2}? Say \text{answer}, {image}, {task.answer} or {messages.as_dialog()} -> "]) <end>'


@pytest.mark.parametrize(
    ("name", "file", "models", "scores", "keys"),
    [
        ("explanation", "知识点讲解/knowledge", ["4o_teacher", "evaler"], (6, "int", 10), ["image", "query"]),
        ("question", "情景化出题/question", ["test_model", "judge_model"], (5, "float", 5), ["question"]),
        ("lesson_plan", "跨学科教案生成/cross", ["test_model", "judge_model"], (15, "float", 5), ["question"]),
        (
            "tutoring",
            "引导式讲题/config_guided_task",
            ["teacher", "stu", "eval"],
            (14, "int", 5),
            ["image", "question"],
        ),
    ],
)
def test_elbench_gets_one_file_with_its_model_keys_and_both_languages(name, file, models, scores, keys, tmp_path):
    kind = kind_of(f"elmes.{name}")
    bodies = [seed(kind.name, "en"), seed(kind.name, "zh")]
    native = write_native(kind, bodies, tmp_path)
    path = f"elbench/基本教育/{file}.yaml"
    scenario = yaml.safe_load(native.files[path])
    rubric = scenario["evaluation"]["format"]
    assert set(native.files) == {path, f"elmes/{name}_en.yaml", f"elmes/{name}_zh.yaml"}
    assert list(scenario["models"]) == models
    assert (len(rubric), rubric[0]["type"], rubric[0]["max"]) == scores
    assert list(scenario["tasks"]["content"][0])[: len(keys)] == keys
    assert all(isinstance(value, str) for task in scenario["tasks"]["content"] for value in task.values())
    assert read_native(kind, tmp_path / path) == bodies


def test_an_items_text_stays_in_its_task_and_no_placeholder_in_it_is_filled(tmp_path):
    kind, plain = kind_of("elmes.tutoring"), seed("elmes.tutoring")
    body = changed(plain, problem=AWKWARD)
    usual, scenario = (
        yaml.safe_load(write_native(kind, [one], tmp_path).files["elmes/tutoring_en.yaml"]) for one in (plain, body)
    )
    (task,) = scenario["tasks"].pop("content")
    del usual["tasks"]["content"]
    assert scenario == usual
    assert r"\frac{1}{2} in {1, 2}" in task["question"]
    assert not any(mark in task["question"] for mark in ("{answer}", "{image}", "{task.", "{messages."))
    assert read_native(kind, tmp_path / "elmes/tutoring_en.yaml") == [body]
    assert AWKWARD in kind.record(body).input[-1].content


def test_braces_in_a_teams_judge_prompt_are_refused_before_elmes_meets_them(workspace, tmp_path):
    definition = workspace.root / "taxonomy/elmes/question.yaml"
    definition.write_text(
        definition.read_text("utf-8").replace("Solve the question", "Give {score}. Solve it"), "utf-8"
    )
    with pytest.raises(InputError, match=r"question\.yaml: .*\{score\}"):
        write_native(load_kind("elmes.question", workspace), [seed("elmes.question")], tmp_path)


def test_a_union_of_published_tasks_is_crossed_and_claimed_by_its_rubric(tmp_path):
    tasks = {"mode": "union", "content": {"image": ["胆小", "粗心"], "question": ["三加四是几？", "五减二是几？"]}}
    path = tmp_path / "theirs.yaml"
    path.write_text(yaml.safe_dump({"tasks": tasks, "evaluation": {"format": [{"field": "引导性"}]}}))
    bodies = read_native(kind_of("elmes.tutoring"), path)
    assert len({(body.content["learner"], body.content["problem"]) for body in bodies}) == 4
    assert {(body.category, body.language) for body in bodies} == {("unclassified", "zh")}
    assert kind_of("elmes.question").upstream.records(path) is None


@pytest.mark.parametrize(
    ("name", "language", "content", "expected"),
    [
        ("explanation", "zh", {"learner": "小学六年级，喜欢追问道理。"}, ["profile_contradiction"]),
        ("explanation", "zh", {"learner": "四年级，二年级时转学过来。"}, []),
        (
            "tutoring",
            "en",
            {"learner": "A fifth-grader who goes quiet when stuck."},
            ["profile_contradiction"],
        ),
        ("tutoring", "en", {"answer": "54 shells"}, ["answer_unsupported"]),
    ],
)
def test_each_defect_has_its_reason_code(name, language, content, expected):
    assert codes(changed(seed(f"elmes.{name}", language), **content)) == expected


def test_in_tutoring_only_the_judge_is_told_the_solution():
    body = seed("elmes.tutoring")
    record = kind_of(body.kind).record(body)
    assert body.content["learner"] in record.student_prompt
    assert body.content["answer"] in record.target
    assert "38" not in f"{record.input} {record.student_prompt}"
