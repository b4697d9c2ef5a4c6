"""The tools that say what the library holds, and what it could."""

import asyncio
from typing import Any

from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Handle
from tools_gateway.library.jurisdiction import Supply
from tools_gateway.library.messages import (
    Holdings,
    Nothing,
    Offer,
    Offers,
    Supplies,
    SupplyQuery,
)
from tools_gateway.library.store import Library
from tools_gateway.registry import EVERYONE, Exposure, Tool

INTERNAL = frozenset({Exposure.INTERNAL})


class _Inventory:
    def __init__(self, library: Library, config: GatewayConfig) -> None:
        self._library = library
        self._config = config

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
        offers = [
            Offer(**c.model_dump(), source=c.base, fetched=fetched.get(c.name))
            for jurisdiction in self._library.jurisdictions
            for c in jurisdiction.collections
        ]
        return Offers(collections=offers, offline=self._config.offline)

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
    inventory = _Inventory(library, config)
    about_holdings = "What the local law library holds, and as of when."
    return [
        Tool("library_holdings", about_holdings, Nothing, Holdings, EVERYONE, inventory.holdings, advertised=False),
        Tool(
            "list_collections", "The collections that can be downloaded.", Nothing, Offers, INTERNAL, inventory.offers
        ),
        Tool("find_supplies", "Which authorities are held.", SupplyQuery, Supplies, INTERNAL, inventory.supplies),
    ]
