"""The outcome of one check, and how several add up to a verdict."""

from dataclasses import dataclass, replace

from tools_gateway.citations.verdicts import Verdict


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    note: str = ""
    flags: tuple[str, ...] = ()
    source: str | None = None

    def doubted(self, why: str) -> "Finding":
        """A contradiction that rests on something uncertain is no contradiction."""
        if self.verdict in (Verdict.OK, Verdict.UNVERIFIED):
            return self
        return replace(self, verdict=Verdict.UNVERIFIED, note=f"{self.note} {why}")


def ok(note: str = "", *flags: str) -> Finding:
    return Finding(Verdict.OK, note, flags)


def mismatch(note: str, *flags: str) -> Finding:
    return Finding(Verdict.MISMATCH, note, flags)


def unverified(note: str, *flags: str) -> Finding:
    return Finding(Verdict.UNVERIFIED, note, flags)


def combined(findings: list[Finding], source: str | None = None) -> Finding:
    """The gravest verdict, with every note, the gravest first."""
    ordered = sorted(findings, key=lambda finding: -finding.verdict.gravity)
    notes = dict.fromkeys(finding.note for finding in ordered if finding.note)
    flags = dict.fromkeys(flag for finding in ordered for flag in finding.flags)
    return Finding(ordered[0].verdict, " ".join(notes), tuple(flags), source or ordered[0].source)
