"""What the Settings page and the courtroom need of the server."""

import ast
import json
from pathlib import Path

import pytest

from moot.settings import Settings
from moot.wiring import open_services
from tests.app.conftest import Client

ROOT = Path(__file__).parents[2]
SOURCES = ("moot/brains/*.py", "moot/hearings/*.py")
FAULTS = {
    "NeedsAttentionError",
    "UnusableReplyError",
    "UnreachableError",
    "TooLongError",
    "super().__init__",
}


@pytest.fixture
async def serve(tmp_path, monkeypatch):
    for name in ("MOOT_OFFLINE", "GOVINFO_API_KEY", "COURTLISTENER_TOKEN", "CONGRESS_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    clients = []

    def started():
        clients.append(Client(open_services(Settings(home=tmp_path))))
        return clients[-1]

    yield started
    for client in clients:
        await client.aclose()


async def test_offline_mode_is_not_claimed_before_it_holds(serve):
    saved = await serve().patch("/api/settings", json={"offline": True, "govinfo_api_key": "g-7"})
    assert "g-7" not in saved.text
    assert saved.json()["awaiting_restart"] == ["offline", "govinfo_api_key"]
    assert [each["purposes"] for each in saved.json()["recipients"]] == [["lookups"]]

    restarted = serve()
    shown = (await restarted.get("/api/settings")).json()
    assert (shown["awaiting_restart"], shown["recipients"], shown["service_keys"]) == ([], [], ["govinfo_api_key"])
    assert restarted.services.settings.service_keys() == {"GOVINFO_API_KEY": "g-7"}


async def test_a_service_key_from_the_environment_wins_and_cannot_be_replaced(serve, monkeypatch):
    await serve().patch("/api/settings", json={"courtlistener_token": "saved"})
    monkeypatch.setenv("COURTLISTENER_TOKEN", "given")
    api = serve()
    assert api.services.settings.service_keys() == {"COURTLISTENER_TOKEN": "given"}
    refused = await api.patch("/api/settings", json={"courtlistener_token": "other"})
    assert refused.json()["detail"].startswith("COURTLISTENER_TOKEN is set in the environment")


async def test_everything_that_is_sent_has_a_code_to_translate(serve):
    api = serve()
    api.services.roster.connect = lambda *_: None
    shown = (await api.patch("/api/settings", json={"model": "openai/a"})).json()
    purposes = {code for each in shown["recipients"] for code in each["purposes"]}
    assert purposes >= {"judge", "reader", "lookups", "seat_lookups", "web_pages"}
    assert "other" not in purposes


async def test_a_search_server_is_named_even_offline(serve, monkeypatch):
    monkeypatch.setenv("MOOT_OFFLINE", "1")
    monkeypatch.setenv("MOOT_SEARXNG_URL", "http://127.0.0.1:8888")
    shown = (await serve().get("/api/settings")).json()
    assert [(each["to"], each["purposes"]) for each in shown["recipients"]] == [("127.0.0.1", ["web_search"])]


def sentence(node):
    """A string as the source writes it, with {} for whatever is put into it."""
    if isinstance(node, ast.JoinedStr):
        return "".join(sentence(part) or "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def reasons_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call) and node.args and ast.unparse(node.func) in FAULTS:
            yield sentence(node.args[0])
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in ("reason", "NOT_ALLOWED"):
            yield sentence(node.value)


def test_every_reason_for_a_pause_or_a_fallback_is_translated():
    sources = [path for place in SOURCES for path in ROOT.glob(place)]
    stored = {text.replace(", then resume.", ".") for path in sources for text in reasons_in(path) if text}
    translated = json.loads((ROOT / "frontend/src/reasons/reasons.json").read_text(encoding="utf-8"))
    assert "The model did not answer in time." in stored
    assert stored - set(translated) == set()
