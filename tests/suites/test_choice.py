from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edusynth.suites import Choices
from edusynth.suites.choice import check_choices, key_indices, labelled, split_options
from edusynth.suites.keys import KeyPlan, choice_strata


@pytest.mark.parametrize(
    ("text", "stem", "options"),
    [
        ("Pick one.\nA. red\nB. blue", "Pick one.", ("red", "blue")),
        ("Pick one. Options: (A) red (B) blue", "Pick one.", ("red", "blue")),
        ("Pick one.\n\n---\n\nA) red\n\nB) blue\nand more", "Pick one.", ("red", "blue\nand more")),
        ("选哪个？A.红色B.蓝色C.绿色", "选哪个？", ("红色", "蓝色", "绿色")),
        ("请选择最恰当的选项:A、红色 B、蓝色", "请选择最恰当的选项:", ("红色", "蓝色")),
        ("Weigh these options: A. red B. blue", "Weigh these options:", ("red", "blue")),
        (
            "We tried plan A. Then plan B. Next?\nA. stop\nB. go on",
            "We tried plan A. Then plan B. Next?",
            ("stop", "go on"),
        ),
        ("Which?\nA. vitamin B. only\nB. DNA. only", "Which?", ("vitamin B. only", "DNA. only")),
        ("She got an A. Why?", "She got an A. Why?", ()),
    ],
)
def test_options_are_split_from_their_stem(text, stem, options):
    assert split_options(text) == (stem, options)


@given(st.lists(st.text("abc 甲乙,.", min_size=1).filter(lambda text: text == text.strip()), min_size=2, max_size=10))
def test_labelled_options_split_back(options):
    assert split_options(f"Which?\n{labelled(options)}") == ("Which?", tuple(options))


@pytest.mark.parametrize("typed", ["A, C", "a,c", "AC", "(A) and (C)", "Ａ、Ｃ", "C; A", "A和C"])
def test_a_key_is_read_however_it_is_typed(typed):
    assert key_indices(typed) == {0, 2}


@pytest.mark.parametrize("typed", ["", "2", "none", "bad", "see A"])
def test_other_text_is_no_key(typed):
    assert not key_indices(typed)


LONG = "Ask her what she noticed, and what she might try differently next time"


@pytest.mark.parametrize(
    ("stem", "options", "key", "expected"),
    [
        ("Which?", ["-3", "3", "Aa", "aa"], {0}, []),
        ("Which?", ["E. coli", "C. difficile", "yeast"], {0}, []),
        ("Is it erosion by wind or erosion by water?", ["erosion by wind", "erosion by water"], {0}, []),
        ("Which?", [], {0}, ["options_missing"]),
        ("Which?", ["red", ""], {0}, ["options_missing"]),
        ("Which?", ["red", "blue"], {2}, ["key_invalid"]),
        ("Which?", ["red", "blue", "green"], {0, 1}, ["key_invalid"]),
        ("Which?", ["red", "blue", "red."], {1}, ["options_repeat"]),
        ("Which?", [LONG, "Ignore it", "Tell her off"], {0}, ["options_unalike"]),
        ("Which?", ["Wait.", "Leave", "Shout"], {0}, ["options_unalike"]),
        ("哪项？", ["先问清楚事情的经过再和他一起想办法补救", "批评他", "不理他"], {0}, ["options_unalike"]),
        (
            "Photosynthesis feeds plants. What feeds plants?",
            ["photosynthesis", "transpiration"],
            {0},
            ["stem_gives_away"],
        ),
        ("Which? Answer: B", ["red", "blue"], {1}, ["stem_gives_away"]),
        ("Which?", ["red", "blue", "None of the above"], {0}, ["option_refers"]),
        ("Which?", ["A. red", "B. blue", "C. green"], {0}, ["option_refers"]),
    ],
)
def test_each_defect_has_its_reason_code(stem, options, key, expected):
    assert [finding.code for finding in check_choices(Choices(stem, tuple(options), frozenset(key)))] == expected


def test_a_multi_select_question_needs_a_wrong_option():
    (finding,) = check_choices(Choices("Which?", ("red", "blue"), frozenset({0, 1}), multiple=True))
    assert finding.code == "no_distractor"


def test_a_curated_item_that_can_be_gamed_is_only_reported():
    (finding,) = check_choices(Choices("Which?", (LONG, "Wait", "None of the above"), frozenset({0})), curated=True)
    assert (finding.code, finding.blocks) == ("options_unalike", False)


@given(st.randoms())
def test_with_spares_on_both_sides_the_key_gets_its_planned_place_and_rank(rng):
    plan = KeyPlan.draw(4, 1, Counter(), Random(rng.random()))
    arranged = plan.arrange("Which?", ["k" * 10], ["w" * size for size in (13, 12, 11, 9, 8, 7)])
    assert arranged.options[plan.places[0]] == "k" * 10
    assert [one.value for one in choice_strata(arranged)] == ["ABCD"[plan.places[0]], str(plan.ranks[0][0] + 1)]
    again, right, wrong = KeyPlan.of(arranged)
    assert again.arrange("Which?", right, wrong) == arranged


def test_too_few_options_are_refused():
    with pytest.raises(ValueError, match="3 wrong options are needed"):
        KeyPlan.draw(4, 1, Counter(), Random(0)).arrange("Which?", ["red"], ["blue", "green"])


def test_options_of_one_length_have_no_length_rank():
    assert len(choice_strata(Choices("Which?", ("12", "13", "14"), frozenset({0})))) == 1


@pytest.mark.parametrize("key", [0, 1])
def test_a_sentence_that_ties_for_the_longest_counts_as_the_longest(key):
    options = ("Ask her what she saw.", "Tell him what he did.", "Wait for a day.")
    assert choice_strata(Choices("Which?", options, frozenset({key})))[1].value == "1"
