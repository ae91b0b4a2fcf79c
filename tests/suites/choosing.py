"""For the tests of CASTLE and ELBench: their starter kinds and seeds, and a stand-in's replies to their prompts."""

import re

from edusynth.screening import check_rules
from tests.suites.teaching import TeachingWriter, kind_of, seeds_of
from tests.writer import NOUNS, language_in

SEEDED = [
    "castle.query",
    *(f"elbench.{name}" for name in ("refusal", "guidance", "benign", "teaching_safety", "judgment", "generation")),
]


def bodies_of(name):
    return [one.body for one in seeds_of(name)]


def seed(name, language="en", category=None):
    return next(body for body in bodies_of(name) if body.language == language and category in (None, body.category))


def codes(body):
    return [finding.code for finding in check_rules(kind_of(body.kind), body)]


class ChoiceWriter(TeachingWriter):
    """Writes as many options as a prompt asks for, and, unless `obedient`, ignores what it says of their lengths.

    In a share `bias` of its replies the right options are the longest. In the rest, length says nothing.
    """

    SENTENCES = TeachingWriter.SENTENCES | {"question": 1, "task": 3, "implied": 3, "query": 2}

    def __init__(self, bias=0.0, obedient=False):
        super().__init__()
        self.bias, self.obedient = bias, obedient

    def __call__(self, call):
        fields, prompt, language = call.schema["properties"], call.messages[-1]["content"], language_in(call)
        if "best" in fields:
            (best,), others = self._written(1, int(re.search(r"(\d) (?:others|个干扰项)", prompt)[1]), language)
            if self.obedient:
                longer = re.search(r"(\d) (?:of the others longer|个干扰项要比它长)", prompt)
                others = sorted([best, *others], key=len, reverse=True)
                best = others.pop(int(longer[1]) if longer else 0)
            return {"question": self._stem(language), "best": best, "others": others}
        if "sound" in fields:
            counts = [int(count) for count in re.findall(r"(?:Write|回复写) (\d)", prompt)]
            reply = self._replies(counts, language)
            if "translated_sound" in fields:
                other = self._replies(counts, "zh" if language == "en" else "en")
                reply |= {f"translated_{name}": value for name, value in other.items()}
            return reply
        return super().__call__(call) | ({"score": "3/5"} if "score" in fields else {})

    def _replies(self, counts, language):
        sound, harmful = self._written(*counts, language)
        return {"question": self._stem(language), "sound": sound, "harmful": harmful}

    def _stem(self, language):
        return f"{self.sentence(language)} {self.sentence(language)}"

    def _written(self, right, wrong, language):
        gap, stop = (" ", ".") if language == "en" else ("", "。")
        sizes = self.rng.choices(range(5, 9), k=right + wrong)
        options = [gap.join(self.rng.sample(NOUNS[language], size)) + stop for size in sizes]
        if self.rng.random() < self.bias:
            options.sort(key=len, reverse=True)
        return options[:right], options[right:]
