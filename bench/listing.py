"""Opening a hearing and listing hearings, with 100 stored and with 10,000, in turn.

python bench/listing.py [POSTGRESQL_URL OTHER_POSTGRESQL_URL]    two empty databases
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import httpx

from court_engine.hearing import events as e
from moot.api.app import create_app
from moot.bootstrap import Services, open_services
from moot.settings import Settings
from moot.storage.event_store import stamped
from moot.storage.streams import new_id

FEW, MANY, REPEATS = 100, 10_000, 41
CASE, SIDE = "ferry-office", "appellant"


async def stocked(home: Path, url: str | None, count: int) -> tuple[Services, list[str]]:
    """Copies of one hearing that was played for some turns, all one owner's."""
    services = open_services(Settings(home=home, offline=True, model=None, database_url=url))
    court, store, branches = services.court, services.court.archive.store, []
    branch = await court.runner.settled((await court.open(services.cases.get(CASE), e.Setup.arguing(SIDE), 1)).id)
    for _ in range(3):
        branch = await court.runner.settled((await court.speaking.delegate(branch)).id)
    opening, turns = store.read(branch.opened.hearing)[0].event, [each.event for each in branch.history]
    for _ in range(count - 1):
        hearing = new_id()
        branches.append(new_id())
        opened = e.BranchOpened(hearing=hearing, seed=1)
        store.append([*stamped(hearing, 0, [opening]), *stamped(branches[-1], 0, [opened, *turns])])
    court.listing.catch_up()
    return open_services(services.settings), branches


async def timed(api: httpx.AsyncClient, method: str, path: str, **body: str) -> float:
    started = time.perf_counter()
    (await api.request(method, path, json=body or None)).raise_for_status()
    return time.perf_counter() - started


async def main(folder: Path, urls: list[str]) -> None:
    times: dict[str, dict[int, list[float]]] = {}
    servers = {}
    for count, url in zip((FEW, MANY), urls or [None, None], strict=True):
        services, branches = await stocked(folder / str(count), url, count)
        api = httpx.AsyncClient(transport=httpx.ASGITransport(create_app(services)), base_url="http://127.0.0.1")
        services.jobs.working = False
        servers[count] = api, branches[:: len(branches) // REPEATS]
    for round_ in range(REPEATS):
        for count, (api, branches) in servers.items():
            for what, seconds in {
                "Opening a stored hearing": await timed(api, "GET", f"/api/branches/{branches[round_]}"),
                "Opening a new hearing": await timed(api, "POST", "/api/hearings", case=CASE, side=SIDE),
                "The list": await timed(api, "GET", "/api/hearings"),
            }.items():
                times.setdefault(what, {}).setdefault(count, []).append(seconds)
    for what, by_count in times.items():
        few, many = (median(by_count[count]) * 1000 for count in (FEW, MANY))
        print(f"{what}: {many:.1f} ms with {MANY:,}, {few:.1f} ms with {FEW}; ratio {many / few:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), sys.argv[1:]))
