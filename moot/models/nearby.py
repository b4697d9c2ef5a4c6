"""Finds the model servers that run on this machine, and the models that they hold."""

import asyncio
from collections.abc import Mapping

import httpx2
from pydantic import BaseModel

from moot.settings import LocalServer
from projections.readable import Readable

PATIENCE = 2.0


class FoundModel(Readable):
    """`model` and `api_base` are as the settings take them."""

    server: LocalServer
    model: str
    api_base: str


class Listed(BaseModel):
    id: str


class Listing(BaseModel):
    data: list[Listed]


async def models_nearby(ports: Mapping[LocalServer, int]) -> list[FoundModel]:
    """Asks loopback alone, past any proxy, and follows no redirect."""
    async with httpx2.AsyncClient(trust_env=False) as client:
        found = await asyncio.gather(*(_held_by(client, server, port) for server, port in ports.items()))
    return [model for models in found for model in models]


async def _held_by(client: httpx2.AsyncClient, server: LocalServer, port: int) -> list[FoundModel]:
    address = f"http://127.0.0.1:{port}"
    try:
        async with asyncio.timeout(PATIENCE):
            listing = Listing.model_validate_json((await client.get(f"{address}/v1/models")).content)
    except (httpx2.HTTPError, TimeoutError, ValueError):
        return []
    # Only Ollama's own route takes the size of the context.
    provider, api_base = ("ollama_chat", address) if server == "ollama" else ("openai", f"{address}/v1")
    names = (each.id for each in listing.data if "embed" not in each.id.lower())
    return [FoundModel(server=server, model=f"{provider}/{name}", api_base=api_base) for name in names]
