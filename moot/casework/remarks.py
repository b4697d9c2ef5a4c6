"""What the user should know of a draft: what it lacks, what was guessed, and what was not placed."""

from collections.abc import Iterator

from court_engine.case.model import BRINGING
from moot.casework.draft import CaseDraft, DraftClaim
from moot_base.messages import Message, as_written, listed, message

MOST_NAMED = 12


def is_whole(draft: CaseDraft, claim: DraftClaim) -> bool:
    stated = {each.id for each in draft.elements if each.statement.strip()}
    return bool(claim.title.strip() and draft.party(claim.by) and stated.intersection(claim.elements))


def obstacles(draft: CaseDraft) -> list[Message]:
    """Why it cannot be heard yet."""
    bringing = {each.id for each in draft.parties if each.role in BRINGING}
    if not bringing or len(bringing) == len(draft.parties):
        return [message("draft-needs.parties")]
    principal = (x for x in draft.claims if x.kind == "claim" and x.by in bringing and not x.secondary)
    return [] if any(is_whole(draft, each) for each in principal) else [message("draft-needs.claim")]


def lacking(draft: CaseDraft) -> Iterator[Message]:
    """What a full hearing needs and the draft does not have."""
    groups = {
        "names": [each.id for each in draft.parties if not each.name.strip()],
        "unfinished": [each.title or each.id for each in draft.claims if not is_whole(draft, each)],
        "figures": [
            each.title for each in draft.claims if each.kind == "defence" and each.amount == 0 and not each.percent
        ],
        "texts": [each.label or each.title for each in draft.exhibits if each.include and each.described],
        "statements": [each.name for each in draft.witnesses if each.include and each.name and not any(each.statement)],
    }
    yield from (message(f"draft-lacks.{key}", list=_named(names)) for key, names in groups.items() if names)
    flags = {
        "public": not draft.papers and not draft.claims,
        "date": not draft.event_date,
        "evidence": not (draft.agreed or any(each.include for each in (*draft.exhibits, *draft.witnesses))),
    }
    yield from (message(f"draft-lacks.{key}") for key, lacks in flags.items() if lacks)
    yield from map(as_written, draft.doubts)


def remarks(draft: CaseDraft) -> list[Message]:
    """All of it, for someone who is not looking at the draft."""
    guessed = [
        *(each.name for each in draft.parties if each.guess and each.name),
        *(each.name for each in draft.witnesses if each.guess and each.name),
        *(each.title for each in draft.claims if each.guess),
        *(each.label or each.title for each in draft.exhibits if each.guess),
    ]
    private = [*(x.title for x in draft.exhibits if not x.include), *(x.name for x in draft.witnesses if not x.include)]
    return [
        *obstacles(draft),
        *lacking(draft),
        *([message("draft-guessed", list=_named(guessed))] if guessed else []),
        *([message("draft-guessed.elements")] if any(each.guess for each in draft.elements) else []),
        *([message("draft-left-out", list=_named(private))] if private else []),
        *(message(f"draft-unplaced.{each.part}", text=each.text) for each in draft.unplaced),
    ]


def _named(names: list[str]) -> Message:
    more = [message("draft-more", count=len(names) - MOST_NAMED)] if len(names) > MOST_NAMED else []
    return listed([*(name[:80] for name in names[:MOST_NAMED]), *more])
