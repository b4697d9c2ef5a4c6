"""What a server does for someone who has changed no setting."""

import errno
import os
import stat
import zipfile

import psycopg
import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from moot.api.guards import Guarded
from moot.storage.backup import back_up
from tests.casework.test_routes import CANARY, Desk
from tests.server.conftest import PASSWORD, sign_in
from tests.server.test_backups import parts


@pytest.mark.parametrize("existing", [False, True])
async def test_the_data_folder_and_its_databases_are_their_owner_s_alone(launch, tmp_path, existing):
    home = tmp_path / "home"
    if existing:
        await launch().open()
        for path in (home, *home.glob("*.sqlite*")):
            path.chmod(0o755 if path.is_dir() else 0o644)
    await launch().open()
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (home, *home.glob("*.sqlite*"))} == {0}


def test_a_websocket_is_for_the_same_origin_alone():
    async def accept(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})

    async def no_accounts():
        return False

    client = TestClient(Guarded(accept, any_host=no_accounts))
    with client.websocket_connect("ws://127.0.0.1:8420/", headers={"origin": "http://127.0.0.1:8420"}):
        pass
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect("ws://127.0.0.1:8420/", headers={"origin": "http://127.0.0.1:3000"}),
    ):
        pass


async def test_a_running_server_locks_when_another_process_makes_the_first_account(launch):
    api = launch()
    assert (await api.get("/api/hearings")).status_code == 200
    launch().services.accounts.people.add("ann", PASSWORD)
    assert (await api.get("/api/hearings")).status_code == 401 and (await api.get("/api/me")).json()["accounts"]
    await sign_in(api, "ann")
    assert (await api.get("/api/hearings")).status_code == 200


@pytest.mark.parametrize("keys", [False, True])
async def test_a_backup_holds_keys_only_if_asked(launch, tmp_path, keys):
    api = launch()
    (tmp_path / "home/config.toml").write_text(
        f'# api_key = "{CANARY}"\nmax_cost = 7\napi_key = "{CANARY}"\nGOVINFO_API_KEY = "{CANARY}"\n'
        f'searxng_url = "http://me:{CANARY}@127.0.0.1/?key={CANARY}"\n[seats.judge]\napi_key = "{CANARY}"\n'
    )
    back_up(*parts(api), tmp_path / "backup.zip", **{"keys": True} if keys else {})
    config = zipfile.ZipFile(tmp_path / "backup.zip").read("files/config.toml").decode()
    assert (CANARY in config, "max_cost = 7" in config) == (keys, True)


async def test_a_saved_key_is_never_dropped_unasked(launch):
    api = launch()

    async def saved(**change):
        reply = await api.patch("/api/settings", json=change)
        return reply.json().get("code"), (await api.get("/api/settings")).json()["has_key"]

    assert await saved(model="openai/m", api_base="http://127.0.0.1:9/v1", api_key="k") == (None, True)
    assert await saved(api_base="http://127.0.0.1:9/v1/") == (None, True)
    assert await saved(api_base="http://127.0.0.1:10/v1") == ("key_not_carried", True)
    assert await saved(api_base="http://127.0.0.1:10/v1", api_key=None) == (None, False)


async def test_a_full_disk_gives_the_same_503_everywhere(launch, monkeypatch):
    api = launch()
    desk = await Desk.begun(api, copy_of="trail-map")
    edit = await desk.ok("GET", "/case")
    opening = os.open

    def full(path, flags, *more, **named):
        if flags & (os.O_WRONLY | os.O_RDWR) and "lock" not in str(path):
            raise OSError(errno.ENOSPC, "No space left on device")
        return opening(path, flags, *more, **named)

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", full)
        replies = [
            await api.put(f"{desk.url}/case", json=edit),
            await api.post(f"{desk.url}/files", files=[("files", ("a.txt", "Some words."))]),
            await api.patch("/api/settings", json={"max_cost": 2}),
            await api.get("/health"),
        ]
    assert {(each.status_code, each.json()["code"]) for each in replies} == {(503, "unavailable")}
    assert await desk.ok("GET", "/case") == edit and (await api.get("/health")).status_code == 200


async def test_erased_words_leave_the_files_of_postgresql(launch, cluster):
    api = launch(url := cluster.database())
    branch = await api.do(await api.open(), "turns", text=f"我方请求还款，{CANARY}。")

    def in_files():
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("CHECKPOINT")
            [(number,)] = connection.execute("SELECT oid FROM pg_database WHERE datname = current_database()")
        return any(CANARY.encode() in path.read_bytes() for path in (cluster.folder / f"data/base/{number}").iterdir())

    assert in_files()
    await api.delete(f"/api/hearings/{branch['hearing']}")
    assert not in_files()


async def test_ending_a_drill_early_waives_nothing_that_the_assistant_would_have_argued(launch):
    api = launch()
    ended = await api.do(await api.open("trail-map", drill="cross"), "end")
    [closing, *_] = [each for each in ended["turns"] if (each["task"], each["seat"]) == ("closing", "assistant")]
    assert ended["ruling"] and "argue" in [move["kind"] for move in closing["moves"]]


async def test_a_chip_that_the_words_do_not_bear_out_counts_for_nothing(launch):
    api = launch()
    branch = await api.open("trail-map", drill="closing")
    chips = [each for each in branch["moves_on_offer"] if each["kind"] == "argue"]
    spoken = await api.do(branch, "turns", text="The weather has been lovely.", moves=chips[:5])
    points = (await api.services.court.branch(spoken["id"])).state.record.ledger.points.values()
    assert chips and not [each for each in points if each.turn == len(branch["turns"])]
