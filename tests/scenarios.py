"""Scripted models for the pilot. An indicator's name says how judges score it, and a request says how replies differ.

Trait N      Both judges see how good the reply is in the Nth of eighteen unrelated ways.
Copy N       The same as Trait N.
Useless N    Every reply gets 3.
Vague N      The two judges see opposite things.
Memorised N  Trait N on the replies that a rewriter was shown, and useless on any other.
"""

import re
from itertools import count, permutations

from tests.writer import NOUNS, Writer, language_in

MODELS = ("alpha", "beta", "gamma")
SOUND = [f"Trait {n}" for n in range(10)]
ORDERS = list(permutations((1, 2, 4)))
PLAIN = "(plain)"
"""Every model answers a request with this in it equally well."""

_LINE = re.compile(r'"([a-z]+-\d+)"\W+(\w+) (\d+)')
_REPLY = re.compile(r"Reply (\d+) by (\w+) to case (\d)")


def quality(trait, model, case):
    return ORDERS[(trait + case * (trait // 6 + 1)) % 6][MODELS.index(model)]


def role_of(call):
    if call.schema is None:
        return "answer"
    keys = call.schema["properties"]
    return "generate" if "situation" in keys else "judge" if "reason" in keys else "rewrite"


def replies_in(call):
    """The serial numbers of the replies that a prompt shows."""
    return {int(found[0]) for found in _REPLY.findall(call.messages[-1]["content"])}


class ScenarioModels(Writer):
    """`plant()` gives a new scenario's ten names and its plain cases. `mend(place)` names an indicator's rewrite."""

    def __init__(self, names=SOUND, plain=()):
        super().__init__()
        self.plant = lambda: (names, plain)
        self.mend = lambda place: f"Trait {10 + place % 8}"
        self.mended_case = ""
        self.serials = count()
        self.shown = set()

    def __call__(self, call):
        return getattr(self, role_of(call))(call)

    def generate(self, call):
        (names, plain), language = self.plant(), language_in(call)
        indicators = (self.indicator(name, language) for name in names)
        dimensions = self.value("", call.schema, call)["rubric"]
        # Long texts of random words all mean much the same, so a scenario keeps to a few.
        topic = ("、" if language == "zh" else ", ").join(self.rng.sample(NOUNS[language], 4) * 2) + "."
        return {
            "situation": f"{topic} {topic}",
            "cases": [{"learner": topic, "request": f"({case}){PLAIN * (case in plain)} {topic}"} for case in range(3)],
            "rubric": {dimension: [next(indicators), next(indicators)] for dimension in dimensions},
        }

    def answer(self, call):
        asked = call.messages[-1]["content"]
        return f"Reply {next(self.serials)} by {call.model} to case {asked[1]}."

    def judge(self, call):
        dialogue = call.messages[-1]["content"]
        serial, model, case = _REPLY.search(dialogue).groups()
        scores = {}
        for key, sort, trait in _LINE.findall(call.messages[0]["content"]):
            seen = quality(int(trait), model, int(case))
            blind = PLAIN in dialogue or sort == "Useless" or (sort == "Memorised" and int(serial) not in self.shown)
            scores[key] = 3 if blind else 5 - seen if sort == "Vague" and call.model == MODELS[1] else seen
        return {"reason": "As scripted."} | scores

    def rewrite(self, call):
        self.shown |= replies_in(call)
        language, written = "zh" if "评分细则" in call.messages[-1]["content"] else "en", {}
        for key in call.schema["properties"]:
            sort, place = key.split("_")[0], int(key.split("_")[1]) - 1
            if sort == "case":
                written[key] = f"({place}){self.mended_case} {self.sentence(language)}"
            else:
                written[key] = self.indicator(self.mend(place), language)
        return written

    def indicator(self, name, language):
        return {"name": name, "levels": [self.sentence(language) for _ in range(4)]}
