"""Writes that fail as on a full disk, by a limit on the size of any one file."""

import pytest

from edusynth import exports
from tests.books import assert_balanced
from tests.exports.team import Team
from tests.faults.office import CONCURRENCY


def assert_refused(ended, cause=""):
    assert ended.code == 2, ended.err
    assert cause in ended.err
    assert "free space" in ended.err


@pytest.fixture
def office(office, prefect_api, monkeypatch):
    monkeypatch.setenv("PREFECT_API_URL", prefect_api)
    return office


@pytest.mark.parametrize("limit", [20_000, 600_000], ids=["at the start", "in mid-run"])
def test_a_run_stops_spending_when_the_ledger_cannot_be_written(office, forks, cli, limit):
    command = *office.run(40), "--no-review"

    assert_refused(forks.run(*command, file_size=limit), "ledger.db cannot be used")

    assert bool(office.provider.requests) == (limit > 20_000)
    assert len(office.provider.requests) < 40
    assert cli(*command).code == 0
    office.assert_paid_once(stops=1)


def test_a_run_goes_on_without_the_vector_cache(office, forks):
    assert forks.run(*office.run(3), "--no-review").code == 0
    (cache,) = (office.workspace.state / "vectors").rglob("*.vectors")
    with cache.open("ab") as file:
        file.truncate(20_000_000)

    ended = forks.run(*office.run(6), "--no-review", file_size=20_000_100)

    assert (ended.code, ended.err.count("Vectors cannot be kept")) == (0, 1), ended.err
    office.assert_paid_once(stops=0)


def test_a_release_that_cannot_be_written_leaves_nothing_and_keeps_what_was_there(workspace, ledger, forks, cli):
    team = Team(workspace, ledger)
    for item in team.queries(3):
        team.judge(item, "accept")
    draft, report = team.release(None).folder, exports.report(team.collection, ledger)
    page = report.read_bytes()

    for command in ("release small --draft", "release small --version 1.0.0", "report small"):
        assert_refused(forks.run(*command.split(), file_size=len(page) // 2), "Could not write")

    assert sorted(team.home.iterdir()) == [draft, report]
    assert (exports.verify(draft).faults, report.read_bytes(), ledger.releases.history(team.name)) == ((), page, [])
    assert cli("release", team.name, "--version", "1.0.0").code == 0
    assert_balanced(workspace)


def test_a_backup_or_a_restore_that_cannot_be_written_leaves_nothing(workspace, ledger, forks, cli, tmp_path):
    (workspace.root / "corpus.txt").write_text("x" * 3_000_000)
    assert cli("backup", tmp_path / "whole").code == 0

    for limit in (100_000, 2_000_000):
        assert_refused(forks.run("backup", tmp_path / "copies" / "new", file_size=limit))
        assert_refused(forks.run("restore", tmp_path / "whole", tmp_path / "copies" / "new", file_size=limit))

    assert list((tmp_path / "copies").iterdir()) == []


def test_no_call_is_sent_once_a_reply_could_not_be_stored(office, ledger, forks):
    """There is room for many more calls' rows, but for none of their replies."""
    office.provider.respond = lambda _: "word " * 190_000

    assert_refused(forks.run(*office.run(40), "--no-review", file_size=1_500_000), "ledger.db cannot be used")

    assert 0 < len(office.provider.requests) <= CONCURRENCY
