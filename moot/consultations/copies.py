"""Finds what holds a copy of a consultation's words or files."""

from moot.casework.holders import Copy, title_of
from moot.casework.own_cases import MADE_FROM, OwnCases
from moot.consultations.service import ConsultationService
from moot.consultations.state import Consultation


def copies_of(state: Consultation, consultations: ConsultationService, cases: OwnCases) -> list[Copy]:
    """Its branches and what it branched from, however remotely, and the cases that were made from any of them."""
    listed = consultations.listing.latest(state.owner, limit=None)
    links = [{each.id, each.parent} for each in listed if each.parent]
    own = cases.all(state.owner)
    links += [{each.id, source} for each in own if (source := cases.folder(state.owner, each.id).note(MADE_FROM))]
    related = {state.id}
    while reached := [each for each in links if each & related and not each <= related]:
        related = related.union(*reached)
    related.remove(state.id)
    return [
        *(Copy(kind="consultation", id=x.id, title=x.name, updated=x.updated) for x in listed if x.id in related),
        *(Copy(kind="case", id=x.id, title=title_of(x)) for x in own if x.id in related),
    ]
