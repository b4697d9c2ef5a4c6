"""What is observed of one citation, and the verdict that it adds up to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from moot_base.messages import joined, message
from tools_gateway.citations.verdicts import Verdict
from tools_gateway.prc.citing.quotations import Quotation
from tools_gateway.prc.versions import Version


@dataclass(frozen=True)
class Observation:
    verdict: Verdict
    flag: str = ""
    note: str = ""


MATCHES = Observation(Verdict.OK, "quotation_checked", message("quotation-matches"))
PARAPHRASE = Observation(Verdict.UNVERIFIED, "paraphrase_unchecked", message("statement-unconfirmed"))


def opening(quoted: Quotation) -> str:
    words = re.sub("[“”]", '"', quoted.words)
    return words[:30] + "…" * (len(words) > 30)


def not_there(quoted: Quotation) -> Observation:
    return Observation(
        Verdict.UNVERIFIED, "quotation_unconfirmed", message("nearby-words-not-in-text", words=opening(quoted))
    )


def named(quoted: Sequence[Quotation], findings: list[Observation]) -> list[Observation]:
    """Of several quotations, the notes say which one each is about."""
    if len(findings) < 2:
        return findings
    if all(finding == MATCHES for finding in findings):
        return [replace(MATCHES, note=message("quotations-accurate", count=len(findings)))]
    return [
        replace(finding, note=message("words-accurate", words=opening(each)))
        if finding == MATCHES
        else replace(
            finding, note=joined(message("words-not-in", words=opening(each), source=message("the-text")), finding.note)
        )
        if finding.flag == "misquoted"
        else finding
        for each, finding in zip(quoted, findings, strict=True)
    ]


@dataclass(frozen=True)
class Judgment:
    findings: list[Observation]
    version: Version | None = None

    @property
    def verdict(self) -> Verdict:
        return max(
            (finding.verdict for finding in self.findings), key=lambda verdict: verdict.gravity, default=Verdict.OK
        )

    @property
    def flags(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(finding.flag for finding in self.findings if finding.flag))

    @property
    def note(self) -> str:
        """What is wrong comes first."""
        gravest = sorted(self.findings, key=lambda finding: -finding.verdict.gravity)
        return joined(*dict.fromkeys(finding.note for finding in gravest if finding.note))


def doubted(finding: Observation) -> Observation:
    refutes = finding.verdict in (Verdict.MISMATCH, Verdict.NOT_FOUND)
    return Observation(Verdict.UNVERIFIED, finding.flag, finding.note) if refutes else finding
