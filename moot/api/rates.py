"""Rate limits, by address and by user. Each process counts for itself."""

import math
import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.responses import Response

from moot.api.errors import refused
from moot.settings import Settings


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._settings = settings

    def from_address(self, address: str, *, signing_in: bool) -> Response | None:
        refusal = self._count(self._settings.address_rate, "address", address)
        return refusal or (self._count(self._settings.sign_in_rate, "sign-in", address) if signing_in else None)

    def from_user(self, owner: str) -> Response | None:
        return self._count(self._settings.user_rate, "user", owner)

    def _count(self, allowed: int, *key: str) -> Response | None:
        limit = RateLimitItemPerMinute(allowed)
        if self._limiter.hit(limit, *key):
            return None
        wait = max(1, math.ceil(self._limiter.get_window_stats(limit, *key).reset_time - time.time()))
        detail = f"Too many requests: the limit is {allowed:,} a minute. Try again in {wait} s."
        return refused(429, "rate_limited", detail, {"Retry-After": str(wait)})
