"""A first draft, read from the papers by rule. All that every seat will see comes from the public papers alone."""

from court_engine.case.model import BRINGING
from moot.casework.draft import CaseDraft, Evidence
from moot.casework.packet import Packet
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.cast import Cast
from moot.casework.papers.matter import Progress, matters_in, read_evidence, read_matter
from moot.casework.papers.paragraphs import paragraphs
from moot.casework.papers.splitting import papers_in
from moot.casework.remarks import remarks
from moot.casework.templates import template_named
from moot_base.errors import Refusal
from moot_base.messages import Message
from projections.readable import Readable


class DraftOrder(Readable):
    side: str | None = None
    """The user's: a party's id, name or role, or `first` or `second`."""
    template: str | None = None
    """Fixes the procedure, and gives the first claim its elements."""
    matter: int = 1
    """Which to draft, counted from 1, if the papers hold several."""


class Suggestions(Readable):
    form: CaseDraft
    matters: list[str]
    """The titles of the cases in the papers, if they hold more than one."""
    missing: list[Message]


def suggest(packet: Packet, order: DraftOrder, progress: Progress = lambda *_: None) -> Suggestions:
    bundle, titles = matter_of(packet, order, progress)
    draft = read_matter(bundle, template_named(order.template) if order.template else None)
    draft = finished(draft, packet, order, titles)
    return Suggestions(form=draft, matters=titles, missing=remarks(draft))


def matter_of(packet: Packet, order: DraftOrder, progress: Progress) -> tuple[Bundle, list[str]]:
    matters = matters_in(packet.texts("public"), progress)
    if not 1 <= order.matter <= len(matters):
        raise Refusal("no-such-matter", count=len(matters), matter=order.matter)
    return matters[order.matter - 1][1], [title for title, _ in matters if title]


def finished(draft: CaseDraft, packet: Packet, order: DraftOrder, matters: list[str]) -> CaseDraft:
    draft.side, draft.papers = side_named(draft, order.side or draft.side), [each.id for each in packet.texts("public")]
    draft.matters, draft.matter = matters, order.matter
    offer_private(draft, packet)
    return draft


def side_named(draft: CaseDraft, name: str | None) -> str:
    cast = Cast(draft.parties)
    if name in (None, "", "first", *BRINGING):
        return cast.lead(first=True)
    own = draft.party(name or "") or cast.named(name or "")
    found = own.id if own else cast.lead(first=False) if name == "second" else cast.by_role(str(name).replace("_", " "))
    if not found:
        raise Refusal("no-such-party", name=str(name)[:80], parties=", ".join(each.id for each in draft.parties))
    return str(found)


def offer_private(draft: CaseDraft, packet: Packet) -> None:
    """Lists, left out, the exhibits and witnesses in each private paper that the draft has nothing from."""
    listed = {each.source.document for each in (*draft.exhibits, *draft.witnesses) if each.source}
    for paper in (each for each in packet.papers if each.visibility != "public" and each.text.id not in listed):
        cast = Cast(each.model_copy() for each in draft.parties)
        found = CaseDraft(procedure=draft.procedure)
        read_evidence(Bundle(papers_in(paper.text.name, paragraphs(paper.text)), cast=cast), found)
        evidence: list[Evidence] = [*found.exhibits, *found.witnesses]
        for each in evidence:
            each.id, each.include, each.guess = f"{each.id}-{paper.text.id}", False, False
            each.party = draft.side if paper.visibility == "mine" else cast.opposite(draft.side)
        draft.exhibits += found.exhibits
        draft.witnesses += found.witnesses
