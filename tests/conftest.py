import json
import sys
from dataclasses import dataclass

import absl.logging
import pytest
from hypothesis import settings

from edusynth.cli import main
from edusynth.cli.init import write_starter
from edusynth.store import Ledger

pytest_plugins = ["tests.postgres", "tests.servers"]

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
    made = write_starter(tmp_path / "workspace")
    monkeypatch.chdir(made.root)
    return made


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
