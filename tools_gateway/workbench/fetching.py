"""Bounded HTTP for the workbench. A page is fetched only from the public internet, whatever its name resolves to."""

from __future__ import annotations

import asyncio
import ipaddress
import socket
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from tools_gateway.registry import ToolError

if TYPE_CHECKING:
    import httpx

LARGEST = 5 << 20
MOST_REDIRECTS = 5
_CARRYING_IPV4 = [ipaddress.ip_network(each) for each in ("64:ff9b::/96", "::/96", "::ffff:0:0/96", "::ffff:0:0:0/96")]

Resolver = Callable[[str], Awaitable[Sequence[str]]]


@dataclass(frozen=True)
class Fetched:
    url: str
    status: int
    media_type: str
    charset: str | None
    content: bytes
    location: str | None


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


async def ask_service(name: str, patience: float, method: str, url: str, **options: Any) -> Fetched:
    """One request to an address that the user configured. A redirect is not followed, so a key cannot be led away."""
    import httpx

    try:
        async with asyncio.timeout(patience), await asyncio.to_thread(httpx.AsyncClient, timeout=None) as client:
            return await _exchange(client, client.build_request(method, url, **options))
    except TimeoutError:
        raise ToolError(f"{name} did not answer in time.") from None
    except (httpx.HTTPError, httpx.InvalidURL):
        raise ToolError(f"{name} could not be reached. Check its address.") from None


@dataclass(frozen=True)
class PageFetcher:
    patience: float
    resolve: Resolver = system_resolver
    transport: httpx.AsyncBaseTransport | None = None

    async def fetch(self, address: str) -> Fetched:
        import httpx

        try:
            async with asyncio.timeout(self.patience):
                url = httpx.URL(address)
                for _ in range(MOST_REDIRECTS + 1):
                    reply = await self._hop(url)
                    if reply.location is None:
                        return replace(reply, url=str(url))
                    url = url.join(reply.location)
        except TimeoutError:
            raise ToolError("The page did not arrive in time.") from None
        except (httpx.InvalidURL, ValueError):
            raise ToolError("That is not a web address.") from None
        except (httpx.HTTPError, OSError):
            raise ToolError("The page could not be reached.") from None
        raise ToolError(f"The page redirected more than {MOST_REDIRECTS} times.")

    async def _hop(self, url: httpx.URL) -> Fetched:
        import httpx

        if url.scheme not in ("http", "https") or not url.host or url.userinfo:
            raise ToolError("Only http and https addresses, with no user name, are read.")
        host = url.raw_host.decode("ascii")
        try:
            addresses: Sequence[str] = [str(ipaddress.ip_address(host))]
        except ValueError:
            addresses = await self.resolve(host)
        if not addresses or not all(map(is_public, addresses)):
            raise ToolError("That address is on this machine or a private network, and is not read.")
        # The connection goes to the address that was checked: a second look-up might give another.
        request = httpx.Request(
            "GET",
            url.copy_with(host=addresses[0]),
            headers={"Host": url.netloc.decode("ascii"), "User-Agent": "moot", "Accept-Encoding": "gzip"},
            extensions={"sni_hostname": host},
        )
        transport = self.transport or await asyncio.to_thread(httpx.AsyncHTTPTransport)
        async with httpx.AsyncClient(transport=transport, timeout=None) as client:
            return await _exchange(client, request)


async def _exchange(client: httpx.AsyncClient, request: httpx.Request) -> Fetched:
    response, content = await client.send(request, stream=True), bytearray()
    location = response.headers["Location"] if response.has_redirect_location else None
    try:
        # Layers of compression multiply, so that one chunk could fill the memory.
        if "," in response.headers.get("Content-Encoding", ""):
            raise ToolError("The reply is compressed more than once, and was not read.")
        if location is None:
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > LARGEST:
                    raise ToolError(f"The reply is larger than {LARGEST >> 20} MB, and was not read.")
    finally:
        await response.aclose()
    media_type = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    return Fetched(
        str(request.url), response.status_code, media_type, response.charset_encoding, bytes(content), location
    )
