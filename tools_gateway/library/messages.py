"""What the library's own tools are asked, and what they answer."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from moot_base.messages import Message
from tools_gateway.library.importing import ImportReport
from tools_gateway.library.jurisdiction import Holding, Supply


class Job(BaseModel):
    id: str
    subject: str
    """The collection being fetched, or `import`."""
    state: Literal["running", "done", "failed"] = "running"
    stage: str = "Starting"
    done: float | None = None
    """How much of this stage is done, from 0 to 1, where that is known."""
    report: ImportReport | None = None
    error: Message | None = None


class Nothing(BaseModel):
    pass


class Holdings(BaseModel):
    holdings: list[Holding]


class Offer(BaseModel):
    name: str
    jurisdiction: str
    title: Message
    licence: Message
    source: str
    fetched: datetime | None
    job: str | None
    """The download under way, if there is one."""


class Offers(BaseModel):
    collections: list[Offer]
    offline: bool


class ImportOrder(BaseModel):
    paths: list[Path] = Field(min_length=1)


class FetchOrder(BaseModel):
    collection: str = Field(max_length=200)


class JobQuery(BaseModel):
    id: str
    wait: float = Field(0, ge=0, le=600, description="Seconds to wait for it to end before answering.")


class SupplyQuery(BaseModel):
    citations: list[Annotated[str, Field(max_length=1000)]] = Field(max_length=500)


class Supplies(BaseModel):
    authorities: list[Supply]
    collections: list[str]
    """Those to fetch in order to hold what is missing."""
