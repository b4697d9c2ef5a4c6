"""The output check's second opinion: a model that holds only the draft, its sources and read-only tools.

It can take a mark down and mend the layout. It can never raise a mark or change a word.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel

from court_engine.hearing.turns import CitationNote, Draft
from court_engine.hearing.view import CounselView, SeatView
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


Findings = dict[tuple[tuple[int, int], str], ClaimOpinion]
"""What has been found of one speech so far, by the span and the words of each claim."""


async def opinion_on(
    talk: Conversation, view: SeatView, draft: Draft, found: Findings, upto: int | None = None
) -> Opinion:
    """Asks only about the claims that start before `upto` and are not yet in `found`, to which it adds them."""
    claims = {(mark.span, mark.text): mark for mark in claims_in(draft)[:MOST_CLAIMS]}
    asked = [key for key, mark in claims.items() if key not in found and (upto is None or mark.span[0] < upto)]
    mending, opinion = upto is None and has_layout(draft.text), Opinion(findings=[])
    if asked or mending:
        opinion = await _ask(talk, view, draft.text, [claims[key] for key in asked], whole=mending)
        given = {each.claim: each for each in opinion.findings}
        found |= {key: given.get(number, ClaimOpinion(claim=number)) for number, key in enumerate(asked, 1)}
    findings = [found[key].model_copy(update={"claim": at}) for at, key in enumerate(claims, 1) if key in found]
    return Opinion(findings=findings, mended=opinion.mended if mending else None)


async def _ask(talk: Conversation, view: SeatView, text: str, claims: list[CitationNote], *, whole: bool) -> Opinion:
    sources = talk.gateway.caller.papers.shared
    assert sources is not None
    everything = (*sources.exhibits, *sources.others, *sources.witnesses)
    passages = {place: (source.name, text) for source in everything for place, text in source.passages}
    cited = {mark.source: passages[mark.source] for mark in claims if mark.source in passages}
    shown = text if whole else "\n".join(_paragraphs_with(claims, text))
    language = view.language or view.dossier.procedure.language
    context = {"case": view.dossier.heading, "parties": view.dossier.parties, "language": language}
    context |= {"speaker": _speaker(view), "called": view.record.sitting.counsel}
    messages = rendered("checker", context | {"text": text, "shown": shown, "claims": claims, "passages": cited})
    to_look_up = any(mark.source not in passages for mark in claims)
    return await talk.ask(messages, Opinion, toolbox(view, talk.gateway) if to_look_up else [])


def _speaker(view: SeatView) -> str:
    if isinstance(view, CounselView):
        party = view.dossier.parties[view.side]
        return f"{view.record.sitting.counsel(party)}, counsel for {party.name}"
    return f"the {view.participant.role}"


def _paragraphs_with(claims: Sequence[CitationNote], text: str) -> Iterator[str]:
    for paragraph in re.finditer(r".+", text):
        if any(start < paragraph.end() and end > paragraph.start() for start, end in (each.span for each in claims)):
            yield paragraph[0]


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
