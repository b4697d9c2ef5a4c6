"""The outcome of one check, and how several add up to a verdict."""

from dataclasses import dataclass, replace

from moot_base.messages import joined
from tools_gateway.citations.verdicts import Verdict


@dataclass(frozen=True)
class Assessment:
    verdict: Verdict
    note: str = ""
    flags: tuple[str, ...] = ()
    source: str | None = None

    def doubted(self, why: str) -> "Assessment":
        """A contradiction that rests on something uncertain is no contradiction."""
        if self.verdict in (Verdict.OK, Verdict.UNVERIFIED):
            return self
        return replace(self, verdict=Verdict.UNVERIFIED, note=joined(self.note, why))


def ok(note: str = "", *flags: str) -> Assessment:
    return Assessment(Verdict.OK, note, flags)


def mismatch(note: str, *flags: str) -> Assessment:
    return Assessment(Verdict.MISMATCH, note, flags)


def unverified(note: str, *flags: str) -> Assessment:
    return Assessment(Verdict.UNVERIFIED, note, flags)


def combined(findings: list[Assessment], source: str | None = None) -> Assessment:
    """The gravest verdict, with every note, the gravest first."""
    ordered = sorted(findings, key=lambda finding: -finding.verdict.gravity)
    notes = dict.fromkeys(finding.note for finding in ordered if finding.note)
    flags = dict.fromkeys(flag for finding in ordered for flag in finding.flags)
    return Assessment(ordered[0].verdict, joined(*notes), tuple(flags), source or ordered[0].source)
