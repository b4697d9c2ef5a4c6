"""Fetching the reading models, from a stand-in for the hub at HF_ENDPOINT."""

import errno
import json
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from moot.cli import app
from moot.doctor import CHECKS
from moot.models.local import catalogue, folder, whisper_weights
from moot.models.local.catalogue import READING, ModelPair
from moot.models.local.failure import FetchError
from moot.models.local.service import ReadingModels
from moot.settings import Settings
from tests.models.hub import VALUES, Hub
from tests.server.conftest import launch, sign_in  # noqa: F401


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    hub = Hub(tmp_path)
    threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
    for language in READING:
        pair = ModelPair(*(hub.publish(f"{language}-{task}", task) for task in ModelPair._fields))
        monkeypatch.setitem(READING, language, pair)
    monkeypatch.setattr(catalogue, "WHISPER", hub.publish("speech", "speech"))
    monkeypatch.setattr(whisper_weights, "convert", converted)
    monkeypatch.setattr(folder, "GRAPHS", tmp_path)
    monkeypatch.setenv("HF_ENDPOINT", hub.address)
    monkeypatch.setenv("MOOT_MODELS_DIR", str(tmp_path / "models"))
    monkeypatch.setenv("MOOT_OFFLINE", "0")
    monkeypatch.delenv("MOOT_READING")
    yield hub
    hub.open.set()
    hub.shutdown()
    hub.server_close()


def converted(checkpoint, tokenizer, target):
    for part in whisper_weights.PARTS:
        shutil.copyfile(checkpoint, target / part)


def service(**settings):
    return ReadingModels(Settings(**settings))


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


async def settled(api):
    for job in api.services.jobs.store.running("local-models"):
        await api.services.jobs.outcome(job.id)


def fetched(reading):
    try:
        reading.fetch("en")
    except FetchError as error:
        return reading.status()[0].after_failure(error.message)
    return reading.status()[0]


def supply(hub, reading):
    for model in READING["en"]:
        for file in model.files:
            (path := reading.folder.supplied(model, file)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(hub.files[hub.path(model, file)])
    return path


def moot(*arguments, typed=""):
    return CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)


def test_a_language_is_read_by_words_until_anyone_has_fetched_its_models():
    reading = service()
    assert (reading.meaning("en").source, reading.status()[0].state) == ("words", "absent")
    assert fetched(service()).state == "ready"
    assert [reading.meaning(language).source for language in ("en", "zh")] == ["local", "words"]
    assert (reading.folder.installed(READING["en"].entailment) / "weights.bin").read_bytes() == VALUES.tobytes()
    assert {path.suffix for path in (reading.folder.root / "downloads").iterdir()} <= {".lock"}


def test_a_broken_connection_is_made_again_from_where_it_broke(hub):
    hub.script = ["cut", "cut"]
    assert fetched(service()).state == "ready"
    assert [start for _, start in hub.requests if start] == [5000, 10000]


@pytest.mark.parametrize(("fault", "cause"), [("silent", "network"), (503, "refused")])
@pytest.mark.parametrize("then", [None, "whole"], ids=["with ranges", "without"])
def test_a_failed_download_says_why_and_a_later_one_resumes(hub, fault, cause, then):
    hub.script = ["cut", fault, then]
    failed = fetched(service())
    assert (failed.state, failed.cause) == ("failed", cause)
    assert failed.done == 5000 + READING["en"].embedding.tokenizer.size
    hub.requests.clear()
    assert fetched(service()).state == "ready"
    assert hub.requests[0][1] == 5000


@pytest.mark.parametrize("fault", ["wrong", "endless"])
def test_a_file_that_is_not_the_published_one_is_discarded(hub, fault):
    hub.script, reading = [fault], service()
    assert (fetched(reading).cause, reading.meaning("en").source) == ("mismatch", "words")
    assert (fetched(reading).state, reading.status()[0].cause) == ("ready", None)


def test_an_endpoint_that_is_no_address_is_a_network_failure(monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", "nonsense")
    assert fetched(service()).cause == "network"


def test_nothing_is_downloaded_onto_a_disk_that_cannot_hold_it(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=20_000))
    assert (fetched(service()).cause, hub.requests) == ("disk_full", [])


def test_a_disk_that_fills_leaves_no_half_model_and_keeps_the_download(hub, monkeypatch):
    def full(layout, checkpoint, target):
        target.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    reading = service()
    with monkeypatch.context() as patch:
        patch.setattr("moot.models.local.folder.fill", full)
        assert fetched(reading).cause == "disk_full"
    assert list((reading.folder.root / "installed").iterdir()) == []
    assert (fetched(reading).state, len(hub.requests)) == ("ready", 4)


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    failed = fetched(service(models_dir=tmp_path / "file/models"))
    assert (failed.cause, str(tmp_path / "file") in failed.detail) == ("folder", True)


def test_a_model_that_has_lost_a_file_is_installed_again():
    fetched(reading := service())
    (reading.folder.installed(READING["en"].embedding) / "weights.bin").unlink()
    assert (reading.status()[0].state, fetched(reading).state) == ("absent", "ready")


def test_offline_the_user_s_own_copies_are_installed_and_kept(hub):
    reading = service(offline=True)
    assert (reading.can_fetch("en"), fetched(reading).cause) == (False, "offline")
    copy = supply(hub, reading)
    assert (reading.can_fetch("en"), fetched(reading).state) == (True, "ready")
    assert (copy.exists(), hub.requests) == (True, [])


def test_a_user_s_copy_is_checked_too(hub):
    copy = supply(hub, reading := service())
    copy.write_bytes(copy.read_bytes()[::-1])
    assert (fetched(reading).cause, str(copy) in fetched(reading).detail) == ("mismatch", True)
    assert copy.exists()


def test_two_fetches_into_one_folder_download_each_file_once(hub):
    hub.open.clear()
    first, second = service(), service()
    with ThreadPoolExecutor() as pool:
        earlier = pool.submit(fetched, first)
        until(lambda: len(hub.requests) == 2)
        seen = second.status()[0]
        second.fetch("en", hub.open.set)
    assert (seen.state, 0 < seen.done < seen.total) == ("fetching", True)
    assert (earlier.result().state, second.status()[0].state, len(hub.requests)) == ("ready", "ready", 4)


def test_reading_by_words_is_a_choice_that_fetches_nothing(hub):
    fetched(service())
    hub.requests.clear()
    reading = service(reading="words")
    assert (fetched(reading).state, reading.meaning("en").source, hub.requests) == ("off", "words", [])


def test_the_command_fetches_and_lists_and_then_needs_no_network(hub, monkeypatch):
    def states():
        return [each["state"] for each in json.loads(moot("models", "list", "--json").stdout)["reading"]]

    assert (moot("models", "fetch", "reading", "--language", "zh").exit_code, states()) == (0, ["absent", "ready"])
    hub.script = [403]
    refused = moot("models", "fetch")
    assert (refused.exit_code, refused.stdout, "HTTP 403" in refused.stderr) == (1, "", True)
    assert (moot("models", "fetch").exit_code, states()) == (0, ["ready", "ready"])
    monkeypatch.setenv("MOOT_OFFLINE", "1")
    assert moot("models", "fetch").exit_code == 0
    assert json.loads(moot("models", "list", "--json").stdout)["speech"]["state"] == "ready"


def test_each_kind_of_model_is_fetched_by_itself():
    assert "Speech model: ready" in moot("models", "fetch", "speech").stderr
    assert [each.state for each in service().status()] == ["absent", "absent"]


async def test_any_user_s_first_use_of_voice_fetches_the_speech_model(hub, launch):  # noqa: F811
    bob = launch(accounts_for=["ann", "bob"], reading="words")
    bob.services.reading.offline = False
    await sign_in(bob, "bob")
    assert ((await bob.get("/api/models")).json()["speech"]["state"], hub.requests) == ("absent", [])
    hub.open.clear()
    assert (await bob.post("/api/models/speech")).json()["speech"]["state"] == "fetching"
    hub.open.set()
    await settled(bob)
    assert (await bob.get("/api/models")).json()["speech"]["state"] == "ready"


def test_play_starts_a_fetch_and_neither_waits_for_it_nor_spoils_its_json(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("MOOT_HOME", str(tmp_path / "home"))
    hub.open.clear()
    hub.script = [503]
    played = moot("play", "ferry-office", "--json", typed="/quit\n")
    assert (played.exit_code, "id" in json.loads(played.stdout), "shared words" in played.stderr) == (0, True, True)
    until(lambda: len(hub.requests) == 2)
    assert [each.state for each in service().status()] == ["fetching", "absent"]
    hub.open.set()
    until(lambda: service().status()[0].state != "fetching")


async def test_everyone_sees_the_state_and_only_an_administrator_fetches(hub, launch):  # noqa: F811
    ann, bob = launch(accounts_for=["ann", "bob"]), launch()
    await sign_in(ann, "ann")
    await sign_in(bob, "bob")
    reading = ann.services.reading
    assert (await bob.post("/api/models/fetch")).status_code == 403
    assert (await ann.post("/api/models/fetch", json={"language": "fr"})).status_code == 422
    await ann.post("/api/models/fetch")
    await settled(ann)
    assert "tokenizer.json" in (await ann.get("/api/models")).json()["reading"][0]["detail"]
    await sign_in(ann, "bob")
    shown = (await ann.get("/api/models")).json()["reading"][0]
    assert (shown["state"], shown["cause"], shown["detail"]) == ("failed", "offline", None)
    supply(hub, reading)
    await sign_in(ann, "ann")
    await ann.post("/api/models/fetch", json={"language": "en"})
    await settled(ann)
    assert (await bob.get("/api/models")).json()["reading"][0]["state"] == "ready"
    status, detail = CHECKS["reading models"](ann.services)
    assert (status, "for zh," in detail) == ("warning", True)
    status, detail = CHECKS["speech model"](ann.services)
    assert (status, "moot models fetch speech" in detail) == ("ok", True)
