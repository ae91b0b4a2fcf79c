"""Every workspace in versions/ still opens, says what it said, and can be worked in."""

import json
import tarfile
from pathlib import Path

import pytest

from edusynth.core.workspace import Workspace
from edusynth.store import Ledger
from tests.books import assert_balanced
from tests.compatibility.standin import MODELS, RECIPE, SCORING, Respondent
from tests.exports.team import records
from tests.filling import fill
from tests.provider import StandIn
from tests.writer import use_models

ARCHIVES = sorted(Path(__file__).with_name("versions").iterdir())


@pytest.fixture(params=ARCHIVES, ids=lambda archive: archive.name.removesuffix(".tar.xz"))
def workspace(request, tmp_path, monkeypatch):
    with tarfile.open(request.param) as archive:
        archive.extractall(tmp_path / "old", filter="data")
    monkeypatch.chdir(tmp_path / "old")
    return Workspace.at()


@pytest.fixture
def recorded(workspace):
    return json.loads((workspace.root / "recorded.json").read_text("utf-8"))


def differences(then, now, place=""):
    """A later version may add keys. It may not drop one, or change its value."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(value, now[key], f"{place}.{key}") if key in now else [f"{place}.{key} is gone"]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{place}[{index}]")
    elif now != (pytest.approx(then) if isinstance(then, float) else then):
        yield f"{place} was {then!r} and is {now!r}"


def both_sides(folder):
    return {"public": records(folder), "private": records(folder / "private")}


def test_its_files_are_sound_and_commands_say_what_they_said(recorded, cli):
    checked = cli("check")
    assert checked.code == 0, checked.err
    assert "The books balance" in checked.out
    for answer in recorded["answers"]:
        outcome = cli(*answer["command"], "--json")
        assert outcome.code == 0, outcome.err
        assert list(differences(answer["printed"], outcome.json, " ".join(answer["command"]))) == []


def test_its_ledger_gives_the_records_that_it_gave(workspace, cli):
    for folder in [workspace.exports / "lot" / "1.0.0", *workspace.exports.glob("*/draft")]:
        before = records(folder)
        assert cli("release", folder.parent.name, "--draft").code == 0
        after = records(folder.with_name("draft"))
        assert before.keys() == after.keys() != set()
        assert list(differences(before, after)) == []


def test_its_release_scores_the_same_and_its_evaluation_can_be_distilled(workspace, recorded, cli):
    with StandIn(Respondent(seed=1)) as provider:
        use_models(workspace, provider.url, MODELS)
        outcome = cli("evaluate", *SCORING, "--json")
        distilled = cli("distill", "training", "evaluations/synthesize-edubench/draft")

    assert list(differences(recorded["scores"], outcome.json["modules"])) == []
    assert distilled.code == 0, distilled.out + distilled.err


def test_it_is_restored_topped_up_sent_to_review_and_released_again(workspace, label_studio_server, cli, monkeypatch):
    assert cli("restore", workspace.root, "../restored").code == 0
    monkeypatch.chdir("../restored")
    workspace = Workspace.at()
    monkeypatch.setenv("LABEL_STUDIO_URL", label_studio_server.url)
    monkeypatch.setenv("LABEL_STUDIO_API_KEY", label_studio_server.api_key)
    (before,) = cli("status", RECIPE, "--json").json["recipes"]

    with StandIn(Respondent(seed=1)) as provider, Ledger.open(workspace) as ledger:
        use_models(workspace, provider.url, MODELS)
        after = fill(workspace, ledger, RECIPE, count=before["requested"] + 3)
    assert (after.kept, after.calls) == (before["kept"] + 3, before["calls"] + len(provider.requests))
    assert len(provider.requests) == 3 + after.rejected - before["rejected"]

    (synced,) = cli("review", "sync", RECIPE, "--json").json["recipes"]
    assert synced["pushed"]["sent"] >= 3
    released = cli("release", RECIPE, "--version", "2.0.0")
    assert released.code == 0, released.out + released.err
    old, new = (workspace.exports / RECIPE / version for version in ("1.1.0", "2.0.0"))
    assert list(differences(both_sides(old), both_sides(new))) == []
    changes = cli("diff", old, new, "--json").json
    assert (changes["added"], changes["changed"], changes["retired"]) == ([], [], [])
    assert cli("verify", new).code == 0
    assert_balanced(workspace)
