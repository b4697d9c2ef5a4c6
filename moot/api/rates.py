"""Rate limits, by address and by user. Each process counts for itself."""

import math
import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from moot.settings import Settings
from moot_base.errors import TooOftenError


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._settings = settings

    def from_address(self, address: str, *, signing_in: bool) -> TooOftenError | None:
        refusal = self._count(self._settings.address_rate, "address", address)
        return refusal or (self._count(self._settings.sign_in_rate, "sign-in", address) if signing_in else None)

    def from_user(self, owner: str) -> TooOftenError | None:
        return self._count(self._settings.user_rate, "user", owner)

    def _count(self, allowed: int, *key: str) -> TooOftenError | None:
        limit = RateLimitItemPerMinute(allowed)
        if self._limiter.hit(limit, *key):
            return None
        wait = max(1, math.ceil(self._limiter.get_window_stats(limit, *key).reset_time - time.time()))
        return TooOftenError("rate-limited", wait, allowed=f"{allowed:,}", wait=wait)
