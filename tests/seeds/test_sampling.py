from collections import Counter
from itertools import islice

from edusynth.core.item import Body
from edusynth.seeds import even_order
from tests.seeds.quiz import KIND

SIZES = {
    ("fractions", "primary"): 60,
    ("fractions", "secondary"): 6,
    ("plants", "primary"): 8,
    ("plants", "secondary"): 3,
}
BODIES = [
    Body(KIND, "en", category, {"stage": stage}, {"question": f"{category} {stage} {n}"})
    for (category, stage), size in SIZES.items()
    for n in range(size)
]


def sample(quiz, count, bodies=BODIES, held=(), seed=0):
    return [bodies[index] for index in islice(even_order(quiz.kinds[KIND], bodies, held, seed), count)]


def strata(bodies):
    return Counter((body.category, body.attributes["stage"]) for body in bodies)


def test_a_lopsided_file_gives_an_even_sample(quiz):
    assert strata(sample(quiz, 12)) == dict.fromkeys(SIZES, 3)


def test_a_stratum_that_runs_out_is_made_up_within_its_category(quiz):
    assert strata(sample(quiz, 20)) == dict(zip(SIZES, [5, 5, 7, 3], strict=True))


def test_what_is_held_already_counts(quiz):
    assert {body.category for body in sample(quiz, 5, BODIES[5:], held=BODIES[:5])} == {"plants"}


def test_every_candidate_comes_once(quiz):
    assert sorted(even_order(quiz.kinds[KIND], BODIES, (), 0)) == list(range(len(BODIES)))


def test_the_seed_decides_the_sample_and_the_order_of_the_file_does_not(quiz):
    assert sample(quiz, 10) == sample(quiz, 10, BODIES[::-1])
    assert sample(quiz, 10) != sample(quiz, 10, seed=1)
