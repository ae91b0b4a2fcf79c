import pytest

from tests.faults.forks import Forks
from tests.faults.office import Office
from tests.provider import StandIn


@pytest.fixture(scope="session")
def forks():
    with Forks() as server:
        yield server


@pytest.fixture
def office(workspace):
    with StandIn(None) as provider:
        yield Office(workspace, provider)
