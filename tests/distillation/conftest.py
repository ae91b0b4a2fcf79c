import pytest

from tests.distillation.school import School
from tests.provider import StandIn


@pytest.fixture
def school(workspace, ledger, cli):
    made = School(workspace, ledger, cli)
    with StandIn(made.respond) as server:
        made.serve(server)
        yield made
