import pytest

from tests.exports.team import Team


@pytest.fixture
def team(workspace, ledger):
    return Team(workspace, ledger)
