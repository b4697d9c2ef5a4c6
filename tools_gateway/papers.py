"""The papers that a caller brings to the gateway: all that the court's tools can read on its behalf."""

from pydantic import BaseModel, ConfigDict


class Paper(BaseModel):
    """A pleading, exhibit, statement, authority or brief."""

    model_config = ConfigDict(frozen=True)

    id: str
    kind: str
    title: str
    text: str


class RecordLine(BaseModel):
    model_config = ConfigDict(frozen=True)

    index: int
    speaker: str
    text: str


class Papers(BaseModel):
    """Built from one seat's view, so a tool cannot reach what that seat may not know."""

    model_config = ConfigDict(frozen=True)

    file: tuple[Paper, ...] = ()
    record: tuple[RecordLine, ...] = ()
