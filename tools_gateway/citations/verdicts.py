"""A checked citation, as every door reports it."""

from collections import Counter
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, ConfigDict

from moot_base.messages import NOTHING, Message


class Verdict(StrEnum):
    OK = "OK"
    """A source confirms it."""
    MISMATCH = "MISMATCH"
    """A source contradicts it: the wrong name, year, subsection or quotation, or not in force."""
    NOT_FOUND = "NOT_FOUND"
    """A source that is complete for the place cited does not hold it."""
    UNVERIFIED = "UNVERIFIED"
    """It could not be parsed or reached, or no source is complete for it."""

    @property
    def gravity(self) -> int:
        return ("OK", "UNVERIFIED", "MISMATCH", "NOT_FOUND").index(self)


class Citation(BaseModel):
    model_config = ConfigDict(frozen=True)

    text: str
    span: tuple[int, int]
    """Start and end, in characters of the input."""
    kind: str
    normalized: str | None
    """None only for an `id.` that follows no citation of law."""
    verdict: Verdict
    flags: tuple[str, ...] = ()
    note: Message = NOTHING
    source: Message | None = None
    """Where the verdict comes from: a link, or the name and edition of a text that the library holds."""
    range_to: str | None = None
    """The last section of a range."""
    plaintiff: str | None = None
    defendant: str | None = None
    year: int | None = None
    court: str | None = None
    """As the text gives them; the court by its CourtListener id."""
    pin: int | None = None
    quotation: str | None = None
    """The page that the text points to, and the first words that it attributes to the authority."""


class Summary(BaseModel):
    total: int
    ok: int
    mismatch: int
    not_found: int
    unverified: int
    overruled: int
    status: Literal["HALLUCINATION_DETECTED", "OVERRULED", "INCOMPLETE", "VERIFIED", "NO_CITATIONS"]
    """The gravest thing found. The first is for any citation that a source contradicts or lacks."""
    exit_code: Literal[0, 1, 3]
    """1 on any mismatch, missing or overruled authority; else 3 on any that is unverified; else 0."""

    def with_unread_pages(self) -> "Summary":
        """Pages that could not be read may hold anything, so the text as a whole is not verified."""
        return self if self.exit_code else self.model_copy(update={"status": "INCOMPLETE", "exit_code": 3})


class Report(BaseModel):
    citations: list[Citation]
    summary: Summary


def report_on(citations: list[Citation]) -> Report:
    counts = Counter(citation.verdict for citation in citations)
    overruled = sum("overruled" in citation.flags for citation in citations)
    false, unverified = counts[Verdict.MISMATCH] + counts[Verdict.NOT_FOUND], counts[Verdict.UNVERIFIED]
    summary = Summary(
        total=len(citations),
        ok=counts[Verdict.OK],
        mismatch=counts[Verdict.MISMATCH],
        not_found=counts[Verdict.NOT_FOUND],
        unverified=unverified,
        overruled=overruled,
        status="HALLUCINATION_DETECTED"
        if false
        else "OVERRULED"
        if overruled
        else "INCOMPLETE"
        if unverified
        else "VERIFIED"
        if citations
        else "NO_CITATIONS",
        exit_code=1 if false or overruled else 3 if unverified else 0,
    )
    return Report(citations=sorted(citations, key=lambda citation: citation.span), summary=summary)
