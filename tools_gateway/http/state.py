"""Good replies, allowances and pauses, on disk so that every process shares them."""

import time
from contextlib import closing
from pathlib import Path
from typing import Any

from diskcache import Cache
from pyrate_limiter import Rate, RateItem, SQLiteBucket

from moot_base.messages import message
from tools_gateway.disk_cache import DiskCache

Limits = tuple[tuple[int, float], ...]
"""At most so many requests in so many seconds, from the shortest time to the longest."""


class SharedState:
    """A request or an account is named by a digest, so that no key reaches the disk."""

    def __init__(self, home: Path) -> None:
        self._disk = DiskCache(home, "services-2")

    def reply(self, request: str) -> Any:
        return self._disk.use(lambda cache: cache.get(request))

    def keep(self, request: str, reply: Any, seconds: float) -> None:
        self._disk.use(lambda cache: cache.set(request, reply, expire=seconds))

    def pause(self, account: str, seconds: float, reason: str) -> None:
        self._disk.use(lambda cache: cache.set(f"pause {account}", reason, expire=seconds))

    def take_turn(self, account: str, limits: Limits) -> tuple[float, str]:
        """Counts one request and gives 0, or else gives the seconds until one may go, and why."""

        def take(cache: Cache) -> tuple[float, str]:
            reason, until = cache.get(f"pause {account}", expire_time=True)
            if reason:
                return max(until - time.time(), 0.001), reason
            return self._count(account, limits) if limits else (0, "")

        return self._disk.use(take)

    def _count(self, account: str, limits: Limits) -> tuple[float, str]:
        # The limiter refuses a limit that a longer one makes idle, which a small rate factor can bring about.
        rates = [
            Rate(count, round(seconds * 1000))
            for at, (count, seconds) in enumerate(limits, 1)
            if all(count < longer for longer, _ in limits[at:])
        ]
        path = str(self._disk.folder / "allowances.db")
        with closing(SQLiteBucket.init_from_file(rates, f"account_{account}", path)) as bucket:
            bucket.conn.execute("PRAGMA synchronous=OFF")
            request = RateItem(account, time.time_ns() // 1_000_000)
            bucket.leak(request.timestamp)
            if bucket.put(request):
                return 0, ""
            wait, rate = bucket.waiting(request), bucket.failing_rate
        assert rate and isinstance(wait, int)
        why = message("allowance-used", requests=rate.limit, seconds=f"{rate.interval / 1000:g}")
        return max(wait, 1) / 1000, why
