"""Drafting by a model. It is shown the public papers as numbered paragraphs, and says where each item stands.

A last call makes notes on the user's private papers, for the user alone.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from court_engine.procedure.loading import shipped, shipped_ids
from court_engine.procedure.model import Language
from moot.casework.draft import CaseDraft
from moot.casework.holding import Holding
from moot.casework.packet import Packet
from moot.casework.papers.matter import read_matter
from moot.casework.papers.paragraphs import paragraphs
from moot.casework.papers.splitting import Paper
from moot.casework.replies import Reply
from moot.casework.suggesting import DraftOrder, finished, matter_of
from moot.casework.templates import template_named
from moot.models.contract import TooLongError, UnreachableError, UnusableReplyError
from moot.models.conversation import Conversation
from moot.models.prompting import rendered
from moot.models.roster import Roster
from moot.pool import apart, apart_with_progress
from moot_base.errors import NeedsAttentionError, Refusal
from moot_base.messages import message
from projections.memory.recall import tokens_in
from tools_gateway.gateway import Caller, Gateway
from tools_gateway.registry import Exposure

Step = Literal["reading", "framing", "briefing"]
Progress = Callable[[Step, int, int], None]
Shape = TypeVar("Shape", bound=BaseModel)

AT_ONCE, SMALLEST = 24_000, 3000
"""Tokens of papers in one prompt; it is halved as far as the second figure for a model with a short context."""
ATTEMPTS = 2
_OPENING, _CLOSING = 8, 3
"""The paragraphs that are shown of a statement or an exhibit, in a packet that is too long to show whole."""


class Notes(BaseModel):
    advice: str = ""


class ModelDrafter:
    def __init__(
        self,
        roster: Roster,
        gateway: Gateway,
        packet: Packet,
        progress: Progress,
        order: DraftOrder,
        language: Language | None = None,
    ) -> None:
        """Raises `Refusal` if there is no model, or no public paper. The model words its doubts in `language`."""
        if (model := roster.model_for("assistant")) is None:
            raise Refusal("no-model")
        if not packet.texts("public"):
            raise Refusal("no-public")
        self._template = template_named(order.template) if order.template else None
        self._model, self._gateway, self._cap = model, gateway, roster.settings.max_tokens
        self._packet, self._progress, self._order, self._language = packet, progress, order, language

    async def draft(self) -> CaseDraft:
        """Raises the errors of `moot.models.contract`."""
        reading = apart_with_progress(_by_rule, self._packet, self._order, progress=self._progress)
        (papers, ruled, titles), room = await reading, AT_ONCE
        while True:
            try:
                draft = await self._read(papers, ruled, room)
                draft = await apart(finished, draft, self._packet, self._order, titles)
                draft.notes = await self._notes(draft, room)
                return draft
            except TooLongError:
                if (room := room // 2) < SMALLEST:
                    raise NeedsAttentionError("context-too-short") from None

    async def _read(self, papers: Sequence[Paper], ruled: CaseDraft, room: int) -> CaseDraft:
        lines = list(_shown(papers, whole=True))
        lines = lines if sum(map(tokens_in, lines)) <= room else list(_shown(papers, whole=False))
        if sum(map(tokens_in, lines)) * 2 > self._cap:
            raise NeedsAttentionError("papers-over-cap", cap=f"{self._cap:,}")
        holding = await apart(Holding, [each for paper in papers for each in paper.paragraphs], ruled)
        parts, language = _parts(lines, room), shipped(ruled.procedure).language
        procedures = (
            [ruled.procedure] if self._template else [x for x in shipped_ids() if shipped(x).language == language]
        )
        for number, part in enumerate(parts, 1):
            self._progress("framing", number - 1, len(parts))
            context = {"lines": part, "number": number, "count": len(parts), "procedures": procedures}
            context |= {
                "parties": holding.cast.parties,
                "claims": holding.draft.claims,
                "reader": self._language or language,
            }
            reply = await self._ask("papers", f"papers/{number}", context, Reply)
            if number == 1 and reply.procedure in procedures:
                holding.draft.procedure = reply.procedure
            holding = await apart(Holding.with_reply, holding, reply)
        if not holding.draft.claims or len({holding.cast.is_first(each.id) for each in holding.cast.parties}) < 2:
            raise UnusableReplyError("draft-unusable", fault=message("draft-no-claim"))
        return await apart(Holding.finished, holding)

    async def _notes(self, draft: CaseDraft, room: int) -> str:
        private = [x.whole for text in self._packet.texts("mine") for x in await apart(paragraphs, text)]
        if sum(map(tokens_in, private)) * 2 > self._cap:
            raise NeedsAttentionError("papers-over-cap", cap=f"{self._cap:,}")
        parts, notes = _parts(private, room), []
        for number, part in enumerate(parts):
            self._progress("briefing", number, len(parts))
            context = {"lines": part, "draft": draft, "language": shipped(draft.procedure).language}
            notes.append((await self._ask("notes", f"notes/{number + 1}", context, Notes)).advice)
        return "\n".join(notes).strip()

    async def _ask(self, prompt: str, moment: str, context: dict[str, Any], shape: type[Shape]) -> Shape:
        handle = self._gateway.bind(Caller(Exposure.COURT, "casework"))
        talk, fault = Conversation(self._model, handle, lambda _: None, f"draft/{moment}"), ""
        for _ in range(ATTEMPTS):
            try:
                return await talk.ask(rendered(prompt, context | {"fault": fault}, "moot.casework"), shape)
            except UnreachableError:
                raise
            except UnusableReplyError as error:
                fault = error.message
        raise UnusableReplyError("draft-unusable", fault=fault)


def _by_rule(packet: Packet, order: DraftOrder, progress: Progress) -> tuple[list[Paper], CaseDraft, list[str]]:
    bundle, titles = matter_of(packet, order, lambda *at: progress("reading", *at))
    ruled = read_matter(bundle, template_named(order.template) if order.template else None)
    return bundle.papers, ruled, titles


def _shown(papers: Sequence[Paper], *, whole: bool) -> Iterator[str]:
    number, file = 0, None
    for paper in papers:
        if paper.file != file:
            yield f"FILE {(file := paper.file)}"
        told = paper.paragraphs
        long = not whole and paper.kind in ("statement", "exhibit", "rules", "argument")
        hidden = range(len(paper.head) + _OPENING, len(told) - _CLOSING) if long else range(0)
        for at, each in enumerate(told):
            if at not in hidden:
                yield f"[{number + at + 1}] {each.whole[: 600 if long else 6000]}"
            elif at == hidden.start:
                yield "…"
        number += len(told)


def _parts(lines: Sequence[str], room: int) -> list[list[str]]:
    parts: list[list[str]] = []
    left = 0
    for line in lines:
        if (size := tokens_in(line)) > left:
            parts.append([])
            left = room
        parts[-1].append(line)
        left -= size
    return parts
