"""Keeps a user's private papers and notes from every other seat and user."""

from court_engine.case.model import Case
from court_engine.case.removal import without_papers
from court_engine.case.writing import case_data


def usual_side(case: Case) -> str:
    """The side that the case was drafted for, or else the one that brought it. Private uploads are that side's."""
    bringing = next(party.id for party in case.parties if party.alignment == "claimant")
    return case.origin.side if case.origin and case.origin.side in case.party else bringing


def has_personal(case: Case) -> bool:
    return any(each.personal for each in case.documents) or bool(case.origin and case.origin.notes)


def without_personal(case: Case) -> Case:
    """Without the private papers and notes themselves. It is safe for a hearing that has begun."""
    if not has_personal(case):
        return case
    data = case_data(case)
    data["documents"] = [each for each in data.get("documents", ()) if not each.get("personal")]
    if case.origin:
        data["origin"] = {"by": case.origin.by, "side": case.origin.side}
    if case.origin and case.origin.quotes_personal:
        data["parties"] = [each | {"brief": ""} if each["id"] == case.origin.side else each for each in data["parties"]]
    return Case.model_validate(data)


def for_others(case: Case) -> Case:
    """As another user receives it. An exhibit or witness that the owner confirmed, seeing its text, stays."""
    if case.origin and case.origin.quotes_personal:
        return _without(case, {each.id for each in case.documents if each.personal})
    return without_personal(case)


def for_side(case: Case, side: str) -> Case:
    """As a hearing pins it. If the owner changes sides, their own papers do not pass to their opponent."""
    if side == usual_side(case) or not has_personal(case):
        return case
    return _without(case, {each.id for each in case.documents if each.personal and side not in each.seen_by})


def _without(case: Case, papers: set[str]) -> Case:
    origin = case.origin
    data = case_data(without_papers(case, papers, by_text=bool(origin and origin.quotes_personal))[0])
    if origin:
        data["origin"] = {"by": origin.by, "side": origin.side}
    if origin and origin.quotes_personal:
        # A model put the papers in its own words, so its whole preparation goes.
        private = {"brief", "opening", "closing"} if origin.by == "model" else {"brief"}
        own = next(each for each in data["parties"] if each["id"] == usual_side(case))
        for field in private:
            own.pop(field, None)
        if origin.by == "model":
            data |= {"arguments": [], "questions": []}
    return Case.model_validate(data)
