"""What the Settings page and the courtroom need of the server."""

import pytest

from moot.bootstrap import open_services
from moot.settings import Settings
from tests.app.conftest import Client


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


async def test_offline_mode_holds_at_once_here_and_in_another_process(serve):
    here, there = serve(), serve()
    saved = await here.patch("/api/settings", json={"offline": True, "govinfo_api_key": "g-7", "model": "openai/x"})
    assert "g-7" not in saved.text
    for check in there.services.background.upkeep:
        await check()
    for api in (here, there):
        shown = (await api.get("/api/settings")).json()
        assert (shown["service_keys"], shown["model"]) == (["govinfo_api_key"], "openai/x")
        assert "lookups" not in [purpose for each in shown["recipients"] for purpose in each["purposes"]]
        for route in ("/health", "/api/models", "/api/library/collections"):
            assert (await api.get(route)).json()["offline"], route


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


async def test_a_search_server_is_named_even_offline(serve, monkeypatch):
    monkeypatch.setenv("MOOT_OFFLINE", "1")
    monkeypatch.setenv("MOOT_SEARXNG_URL", "http://127.0.0.1:8888")
    shown = (await serve().get("/api/settings")).json()
    assert [(each["to"], each["purposes"]) for each in shown["recipients"]] == [("127.0.0.1", ["web_search"])]
