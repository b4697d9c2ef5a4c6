"""A stored case as a draft, so that any case can be checked against its papers."""

from typing import Any

from court_engine.case.model import Case
from court_engine.case.personal import usual_side
from court_engine.case.removal import Copying
from moot.casework.draft import (
    CaseDraft,
    DraftClaim,
    DraftElement,
    DraftExhibit,
    DraftFact,
    DraftParty,
    DraftWitness,
    Item,
)
from moot.casework.remarks import is_whole


def draft_of(case: Case, earlier: CaseDraft | None = None) -> CaseDraft:
    """`earlier` gives what a case cannot hold: the items that were left out of it, and what was not placed."""
    origin = case.origin
    traced = {(each.part, each.name): each for each in (origin.sources if origin else ())}
    agreed = {name: each for (part, name), each in traced.items() if part in ("stipulation", "admission", "record")}

    def item(part: str, entry: Any, shape: type[Item], **fields: Any) -> Any:
        known = traced.get((part, entry.id))
        trace = known.model_dump(include={"source", "guess", "described"} & shape.model_fields.keys()) if known else {}
        return shape.model_validate(
            trace | entry.model_dump(include=set(shape.model_fields), exclude_none=True) | fields
        )

    draft = (earlier or CaseDraft(procedure=case.procedure)).model_copy(
        update={
            name: getattr(case, name) for name in ("procedure", "title", "court", "docket", "cause", "summary", "below")
        }
        | {
            "side": usual_side(case),
            "event_date": case.event_date,
            "authorities": list(case.authorities),
            "parties": [item("parties", each, DraftParty) for each in case.parties],
            "elements": [item("elements", each, DraftElement) for each in case.elements],
            "claims": [
                item(
                    "claims", each, DraftClaim, kind="defence", amount=each.reduces_by, percent=each.reduces_by_percent
                )
                if each.defeats
                else item("claims", each, DraftClaim, kind="sentence" if each.sentencing else "claim")
                for each in case.claims
            ],
            "agreed": [
                DraftFact.model_validate(
                    {"id": f"fact-{at}", "text": text}
                    | (
                        {"kind": known.part, "source": known.source, "guess": known.guess}
                        if (known := agreed.get(text))
                        else {}
                    )
                )
                for at, text in enumerate(case.agreed, 1)
            ],
            "exhibits": [item("exhibits", each, DraftExhibit) for each in case.exhibits],
            "witnesses": [item("witnesses", each, DraftWitness) for each in case.witnesses],
            "by": origin.by if origin else "form",
            "notes": origin.notes if origin else "",
        }
    )
    if earlier is None:
        draft.papers = [each.id for each in case.documents if not each.personal]
        return draft
    draft.exhibits += [each for each in earlier.exhibits if not each.include and each.id not in case.exhibit]
    draft.witnesses += [each for each in earlier.witnesses if not each.include and each.id not in case.witness]
    draft.claims += [x for x in earlier.claims if not is_whole(earlier, x) and all(x.id != y.id for y in case.claims)]
    return draft


def without_paper(draft: CaseDraft, paper: str, copied: Copying) -> CaseDraft:
    """Without all that came from a paper. A party stays, since every other item names it."""

    def stays(entry: Any, *texts: object) -> bool:
        return not (entry.source and entry.source.document == paper) and not copied(list(texts))

    def cut(text: str) -> str:
        return copied.cut(text)[0]

    return draft.model_copy(
        update={
            "parties": [
                x.model_copy(
                    update={
                        "pleading": cut(x.pleading),
                        "details": cut(x.details),
                        "counsel": x.counsel if stays(x) else "",
                        "source": x.source if stays(x) else None,
                    }
                )
                for x in draft.parties
            ],
            "claims": [each for each in draft.claims if stays(each, each.title, each.order)],
            "elements": [each for each in draft.elements if stays(each, each.statement)],
            "agreed": [each for each in draft.agreed if stays(each, each.text)],
            "exhibits": [x.model_copy(update={"purpose": cut(x.purpose)}) for x in draft.exhibits if stays(x, x.text)],
            "witnesses": [each for each in draft.witnesses if stays(each, each.statement)],
            "unplaced": [each for each in draft.unplaced if stays(each, each.text)],
            "doubts": [] if paper in draft.papers else draft.doubts,
            "papers": [each for each in draft.papers if each != paper],
            "summary": cut(draft.summary),
            "notes": "" if draft.by == "model" and paper not in draft.papers else cut(draft.notes),
        }
    )
