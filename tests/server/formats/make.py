"""Makes the fixtures of a new format: `python -m tests.server.formats.make NUMBER`. Earlier ones never change."""

import asyncio
import json
import shutil
import sys
import tempfile
from pathlib import Path

from moot.bootstrap import open_services
from moot.settings import Settings
from moot.storage.backup import back_up
from tests.app.conftest import Client
from tests.server.belongings import belongings
from tests.server.conftest import PASSWORD, sign_in

FOLDER = Path(__file__).parent


async def make(home, number):
    services = open_services(Settings(home=home, offline=True, model=None, database_url=None))
    services.accounts.people.add("ann", PASSWORD)
    await sign_in(api := Client(services), "ann")
    made = await belongings(api)
    (FOLDER / f"hearing-{number}.moot").write_bytes((await api.get(f"/api/hearings/{made.hearing}/export")).content)
    shown = {path: (await api.get(path)).json() for path in made.pages}
    (FOLDER / f"home-{number}.json").write_text(json.dumps(shown, ensure_ascii=False), encoding="utf-8")
    services.audit.flush()
    store = services.court.archive.store
    back_up(home, services.database, store, FOLDER / f"backup-{number}.zip", library=False)
    store.close()
    services.database.dispose()
    shutil.make_archive(str(FOLDER / f"home-{number}"), "zip", home)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(make(Path(scratch), sys.argv[1]))
