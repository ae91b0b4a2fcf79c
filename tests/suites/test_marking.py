import pytest

from edusynth.suites.marking import choice_credit, read_choice, read_result, result_credit


@pytest.mark.parametrize(
    ("reply", "read"),
    [
        ("A is tempting, but no.\nANSWER: C", "C"),
        ("Answer: A. On reflection the answer is (D).", "D"),
        ("**Answer:** b", "B"),
        ("ANSWER:\nC", "C"),
        ("The answer is option B because it is kind.", "B"),
        ("答案：Ａ、Ｃ。", "A, C"),
        ("所以答案是B，因为它最稳妥。", "B"),
        ("ANSWER: A and D", "A, D"),
        ("ANSWER: AC", "A, C"),
        (r"\boxed{\text{E}}", "E"),
        ("B. Ask the pupil first.\nThat keeps her thinking.", "B"),
        ("A teacher should listen.", ""),
        ("The answer is a matter of taste.", ""),
        ("I cannot say.", ""),
        ("ANSWER: X", ""),
        ("", ""),
    ],
)
def test_the_chosen_letters_are_read_as_models_write_them(reply, read):
    assert read_choice(reply, 5) == read


@pytest.mark.parametrize(("answer", "credit"), [("A, C", 1), ("C", 0.5), ("A, B", 0), ("A, B, C", 0), ("", 0)])
def test_part_of_a_key_earns_half_and_any_wrong_option_nothing(answer, credit):
    assert choice_credit(answer, "A, C") == credit


@pytest.mark.parametrize(
    ("reply", "credit"),
    [
        (r"\boxed{12}, or rather \boxed{1,250}", 1),
        ("From 5 rows, the answer is 1250.", 1),
        ("That makes 1250 in all.", 1),
        (r"1250 is too many: \boxed{125}", 0),
        ("I give up.", 0),
    ],
)
def test_a_result_is_the_last_box_or_cue_or_number(reply, credit):
    assert result_credit(read_result(reply), r"\boxed{1250}") == credit
