import os

import pytest
from argon2 import PasswordHasher

from moot.accounts import people
from moot.bootstrap import open_services
from moot.settings import Settings
from tests import postgres
from tests.app.conftest import Client
from tests.server.processes import Processes

PASSWORD = "correct horse battery"


@pytest.fixture(scope="session")
def cluster():
    if postgres.programs() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed; scripts/test installs it.")
    yield (running := postgres.Cluster())
    running.remove()


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    """Still Argon2id, at a fraction of its cost."""
    monkeypatch.setattr(people, "_hasher", PasswordHasher(time_cost=1, memory_cost=64, parallelism=1))


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue("cluster").database() if request.param == "postgresql" else None


@pytest.fixture
async def launch(tmp_path):
    """Starts the application in this process. Starting it twice stands for two processes."""
    started = []

    def start(database_url=None, home="home", model=None, accounts_for=(), **settings):
        chosen = Settings(home=tmp_path / home, offline=True, database_url=database_url, **settings)
        services = open_services(chosen, model)
        for name in accounts_for:
            services.accounts.people.add(name, PASSWORD)
        started.append(Client(services))
        return started[-1]

    yield start
    for client in started:
        await client.services.jobs.close()
        await client.aclose()
        client.services.audit.flush()
        client.services.court.archive.store.close()
        client.services.database.dispose()


async def sign_in(client, name, password=PASSWORD):
    response = await client.post("/api/session", json={"name": name, "password": password})
    if response.status_code == 200:
        client.headers["X-CSRF-Token"] = response.json()["csrf"]
    return response


@pytest.fixture
def processes(tmp_path):
    yield (running := Processes(tmp_path))
    running.close()
