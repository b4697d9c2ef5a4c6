"""The papers of one case, and who may see each."""

from collections.abc import Iterable
from dataclasses import dataclass

from court_engine.case.model import Attachment, Location
from moot.casework.draft import Stretch
from tools_gateway.papers import PagedText
from tools_gateway.workspace import Visibility


@dataclass(frozen=True)
class Brought:
    text: PagedText
    visibility: Visibility

    def attachment(self, mine: str, sides: Iterable[str], withheld: Iterable[Stretch] = ()) -> Attachment:
        """Lines that are withheld are left blank, so that the others keep their numbers."""
        name, personal = self.text.id, self.visibility != "public"
        cuts = [
            ((each.first.page, each.first.line), (each.last.page, each.last.line) if each.last else (10**6, 0))
            for each in withheld
            if each.first.document == name
        ]
        pages = tuple(
            "\n".join("" if any(a <= (page, at) < b for a, b in cuts) else x for at, x in enumerate(lines, 1))
            for page, lines in enumerate(self.text.pages, 1)
        )
        seen_by = tuple(side for side in sides if self.visibility in ("public", "mine" if side == mine else "theirs"))
        return Attachment(id=name, name=self.text.name, seen_by=seen_by, pages=pages, personal=personal)


@dataclass(frozen=True)
class Packet:
    papers: tuple[Brought, ...] = ()

    def texts(self, *visibilities: Visibility) -> list[PagedText]:
        return [paper.text for paper in self.papers if paper.visibility in visibilities]

    def visibility(self, source: Location | None) -> Visibility:
        """Of the paper in which a passage stands. What has no passage was typed, to be used in court."""
        return next((each.visibility for each in self.papers if source and each.text.id == source.document), "public")
