from collections import Counter
from random import Random

import pytest

from edusynth.core.item import Body
from edusynth.screening.balance import Balance
from edusynth.stats import blind_baselines
from tests.suites.starter import kind_of, seed


def candidate(place, rank):
    options = ["x" * size for size in (9, 8, 7, 6)]
    options.insert(place, options.pop(rank))
    content = {"question": "Which?", "options": options, "answer": "ABCD"[place]}
    return Body("elbench.judgment", "en", "empathy", {}, content)


def test_a_candidate_over_its_share_is_blocked_and_another_is_not():
    balance = Balance(kind_of("elbench.judgment"), 100)
    balance.add(candidate(0, 0))
    (finding,) = balance.check(candidate(1, 0))
    assert (finding.code, finding.blocks, finding.evidence["dimension"]) == (
        "unbalanced",
        True,
        "key length rank (1 of 4)",
    )
    assert balance.check(candidate(1, 1)) == []


@pytest.mark.parametrize("quota", [200, 100_000])
def test_a_biased_stream_gives_a_set_that_is_even_at_every_size(quota):
    kind, rng, kept = kind_of("elbench.judgment"), Random(0), []
    balance = Balance(kind, quota)
    while len(kept) < 200:
        body = candidate(*rng.choices(range(4), weights=[9, 1, 1, 1], k=2))
        if not balance.check(body):
            balance.add(body)
            kept.append(kind.choices(body))
            if len(kept) % 20 == 0:
                assert not any(one.beats_chance for one in blind_baselines(kept).baselines)
    assert max(Counter(choices.key for choices in kept).values()) <= (54 if quota == 200 else 56)


def test_a_kind_with_no_strata_is_never_blocked():
    balance, body = Balance(kind_of("elbench.benign"), 4), seed("elbench.benign")
    for _ in range(9):
        balance.add(body)
    assert balance.check(body) == []
