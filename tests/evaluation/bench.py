"""A release made from the starter's seeds, and scripted models to run on it."""

from dataclasses import replace

import yaml

from edusynth.core.item import Body
from tests.exports.team import Team, records
from tests.writer import use_models

MODELS = ("expert", "middling", "novice", "kin", "judge", "second", "third", "pupil")
WORDS = {"expert": "SPLENDID", "middling": "PASSABLE", "novice": "DREADFUL"}


def flags(name, *values):
    return [part for value in values for part in (f"--{name}", value)]


def case_in(call):
    """The part of a judge's prompt that is not an example."""
    return call.messages[-1]["content"].rpartition("## ")[2]


def scores(call, pick):
    """A judge's answer. `pick` takes a metric's id and the steps of its scale."""
    lines = {name: line["enum"] for name, line in call.schema["properties"].items() if name != "reason"}
    return {"reason": "As scripted."} | {name: pick(name, steps) for name, steps in lines.items()}


def by_word(call):
    """The top of every scale for SPLENDID, the middle (rounded up) for PASSABLE, and else the bottom."""
    case = case_in(call)
    return scores(call, lambda _, steps: steps[-1 if "SPLENDID" in case else len(steps) // 2 * ("PASSABLE" in case)])


def figures(results, facet, model, **wanted):
    """Values by (kind, label, condition), without the parts that `wanted` fixes."""
    found = {}
    for one in results["figures"]:
        if (one["facet"], one["model"]) == (facet, model) and wanted.items() <= one.items():
            key = tuple(one[part] for part in ("kind", "label", "condition") if part not in wanted and one[part])
            found[key[0] if len(key) == 1 else key] = round(one["value"], 2)
    return found


def module_scores(results, model):
    return {
        module["name"]: round(standing["score"], 2)
        for module in results["modules"]
        for standing in module["standings"]
        if standing["model"] == model
    }


class Bench(Team):
    """`answer(model, record, call)` plays the models under test, and `judging(call)` the judges."""

    def __init__(self, workspace, ledger, cli):
        super().__init__(workspace, ledger)
        self.cli = cli
        self.answer = lambda model, record, call: WORDS[model]
        self.judging = by_word

    def serve(self, server):
        self.server = server
        use_models(self.workspace, server.url, MODELS)
        self.configure("kin", family="judge")

    def configure(self, name, **settings):
        stated = yaml.safe_load(self.workspace.models_file.read_text())
        next(model for model in stated["models"] if model["name"] == name).update(settings)
        self.workspace.models_file.write_text(yaml.safe_dump(stated))

    def respond(self, call):
        if call.schema:
            return self.judging(call)
        asked = next(message["content"] for message in call.messages if message["role"] == "user")
        return self.answer(call.model, self._by_input.get(asked), call)

    def stock(self, kind, count, language="en", **changes):
        bodies = [seed.body for seed in self.seeds(kind) if seed.body.language == language][:count]
        assert len(bodies) == count
        return [self.add(replace(body, **changes)) for body in bodies]

    def general(self, question, made=None, **content):
        body = Body("elbench.general", "en", "math", {}, {"question": question, **content})
        return self.add(body, **(made or {}))

    def publish(self, version=None):
        self.folder = self.release(version).folder
        self.records = records(self.folder)
        self._by_input = {
            sent if isinstance(sent := record["input"], str) else sent[-1]["content"]: record
            for record in self.records.values()
        }

    def evaluate(self, *more, models=("expert",), judges=("judge",), as_json=True):
        named = [*flags("model", *models), *flags("judge", *judges)]
        return self.cli("evaluate", self.folder, *named, *more, *["--json"] * as_json)

    def calls(self, model):
        return [call for call in self.server.requests if call.model == model]
