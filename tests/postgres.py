"""A real PostgreSQL on loopback, started once for all tests.

A test asks for `postgresql` before `ledger`. `pytest --postgresql` gives it to every test that has a workspace.
"""

import os
import secrets
import shutil
import tempfile
from pathlib import Path
from subprocess import run

import psycopg
import pytest

from edusynth.services.process import Child
from tests.terminal import eventually, free_ports

PASSWORD = "pw-" + secrets.token_hex(8)


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="Keep the tests' ledgers on PostgreSQL.")


def program(name):
    """Debian keeps the server's programs off the PATH, and they refuse to run as root."""
    path = os.pathsep.join([*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ["PATH"]])
    if not (found := shutil.which(name, path=path)):
        pytest.fail(f"These tests need PostgreSQL's {name}. Install it: `apt-get install postgresql`.", pytrace=False)
    as_postgres = ["setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"]
    return [*(as_postgres if os.geteuid() == 0 else []), found]


class Server:
    def __init__(self, port):
        self.port = port

    def url(self, database, user="edusynth", password=PASSWORD):
        return f"postgresql://{user}:{password}@127.0.0.1:{self.port}/{database}"

    def execute(self, statement, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, options=""):
        name = f"ledger_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return name

    def answers(self):
        try:
            return self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False


@pytest.fixture(scope="session")
def postgresql_server():
    """It asks for a password, and sorts text by English rules, as a team's server would."""
    with tempfile.TemporaryDirectory() as name:
        folder, server = Path(name), Server(*free_ports(1))
        (folder / "password").write_text(PASSWORD)
        if os.geteuid() == 0:
            shutil.chown(folder, "postgres")
        account = ["--username=edusynth", "--pwfile=password", "--auth=scram-sha-256"]
        locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en"]
        made = run([*program("initdb"), *account, *locale, "--no-sync", "data"], cwd=folder, capture_output=True)
        assert made.returncode == 0, made.stderr
        command = [*program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(server.port), "-k", "", "-F"]
        with Child("PostgreSQL", command, log=folder / "log", env=os.environ, folder=folder) as child:
            eventually(lambda: child.check() or server.answers())
            yield server
            server.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname LIKE 'ledger%'")


@pytest.fixture
def postgresql(postgresql_server, no_outside_services, monkeypatch):
    """Puts an empty database into EDUSYNTH_DATABASE_URL, and gives its name."""
    name = postgresql_server.new_database()
    monkeypatch.setenv("EDUSYNTH_DATABASE_URL", postgresql_server.url(name))
    return name


@pytest.fixture(autouse=True)
def chosen_database(request):
    if request.config.getoption("--postgresql") and "workspace" in request.fixturenames:
        request.getfixturevalue("postgresql")
