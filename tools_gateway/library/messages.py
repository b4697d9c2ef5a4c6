"""What the library's own tools are asked, and what they answer."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

from moot_base.messages import Message
from tools_gateway.library.jurisdiction import Holding, Supply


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
    job: str | None = None
    """The download under way, if there is one."""


class Offers(BaseModel):
    collections: list[Offer]
    offline: bool


class SupplyQuery(BaseModel):
    citations: list[Annotated[str, Field(max_length=1000)]] = Field(max_length=500, description="As they are written.")


class Supplies(BaseModel):
    authorities: list[Supply]
    collections: list[str]
    """Those to fetch in order to hold what is missing."""
