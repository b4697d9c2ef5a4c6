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
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from moot_base.messages import joined, message
from tools_gateway.config import GatewayConfig
from tools_gateway.http.client import HttpError, UnreachableError, connect
from tools_gateway.http.state import Limits, SharedState
from tools_gateway.library.jurisdiction import UnreadableError
from tools_gateway.registry import ToolError
from tools_gateway.us.services.catalogue import DAY, LII, Service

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


class _PassingFaultError(Exception):
    """A 429 or a 5xx, which may not come again."""

    def __init__(self, trouble: str, rest: float) -> None:
        self.trouble, self.rest = trouble, rest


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
        self._shared = SharedState(config.home)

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
        raise UnavailableError("service-link-elsewhere", service=service.title)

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
            raise UnavailableError("service-offline", service=service.title)
        given = {name: value for name, value in (query or {}).items() if value not in (None, "", [])}
        url = self._base(service) + path + (f"?{urlencode(given, doseq=True, errors='replace')}" if given else "")
        request = hashlib.sha256(json.dumps([url, body], sort_keys=True).encode()).hexdigest()
        try:
            cached = None if self._fresh else await asyncio.to_thread(self._shared.reply, request)
            reply = Reply(*cached) if cached else await self._send(service, url, body)
            if reply is None:
                return None
            try:
                value = await asyncio.to_thread(_reading, read, reply)
            except UnreadableError as error:
                raise UnavailableError("service-malformed", service=service.title) from error
            if not cached:
                await asyncio.to_thread(self._shared.keep, request, (reply.url, reply.text), keep)
        except (sqlite3.Error, OSError) as error:
            raise UnavailableError("cache-unusable", folder=self._config.home / "cache", error=error) from error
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
            raise UnavailableError("service-404", service=service.title)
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
        key = self._keys.get(service.key_name, service.shared_key)
        if not (key.isascii() and key.isprintable()):
            raise UnavailableError("key-malformed", key=service.key_name)
        account = hashlib.sha256(f"{self._base(service)} {key}".encode()).hexdigest()
        headers = {service.key_header[0]: service.key_header[1] + key} if key else {}
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(_PassingFaultError),
            stop=stop_after_attempt(_ATTEMPTS),
            wait=wait_exponential(_FIRST_BACKOFF, exp_base=4),
            reraise=True,
        )
        try:
            return await retrying(self._attempt, service, account, url, headers, body)
        except (_PassingFaultError, UnreachableError) as error:
            if rest := error.rest if isinstance(error, _PassingFaultError) else _REST_AFTER_FAILURE:
                await asyncio.to_thread(self._shared.pause, account, rest, error.trouble)
            raise UnavailableError("service-trouble", service=service.title, trouble=error.trouble) from error
        except HttpError as error:
            raise UnavailableError(error.message) from error

    async def _attempt(
        self, service: Service, account: str, url: str, headers: dict[str, str], body: Mapping[str, Any] | None
    ) -> Reply | None:
        address = hashlib.sha256(f"{account} {url.partition('?')[0]}".encode()).hexdigest()
        await self._await_turn(service, address, ())
        await self._await_turn(service, account, self._limits(service))
        seconds = self._config.service_timeout
        async with connect(service.title, seconds, largest=_LARGEST_REPLY, headers=headers, site=url) as client:
            response = await client.request("POST" if body else "GET", url, json=body)
        status = response.status_code
        if status in (200, 404):
            return Reply(str(response.url), response.text) if status == 200 else None
        if status != 429 and status < 500:
            raise UnavailableError(self._refusal(service, status))
        trouble = message("trouble-throttled") if status == 429 else message("trouble-failing", status=status)
        asked = _retry_after(response.headers.get("Retry-After"))
        if asked:
            await asyncio.to_thread(self._shared.pause, account if status == 429 else address, asked, trouble)
        # One address can fail while the rest of a service works, so only throttling rests the whole of it.
        raise _PassingFaultError(trouble, _REST_AFTER_FAILURE if status == 429 and asked is None else 0)

    async def _await_turn(self, service: Service, account: str, limits: Limits) -> None:
        deadline = time.monotonic() + PATIENCE
        while True:
            wait, reason = await asyncio.to_thread(self._shared.take_turn, account, limits)
            if not wait:
                return
            if time.monotonic() + wait > deadline:
                raise UnavailableError(
                    joined(
                        message("service-trouble", service=service.title, trouble=reason),
                        message("try-again-in", seconds=math.ceil(wait)),
                    )
                )
            await asyncio.sleep(wait)

    def _refusal(self, service: Service, status: int) -> str:
        if status in (401, 403) and service.key_name:
            advice = (
                message("key-check", key=service.key_name)
                if self.has_key(service)
                else message("key-set", key=service.key_name)
            )
            return joined(message("service-refused", service=service.title, status=status), advice)
        return message("service-refused", service=service.title, status=status)


def _reading(read: Callable[[Reply], T], reply: Reply) -> T:
    try:
        return read(reply)
    except _MISREAD as error:
        raise UnreadableError("service-malformed", service="The service") from error


def _retry_after(header: str | None) -> float | None:
    if not header:
        return None
    try:
        seconds = int(header) if header.strip().isdecimal() else parsedate_to_datetime(header).timestamp() - time.time()
    except ValueError:
        return None
    return min(max(seconds, 0), DAY)
