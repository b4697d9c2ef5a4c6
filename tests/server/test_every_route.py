"""Each route in the OpenAPI document, against a second user, a stranger, and generated requests."""

import json
import re

import httpx
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

from moot.api.access import who_may
from moot.api.app import create_app
from tests.server.belongings import CANARY, belongings, got
from tests.server.conftest import sign_in
from tests.server.crowd import client
from tests.server.fuzzing import fuzzing

NOBODY_S = ("library", "shared", "joining", "invitations", "accounts")
"""Law is public, a link or a code is its own key, and only an administrator may name an account."""
OPEN = {"/health", "/api/me", "/api/session", "/api/sign-up", "/api/joining/{code}"}
# Enough for any route to get past its validation, so that only ownership can refuse it.
BODY = {"cursor": "0.0", "keep": 0, "text": "x", "name": "x", "visibility": "public", "case": {}}


def operations(api):
    paths = create_app(api.services).openapi()["paths"]
    return [(method.upper(), path, spec) for path, methods in paths.items() for method, spec in methods.items()]


async def class_ids(coach):
    made = (await got(coach.post("/api/classes", json={"name": CANARY})))["id"]
    order = {"case": "ferry-office", "side": "appellant"}
    assignment = (await got(coach.post(f"/api/classes/{made}/assignments", json=order)))["id"]
    return {"classes": {"id": made, "student": "local"}, "assignments": {"id": assignment, "student": "local"}}


async def test_to_a_second_user_every_id_looks_like_a_missing_one(launch, cluster):
    database_url = cluster.database()
    ann = launch(database_url, accounts_for=["ann", "bob"], user_rate=10**6)
    bob = launch(database_url, user_rate=10**6)
    await sign_in(ann, "ann")
    await sign_in(bob, "bob")
    hers = await belongings(ann)
    branch, form = hers.ids["branches"]["id"], await got(ann.get(f"/api/own-cases/{hers.ids['own-cases']['id']}/form"))
    hers.ids["what-if"] = {
        "id": (await got(ann.post(f"/api/branches/{branch}/what-if", json={"keep": 0, "games": 1})))["id"]
    }
    hers.ids["me"] = {"id": (await got(ann.post("/api/me/tokens", json={"name": CANARY})))["id"]}
    hers.ids |= await class_ids(ann)
    hers.ids["branches"] |= {"comment": "x", "account": "x"}
    before = [await got(ann.get(page)) for page in hers.pages]
    assert CANARY in json.dumps(before)

    async def both(method, path, ids, **options):
        """As it is answered for her ids, and for ids that nobody has."""
        replies = []
        for values in (ids, ids | {"id": "0" * 16}):
            filled = {
                name: json.loads(json.dumps(each).replace("{id}", values["id"])) for name, each in options.items()
            }
            files = {"files": [(name, ("a.txt", b"text")) for name in ("file", "files")]} if not options else {}
            reply = await bob.request(method, path.format(**values), **filled, **files)
            replies.append((reply.status_code, reply.text.replace(values["id"], "ID")))
        assert replies[0] == replies[1], (method, path)
        assert replies[0][0] == 404, (method, path, replies[0])

    for method, path, spec in operations(ann):
        section = [*path.split("/"), ""][2]
        if "{" in path and section not in NOBODY_S:
            takes_files = "multipart/form-data" in spec.get("requestBody", {}).get("content", {})
            body = {} if takes_files else {"json": form if path.endswith("/form") else BODY}
            await both(method, path, hers.ids[section], **body)
        elif method == "GET" and "{" not in path:
            assert CANARY not in (await bob.get(path)).text, path
    his = (await bob.open("ferry-office", "appellant"))["id"]
    for path in ("/api/compare", "/api/compare/export"):
        for name in ("a", "b", "more"):
            await both("GET", path, {"id": branch}, params={"a": his, "b": his, name: "{id}"})
    for path, body in (
        ("/api/hearings", {"case": "{id}", "side": "plaintiff"}),
        ("/api/own-cases", {"copy_of": "{id}"}),
        ("/api/consultations", {"tie": {"case": "{id}", "side": "plaintiff"}}),
    ):
        await both("POST", path, hers.ids["own-cases"], json=body)
    assert hers.hearing not in (await bob.get("/api/audit")).text
    assert [await got(ann.get(page)) for page in hers.pages] == before


async def test_a_stranger_is_turned_away_from_every_route(launch):
    api = launch(accounts_for=["ann"])
    for method, path, _ in operations(api):
        if (
            path not in OPEN
            and (method, path) != ("GET", "/api/invitations/{token}")
            and not path.startswith("/api/shared/")
        ):
            assert (await api.request(method, re.sub(r"{\w+}", "x", path))).status_code == 401, (method, path)


def try_out(operation, ids, http):
    modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

    @fuzzing(3)
    @given(st.one_of(modes), st.sampled_from([True, True, True, False]))
    def answers(case, real):
        if real and case.path_parameters:
            case.path_parameters.update({name: ids[name] for name in case.path_parameters if name in ids})
            if isinstance(case.body, dict) and "cursor" in case.body and operation.path.startswith("/api/branches"):
                case.body["cursor"] = http.get(f"/api/branches/{ids['id']}").json()["cursor"]
        if operation.path.endswith("/balance"):
            case.query = {"games": 2}
        case.call_and_validate(
            headers={"Authorization": http.headers["Authorization"]}, checks=[not_a_server_error], timeout=120
        )

    answers()


async def test_generated_requests_never_draw_a_server_error(launch, processes, cluster):
    """Most use real ids, so that they get past the look-up. No model is set, and nothing can be fetched."""
    database_url = cluster.database()  # It refuses more values than SQLite does.
    api = launch(database_url, accounts_for=["ann"])
    await sign_in(api, "ann")
    ids, token = (await belongings(api)).ids, api.services.accounts.credentials.issue("local", "token").secret
    ids |= await class_ids(api)
    server = processes.server(database_url, user_rate=10**6, address_rate=10**6, sign_in_rate=10**6).ready()
    schema = schemathesis.openapi.from_dict(create_app(api.services).openapi())
    schema.config.update(base_url=server.url)
    # Streams never end; and generated settings would name a model at some other address.
    chosen = schema.exclude(path_regex="/events$").exclude(path_regex="^/api/settings", method=["POST", "PATCH"])
    every = sorted(
        (each.ok() for each in chosen.get_all_operations()),
        key=lambda each: (each.method.lower() == "delete", -len(each.path)),
    )
    with client(server.url) as http:
        http.headers["Authorization"] = f"Bearer {token}"
        ids["branches"]["id"] = http.get("/api/hearings").json()[0]["branches"][-1]["id"]  # It has not ended.
        for operation in every:
            try_out(operation, ids.get([*operation.path.split("/"), ""][2], {}), http)
    assert len(every) > 90


async def test_the_access_policy_covers_every_route_and_refuses_any_other(launch):
    api = launch()
    assert [(method, path) for method, path, _ in operations(api) if who_may(method, path) is None] == []
    app = create_app(api.services)
    for path in ("/api/things", "/api/hearings/of/{branch}", "/api/branches/{stream}/notes"):
        app.get(path)(lambda: "secret")
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1") as http:
            assert (await http.get(re.sub(r"{\w+}", "x", path))).status_code == 403


DESCRIBED_ELSEWHERE = {"SettingsChange", "CaseDraft-Input"}
"""The manual has the settings, and a draft is sent back as it was given."""


async def test_every_field_of_a_json_request_is_described(launch):
    document = create_app(launch().services).openapi()
    bodies = (spec.get("requestBody", {}) for methods in document["paths"].values() for spec in methods.values())
    names = set(
        re.findall(r"schemas/([\w-]+)", json.dumps([x.get("content", {}).get("application/json") for x in bodies]))
    )
    assert "NewHearing" in names
    fields = {name: document["components"]["schemas"][name]["properties"] for name in names - DESCRIBED_ELSEWHERE}
    assert [(name, x) for name in fields for x, field in fields[name].items() if not field.get("description")] == []
