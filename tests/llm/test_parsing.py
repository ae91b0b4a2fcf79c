import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edusynth.llm import ReplyError, parse_reply
from tests.llm.calling import Question


@pytest.mark.parametrize(
    "text",
    [
        '{"query": "Is {1, 2} a set?"}',
        'Sure! Here is {the item}:\n```json\n{\n  "query": "Is {1, 2} a set?"\n}\n```\nAnything else?',
        'A draft: {"query": "An earlier try"}. Better: {"query": "Is {1, 2} a set?"}',
        '[{"query": "Is {1, 2} a set?"}]',
        '{"item": {"query": "Is {1, 2} a set?"}}',
        '{"query": "Is {1, 2} a set?", "difficulty": "easy"}',
        '{"query": "Is {1, 2} a set?",}',
        "{'query': 'Is {1, 2} a set?'}",
    ],
)
def test_the_object_is_found_however_it_is_dressed(text):
    assert parse_reply(text, Question).query == "Is {1, 2} a set?"


@pytest.mark.parametrize("maths", [r"\frac{1}{2} \times \sqrt{x} \neq \beta", r"\(a \right) \underline{b}"])
def test_latex_keeps_its_backslashes_whether_or_not_they_were_escaped(maths):
    assert parse_reply(f'{{"query": "{maths}"}}', Question).query == maths
    assert parse_reply(json.dumps({"query": maths}), Question).query == maths


@given(st.text(st.sampled_from('ab{}[]"\\\n:,中</think>'), min_size=5, max_size=60))
def test_valid_json_is_read_as_it_was_written(query):
    assert parse_reply(json.dumps({"query": query}), Question).query == query


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"query": "Why is the sky so', "not closed"),
        ('{"query": "Is this a set: {1, 2}', "not closed"),
        ('{"first": {"query": "A whole inner object"}, "second": "cut', "not closed"),
        ("Why is the sky blue?", "no JSON object"),
        ('{"query": "Why"}', "query: String should have at least 5 characters"),
        ('{"a":' * 5000 + "1" + "}" * 5000, "reply: "),
    ],
    ids=lambda value: value[:30],
)
def test_a_reply_that_cannot_be_used_says_why(text, reason):
    with pytest.raises(ReplyError, match=reason):
        parse_reply(text, Question)
