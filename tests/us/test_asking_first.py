"""No citation goes to a service until the user agrees."""

import json

import pytest
from typer.testing import CliRunner

from moot.bootstrap import open_services
from moot.cli import app
from moot.settings import Settings
from tests.app.conftest import Client

QUESTION = "Your library cannot settle"


def brief(volume=1):
    """A service's reply is cached, so each run cites something new."""
    return f"See {volume} F.4th 100."


@pytest.fixture
def verify(server, tmp_path):
    env = {"MOOT_HOME": str(tmp_path), "MOOT_OFFLINE": "1", "COLUMNS": "400"}
    env["MOOT_ENDPOINTS"] = json.dumps(server.endpoints("courtlistener"))
    return lambda *arguments, typed=None: CliRunner().invoke(app, ["verify", *arguments], typed, env=env)


def test_with_nobody_to_ask_nothing_is_sent_and_the_option_is_named(server, verify):
    assert "--online" in verify(brief()).stderr and not server.requests
    verify(brief(), "--online")
    assert server.requests


@pytest.mark.parametrize("agrees", [False, True])
def test_the_terminal_asks_once_and_remembers(server, verify, monkeypatch, agrees):
    monkeypatch.setattr("typer.testing._NamedTextIOWrapper.isatty", lambda _: True)
    assert QUESTION not in verify("依据《民法典》第五条。").output
    assert QUESTION in verify(brief(1), typed="y\n" if agrees else "n\n").output
    assert QUESTION not in verify(brief(2)).output
    verify(brief(3), "--local")
    assert [bool(server.asked(f"{volume} F.4th")) for volume in (1, 2, 3)] == [agrees, agrees, False]


@pytest.mark.parametrize("route", ["text", "file"])
@pytest.mark.parametrize(
    ("setting", "order", "sent"),
    [(None, {}, False), (None, {"local_only": False}, True), (True, {}, True), (True, {"local_only": True}, False)],
)
async def test_the_api_sends_only_with_leave(server, tmp_path, route, setting, order, sent):
    endpoints = server.endpoints("courtlistener")
    services = open_services(Settings(home=tmp_path, offline=True, endpoints=endpoints, send_citations=setting))
    async with Client(services) as api:
        if route == "text":
            reply = await api.post("/api/verify", json={"text": brief(), **order})
        else:
            reply = await api.post("/api/verify/file", files={"file": ("brief.txt", brief())}, data=order)
    assert (reply.status_code, bool(server.requests)) == (200, sent)
