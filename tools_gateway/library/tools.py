"""The tools that fill the library and say what it holds. Those that write are for the application alone."""

import asyncio
import time
from typing import Any

from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Handle
from tools_gateway.library.fetching import base_address, fetch, find_collection
from tools_gateway.library.importing import import_paths
from tools_gateway.library.jobs import Jobs
from tools_gateway.library.jurisdiction import Supply
from tools_gateway.library.messages import (
    FetchOrder,
    Holdings,
    ImportOrder,
    Job,
    JobQuery,
    Nothing,
    Offer,
    Offers,
    Supplies,
    SupplyQuery,
)
from tools_gateway.library.store import Library
from tools_gateway.registry import EVERYONE, Exposure, Tool, ToolError

INTERNAL = frozenset({Exposure.INTERNAL})


class _Desk:
    def __init__(self, library: Library, config: GatewayConfig) -> None:
        self._library = library
        self._config = config
        self._jobs = Jobs(library.directory / "jobs")

    async def holdings(self, query: Nothing, handle: Handle) -> Holdings:
        def read() -> Holdings:
            with self._library.reading() as db:
                return Holdings(
                    holdings=[
                        line for jurisdiction in self._library.jurisdictions for line in jurisdiction.holdings(db)
                    ]
                )

        return await asyncio.to_thread(read)

    async def offers(self, query: Nothing, handle: Handle) -> Offers:
        with self._library.reading() as db:
            fetched = dict(map(tuple, db.execute("SELECT collection, max(at) FROM downloads GROUP BY collection")))
        running = {job.subject: job.id for job in self._jobs.running()}
        offers = [
            Offer(**c.model_dump(), source=c.base, fetched=fetched.get(c.name), job=running.get(c.name))
            for jurisdiction in self._library.jurisdictions
            for c in jurisdiction.collections
        ]
        return Offers(collections=offers, offline=self._config.offline)

    async def start_import(self, order: ImportOrder, handle: Handle) -> Job:
        if missing := [str(path) for path in order.paths if not path.exists()]:
            raise ToolError("import-missing", paths=", ".join(missing))
        return self._jobs.start("import", lambda progress: import_paths(self._library, order.paths, progress))

    async def start_fetch(self, order: FetchOrder, handle: Handle) -> Job:
        collection = find_collection(self._library, order.collection)
        base_address(collection, self._config)
        for job in self._jobs.running():
            if job.subject == collection.name:
                return job
        return self._jobs.start(collection.name, lambda tell: fetch(self._library, collection, self._config, tell))

    async def job(self, query: JobQuery, handle: Handle) -> Job:
        deadline = time.monotonic() + query.wait
        # The job may be another process's, so there is no event to wait on.
        while (job := self._jobs.get(query.id)).state == "running" and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return job

    async def supplies(self, query: SupplyQuery, handle: Handle) -> Supplies:
        found = await asyncio.to_thread(lambda: [self._supply(citation) for citation in query.citations])
        wanted = [name for supply in found for name in supply.also]
        wanted += [supply.collection for supply in found if supply.collection and not supply.held]
        return Supplies(authorities=found, collections=list(dict.fromkeys(wanted)))

    def _supply(self, citation: str) -> Supply:
        with self._library.reading() as db:
            answers = (jurisdiction.supply(citation, db) for jurisdiction in self._library.jurisdictions)
            return next(filter(None, answers), Supply(citation=citation, held=False))


def library_tools(library: Library, config: GatewayConfig) -> list[Tool[Any, Any]]:
    desk = _Desk(library, config)
    about_holdings = "What the local law library holds, and as of when."
    return [
        Tool("library_holdings", about_holdings, Nothing, Holdings, EVERYONE, desk.holdings, advertised=False),
        Tool("list_collections", "The collections that can be downloaded.", Nothing, Offers, INTERNAL, desk.offers),
        Tool("import_law", "Start to import files or folders.", ImportOrder, Job, INTERNAL, desk.start_import),
        Tool("fetch_law", "Start to download or update a collection.", FetchOrder, Job, INTERNAL, desk.start_fetch),
        Tool("library_job", "How far an import or a download has come.", JobQuery, Job, INTERNAL, desk.job),
        Tool("find_supplies", "Which authorities are held.", SupplyQuery, Supplies, INTERNAL, desk.supplies),
    ]
