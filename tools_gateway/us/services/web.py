"""One request to a service: its key, allowance, time-out, retries and cache."""

from __future__ import annotations

import asyncio
import hashlib
import json
import math
import sqlite3
import time
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote, urlencode, urljoin, urlsplit

from tools_gateway.config import GatewayConfig
from tools_gateway.library.shelf import UnreadableError
from tools_gateway.registry import ToolError
from tools_gateway.us.services.catalogue import DAY, LII, Limits, Service
from tools_gateway.us.services.ledger import Ledger

if TYPE_CHECKING:
    import ssl

    import httpx

T = TypeVar("T")
PATIENCE = 12.0
"""The longest that a call waits for its turn. It covers one crawl delay."""
_ATTEMPTS = 3
_FIRST_BACKOFF = 0.25
_REST_AFTER_FAILURE = 30
_LARGEST_REPLY = 64 << 20
_MISREAD = (ValueError, KeyError, TypeError, AttributeError, IndexError, StopIteration, UnreadableError)


class UnavailableError(ToolError):
    """A service gave no usable answer. It says nothing about whether the thing asked for exists."""


@dataclass(frozen=True)
class Reply:
    url: str
    text: str

    def json(self) -> Any:
        return json.loads(self.text)


def segment(text: object) -> str:
    """Text as one segment of a path, whatever it holds."""
    return quote(str(text), safe="").replace("..", "%2E%2E")


class Web:
    """The services as one call may use them. The keys live here, and go with it."""

    def __init__(self, config: GatewayConfig, keys: Mapping[str, str], local_only: bool = False) -> None:
        self._config = config
        self._keys = {**config.keys, **{name: key.strip() for name, key in keys.items() if key.strip()}}
        self._local_only = local_only
        self._fresh = False
        self._shunned: Service | None = None
        self._ledger = Ledger(config.home)

    def afresh(self) -> Web:
        """The same, but never answered from the cache."""
        other = copy(self)
        other._fresh = True
        return other

    def without(self, service: Service) -> Web:
        other = copy(self)
        other._shunned = service
        return other

    def reaches(self, service: Service) -> bool:
        if self._local_only or service is self._shunned or (service is LII and not self._config.lii_fallback):
            return False
        return not self._config.offline or service.name in self._config.endpoints

    def has_key(self, service: Service) -> bool:
        return service.key_name in self._keys

    def path_of(self, service: Service, link: str) -> str:
        """A link from a reply as a path of the service. One that leads elsewhere is not followed."""
        for base in (service.base, self._base(service)):
            if link.startswith(f"{base}/"):
                return link.removeprefix(base)
        raise UnavailableError(f"{service.title} gave a link to another site, which was not followed.")

    async def get(
        self,
        service: Service,
        path: str,
        read: Callable[[Reply], T],
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        keep: float = DAY,
    ) -> T | None:
        """None means that the service answered 404. A reply is cached only once `read` has accepted it."""
        if not self.reaches(service):
            raise UnavailableError(f"{service.title} was not asked: Moot is set to work offline.")
        given = {name: value for name, value in (query or {}).items() if value not in (None, "", [])}
        url = self._base(service) + path + (f"?{urlencode(given, doseq=True, errors='replace')}" if given else "")
        request = hashlib.sha256(json.dumps([url, body], sort_keys=True).encode()).hexdigest()
        try:
            cached = None if self._fresh else await asyncio.to_thread(self._ledger.reply, request)
            reply = Reply(*cached) if cached else await self._send(service, url, body)
            if reply is None:
                return None
            try:
                value = await asyncio.to_thread(_reading, read, reply)
            except UnreadableError as error:
                raise UnavailableError(f"{service.title} sent an error page or a reply of unknown shape.") from error
            if not cached:
                await asyncio.to_thread(self._ledger.keep, request, reply.url, reply.text, keep)
        except (sqlite3.Error, OSError) as error:
            raise UnavailableError(f"The cache in {self._config.home / 'cache'} cannot be used: {error}.") from error
        return value

    async def need(
        self,
        service: Service,
        path: str,
        read: Callable[[Reply], T],
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        keep: float = DAY,
    ) -> T:
        """For an address that always exists, such as a search, where 404 is a fault and not an empty result."""
        found = await self.get(service, path, read, query, body, keep)
        if found is None:
            raise UnavailableError(f"{service.title} answered 404 at an address that should exist.")
        return found

    def _base(self, service: Service) -> str:
        return self._config.endpoints.get(service.name, service.base).rstrip("/")

    def _limits(self, service: Service) -> Limits:
        factor = self._config.rate_factors.get(service.name, 1)
        limits = service.keyed_limits if self.has_key(service) else service.limits
        return tuple(
            (max(1, int(count * (min(factor, 1) if service is LII else factor))), per) for count, per in limits
        )

    async def _send(self, service: Service, url: str, body: Mapping[str, Any] | None) -> Reply | None:
        import httpx

        key = self._keys.get(service.key_name, service.shared_key)
        if not (key.isascii() and key.isprintable()):
            raise UnavailableError(f"{service.key_name} holds characters that no key has. Copy it again.")
        account = hashlib.sha256(f"{self._base(service)} {key}".encode()).hexdigest()
        headers = {"User-Agent": "moot"} | ({service.key_header[0]: service.key_header[1] + key} if key else {})
        for attempt in range(1, _ATTEMPTS + 1):
            wait, reason = await asyncio.to_thread(self._ledger.reserve, account, self._limits(service), PATIENCE)
            if wait > PATIENCE:
                raise UnavailableError(f"{service.title} {reason}. Try again in {math.ceil(wait)} seconds.")
            await asyncio.sleep(wait)
            try:
                async with asyncio.timeout(self._config.service_timeout):
                    response, text = await _exchange(service, url, headers, body)
            except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
                late = isinstance(error, TimeoutError)
                trouble, rest = "did not answer in time" if late else "could not be reached", _REST_AFTER_FAILURE
                break
            status = response.status_code
            if status in (200, 404):
                return Reply(str(response.url), text) if status == 200 else None
            if status != 429 and status < 500:
                raise UnavailableError(self._refusal(service, status))
            trouble = "asked for fewer requests (429)" if status == 429 else f"is failing ({status})"
            asked = _retry_after(response.headers.get("Retry-After"))
            if asked is not None:
                await asyncio.to_thread(self._ledger.pause, account, asked, trouble)
            elif attempt < _ATTEMPTS:
                await asyncio.sleep(_FIRST_BACKOFF * attempt**2)
            # One address can fail while the rest of a service works, so only throttling rests the whole of it.
            rest = _REST_AFTER_FAILURE if status == 429 and asked is None else 0
        if rest:
            await asyncio.to_thread(self._ledger.pause, account, rest, trouble)
        raise UnavailableError(f"{service.title} {trouble}.")

    def _refusal(self, service: Service, status: int) -> str:
        if status in (401, 403) and service.key_name:
            advice = "Check" if self.has_key(service) else "Set"
            return f"{service.title} refused the request ({status}). {advice} {service.key_name}."
        return f"{service.title} refused the request ({status})."


def _reading(read: Callable[[Reply], T], reply: Reply) -> T:
    try:
        return read(reply)
    except _MISREAD as error:
        raise UnreadableError from error


async def _exchange(
    service: Service, url: str, headers: dict[str, str], body: Mapping[str, Any] | None
) -> tuple[httpx.Response, str]:
    """Follows redirects by hand and only on the same host, so that a key cannot be led to another."""
    import httpx

    async with httpx.AsyncClient(verify=await asyncio.to_thread(_trust), timeout=None) as client:
        for _ in range(5):
            async with client.stream("POST" if body else "GET", url, headers=headers, json=body) as response:
                if not response.has_redirect_location:
                    content = bytearray()
                    async for chunk in response.aiter_bytes():
                        content += chunk
                        if len(content) > _LARGEST_REPLY:
                            raise UnavailableError(f"{service.title} sent more than {_LARGEST_REPLY >> 20} MB.")
                    return response, content.decode(response.encoding or "utf-8", errors="replace")
            target = urljoin(url, response.headers["Location"])
            if urlsplit(target)[:2] != urlsplit(url)[:2]:
                raise UnavailableError(f"{service.title} redirected to another site, which was not followed.")
            url = target
    raise UnavailableError(f"{service.title} redirected in a circle.")


@cache
def _trust() -> ssl.SSLContext:
    import httpx

    return httpx.create_ssl_context()


def _retry_after(header: str | None) -> float | None:
    if not header:
        return None
    try:
        seconds = int(header) if header.strip().isdecimal() else parsedate_to_datetime(header).timestamp() - time.time()
    except ValueError:
        return None
    return min(max(seconds, 0), DAY)
