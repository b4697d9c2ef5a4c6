"""Backups, migrations, and the stored fixture of each format, which every later version must open."""

import asyncio
import gzip
import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from court_engine.upcast.cases import case_file
from moot.doctor import examine
from moot.settings import Settings
from moot.storage import tables
from moot.storage.backup import BackupError, back_up, restore
from moot.storage.database import NewerDatabaseError, open_database
from tests.server.conftest import sign_in

FORMATS = Path(__file__).parent / "formats"


def parts(api):
    return api.services.settings.home, api.services.database, api.services.court.archive.store


def holds(now, then):
    """A later version may add fields, and may take none away."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


def test_the_migrations_make_the_tables_that_the_code_describes(tmp_path, database_url):
    engine = open_database(Settings(home=tmp_path, database_url=database_url))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
    engine.dispose()


def test_a_database_from_a_later_version_is_refused(tmp_path):
    with open_database(Settings(home=tmp_path)).begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(NewerDatabaseError, match="newer Moot"):
        open_database(Settings(home=tmp_path))


async def test_a_backup_made_while_serving_moves_a_server_to_either_database(launch, database_url, tmp_path):
    old = launch(home="old", accounts_for=["ann", "bob"])
    (tmp_path / "old/config.toml").write_text('max_cost = 7\ndatabase_url = ""\n')
    (tmp_path / "old/procedures").mkdir()
    (tmp_path / "old/procedures/程序.yaml").write_text("kept")
    await sign_in(old, "bob")
    branch = await old.do(await old.delegate(await old.open(), 2), "fork", keep=3, name="另一种打法")
    link = (await old.post(f"/api/branches/{branch['id']}/shares", json={})).json()["token"]
    busy = (await old.post("/api/hearings", json={"case": "trail-map", "side": "plaintiff", "auto": True})).json()
    await asyncio.to_thread(back_up, *parts(old), tmp_path / "backup.zip")
    new = launch(database_url, home="new", accounts=True)
    assert (await new.get(f"/api/shared/{link}")).status_code == 404
    restore(*parts(new), tmp_path / "backup.zip")
    await sign_in(new, "bob")
    assert await new.again(branch) == branch
    assert (await new.get(f"/api/shared/{link}")).status_code == 200
    assert len((await new.get("/api/hearings")).json()) == 2
    ended = [await api.services.court.runner.settled(busy["id"]) for api in (old, new)]
    assert ended[0].state.record == ended[1].state.record
    assert (tmp_path / "new/procedures/程序.yaml").read_text() == "kept"
    assert (tmp_path / "new/config.toml").read_text() == "max_cost = 7\n"
    with pytest.raises(BackupError, match="already holds hearings"):
        restore(*parts(new), tmp_path / "backup.zip")


@pytest.mark.parametrize("harm", ["cut", "flipped", "newer", "escaping", "other"])
async def test_a_bad_backup_restores_nothing_and_says_why(launch, tmp_path, harm):
    data = (FORMATS / "backup-1.zip").read_bytes()
    middle, file = len(data) // 2, tmp_path / "bad.zip"
    file.write_bytes({"cut": data[:middle], "flipped": data[:middle] + b"??" + data[middle + 2 :]}.get(harm, data))
    if harm in ("newer", "other", "escaping"):
        with zipfile.ZipFile(file, "a" if harm == "escaping" else "w") as archive:
            name = {"newer": "manifest.json", "other": "word/document.xml", "escaping": "files/cases/../../out"}[harm]
            archive.writestr(name, '{"format": "moot-backup/2"}')
    api = launch()
    with pytest.raises(BackupError, match="newer Moot" if harm == "newer" else "damaged, or is not a Moot backup"):
        restore(*parts(api), file)
    assert (await api.get("/api/hearings")).json() == api.services.accounts.people.all() == []
    assert not (tmp_path / "out").exists()


async def opens_as_it_did(api, fixture):
    for path, then in json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8")).items():
        now = (await api.get(path)).json()
        if path.endswith("/case"):
            # The editor shows a case in today's format, so its revision may be another.
            then = {"case": case_file(then["case"]), "hidden_side": then["hidden_side"]}
        if path.endswith("/form") and "template" in then:
            # A form that named a template opens as the draft of the case that it made.
            listed = [{"title": each["title"], "label": each["label"]} for each in then["exhibits"] if each["include"]]
            now["exhibits"] = now["exhibits"][: len(listed)]
            parties = [{"name": name} if (name := then[side]["name"]) else {} for side in ("first", "second")]
            then = {"parties": parties, "exhibits": listed, "court": then["court"], "event_date": then["event_date"]}
        assert holds(now, then), path
    unfinished = [each for hearing in (await api.get("/api/hearings")).json() for each in hearing["branches"]]
    branch = await api.again(next(each for each in unfinished if each["waiting_for"] == "user"))
    assert bool(branch["notice"]) == fixture.stem.endswith("-1")
    assert (await api.do(branch, "end"))["ruling"]


@pytest.mark.parametrize("fixture", sorted(FORMATS.glob("home-*.zip")), ids=lambda path: path.stem)
async def test_a_data_folder_of_every_format_opens(launch, tmp_path, fixture):
    shutil.unpack_archive(fixture, tmp_path / "home")
    api = launch()
    await sign_in(api, "ann")
    await opens_as_it_did(api, fixture)


@pytest.mark.parametrize("fixture", sorted(FORMATS.glob("backup-*.zip")), ids=lambda path: path.stem)
async def test_a_backup_of_every_format_restores(launch, database_url, fixture):
    restore(*parts(api := launch(database_url, accounts=True)), fixture)
    await sign_in(api, "ann")
    await opens_as_it_did(api, fixture.with_name(fixture.name.replace("backup", "home")))


@pytest.mark.parametrize("fixture", sorted(FORMATS.glob("hearing-*.moot")), ids=lambda path: path.stem)
async def test_a_hearing_file_of_every_format_imports(launch, fixture):
    imported = (await launch().post("/api/hearings/import", content=fixture.read_bytes())).json()
    assert [each["waiting_for"] for each in imported["branches"]] == [None, "user"]


async def test_a_fault_that_the_first_release_stored_as_unborne_opens_under_its_name(launch):
    stored = gzip.decompress((FORMATS / "hearing-1.moot").read_bytes()).replace(
        b'"moves":[],"faults":[]',
        b'"moves":[{"kind":"admonish","fault":"unborne","words":null}],"faults":[{"kind":"unborne","about":null}]',
    )
    imported = (await (api := launch()).post("/api/hearings/import", content=gzip.compress(stored))).json()
    turn = (await api.services.court.branch(imported["branches"][0]["id"])).state.record.turns[0]
    assert (turn.faults[0].kind, turn.moves[0].fault) == ("unsupported_move", "unsupported_move")


async def test_the_doctor_finds_an_event_that_does_not_open(launch, tmp_path):
    branch = await launch().open()

    async def events():
        return next(
            each for each in await asyncio.to_thread(list, examine(launch().services)) if each.check == "events"
        )

    assert (await events()).status == "ok"
    with closing(sqlite3.connect(tmp_path / "home/events.sqlite")) as db, db:
        db.execute("UPDATE stored_events SET state = x'7b7d' WHERE originator_version = 2")
    assert ((found := await events()).status, branch["id"] in found.detail) == ("problem", True)
