from datetime import date

import pytest

from tests.us.desk import Desk
from tests.us.replay import SERVICES, Replay, stock
from tools_gateway.us import dates
from tools_gateway.us.services import web


@pytest.fixture(autouse=True)
def fixed_day(monkeypatch):
    """An edition that is years old refutes less, so verdicts on the reference data depend on the day."""
    monkeypatch.setattr(dates, "today", lambda: date(2026, 12, 1))


@pytest.fixture(scope="session")
def library(us_home):
    """All the reference data, and no service."""
    return Desk(us_home)


@pytest.fixture
def empty(tmp_path):
    return Desk(tmp_path / "home")


@pytest.fixture
def server(shared, monkeypatch):
    monkeypatch.setattr(web, "_FIRST_BACKOFF", 0)
    replay = Replay()
    stock(replay, shared / "data/us-responses")
    yield replay
    replay.close()


@pytest.fixture
def connect(server, tmp_path):
    """A desk with an empty library. It stays offline, so it can reach the loopback server and nothing else."""

    def desk(**settings):
        generous = dict.fromkeys(SERVICES, 1000)
        return Desk(tmp_path / "home", **{"endpoints": server.endpoints(), "rate_factors": generous, **settings})

    return desk


@pytest.fixture
def online(connect):
    return connect()


@pytest.fixture
def keyed(connect):
    return connect(keys={"GOVINFO_API_KEY": "g-key", "COURTLISTENER_TOKEN": "c-token", "CONGRESS_API_KEY": "l-key"})
