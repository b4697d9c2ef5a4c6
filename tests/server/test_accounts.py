import asyncio
import json
import logging

import httpx
import pytest

from moot import logs
from moot.api import signing_in
from moot.api.app import create_app
from tests.server.conftest import PASSWORD, sign_in
from tests.server.crowd import client, events

TOOLS = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


async def test_on_loopback_there_is_one_user_and_no_sign_in(launch):
    api = launch()
    assert (await api.get("/api/me")).json() == {"accounts": False, "account": None, "csrf": None}
    assert (await api.get("/api/hearings")).status_code == 200
    assert (await sign_in(api, "ann")).json()["code"] == "no_accounts"


async def test_an_exposed_server_admits_nobody_until_there_is_an_account(launch):
    app = create_app(launch().services, exposed=True)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://moot.example.edu") as api:
        assert (await api.get("/health")).status_code == 200
        for method, path in (("GET", "/api/cases"), ("POST", "/mcp"), ("GET", "/metrics"), ("POST", "/api/accounts")):
            assert (await api.request(method, path)).status_code == 401


async def test_the_first_account_takes_over_what_was_stored_before(launch, database_url):
    branch = await launch(database_url).open()
    api = launch(database_url, accounts_for=["Ann", "王芳"])
    assert (await api.get(f"/api/branches/{branch['id']}")).status_code == 401
    assert (await sign_in(api, " ＡＮＮ ")).json()["account"]["admin"]
    assert [each["id"] for each in (await api.get("/api/hearings")).json()] == [branch["hearing"]]
    assert not (await sign_in(api, "王芳")).json()["account"]["admin"]
    assert (await api.get("/api/hearings")).json() == []


async def test_the_cookie_is_guarded_and_no_secret_is_stored(launch, tmp_path):
    api = launch(accounts_for=["ann"])
    cookie = (await sign_in(api, "ann")).headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie
    order = {"json": {"case": "ferry-office", "side": "appellant"}}
    assert (await api.post("/api/hearings", headers={"X-CSRF-Token": "é".encode()}, **order)).json()["code"] == "csrf"
    assert (await api.post("/api/hearings", headers={"Origin": "https://other.example"}, **order)).status_code == 403
    token = (await api.post("/api/me/tokens", json={"name": "editor"})).json()["secret"]
    stored = b"".join(path.read_bytes() for path in (tmp_path / "home").glob("catalogue*"))
    assert b"$argon2id$" in stored
    assert not any(secret.encode() in stored for secret in (PASSWORD, token, api.cookies["moot_session"]))
    session = api.cookies["moot_session"]
    await api.delete("/api/session")
    assert (await api.get("/api/hearings", headers={"Cookie": f"moot_session={session}"})).status_code == 401


async def test_a_token_opens_mcp_until_it_is_revoked(launch):
    api = launch(accounts_for=["ann"])
    await sign_in(api, "ann")
    token = (await api.post("/api/me/tokens", json={"name": "editor"})).json()
    app = create_app(api.services)
    headers = {"Authorization": f"Bearer {token['secret']}", "Accept": "application/json, text/event-stream"}
    options = {"transport": httpx.ASGITransport(app), "base_url": "http://moot.example.edu", "headers": headers}
    async with app.router.lifespan_context(app), httpx.AsyncClient(**options) as mcp:
        assert (await mcp.post("/mcp", json=TOOLS)).json()["result"]["tools"]
        assert (await mcp.post("/api/me/tokens", json={"name": "another"})).status_code == 403
        assert "secret" not in (await api.get("/api/me/tokens")).text
        await api.delete(f"/api/me/tokens/{token['id']}")
        assert (await mcp.post("/mcp", json=TOOLS)).status_code == 401


async def test_five_wrong_passwords_lock_a_name_whether_or_not_it_exists(launch, database_url):
    api = launch(database_url, accounts_for=["ann"])
    for name in ("ann", "nobody\x00"):
        guesses = await asyncio.gather(*(sign_in(api, name, f"guess {number}") for number in range(7)))
        assert sorted(each.status_code for each in guesses) == [401] * 5 + [429] * 2
    locked = await sign_in(api, "ann")
    assert locked.json()["code"] == "locked_out" and 800 < int(locked.headers["Retry-After"]) <= 900
    api.services.accounts.people.change("local", password="a new password")
    assert (await sign_in(api, "ann", "a new password")).status_code == 200


async def test_a_new_password_ends_other_sign_ins(launch):
    here = launch(accounts_for=["ann"])
    await sign_in(here, "ann")
    await sign_in(there := launch(), "ann")
    assert (await here.post("/api/me/password", json={"current": "wrong", "new": "x" * 12})).status_code == 401
    assert (await here.post("/api/me/password", json={"current": PASSWORD, "new": "short"})).status_code == 422
    assert (await here.post("/api/me/password", json={"current": PASSWORD, "new": "x" * 12})).status_code == 200
    assert [(await api.get("/api/hearings")).status_code for api in (here, there)] == [200, 401]


async def test_only_an_administrator_changes_what_everyone_shares(launch):
    api = launch(accounts_for=["ann", "bob"])
    await sign_in(api, "bob")
    for method, path in (
        ("GET", "/api/accounts"),
        ("POST", "/api/accounts"),
        ("PATCH", "/api/accounts/local"),
        ("DELETE", "/api/accounts/local"),
        ("PATCH", "/api/settings"),
        ("POST", "/api/settings/test"),
        ("POST", "/api/settings/find"),
        ("POST", "/api/library/fetches"),
        ("POST", "/api/library/vectors"),
        ("GET", "/metrics"),
    ):
        assert (await api.request(method, path, json={})).json()["code"] == "forbidden", path
    await sign_in(api, "ann")
    assert 'route="/api/session"' in (await api.get("/metrics")).text
    assert (await api.patch("/api/accounts/local", json={"admin": False})).json()["code"] == "last_administrator"
    assert (await api.post("/api/accounts", json={"name": "BOB", "password": PASSWORD})).json()["code"] == "name_taken"


async def test_closing_an_account_erases_all_that_it_owns(launch, tmp_path):
    student = launch(accounts_for=["ann", "bob"])
    bob = (await sign_in(student, "bob")).json()["account"]["id"]
    branch = await student.open(notes="canary-in-notes")
    await student.post(f"/api/branches/{branch['id']}/shares", json={"label": "canary-in-label"})
    await sign_in(admin := launch(), "ann")
    assert (await admin.delete(f"/api/accounts/{bob}")).status_code == 204
    assert (await student.get("/api/hearings")).status_code == 401
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and b"canary-in" in path.read_bytes()]


async def test_an_offered_case_can_be_played_by_all_and_opened_by_its_author_alone(launch):
    coach, student = launch(accounts_for=["ann", "bob"]), launch()
    await sign_in(coach, "ann")
    await sign_in(student, "bob")
    name = (await coach.post("/api/own-cases", json={"copy_of": "ferry-office"})).json()["id"]
    assert name not in (await student.get("/api/cases")).text
    assert (await coach.put(f"/api/own-cases/{name}/offer")).json()["offered"]
    branch = await student.open(name, "appellant")
    assert (await student.get(f"/api/own-cases/{name}/case")).status_code == 404
    for case in (name, "ferry-office"):
        assert (await student.post("/api/own-cases", json={"copy_of": case})).json()["code"] == "authors_alone"
    assert (await coach.delete(f"/api/own-cases/{name}")).json()["holders"]["stays"][0]["whose"] == "bob"
    await coach.delete(f"/api/own-cases/{name}", params={"hearings": "keep"})
    assert name not in (await student.get("/api/cases")).text
    assert (await student.get(f"/api/hearings/{branch['hearing']}/export")).json()["code"] == "authors_alone"
    assert (await student.do(branch, "end"))["ruling"]


async def test_rates_are_limited_by_user_and_by_address(launch):
    api = launch(accounts_for=["ann", "bob"], user_rate=2, address_rate=7)
    await sign_in(api, "ann")
    replies = [await api.get("/api/hearings") for _ in range(3)]
    assert [each.status_code for each in replies] == [200, 200, 429]
    assert 0 < int(replies[-1].headers["Retry-After"]) <= 60
    await sign_in(api, "bob")
    assert (await api.get("/api/hearings")).status_code == 200
    assert [(await api.get("/api/me")).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(("proxies", "trusted"), [([], False), (["10.0.0.0/8"], False), (["127.0.0.1"], True)])
async def test_forwarded_headers_count_only_from_a_configured_proxy(launch, proxies, trusted):
    api = launch(accounts_for=["ann"], trusted_proxies=proxies, address_rate=1)
    api.headers.update({"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"})
    assert ("Secure" in (await sign_in(api, "ann")).headers["set-cookie"]) == trusted
    assert (await api.get("/api/me", headers={"X-Forwarded-For": "192.0.2.2"})).status_code == (200 if trusted else 429)


@pytest.mark.parametrize(
    ("configured", "origin", "allowed"),
    [
        ([], "http://localhost:5173", False),
        ([], "http://localhost.example", False),
        (["https://lms.example.edu"], "https://lms.example.edu", True),
        (["https://lms.example.edu"], "http://localhost:5173", False),
    ],
)
async def test_cors_allows_only_the_origins_that_are_configured(launch, configured, origin, allowed):
    reply = await launch(cors_origins=configured).get("/api/me", headers={"Origin": origin})
    assert reply.headers.get("access-control-allow-origin") == (origin if allowed else None)
    assert "access-control-allow-credentials" not in reply.headers
    assert "unsafe" not in reply.headers["content-security-policy"] if allowed else reply.status_code == 403


async def test_a_stream_ends_when_its_account_is_disabled(launch, monkeypatch):
    monkeypatch.setattr(signing_in, "RECHECK_SECONDS", 0)
    api = launch(accounts_for=["ann", "bob"])
    bob = (await sign_in(api, "bob")).json()["account"]["id"]
    branch, court = await api.open(), api.services.court
    listening = asyncio.create_task(api.get(f"/api/branches/{branch['id']}/events"))
    async with asyncio.timeout(60):
        while not court.notifier.has_listeners(branch["id"]):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        api.services.accounts.people.change(bob, disabled=True)
        await court.speaking.speak(await court.branch(branch["id"]), "canary")
        assert "canary" not in (await listening).text


def test_a_link_shows_the_record_live_and_nothing_private_until_it_is_revoked(processes):
    server = processes.server(log_format="json", log_level="info").ready()
    with client(server.url) as owner, client(server.url) as guest:
        order = {"case": "ferry-office", "side": "appellant", "notes": "canary-notes"}
        path = f"/api/branches/{owner.post('/api/hearings', json=order).json()['id']}"
        token = owner.post(f"{path}/shares", json={"label": "canary-label", "advocate": "Ann Lee"}).json()["token"]
        with guest.stream("GET", f"/api/shared/{token}/events") as response:
            heard = events(response)
            cursor = next(json.loads(each["data"])["cursor"] for each in heard if '"user"' in each["data"])
            owner.post(f"{path}/advice", json={"cursor": cursor, "text": "canary-question"})
            owner.post(f"{path}/turns", json={"cursor": cursor, "text": "Said aloud."})
            assert "Said aloud." in next(heard)["data"]
            shown = guest.get(f"/api/shared/{token}")
            assert "Said aloud." in shown.text and "canary" not in shown.text and path[-16:] not in shown.text
            assert shown.json()["advocate"] == "Ann Lee"
            assert guest.get(f"/api/shared/{token}/review").status_code == 404
            owner.delete(f"{path}/shares/{token}")
            owner.post(f"{path}/rollback", json={"cursor": owner.get(path).json()["cursor"], "keep": 0})
            owner.delete(f"/api/hearings/{owner.get(path).json()['hearing']}")
            assert [each["event"] for each in heard][-1] == "gone"
        assert guest.get(f"/api/shared/{token}").status_code == 404
    logged = processes.log.read_text()
    assert '"route": "/api/shared/{token}"' in logged
    assert not any(private in logged for private in ("canary", token, "Said aloud"))


async def test_a_link_with_the_review_opens_it_to_a_stranger(launch):
    owner = launch(accounts_for=["ann"])
    await sign_in(owner, "ann")
    branch = await owner.do(await owner.open("ferry-office", "appellant"), "end")
    link = (await owner.post(f"/api/branches/{branch['id']}/shares", json={"with_review": True})).json()
    await owner.services.reviews.read(await owner.services.court.branch(branch["id"]))
    stranger = launch()
    seen = (await stranger.get(f"/api/shared/{link['token']}/review")).json()
    assert "turning_points" in seen and seen == (await owner.get(f"/api/branches/{branch['id']}/review")).json()
    assert (await stranger.get(f"/api/branches/{branch['id']}/review")).status_code == 401


@pytest.mark.parametrize("formatter", [logs.Plain(), logs.Json()])
def test_a_log_line_has_no_text_from_an_exception_or_a_library(formatter):
    secret = "sk-canary"
    try:
        raise ValueError(secret)
    except ValueError as error:
        ours = logging.LogRecord("moot.runner", 40, "runner.py", 1, "It failed.", (), (ValueError, error, None))
    theirs = logging.LogRecord("httpx", 30, "client.py", 7, "GET /x?api_key=%s", (secret,), None)
    written = formatter.format(ours) + formatter.format(theirs)
    assert "It failed." in written and "ValueError" in written and "client.py:7" in written
    assert secret not in written
