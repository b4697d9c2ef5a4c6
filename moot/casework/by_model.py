"""Drafting by a model: one call for what all may know, then one for each side, all from the public papers alone.

A last call makes notes on the user's private papers, for the user alone. A packet that is too long is first read in
parts, and the passages that matter are carried forward word for word.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial
from typing import Any, Literal, TypeVar

from pydantic import ValidationError

from court_engine.case.check import parse_case
from court_engine.case.model import Case
from court_engine.case.writing import case_data, case_yaml
from court_engine.procedure.loading import shipped, shipped_ids
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import Voice, fill
from moot.casework import outline as o
from moot.casework.bearing import as_spoken
from moot.casework.builder import build
from moot.casework.checks import check_authorities
from moot.casework.filled import exhibit_id
from moot.casework.packet import Brought, Packet
from moot.casework.parts import Kept, chosen_in, parts_of
from moot.casework.reading.bundle import Reading
from moot.casework.reading.paragraphs import Paragraph, flowed, sentences
from moot.casework.reading.sections import matters
from moot.casework.reading.suggestions import suggest, without_outcome
from moot.casework.remarks import Gap, citations, gap, refusal
from moot.casework.roles import Role
from moot.casework.settled import ROLES
from moot.casework.templates import template_named
from moot.casework.weights import MOST_POINTS
from moot.models.chat import ChatModel
from moot.models.contract import TooLongError, UnreachableError, UnusableReplyError
from moot.models.conversation import Conversation
from moot.models.prompting import rendered
from moot.models.roster import Roster
from moot_base.datafile import FileProblems
from moot_base.errors import NeedsAttentionError, Refusal, WrongMomentError
from moot_base.messages import as_written
from moot_base.text.tokens import tokens
from projections.memory.recall import tokens_in
from tools_gateway.citations.verdicts import Verdict
from tools_gateway.gateway import Caller, Gateway
from tools_gateway.registry import Exposure

Step = Literal["reading", "framing", "checking", "briefing"]
Progress = Callable[[Step, int, int], None]
Shape = TypeVar("Shape", bound=o.Part)
Shown = list[dict[str, str]]

AT_ONCE, SMALLEST = 24_000, 3000
"""Tokens of papers in one prompt; it is halved as far as the second figure for a model with a short context."""
ATTEMPTS, CALLS_AT_A_TIME = 2, 4
_SAME_POINT = 0.3
_STATE = r"(?i)(?:the )?(?:state|people|commonwealth)\b"


class ModelDrafter:
    def __init__(
        self,
        roster: Roster,
        gateway: Gateway,
        packet: Packet,
        progress: Progress,
        side: Role | None = None,
        template: str | None = None,
        matter: int = 1,
        language: Language | None = None,
    ) -> None:
        """Raises `Refusal` if there is no model, or no public paper. The model words its gaps in `language`."""
        if (model := roster.model_for("assistant")) is None:
            raise WrongMomentError("no-model")
        self._found = suggest(packet.only("public"), template, side, matter)
        self._form, self._template = self._found.form, template_named(self._found.form.template)
        if not packet.only("public").papers:
            raise refusal(shipped(self._template.procedure), "no_public")
        self._own, self._theirs = model, roster.model_for("opponent") or model
        self._gateway, self._progress, self._matter, self._cap = gateway, progress, matter, roster.settings.max_tokens
        self._remarks = Reading(packet, matter).remarks(self._template)
        self._fixed = template is not None
        self._reader = None if language == self._template.language else language
        self._packet = packet if shipped(self._template.procedure).closed_record else without_outcome(packet)
        self._turns, self._done, self._total = asyncio.Semaphore(CALLS_AT_A_TIME), 0, 4
        self._exhibits = {
            exhibit_id(self._form, at): each for at, each in enumerate(self._form.exhibits) if each.include
        }

    async def draft(self, name: str, today: date) -> Case:
        """Raises the errors of `moot.models.contract`."""
        if sum(tokens_in(p.text) for paper in self._packet.papers for p in paper.paragraphs) * 2 > self._cap:
            raise NeedsAttentionError("papers-over-cap", cap=f"{self._cap:,}")
        room = AT_ONCE
        while True:
            try:
                return await self._draft(name, today, room)
            except TooLongError:
                room, self._done, self._total = room // 2, 0, 4
                if room < SMALLEST:
                    raise NeedsAttentionError("context-too-short") from None

    async def _draft(self, name: str, today: date, room: int) -> Case:
        public, private = await _together(self._read("public", room), self._read("mine", room // 2))
        side, blank = self._form.side, dict.fromkeys(ROLES, o.Preparation())
        self._total += bool(private)
        gaps = list(self._remarks)

        def tried(frame: o.Frame, prepared: dict[Role, o.Preparation], notes: o.Notes | None = None) -> Case:
            outline = o.Outline(frame=frame, side=side, prepared=prepared, notes=notes or o.Notes(), gaps=gaps)
            return _valid(outline, self._packet, name, today)

        def framed(frame: o.Frame) -> None:
            self._complete(frame)
            tried(frame, blank)

        context = {"papers": public, "template": self._template, "fixed": self._fixed, "procedures": shipped_ids()}
        known = {"form": self._form, "exhibits": self._listed(), "reader": self._reader}
        frame = await self._ask("framing", self._own, "frame", "frame", context | known, o.Frame, framed)
        gaps += _federal_law(frame) + await self._check_law(frame, today)

        async def prepare(role: Role) -> o.Preparation:
            def prepared(preparation: o.Preparation) -> None:
                self._equip(role, preparation, frame)
                tried(frame, blank | {role: preparation})

            context = {
                "papers": public,
                "frame": frame,
                "role": role,
                "procedure": shipped(frame.procedure),
                "inconsistencies": self._found.inconsistencies,
            }
            model = self._own if role == side else self._theirs
            return await self._ask("briefing", model, "side", f"side/{role}", context, o.Preparation, prepared)

        prepared = dict(zip(ROLES, await _together(*map(prepare, ROLES)), strict=True))
        if not private:
            return tried(frame, prepared)
        context = {"private": private, "frame": frame, "role": side, "procedure": shipped(frame.procedure)}
        return tried(frame, prepared, await self._ask("briefing", self._own, "notes", "notes", context, o.Notes))

    async def _ask(
        self,
        step: Step,
        model: ChatModel,
        prompt: str,
        moment: str,
        context: dict[str, Any],
        shape: type[Shape],
        accept: Callable[[Shape], None] = lambda _: None,
    ) -> Shape:
        handle = self._gateway.bind(Caller(Exposure.COURT, "casework"))
        talk, fault = Conversation(model, handle, lambda _: None, f"draft/{moment}"), ""
        async with self._turns:
            self._progress(step, self._done, self._total)
            for _ in range(ATTEMPTS):
                try:
                    reply = await talk.ask(rendered(prompt, context | {"fault": fault}, "moot.casework"), shape)
                    await asyncio.to_thread(accept, reply)
                except UnreachableError:
                    raise
                except UnusableReplyError as error:
                    fault = str(error)
                else:
                    self._done += 1
                    self._progress(step, self._done, self._total)
                    return reply
        raise UnusableReplyError("draft-unusable", fault=fault)

    async def _read(self, visibility: Literal["public", "mine"], room: int) -> Shown:
        papers = [(paper, self._of_this_matter(paper)) for paper in self._packet.only(visibility).papers]
        size = sum(tokens_in(each.text) for _, found in papers for each in found)
        if size <= room:
            return [{"name": paper.text.name, "text": flowed(found)} for paper, found in papers]
        # The short papers of a packet are its pleadings and notes, and are kept whole while there is room.
        whole, left = set(), room // 2
        for at, length in sorted(
            enumerate(sum(tokens_in(p.text) for p in found) for _, found in papers), key=lambda x: x[1]
        ):
            if length <= left:
                whole.add(at)
                left, size = left - length, size - length
        parts = [
            (at, part) for at, (_, found) in enumerate(papers) if at not in whole for part in parts_of(found, room // 2)
        ]
        self._total += len(parts)
        spare = room // 2 + left

        async def kept(number: int, at: int, part: list[Paragraph]) -> list[Paragraph]:
            share = spare * sum(tokens_in(each.text) for each in part) // size
            papers_ = [{"name": papers[at][0].text.name, "text": flowed(part)}]
            context = {
                "papers": papers_,
                "number": number,
                "count": len(parts),
                "most": max(2, min(20, share // 80)),
                "form": self._form,
            }
            reply = await self._ask("reading", self._own, "part", f"part/{visibility}/{number}", context, Kept)
            return chosen_in(papers[at][0], part, reply, share)

        chosen = await _together(*(kept(number, *each) for number, each in enumerate(parts, 1)))
        shown = []
        for at, (paper, found) in enumerate(papers):
            passages = [p for (of, _), each in zip(parts, chosen, strict=True) if of == at for p in each]
            text = flowed(found) if at in whole else "\n[…]\n".join(each.text for each in passages)
            shown += [{"name": paper.text.name, "text": text}] if text else []
        return shown

    def _of_this_matter(self, paper: Brought) -> list[Paragraph]:
        several = matters(paper.paragraphs)
        return several[min(self._matter, len(several)) - 1][1] if several else paper.paragraphs

    def _listed(self) -> dict[str, str]:
        return {name: f"{each.label} {each.title} ({each.side})".strip() for name, each in self._exhibits.items()}

    def _filled(self, exhibit: o.OutlineExhibit) -> o.OutlineExhibit:
        """An exhibit's text is never the model's own: it was read by rule, or is found by its first and last words."""
        given = exhibit.model_dump(exclude_unset=True, exclude={"text", "source", "exchanged", "stipulated"})
        read = self._exhibits.get(exhibit.id)
        found = read.model_dump(exclude={"include", "proves"}) if read else {"title": exhibit.id, "exchanged": True}
        return o.OutlineExhibit.model_validate(found | given)

    def _complete(self, frame: o.Frame) -> None:
        """Adds what was read by rule or is in the template, which the model was told not to repeat."""
        form, template = self._form, self._template
        if frame.procedure not in shipped_ids() or (self._fixed and frame.procedure != template.procedure):
            raise UnusableReplyError(
                "draft-fault",
                text=f"`procedure` must be {template.procedure if self._fixed else 'one of those listed'}.",
            )
        frame.court, frame.docket = frame.court or form.court, frame.docket or form.docket
        frame.event_date = frame.event_date or form.event_date
        for role in ROLES:
            party, read = frame.party(role), getattr(form, role)
            party.name, party.details, party.pleading = party.name or read.name, read.details, read.pleading
        public = self._listed()
        named = frame.exhibits
        unnamed = [
            o.OutlineExhibit(id=name)
            for name in public
            if self._exhibits[name].label and all(x.id != name for x in named)
        ]
        frame.exhibits = [self._filled(each) for each in (*named, *unnamed)]
        for witness in frame.witnesses:
            read = next((each for each in form.witnesses if each.include and each.name == witness.name), None)
            witness.statement, witness.source = (sentences(read.statement), read.source) if read else ([], None)
        cited = {name for law in (*(c.law for c in frame.claims), *(e.law for e in frame.elements)) for name in law}
        cited -= {each.id for each in frame.authorities}
        frame.authorities += [o.Law(**x.model_dump(mode="json")) for x in template.authorities if x.id in cited]
        for law in frame.authorities:
            law.aliases = law.aliases or re.findall(
                r"^(?!United States|State|People)([\w .'&-]{4,}?)(?:,? (?:Inc|Corp|Co|LP|LLC)\.?)?(?:,.*?)? v\. ",
                law.citation,
            )
        for element in frame.elements:
            if usual := next((each for each in template.elements if each.id == element.id != "question"), None):
                element.cues += as_spoken([*usual.cues, *usual.helps, *usual.hurts])

    def _equip(self, role: Role, preparation: o.Preparation, frame: o.Frame) -> None:
        if not any(point.element == element.id for point in preparation.points for element in frame.elements):
            raise UnusableReplyError("draft-no-points")
        self._add_the_usual(role, preparation, frame)
        preparation.exhibits = []

    def _add_the_usual(self, role: Role, preparation: o.Preparation, frame: o.Frame) -> None:
        """The template's points are what any advocate would say. One that the model made too gains its words."""
        names = {str(each): frame.party(each).name for each in ROLES}
        usual = {(each.id, each.burden): each for each in self._template.elements}
        for element in frame.elements if frame.procedure == self._template.procedure else ():
            known = usual.get((element.id, element.burden))
            own = [point for point in preparation.points if point.element == element.id]
            for stock in (known.pro if element.burden == role else known.con) if known else ():
                speech = fill(stock.speech, **names, sum="")
                words = set(tokens(f"{stock.title} {speech}"))
                shared = [len(words & set(tokens(" ".join([x.title, x.speech, *x.cues])))) for x in own]
                if own and (len(own) >= MOST_POINTS or max(shared) > _SAME_POINT * len(words)):
                    own[shared.index(max(shared))].cues += [stock.title, speech, *stock.cues]
                else:
                    worded = {"title": stock.title, "speech": speech, "finding": sentences(speech)[0]}
                    preparation.points.append(
                        o.Point.model_validate(
                            worded | {"element": element.id, "cues": list(stock.cues), "strength": 1}
                        )
                    )

    async def _check_law(self, frame: o.Frame, today: date) -> list[Gap]:
        """An authority that the law contradicts is left out, and one that could not be checked is named."""
        self._progress("checking", self._done, self._total)
        procedure, cited = shipped(frame.procedure), [each.citation for each in frame.authorities]
        checks = await check_authorities(self._gateway, cited, (today, frame.event_date or today))
        wrong = [c for c in checks if c.verdict in (Verdict.MISMATCH, Verdict.NOT_FOUND) or "overruled" in c.flags]
        frame.authorities = [each for each, check in zip(frame.authorities, checks, strict=True) if check not in wrong]
        gaps = [gap(procedure, "bad_law", citation=each.citation, note=partial(_note, each.note)) for each in wrong]
        if unchecked := [each.citation for each in checks if each.verdict == Verdict.UNVERIFIED and each not in wrong]:
            gaps.append(gap(procedure, "unchecked_law", list=citations(unchecked)))
        self._done += 1
        return gaps


def _note(note: str, voice: Voice) -> str:
    return as_written(note).into(voice.language)


def _federal_law(frame: o.Frame) -> list[Gap]:
    federal = [each.citation for each in frame.authorities if "U.S.C." in each.citation]
    if federal and frame.procedure == "us-criminal-bench" and re.match(_STATE, frame.first.name):
        return [gap(shipped(frame.procedure), "federal_law", list=citations(federal))]
    return []


Done = TypeVar("Done")


async def _together(*work: Awaitable[Done]) -> list[Done]:
    """Like `gather`, but one failure stops the rest, so that nothing more is spent."""
    tasks = [asyncio.ensure_future(each) for each in work]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _valid(outline: o.Outline, packet: Packet, name: str, today: date) -> Case:
    try:
        case = build(outline, packet, name, "model", today)
        parse_case("", case_yaml(case_data(case.model_copy(update={"documents": ()}))), shipped)
    except FileProblems as error:
        raise UnusableReplyError(
            "draft-fault", text=" ".join(problem.message for problem in error.problems[:5])
        ) from None
    except ValidationError as error:
        raise UnusableReplyError(
            "draft-fault", text=f"{'.'.join(map(str, error.errors()[0]['loc']))}: {error.errors()[0]['msg']}."
        ) from None
    except Refusal:
        raise UnusableReplyError("draft-no-claim") from None
    return case
