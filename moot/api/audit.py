"""The audit trail, as far as its owner may see it."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache
from itertools import count, islice
from typing import Annotated

from fastapi import APIRouter, Query

from moot.api.identity import Owner
from moot.audit_log import AuditLog
from moot.storage.archive import Archive
from moot.storage.tables import audit
from moot_base.errors import NotFoundError
from projections.readable import Readable
from tools_gateway.audit import AuditEntry, Outcome

OWN_SEATS = ("user", "assistant")
BATCH = 1000


class AuditLine(Readable):
    at: datetime
    place: str
    """`hearing`, `consultation`, or a door such as `cli`, `mcp` or `web`."""
    matter: str | None
    caller: str | None
    """A seat, or a consultation's `direct`, `plan` or `check`."""
    exposure: str
    tool: str
    outcome: Outcome
    milliseconds: float


def _line(entry: AuditEntry) -> AuditLine:
    place, matter, caller, *_ = (*entry.scope.split("/"), None, None)
    return AuditLine.model_validate(vars(entry) | {"place": place, "matter": matter, "caller": caller}, extra="ignore")


def _visibility(archive: Archive) -> Callable[[AuditLine], bool]:
    """What another seat looked up tells of its brief, so it shows only once the curtain is lifted."""

    @cache
    def lifted(hearing: str) -> bool:
        try:
            return archive.docket(hearing).curtain_lifted
        except NotFoundError:
            return False

    return lambda line: line.place != "hearing" or line.caller in OWN_SEATS or lifted(line.matter or "")


def router(log: AuditLog, archive: Archive) -> APIRouter:
    routes = APIRouter(prefix="/api/audit", tags=["audit"])

    @routes.get("")
    def read_audit(
        owner: Owner,
        tool: Annotated[str, Query(max_length=80, pattern=r"^[ -~]*$")] = "",
        outcome: Outcome | None = None,
        place: Annotated[str, Query(max_length=80, pattern=r"^[\w/-]*$")] = "",
        limit: Annotated[int, Query(ge=1, le=500)] = 100,
        offset: Annotated[int, Query(ge=0, le=100_000)] = 0,
    ) -> list[AuditLine]:
        """The newest first. Hidden entries are left out before counting, so that paging tells nothing of them."""
        conditions = [audit.c.tool.contains(tool, autoescape=True), audit.c.scope.startswith(place, autoescape=True)]
        conditions += [audit.c.outcome == outcome] if outcome else []

        def lines() -> Iterator[AuditLine]:
            for skipped in count(step=BATCH):
                yield from map(_line, batch := log.latest(owner, *conditions, limit=BATCH, offset=skipped))
                if len(batch) < BATCH:
                    return

        return list(islice(filter(_visibility(archive), lines()), offset, offset + limit))

    return routes
