"""Every request of the gateway goes through `connect`, which bounds its time, its size and where it may lead."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import cache, partial

import httpx2

from moot_base.messages import Message, message
from tools_gateway.registry import ToolError

LARGEST = 5 << 20
MOST_REDIRECTS = 5
_LONGEST_SILENCE = 60


class HttpError(ToolError):
    """No usable reply came. It says nothing about whether the thing asked for exists."""


class UnreachableError(HttpError):
    """No reply came at all, or none in time."""

    def __init__(self, name: str, trouble: Message) -> None:
        super().__init__("service-trouble", service=name, trouble=trouble)
        self.trouble = trouble


@asynccontextmanager
async def connect(
    name: str,
    seconds: float | None,
    *,
    largest: int = LARGEST,
    headers: Mapping[str, str] | None = None,
    site: str | None = None,
    transport: httpx2.AsyncBaseTransport | None = None,
) -> AsyncIterator[httpx2.AsyncClient]:
    """A client for `seconds` in all. Whatever goes wrong in it is raised as an `HttpError` that speaks of `name`.

    Given a `site`, no request leaves it, so that a redirect cannot lead a key away. A `transport` uses no proxy.
    """
    try:
        async with (
            httpx2.AsyncClient(
                headers={"User-Agent": "moot", "Accept-Encoding": "gzip", **(headers or {})},
                verify=await asyncio.to_thread(trust),
                timeout=_LONGEST_SILENCE if seconds is None else None,
                follow_redirects=True,
                max_redirects=MOST_REDIRECTS,
                transport=transport,
                event_hooks={
                    "request": [partial(_keep_to, name, site)] if site else [],
                    "response": [partial(_bound, name, largest)],
                },
            ) as client,
            asyncio.timeout(seconds),
        ):
            yield client
    except (TimeoutError, httpx2.TimeoutException) as error:
        raise UnreachableError(name, message("trouble-timeout")) from error
    except httpx2.TooManyRedirects as error:
        raise HttpError("too-many-redirects", service=name, most=MOST_REDIRECTS) from error
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise UnreachableError(name, message("trouble-unreachable")) from error


@cache
def trust() -> ssl.SSLContext:
    """Loading the certificates takes longer than most requests."""
    return httpx2.create_ssl_context()


async def _keep_to(name: str, site: str, request: httpx2.Request) -> None:
    own = httpx2.URL(site)
    if (request.url.scheme, request.url.netloc) != (own.scheme, own.netloc):
        raise HttpError("redirect-elsewhere", service=name)


async def _bound(name: str, largest: int, response: httpx2.Response) -> None:
    """Counts the body as it unpacks, whoever reads it: the client itself reads that of a redirect."""
    # Layers of compression multiply, so that one chunk could fill the memory.
    if "," in response.headers.get("Content-Encoding", ""):
        raise HttpError("compressed-twice", service=name)
    packed = httpx2.Response(
        response.status_code, headers=response.headers.raw, stream=response.stream, request=response.request
    )
    response.stream = _BoundedBody(name, largest, packed)
    if response.headers.pop("Content-Encoding", None):
        response.headers.pop("Content-Length", None)


class _BoundedBody(httpx2.AsyncByteStream):
    def __init__(self, name: str, largest: int, packed: httpx2.Response) -> None:
        self._name, self._largest, self._packed = name, largest, packed

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._packed.aiter_bytes():
            size += len(chunk)
            if size > self._largest:
                raise HttpError("reply-too-large", service=self._name, megabytes=self._largest >> 20)
            yield chunk

    async def aclose(self) -> None:
        await self._packed.aclose()
