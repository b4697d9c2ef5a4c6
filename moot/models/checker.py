"""The output check's second opinion: a model that holds only the draft, its sources and read-only tools.

It can take a mark down and mend the layout. It can never raise a mark or change a word.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from pydantic import BaseModel

from court_engine.hearing.turns import CitationNote, Draft
from court_engine.hearing.view import SeatView
from moot.models.contract import UnusableReplyError
from moot.models.conversation import Conversation
from moot.models.prompting import rendered
from moot.models.toolbox import toolbox
from moot_base.errors import NeedsAttentionError
from moot_base.messages import Language, joined, message

MOST_CLAIMS = 40
LONGEST_REASON = 300
_LAYOUT = re.compile(r"^\s*\|.*\|\s*$|^```", re.MULTILINE)
_SUBSTANCE = re.compile(r"[^\s|*#`:_-]+|(?<=\d):(?=\d)|-(?=\d)")


class ClaimOpinion(BaseModel):
    claim: int
    supported: bool | None = None
    why: str = ""


class Opinion(BaseModel):
    findings: list[ClaimOpinion]
    mended: str | None = None


def claims_in(draft: Draft) -> list[CitationNote]:
    """The marks that have a source to read, and have not been found false already. Mere names of exhibits come last."""
    marks = [mark for mark in draft.citations if mark.source and mark.verdict in ("OK", "UNVERIFIED")]
    return sorted(marks, key=lambda mark: mark.kind == "exhibit")


def has_layout(text: str) -> bool:
    return bool(_LAYOUT.search(text))


def same_words(text: str, mended: str) -> bool:
    return _SUBSTANCE.findall(text) == _SUBSTANCE.findall(mended)


async def opinion_on(talk: Conversation, view: SeatView, draft: Draft) -> Opinion:
    sources = talk.gateway.caller.papers.shared
    assert sources is not None
    everything = (*sources.exhibits, *sources.others, *sources.witnesses)
    passages = {place: text for source in everything for place, text in source.passages}
    claims = claims_in(draft)[:MOST_CLAIMS]
    cited = {mark.source: passages[mark.source] for mark in claims if mark.source in passages}
    language = view.language or view.dossier.procedure.language
    context = {"case": view.dossier.heading, "language": language, "text": draft.text}
    messages = rendered("checker", context | {"claims": claims, "passages": cited})
    tools = [each for each in toolbox(view, talk.gateway) if each["function"]["name"] != "check_output"]
    to_look_up = any(mark.source not in passages for mark in claims)
    return await talk.ask(messages, Opinion, tools if to_look_up else [])


async def reviewed(
    draft: Draft,
    asking: Awaitable[Opinion],
    patience: float,
    language: Language,
    check: Callable[[str], Awaitable[Draft]],
    clean: Callable[[str], Awaitable[str]],
) -> Draft:
    """The draft as the opinion leaves it. If none comes, its marks say that their support was not checked.

    `check` gives the draft with another text, marked afresh, and `clean` makes a reason fit to show.
    """
    try:
        async with asyncio.timeout(patience):
            opinion = await asking
    except (TimeoutError, UnusableReplyError, NeedsAttentionError):
        opinion = Opinion(findings=[])
    if opinion.mended and same_words(draft.text, opinion.mended):
        mended = await check(opinion.mended)
        if _verdicts(mended) == _verdicts(draft) and same_words(draft.text, mended.text):
            draft = mended
    findings = [
        each.model_copy(update={"why": await clean(each.why[:LONGEST_REASON])})
        for each in opinion.findings[:MOST_CLAIMS]
    ]
    return with_findings(draft, findings, language)


def _verdicts(draft: Draft) -> list[tuple[str, str]]:
    return [(mark.text, mark.verdict) for mark in draft.citations]


def with_findings(draft: Draft, findings: Sequence[ClaimOpinion], language: Language) -> Draft:
    """A claim on which there is no finding keeps its verdict, and says that its support was not checked."""
    numbers = {mark: number for number, mark in enumerate(claims_in(draft), 1)}
    found = {finding.claim: finding for finding in findings if finding.claim <= MOST_CLAIMS}

    def judged(mark: CitationNote) -> CitationNote:
        if mark not in numbers:
            return mark
        finding = found.get(numbers[mark])
        if finding is None or finding.supported is None:
            change = {
                "flags": (*mark.flags, "unreviewed"),
                "note": joined(mark.note, message("support-unchecked")).into(language),
            }
        elif finding.supported:
            return mark
        else:
            change = {"verdict": "MISMATCH", "flags": (*mark.flags, "unsupported"), "note": finding.why}
        return mark.model_copy(update=change)

    return replace(draft, citations=tuple(map(judged, draft.citations)))
