"""Scores from two noisy judges on a scale of four levels, and what the pilot decides from them."""

from collections import Counter
from random import Random

from edusynth.evaluation.pilot.decisions import decide_indicators
from edusynth.evaluation.pilot.figures import Scored, examine_rubric
from edusynth.suites import Indicator

SLIPS = 0.3
"""How often a judge is one level out."""


def judged(rng, level):
    slips = rng.choices((0, -1, 1), (1 - SLIPS, SLIPS / 2, SLIPS / 2), k=2)
    return tuple(min(3, max(0, level + slip)) / 3 for slip in slips)


def good(rng):
    return judged(rng, rng.randrange(4))


def modest(rng):
    return judged(rng, rng.choice((2, 3)))


def useless(rng):
    return judged(rng, 2)


def arbitrary(rng):
    return rng.randrange(4) / 3, rng.randrange(4) / 3


def replies(rng, columns, cases=3, draws=1):
    return [
        Scored(case, model, draw, "", tuple(column(rng) for column in columns))
        for case in range(cases)
        for model in "abc"
        for draw in range(draws)
    ]


def indicator(name):
    return Indicator(dimension="one", name=name, levels=("poor", "good"))


def fates(old, new, draws=1, tries=400):
    """The share of each decision on an indicator among good ones, in a last round. `sound` if tuning finds no fault."""
    rng, seen, names = Random(0), Counter(), ["first", "second", "tried"]
    for _ in range(tries):
        found = examine_rubric(replies(rng, [good, good, old], draws=draws), names)[2]
        held_out, rubric = replies(rng, [good, good, old, new], draws=draws), list(map(indicator, names))
        changes = decide_indicators(
            rubric, {2: found} if found.fault else {}, {2: indicator("new")}, held_out, last=True
        )
        seen[changes[2].decision if changes else "sound"] += 1
    return Counter({decision: count / tries for decision, count in seen.items()})
