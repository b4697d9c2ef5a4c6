"""The papers of one matter, with what has been read from them so far."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from court_engine.case.model import Location, PartyRole
from moot.casework.draft import DraftClaim, Part, Unplaced
from moot.casework.papers.cast import Cast, Presumed
from moot.casework.papers.paragraphs import Paragraph, is_chinese
from moot.casework.papers.prose import CLOSING, shortened
from moot.casework.papers.splitting import Paper
from moot.casework.papers.titles import PLEADINGS, Kind

Proceeding = Literal["civil", "criminal", "administrative", "appeal"]
Place = tuple[object, ...]
_SIGNED = re.compile("^(?:申请|提交|举证)[人方]|的(?:辩护|代理)人|(?i:(?:counsel|attorneys?) for)")
_OPENING: tuple[Kind, ...] = ("complaint", "indictment", "appeal")


def roles_in(proceeding: Proceeding) -> tuple[PartyRole, PartyRole]:
    """Of the party that brings such a case, and of the one that answers it."""
    if proceeding == "appeal":
        return "appellant", "appellee"
    return "prosecution" if proceeding == "criminal" else "plaintiff", "defendant"


def place_of(source: Location) -> Place:
    return source.document, source.page, source.line


@dataclass
class Pleaded:
    """A claim, with what its pleading says in support."""

    claim: DraftClaim
    allegations: list[Paragraph]
    own: bool = False
    """The allegations are this claim's alone, as those under a count are."""
    cited: list[str] = field(default_factory=list)


@dataclass
class Bundle:
    papers: list[Paper]
    proceeding: Proceeding = "civil"
    cast: Cast = field(default_factory=Cast)
    pleaded: list[Pleaded] = field(default_factory=list)
    unplaced: list[Unplaced] = field(default_factory=list)
    used: set[Paper] = field(default_factory=set)
    read: set[Place] = field(default_factory=set)
    """The paragraphs from which a witness or an exhibit was taken."""

    @cached_property
    def chinese(self) -> bool:
        return is_chinese("".join(each.text[:200] for paper in self.papers[:40] for each in paper.paragraphs[:40]))

    @cached_property
    def text(self) -> str:
        """Of the papers that tell what the case is, in which names are looked up."""
        told = self.of(*PLEADINGS, "summary", "decision", "other", "stipulations", "instructions")
        return "\n".join(each.text for paper in told for each in paper.paragraphs)[:300_000]

    def of(self, *kinds: Kind) -> list[Paper]:
        """In the order of these kinds."""
        return [paper for kind in kinds for paper in self.papers if paper.kind == kind]

    def telling(self) -> Iterator[Paragraph]:
        """The paragraphs that tell the story when no pleading does."""
        for paper in self.of("summary", "other"):
            yield from paper.paragraphs

    def plead(self, at: Paragraph, allegations: list[Paragraph], *, own: bool = False, **fields: Any) -> DraftClaim:
        kind = fields.get("kind", "claim")
        number = 1 + sum(each.claim.kind == kind for each in self.pleaded)
        fields["title"] = shortened(fields["title"], 240)
        fields["guess"] = fields.get("guess", False) or isinstance(fields.get("by"), Presumed)
        claim = DraftClaim(id=f"{kind}-{number}", source=at.source, **fields)
        self.pleaded.append(Pleaded(claim, allegations, own))
        return claim

    def claims(self, *, first: bool | None = None) -> list[DraftClaim]:
        """Without defences and pleas on sentence; of one side, or of both."""
        found = [each.claim for each in self.pleaded if each.claim.kind == "claim"]
        return [each for each in found if first is None or self.cast.is_first(each.by) == first]

    def leave(self, part: Part, at: Paragraph) -> None:
        entry = Unplaced(part=part, text=shortened(at.whole, 400), source=at.source)
        self.unplaced += [] if entry in self.unplaced[-20:] else [entry]

    def narrowed(self, paper: Paper, party: str) -> str:
        """Where a list says only which side it is for, the one of that side who, or whose lawyer, signs it."""
        side = self.cast.side(first=self.cast.is_first(party))
        titles = " ".join((paper.title.text, paper.under, paper.file))
        if len(side) < 2 or party != side[0].id:
            return party
        if titled := [each.id for each in self.cast.mentioned(titles) if each in side]:
            return self.cast.surest(party, titled[0])
        signed = (x.text for x in paper.body if _SIGNED.search(x.text) and not x.mark and not x.cells[2:])
        named = {each.id for text in signed for each in self.cast.mentioned(text) if each in side}
        return named.pop() if len(named) == 1 else party

    def author(self, paper: Paper) -> str:
        """The party that the title of its file names, as in "Plaintiff's Initial Disclosures"."""
        first = next(each for each in self.papers if each.source.document == paper.source.document)
        titles = (x.text for x in first.paragraphs[:20] if x.is_heading and not x.mark and first.kind not in PLEADINGS)
        owners = (re.match(r"(?i)(.{3,60}?)(?:['’]s|s['’]) ", text) for text in titles)
        return next((self.cast.meant(each[1]) for each in owners if each), "")

    def signatories(self, paper: Paper) -> list[str]:
        """Its filer, and any other party on that side who is named as making a PRC answer."""
        filer = self.filer(paper)
        heads = " ".join(each.text for each in paper.body if re.match("答辩人[^，。]{0,8}[:：]", each.text))
        named = (each.id for each in self.cast.mentioned(re.sub("法定代表人[^，。；]*", "", heads)))
        return list(dict.fromkeys([filer, *(x for x in named if self.cast.is_first(x) == self.cast.is_first(filer))]))

    def filer(self, paper: Paper | None) -> str:
        """The party whose paper it is, if it says."""
        if paper is None or not self.cast.parties:
            return ""
        if paper.kind in _OPENING:
            return self.cast.lead(first=True)
        if paper.kind not in PLEADINGS:
            return (
                self.cast.by_role(paper.title.text)
                if paper.kind == "summary" and "'" in paper.title.text.replace("’", "'")
                else ""
            )
        first = paper.kind == "reply"
        own = [each for each in self.cast.parties if self.cast.is_first(each.id) == first]
        own = [each for each in own if each.role != "third_party" or paper.kind == "answer"]
        signed = [
            each.text
            for each in paper.body
            if CLOSING.match(each.text) or each.text.startswith(("答辩人", "反诉原告", "第三人："))
        ]
        opening = [each.text[:160] for each in paper.body[:12] if not each.is_heading]
        if paper.kind == "counterclaim" and paper.within and paper.within.kind == "answer" and not self.chinese:
            return self.filer(paper.within)
        if re.match("(?i)第三人|third.party defendant", paper.title.text) and (third := self.cast.by_role("第三人")):
            return third
        abridged = re.search(r"[^\W\d_]{2,12}?公司", paper.title.text + " " + paper.file.rpartition("/")[2])
        for text in (
            re.split("(?i) against ", paper.title.text)[0],
            *signed[:1],
            *(opening[:1] if not self.chinese else ()),
            paper.file,
            self.cast.name_of(self.cast.meant(abridged[0])) if abridged else "",
            *(opening[:3] if self.chinese else ()),
        ):
            if named := [each.id for each in self.cast.mentioned(text) if each in own]:
                return (
                    named[0] if len(named) == 1 or self.chinese else next(each.id for each in own if each.id in named)
                )
        together = " ".join((paper.title.text, *opening[:3]))
        return self.cast.lead(first=True) if first else self.cast.presumed(together)
