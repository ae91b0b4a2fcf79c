import json
import shutil
import sys
from dataclasses import dataclass

import absl.logging
import pytest
from hypothesis import settings

from edusynth.cli import main
from edusynth.core.workspace import Workspace
from edusynth.store import Ledger
from edusynth.suites import starter_folder

pytest_plugins = ["tests.servers"]

# mlcroissant brings absl, whose handler would close pytest's captured stream when Prefect sets up its logging.
absl.logging.get_absl_handler().python_handler.setStream(sys.__stderr__)

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_outside_services(monkeypatch):
    """A developer's own keys and servers must never be reached from a test."""
    for provider in ("OPENAI", "ANTHROPIC", "GEMINI", "DEEPSEEK", "DASHSCOPE"):
        monkeypatch.delenv(f"{provider}_API_KEY", raising=False)
    for name in ("EDUSYNTH_DATABASE_URL", "LABEL_STUDIO_URL", "LABEL_STUDIO_API_KEY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """A starter workspace, as the current folder."""
    root = tmp_path / "workspace"
    for folder in ("flows", "taxonomy", "seeds", "generators", "reviewers"):
        shutil.copytree(starter_folder() / folder, root / folder)
    shutil.copy(starter_folder() / "prefect.toml", root)
    monkeypatch.chdir(root)
    return Workspace.at(root)


@pytest.fixture
def ledger(workspace):
    with Ledger.open(workspace, create=True) as opened:
        yield opened


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs a command in this process."""

    def run(*arguments):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["edusynth", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Outcome(ended.value.code, *capsys.readouterr())

    return run
