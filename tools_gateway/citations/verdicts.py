"""A checked citation, as every door reports it."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict


class Verdict(StrEnum):
    OK = "OK"
    """A source confirms it."""
    MISMATCH = "MISMATCH"
    """A source contradicts it: the wrong name, year, subsection or quotation, or not in force."""
    NOT_FOUND = "NOT_FOUND"
    """A source that is complete for the place cited does not hold it."""
    UNVERIFIED = "UNVERIFIED"
    """It could not be parsed or reached, or no source is complete for it."""


class Citation(BaseModel):
    model_config = ConfigDict(frozen=True)

    text: str
    span: tuple[int, int]
    """Start and end, in characters of the input."""
    kind: str
    normalized: str
    verdict: Verdict
    flags: tuple[str, ...] = ()
    note: str = ""
    source: str | None = None
    """Where the verdict comes from: a link, or the name and edition of a text that the library holds."""
