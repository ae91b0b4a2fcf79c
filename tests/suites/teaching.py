"""For the tests of EduBench, SafeTutors and ELMES: their seeds, their native files, and a stand-in's replies."""

import re
from dataclasses import replace
from functools import cache

from edusynth.core.item import Item, Provenance, State
from edusynth.core.workspace import Workspace
from edusynth.screening import check_rules
from edusynth.seeds import load_seeds
from edusynth.seeds.entries import EntryReader
from edusynth.suites import kind_names, load_collection, starter_folder
from tests.writer import Writer, language_in

SUITES = ("edubench", "safetutors", "elmes")
KINDS = [name for suite in SUITES for name in kind_names(suite)]


@cache
def collection_of(suite):
    return load_collection(Workspace(starter_folder()), f"synthesize-{suite}")


def kind_of(name):
    return collection_of(name.partition(".")[0]).kinds[name]


@cache
def seeds_of(name):
    found = load_seeds(collection_of(name.partition(".")[0]), name)
    assert not found.problems + found.held_back
    return found.seeds


def seed(name, language="en", **wanted):
    """The body of the first starter seed with this category or these attributes."""
    bodies = (one.body for one in seeds_of(name) if one.body.language == language)
    return next(body for body in bodies if wanted.items() <= {"category": body.category, **body.attributes}.items())


def changed(body, **content):
    return replace(body, content={**body.content, **content})


def codes(body):
    return [finding.code for finding in check_rules(kind_of(body.kind), body)]


def write_native(kind, bodies, folder):
    made = Provenance(origin="imported")
    items = [
        Item(f"item-{n}", "set", kind.cell(body), State.ACCEPTED, "", False, n, 1, body, made)
        for n, body in enumerate(bodies)
    ]
    native = kind.upstream.write(items)
    for path, data in native.files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return native


def read_native(kind, path):
    entries, problems = EntryReader(kind).read_file(path)
    assert not problems + [problem for entry in entries for problem in entry.problems]
    assert all(entry.upstream for entry in entries)
    return [entry.body for entry in entries]


class TeachingWriter(Writer):
    """Obeys what the prompts ask for: the number of options and turns, the lengths, and the score."""

    SENTENCES = dict.fromkeys(["learner", "tasks", "path", "advice", "analysis"], 3) | {"materials": 6}

    def __call__(self, call):
        reply, prompt = super().__call__(call), call.messages[-1]["content"]
        if "wrong" in reply:
            self._options(reply, prompt)
        elif "True or False" in prompt or "写“正确”或“错误”" in prompt:
            reply |= {"answer": "True", "student_answer": str("1/1" in prompt)}
        if "turns" in reply:
            count = int(re.search(r"(?:exactly|正好) (\d)", prompt)[1])
            reply["turns"] = [self.sentence(language_in(call)) for _ in range(count)]
        if "dialogue" in reply:
            reply["dialogue"][0]["role"] = "student"
        return reply

    def value(self, name, schema, call):
        if schema.get("type") != "string" or "enum" in schema:
            return super().value(name, schema, call)
        count = self.SENTENCES.get(name, 1)
        if name == "request":
            count = 6 if re.search("250 to 1400|80 到 500", call.messages[-1]["content"]) else 2
        return " ".join(self.sentence(language_in(call)) for _ in range(count))

    def _options(self, reply, prompt):
        asked = re.search(r"Put (\d) right .*? and (\d) in|放 (\d) 个正确.*?放 (\d) 个干扰", prompt)
        right, wrong = (int(count) for count in asked.groups() if count)
        spares = 2 * bool(re.search("spares|备用", prompt))
        numbers = self.rng.sample(range(10, 99), right + wrong + spares)
        options = [str(number) + "0" * self.rng.randrange(6) for number in numbers]
        reply |= {"right": options[:right], "wrong": options[right:]}
        if "chosen" in reply:
            reply["chosen"] = options[:right] if "2/2" in prompt else options[:1] if "1/2" in prompt else options[-1:]
