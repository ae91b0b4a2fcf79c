"""What making a fixture and opening one have in common."""

import re

from tests.evaluation.bench import by_word
from tests.suites.writers import ChoiceWriter
from tests.writer import language_in

RECIPE = "history"
MODELS = ("alpha", "beta", "gamma")
SCORING = (f"exports/{RECIPE}/1.1.0", "--model", "alpha", "--judge", "beta", "--limit", 2)


class Respondent(ChoiceWriter):
    """Plays the generators, the model under test and the judge."""

    def __init__(self, seed=0):
        super().__init__(obedient=True)
        self.rng.seed(seed)

    def __call__(self, call):
        if not call.schema:
            reply = f"{self.sentence(language_in(call))} PASSABLE. Answer: A."
            keys = re.findall(r'"(.+?)"', call.messages[-1]["content"].partition("Reply in JSON")[2])
            return dict.fromkeys(keys, reply) or reply
        return by_word(call) if "reason" in call.schema["properties"] else super().__call__(call)
