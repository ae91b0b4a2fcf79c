"""Makes versions/VERSION.tar.xz: the backup of a workspace that this version worked in, and what its commands said.

    pytest tests/compatibility/make_fixture.py

The servers and commands are real. A stand-in provider writes the items, and a script gives every verdict.
"""

import json
import tarfile
from collections import Counter
from importlib.metadata import version
from itertools import count
from pathlib import Path

import pytest
import yaml

from edusynth.core.item import State
from edusynth.reviewers import Studio
from edusynth.store import Ledger
from tests.books import assert_balanced
from tests.compatibility.standin import MODELS, RECIPE, SCORING, Respondent
from tests.provider import Answer, StandIn
from tests.reviewers.desk import Account
from tests.scenarios import ScenarioModels
from tests.writer import use_models, write_recipe

VERSIONS = Path(__file__).with_name("versions")
NOTICE = """A test fixture, not a benchmark. Its generated items are nonsense from a stand-in provider, and a
script gave every verdict and score. No expert has seen any of it. recorded.json holds what commands printed here.
"""
FAULTS = {
    2: Answer("Overloaded.", status=500),
    4: Answer("I cannot write that.", finish="refusal"),
    6: Answer("This is not JSON."),
    8: Answer('{"question": "Why is the', finish="length"),
}
EDIT = " Please explain it simply."
SUMS = [{"question": f"What is {n} times {n + 6}?", "answer": str(n * (n + 6))} for n in (13, 27)]


class Reviewers:
    """Three accounts on a real Label Studio. The third adjudicates."""

    def __init__(self, server, command):
        studio = Studio(server.url, server.api_key)
        self.accounts = [Account.sign_up(studio, f"script-{number}") for number in (1, 2, 3)]
        self._command = command
        self._turns = {}

    def roster(self):
        *reviewers, adjudicator = (account.email for account in self.accounts)
        return {"people": [*reviewers, {"email": adjudicator, "panels": "adjudicators"}]}

    def finish(self, recipe):
        while projects := self._command("review", "sync", recipe, "--json")["recipes"][0]["pushed"]["projects"]:
            answered = [self._work(project, recipe) for project in projects]
            assert any(answered), projects

    def _work(self, project, recipe):
        number, answered = project["link"].split("/")[-2], 0
        settings = self.accounts[0].call("GET", f"projects/{number}/")
        blind = 'name="answer"' in settings["label_config"]
        contested = recipe == RECIPE and project["title"].startswith("Question to answer")
        for account in self.accounts:
            while account.email in settings["description"] and (task := account.offered(number)):
                verdict = self._verdict(account, task["data"]["texts"][0]["text"]) if contested else {}
                account.answer(task, **{"decision": "accept", "answer": "A" if blind else None} | verdict)
                answered += 1
        return answered

    def _verdict(self, account, text):
        """The first items that they meet are rejected, edited, disputed and sent back to be rewritten."""
        match self._turns.setdefault(text, len(self._turns)):
            case 0:
                return {"decision": "reject", "reasons": "other", "comment": "A scripted rejection."}
            case 1:
                return {"decision": "revise", "reasons": "other", "texts": {0: text + EDIT}}
            case 2 if account is self.accounts[0]:
                return {"decision": "reject", "reasons": "other"}
            case 3:
                return {"decision": "revise", "reasons": "other", "comment": "A scripted request for a rewrite."}
        return {}


def write(path, content):
    Path(path).write_text(yaml.safe_dump(content), "utf-8")


def make_history(workspace, command, reviewers):
    """Two releases with a private split, an evaluation, and items that still wait for review."""
    kinds = [{"kind": "elbench.benign", "weight": 3}, "castle.query", "elbench.judgment", "elbench.general"]
    Path("reference.jsonl").write_text('{"id": "r1", "text": "Name the longest river in South America."}\n')
    write_recipe(
        workspace,
        RECIPE,
        description=NOTICE.partition(" recorded.json")[0],
        kinds=kinds,
        languages=["en", "zh"],
        count=20,
        references=["reference.jsonl"],
        review={"policy": "reviewers/two-plus-adjudicator.yaml"},
        release={"private_share": "25%"},
    )
    write("sums.yaml", {"seeds": [{"category": "math"} | row for row in SUMS]})
    command("import", "sums.yaml", "--kind", "elbench.general", "--into", RECIPE)
    command("run", RECIPE)
    reviewers.finish(RECIPE)
    command("release", RECIPE, "--version", "1.0.0")

    first = json.loads(Path("exports", RECIPE, "1.0.0/items/castle.query.jsonl").read_text("utf-8").splitlines()[0])
    command("retire", first["id"], "--reason", "A scripted retirement")
    command("run", RECIPE)
    reviewers.finish(RECIPE)
    command("release", RECIPE, "--version", "1.1.0")
    command("evaluate", *SCORING, "--calibrate", 2)
    command("run", RECIPE, "--count", 22)


def make_lot(workspace, command, reviewers):
    write("reviewers/small-lots.yaml", {"stages": ["review"], "sampling": {"defect_limit": 0.5, "lot_size": 8}})
    write_recipe(
        workspace, "lot", description="Stand-in text.", count=8, review={"policy": "reviewers/small-lots.yaml"}
    )
    command("run", "lot")
    reviewers.finish("lot")
    command("release", "lot", "--version", "1.0.0")


def make_drafts(command, **counts):
    for name, total in counts.items():
        command("run", f"synthesize-{name}", "--count", total, "--no-review")
        command("release", f"synthesize-{name}", "--draft")


def make_training_set(workspace, command):
    models = ("--model", "alpha", "--model", "gamma", "--judge", "beta")
    command("evaluate", "exports/synthesize-edubench/draft", *models, "--kind", "edubench.qg")
    write_recipe(workspace, "training", description="Stand-in text.", kinds=["edubench.qg"], count=2, training=True)
    command("run", "training")
    command("distill", "training", "evaluations/synthesize-edubench/draft")


def questions(items):
    releases = sorted(str(manifest.parent) for manifest in Path("exports").rglob("manifest.json"))
    yield from [("status",), ("review", "report"), ("diff", f"exports/{RECIPE}/1.0.0", f"exports/{RECIPE}/1.1.0")]
    yield from (("verify", folder) for folder in releases)
    yield from (("show", item.id) for item in items)


def pack(folder, archive, secrets):
    def kept(member):
        if Path(member.name).name == "logs":  # Inspect's name this machine's paths
            return None
        content = (folder / member.name).read_bytes() if member.isfile() else b""
        assert not [secret for secret in secrets if secret.encode() in content], member.name
        return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)

    with tarfile.open(draft := folder.with_name(archive.name), "w:xz") as packed:
        packed.add(folder, ".", filter=kept)
    archive.parent.mkdir(exist_ok=True)
    archive.write_bytes(draft.read_bytes())


def test_make_the_fixture_of_this_version(workspace, cli, team_servers, label_studio_server, pytestconfig):
    archive = VERSIONS / f"{version('edusynth')}.tar.xz"
    if archive.exists():
        pytest.fail(f"{archive} exists, and stays as it is. Raise the version in pyproject.toml, and install again.")

    def command(*arguments):
        outcome = cli(*arguments)
        assert outcome.code == 0, outcome.out + outcome.err
        return outcome.json if "--json" in arguments else None

    reviewers, respond, calls = Reviewers(label_studio_server, command), Respondent(), count(1)
    write("reviewers/roster.yaml", reviewers.roster())
    with StandIn(ScenarioModels()) as provider:
        use_models(workspace, provider.url, MODELS)
        make_drafts(command, scenarios=1)
        provider.respond = respond
        make_drafts(command, edubench=9)
        make_training_set(workspace, command)
        make_drafts(command, elbench=18, safetutors=2)  # now there is an item of every kind that models write
        make_lot(workspace, command, reviewers)
        provider.respond = lambda call: FAULTS.get(next(calls)) or respond(call)
        make_history(workspace, command, reviewers)
        scores = command("evaluate", *SCORING, "--json")["modules"]

    with Ledger.open(workspace) as ledger:
        items = [item for recipe in workspace.recipes() for item in ledger.items.current(recipe)]
    states = Counter(item.state for item in items)
    assert all(
        states[state] for state in (State.ACCEPTED, State.SAMPLED, State.SCREENED, State.REJECTED, State.RETIRED)
    )
    assert any(item.provenance.origin == "edited" for item in items)
    assert_balanced(workspace)

    answers = [{"command": words, "printed": command(*words, "--json")} for words in questions(items)]
    Path("recorded.json").write_text(json.dumps({"answers": answers, "scores": scores}, ensure_ascii=False), "utf-8")
    Path("README.txt").write_text(NOTICE)
    command("backup", backup := workspace.root.with_name("backup"))
    pack(
        backup,
        archive,
        [str(workspace.root), str(pytestconfig.rootpath), f"{Path.home()}/", label_studio_server.api_key],
    )
