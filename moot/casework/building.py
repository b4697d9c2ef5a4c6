"""Makes a case of a draft. It adds no argument and no weight, and leaves out what is unfinished or not included."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from court_engine.case.model import BRINGING, Case, Traced
from court_engine.case.writing import case_data
from court_engine.procedure.fees import acceptance_fee
from court_engine.procedure.model import Procedure
from court_engine.procedure.phrasing import Phraser
from moot.casework.draft import CaseDraft, DraftClaim, DraftExhibit, DraftWitness, Item
from moot.casework.packet import Packet
from moot.casework.remarks import is_whole, remarks

Data = dict[str, Any]
_PARTS = ("parties", "claims", "elements", "exhibits", "witnesses")


def case_from(
    draft: CaseDraft, packet: Packet, procedure: Procedure, name: str, today: date, stored: Case | None = None
) -> Data:
    """As the data of a case file. What `stored` has that a draft does not, such as a brief or an argument, is kept."""
    say, kept = Phraser(procedure, package="moot.casework").say, case_data(stored) if stored else {}
    claims = _claims(draft)
    needed = {element for claim in claims for element in claim.elements}
    exhibits = [x for x in draft.exhibits if x.include and draft.party(x.party) and (x.title or x.text).strip()]
    witnesses = [x for x in draft.witnesses if x.include and draft.party(x.party) and x.name.strip()]
    names = {x.id: x.name.strip() or say(f"unnamed.{x.role}") for x in draft.parties}
    sides = (
        [names[x.id] for x in draft.parties if x.role != "third_party" and (x.role in BRINGING) == side]
        for side in (True, False)
    )
    first, second = (say("several", name=each[0]) if each[1:] else "".join(each) for each in sides)
    cause, law = draft.cause.strip() or claims[0].title, {each.id for each in draft.authorities}
    kind = next((x.role for x in draft.parties if x.role in ("prosecution", "appellant")), "plaintiff")
    claimed = sum(
        x.amount or 0
        for x in claims
        if x.kind == "claim" and x.by in names and not x.alternative_to and _brings(draft, x)
    )
    data: Data = kept | {
        "format": "moot-case/2",
        "id": name,
        "title": draft.title.strip()
        or say(f"title.{kind}", first=first, second=second, cause=cause.removesuffix("罪")),
        "procedure": draft.procedure,
        **draft.model_dump(
            mode="json", include={"court", "docket", "cause", "summary", "below", "authorities"}, exclude_none=True
        ),
        "event_date": str(draft.event_date or kept.get("event_date") or today),
        "parties": [
            x.model_dump(include={"id", "role", "pleading", "counsel"})
            | {"name": names[x.id], "aliases": _written(x.aliases), "details": x.details.strip() or None}
            for x in draft.parties
        ],
        "claims": [_claim(each, law) for each in claims],
        "elements": [
            x.model_dump(include={"id", "statement", "admitted"})
            | {"burden": x.burden if x.burden in names else "", "law": [each for each in x.law if each in law]}
            for x in draft.elements
            if x.id in needed
        ],
        "agreed": _written([each.text for each in draft.agreed]),
        "exhibits": list(_exhibits(exhibits, say("exhibit"), packet, stored)),
        "witnesses": [_witness(each, say) for each in witnesses],
    }
    data["hearing_date"] = max(kept.get("hearing_date", str(today)), data["event_date"])
    if not stored or stored.origin:
        data["costs"] = acceptance_fee(procedure.id, cause, claimed) or kept.get("costs")
    for part in _PARTS:
        before = {each["id"]: each for each in kept.get(part, ())}
        data[part] = [_given(_over(before.get(each["id"], {}), each)) for each in data[part]]
    papers = {each["id"]: each for each in kept.get("documents", ())}
    everyone = stored.party.keys() if stored else set()
    papers = {key: x | {"seen_by": list(names)} if set(x["seen_by"]) >= everyone else x for key, x in papers.items()}
    for paper in packet.papers:
        attached = paper.attachment(draft.side, names, draft.withheld).model_dump(mode="json")
        papers[attached["id"]] = attached | {"pages": papers.get(attached["id"], attached)["pages"]}
    data["documents"] = list(papers.values())
    if (
        not stored
        or stored.origin
        or draft.notes
        or draft.side != next(x.id for x in draft.parties if x.role in BRINGING)
    ):
        data["origin"] = (
            kept.get("origin", {}) | origin_of(draft, procedure) | {"papers": [x.text.id for x in packet.papers]}
        )
        data["informed"] = bool(stored and (stored.informed or not stored.origin))
    return _given(_without_loose_ends(data))


def origin_of(draft: CaseDraft, procedure: Procedure) -> Data:
    said, other = remarks(draft), "zh" if procedure.language == "en" else "en"
    items: dict[str, Sequence[Item]] = {part: getattr(draft, part) for part in _PARTS}
    traced = [
        Traced(part=part, name=x.id, source=x.source, guess=x.guess, described=getattr(x, "described", False))
        for part, listed in items.items()
        for x in listed
        if getattr(x, "include", True)
    ]
    traced += [
        Traced(part=x.kind, name=x.text.strip(), source=x.source, guess=x.guess) for x in draft.agreed if x.text.strip()
    ]
    return {
        "by": draft.by,
        "side": draft.side,
        "notes": draft.notes,
        "missing": [str(each.into(procedure.language)) for each in said],
        "missing_in": {other: [str(each.into(other)) for each in said]} if said else {},  # type: ignore[arg-type]
        "sources": [
            each.model_dump(mode="json", exclude_defaults=True) for each in traced if each.source or each.guess
        ],
    }


def _brings(draft: CaseDraft, claim: DraftClaim) -> bool:
    return any(each.id == claim.by and each.role in BRINGING for each in draft.parties)


def _claims(draft: CaseDraft) -> list[DraftClaim]:
    """Those that are whole, each naming only what is in the case. A defence goes with the last claim that it meets."""
    whole = [each for each in draft.claims if is_whole(draft, each)]
    names, stated = {each.id for each in whole}, {each.id for each in draft.elements if each.statement.strip()}
    while loose := {x.id for x in whole if x.id in names and x.kind == "defence" and names.isdisjoint(x.defeats)}:
        names -= loose
    return [
        each.model_copy(
            update={
                "against": [name for name in each.against if draft.party(name) and name != each.by],
                "elements": [name for name in each.elements if name in stated],
                "defeats": [name for name in each.defeats if name in names and each.kind == "defence"],
                "requires": [name for name in each.requires if name in names],
                "alternative_to": each.alternative_to if each.alternative_to in names else None,
            }
        )
        for each in whole
        if each.id in names
    ]


def _claim(claim: DraftClaim, law: set[str]) -> Data:
    defence, sentence = claim.kind == "defence", claim.kind == "sentence"
    return claim.model_dump(
        include={"id", "title", "by", "against", "elements", "needs", "defeats", "requires", "alternative_to"}
    ) | {
        "amount": None if defence else claim.amount,
        "reduces_by": claim.amount if defence else None,
        "reduces_by_percent": claim.percent if defence else None,
        "secondary": claim.secondary,
        "sentencing": sentence,
        "order": claim.order.strip() or None,
        "law": [each for each in claim.law if each in law],
    }


def _exhibits(exhibits: list[DraftExhibit], word: str, packet: Packet, stored: Case | None) -> Iterator[Data]:
    taken: set[str] = set()
    spare = (
        label for number in range(1, 10**4) if all(x.label != (label := word.format(number=number)) for x in exhibits)
    )
    for each in exhibits:
        label = each.label.strip() if each.label.strip() not in ("", *taken) else next(spare)
        taken.add(label)
        title = each.title.strip() or label
        described = (
            "：".join(filter(None, [title, each.purpose]))
            if re.search("[\u3400-\u9fff]", title)
            else ": ".join(filter(None, [title, each.purpose]))
        )
        served = (
            {} if stored and each.id in stored.exhibit else {"exchanged": packet.visibility(each.source) == "public"}
        )
        # A heading that only repeats the title is no passage of it.
        heading, _, rest = each.text.strip().partition("\n")
        text = rest.strip() if heading == title and rest.strip() else each.text.strip()
        fields = each.model_dump(mode="json", include={"id", "party", "kind", "purpose", "source"})
        yield fields | served | {"label": label, "title": title, "text": text or described}


def _witness(witness: DraftWitness, say: Any) -> Data:
    statement = _written(witness.statement) or [say("no_statement", name=witness.name.strip())]
    return witness.model_dump(mode="json", include={"id", "name", "party", "role", "source"}) | {"statement": statement}


def _written(texts: Sequence[str]) -> list[str]:
    return [text.strip() for text in texts if text.strip()]


def _over(before: Data, after: Data) -> Data:
    """An author's other wordings of an element do not outlast a change of what it states."""
    restated = (
        "statement" in after and isinstance(after["statement"], str) and before.get("statement") != after["statement"]
    )
    return {
        key: x for key, x in before.items() if not (restated and key in ("denial", "issue", "affirmed", "denied"))
    } | after


def _given(entry: Data) -> Data:
    return {
        key: value for key, value in entry.items() if value is not None and value is not False and value not in ("", [])
    }


def _without_loose_ends(data: Data) -> Data:
    """What an author added goes when what it stands on is removed."""
    facts = [fact for witness in data["witnesses"] for fact in witness.get("testimony", ())]
    parties, elements = ({each["id"] for each in data[part]} for part in ("parties", "elements"))
    questions = [x for x in data.get("questions", ()) if x["to"] in parties and x["element"] in elements]
    evidence = {
        x["id"]
        for x in (*data["exhibits"], *facts, *questions, *(x["impeachment"] for x in facts if "impeachment" in x))
    }
    arguments = [
        each
        for each in data.get("arguments", ())
        if each["party"] in parties and each["element"] in elements and evidence.issuperset(each.get("evidence", ()))
    ]
    argued, defects = (
        {each["id"] for each in arguments},
        [x for each in data["exhibits"] for x in each.get("defects", ())],
    )
    lists = {"about": elements, "foundation": evidence, "cured_by": evidence, "answers": argued, "seen_by": parties}
    for entry in (*data["exhibits"], *defects, *facts, *arguments, *questions, *data["documents"]):
        for field in entry.keys() & lists.keys():
            entry[field] = [name for name in entry[field] if name in lists[field]]
        for field, known in (("argument", argued), ("after", argued), ("helps", parties)):
            if entry.get(field) not in known:
                entry.pop(field, None)
    return data | {
        "arguments": arguments,
        "questions": questions,
        "documents": [x for x in data["documents"] if x["seen_by"]],
    }
