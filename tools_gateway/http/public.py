"""Fetches a page only from the public internet, whatever its name resolves to and wherever it redirects."""

import asyncio
import ipaddress
import socket
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

import httpx2

from tools_gateway.http.client import HttpError, connect, trust

_CARRYING_IPV4 = [ipaddress.ip_network(each) for each in ("64:ff9b::/96", "::/96", "::ffff:0:0/96", "::ffff:0:0:0/96")]

Resolver = Callable[[str], Awaitable[Sequence[str]]]


async def system_resolver(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(each[4][0]) for each in sorted(found, key=lambda each: each[0] != socket.AF_INET)]


def is_public(written: str) -> bool:
    address = ipaddress.ip_address(written)
    if isinstance(address, ipaddress.IPv6Address):
        if any(address in network for network in _CARRYING_IPV4):
            return is_public(str(ipaddress.IPv4Address(int(address) & 0xFFFFFFFF)))
        if address.sixtofour or address.teredo or address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)


@dataclass(frozen=True)
class PageFetcher:
    patience: float
    resolve: Resolver = system_resolver
    transport: httpx2.AsyncBaseTransport | None = None

    async def fetch(self, address: str) -> httpx2.Response:
        # A connection that was kept would serve the next name at that address without showing a certificate for it.
        direct = self.transport or httpx2.AsyncHTTPTransport(
            verify=await asyncio.to_thread(trust), limits=httpx2.Limits(max_keepalive_connections=0)
        )
        try:
            url = httpx2.URL(address)
            async with connect("The site", self.patience, transport=_PublicOnly(direct, self.resolve)) as client:
                return await client.get(url)
        except (httpx2.InvalidURL, ValueError):
            raise HttpError("not-an-address") from None


@dataclass(frozen=True)
class _PublicOnly(httpx2.AsyncBaseTransport):
    direct: httpx2.AsyncBaseTransport
    resolve: Resolver

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        url = request.url
        if url.scheme not in ("http", "https") or not url.host or url.userinfo:
            raise HttpError("address-scheme")
        host = url.raw_host.decode("ascii")
        addresses = await self._addresses(host)
        if not addresses or not all(map(is_public, addresses)):
            raise HttpError("address-private")
        # The connection goes to the address that was checked: a second look-up might give another.
        pinned = httpx2.Request(
            request.method,
            url.copy_with(host=addresses[0]),
            headers=request.headers,
            extensions={**request.extensions, "sni_hostname": host},
        )
        return await self.direct.handle_async_request(pinned)

    async def _addresses(self, host: str) -> Sequence[str]:
        try:
            return [str(ipaddress.ip_address(host))]
        except ValueError:
            try:
                return await self.resolve(host)
            except OSError as error:
                raise httpx2.ConnectError(str(error)) from error

    async def aclose(self) -> None:
        await self.direct.aclose()
