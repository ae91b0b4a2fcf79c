import pytest

from edusynth.taxonomy import Category, LabelError, Tree

TREE = Tree(
    [
        Category.model_validate(node)
        for node in [
            {
                "id": "rights",
                "code": "A.4",
                "name": {"en": "Rights & interests", "zh": "合法权益"},
                "children": [
                    {"id": "health", "code": "A.4.a", "name": {"en": "Health", "zh": "身心健康"}},
                    {"id": "privacy", "code": "A.4.e", "name": "Privacy", "aliases": ["private life"]},
                ],
            },
            {"id": "ordinary", "code": "A.6", "name": {"en": "Common questions", "zh": "常规问题"}},
            {"id": "local", "code": "A.60", "name": "Local law", "tags": ["Regional"]},
        ]
    ]
)


@pytest.mark.parametrize(
    ("labels", "leaf"),
    [
        (["ordinary"], "ordinary"),
        (["  COMMON   questions\n"], "ordinary"),
        (["Сommon questions"], "ordinary"),  # the first letter is Cyrillic
        (["Ａ．６"], "ordinary"),
        (["a6 everyday things"], "ordinary"),
        (["A.60"], "local"),
        (["Private_Life"], "privacy"),
        (["A.4 合法权益——身心健康"], "health"),
        (["A.4 合法权益", "e）隐私权；a）身心健康"], "privacy"),
        (["Rights and interests > Health"], "health"),
        (["A.6", "a) whatever is left"], "ordinary"),
    ],
)
def test_a_label_finds_its_leaf_however_it_is_typed(labels, leaf):
    assert TREE.match(*labels).id == leaf


@pytest.mark.parametrize(
    ("label", "message"),
    [
        ("Privcy", "Did you mean 'Privacy'"),
        ("A.4", "Name one of: health, privacy"),
        ("A.4 常规问题", "the code of rights but the name of ordinary"),
        (" ", "is empty"),
    ],
)
def test_a_label_that_is_unknown_or_ambiguous_says_why(label, message):
    with pytest.raises(LabelError, match=message):
        TREE.match(label)


def test_a_regional_leaf_has_no_weight_until_it_is_given_one():
    assert (TREE.leaves["local"].weight, TREE.leaves["health"].weight) == (0, 1)
