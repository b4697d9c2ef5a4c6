"""The model brain: any provider, asked for the same typed turn that the rules brain gives."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ValidationError, ValidatorFunctionWrapHandler, field_validator

from court_engine.hearing import moves as m
from court_engine.hearing.decision import decision
from court_engine.hearing.turns import MAX_SPEECH, CitationNote, Draft
from court_engine.hearing.view import CounselView, SeatView, WitnessView
from court_engine.language.excuses import about_states_of_mind
from court_engine.language.reader import SPEECHES
from moot.models.briefing import messages_for
from moot.models.chat import ChatModel
from moot.models.choices import kinds_open, with_element
from moot.models.contract import Rejection, RulesBrain, Seated, TooLongError, UnusableReplyError
from moot.models.conversation import Conversation
from moot.models.lines import Lines, Planned
from moot.models.routine import caught_out, is_routine, let_pass, needs_no_model, needs_the_law
from moot.models.speech import checked_speech
from moot.models.testimony import checked_answer
from moot.models.toolbox import toolbox
from moot_base.messages import message
from projections.chips import MOVE
from projections.memory.seats import SeatMemory
from projections.seats import seat_of

QUOTATION = re.compile(r'["“「]([^"“”「」]+)["”」]')
LONGEST_NOTE = 400
SUPPOSED = message("hypothetical")


class Reply(BaseModel):
    speech: str
    moves: list[dict[str, Any]] = []
    notes: list[str] | str = []
    hypotheticals: list[str] = []
    judge: str | None = None

    @field_validator("speech")
    @classmethod
    def _short_enough(cls, speech: str) -> str:
        # As `maxLength` in the schema, this is more repetitions than llama.cpp's grammars allow.
        if len(speech) > MAX_SPEECH:
            raise ValueError("too long")
        return speech


class Examining(Reply):
    then: list[Planned] = []

    @field_validator("then", mode="wrap")
    @classmethod
    def _or_none(cls, then: object, validate: ValidatorFunctionWrapHandler) -> object:
        """The question is good without them."""
        try:
            return validate(then)
        except ValidationError:
            return []


def moment_of(view: SeatView, seat: str, purpose: str) -> str:
    return f"{len(view.record.turns)}/{seat}/{purpose}"


def moves_in(view: SeatView, written: Sequence[dict[str, Any]]) -> tuple[m.Move, ...]:
    """Raises pydantic's `ValidationError`."""
    given = ({name: value for name, value in move.items() if name != "label" and value is not None} for move in written)
    return tuple(with_element(view, MOVE.validate_python(move)) for move in given)


class ModelBrain:
    def __init__(self, model: ChatModel, rules: RulesBrain, memory: SeatMemory, lines: Lines) -> None:
        self._model, self._rules, self._memory, self._lines = model, rules, memory, lines

    async def take_turn(self, seated: Seated, rejected: Sequence[Rejection] = ()) -> Draft:
        view = seated.view
        if needs_no_model(view):
            return await self._rules.take_turn(seated)
        if isinstance(view, WitnessView) and (caught := await asyncio.to_thread(caught_out, view, seated.meaning)):
            return caught
        screened = view.task.act == "object" and not rejected
        if (
            screened
            and isinstance(view, CounselView)
            and (silence := await asyncio.to_thread(let_pass, view, seated.meaning))
        ):
            return silence
        reply = await self._reply(seated, rejected)
        try:
            moves = moves_in(view, reply.moves)
        except ValidationError:
            raise UnusableReplyError("move-malformed") from None
        notes = [reply.notes] if isinstance(reply.notes, str) else reply.notes
        draft = Draft(reply.speech, moves, "model", tuple(note[:LONGEST_NOTE] for note in notes if note), reply.judge)
        if isinstance(view, WitnessView):
            return await asyncio.to_thread(checked_answer, view, draft, seated.meaning)
        routine = await self._rules.take_turn(seated)
        draft = _with_hypotheticals(view, draft, reply.hypotheticals)
        if isinstance(view, CounselView) and view.task.act in SPEECHES:
            return await asyncio.to_thread(checked_speech, view, draft, seated.meaning, last_try=bool(rejected))
        return _completed(view, draft, routine)

    async def advise(self, seated: Seated, question: str, rejected: Sequence[Rejection] = ()) -> Draft:
        reply = await self._ask(seated, "advice", rejected, question)
        if not reply.speech.strip():
            raise UnusableReplyError("advice-empty")
        return Draft(reply.speech, brain="model")

    async def comment(self, seated: Seated, rejected: Sequence[Rejection] = ()) -> Draft:
        """The reviewer's judgement of the advocacy. It quotes only what was said."""
        reply = await self._ask(seated, "review", rejected)
        said = [turn.text for turn in seated.view.record.turns]
        faithful = [
            paragraph
            for paragraph in reply.speech.split("\n")
            if all(any(quote.strip(" .,;，。") in text for text in said) for quote in QUOTATION.findall(paragraph))
        ]
        if not "".join(faithful).strip():
            raise UnusableReplyError("comments-misquote")
        return Draft("\n".join(faithful), brain="model")

    async def _reply(self, seated: Seated, rejected: Sequence[Rejection]) -> Reply:
        """The next turn of the line that counsel has planned, if it still holds, or else the model's."""
        view, scope = seated.view, seated.gateway.caller.scope
        if not (isinstance(view, CounselView) and view.task.act == "examine"):
            return await self._ask(seated, view.cue.task, rejected)
        if not rejected and (line := self._lines.ahead(scope, view)):
            reply: Reply = Examining(speech=line[0].speech, moves=line[0].moves, then=list(line[1:]))
        else:
            reply = await self._ask(seated, view.cue.task, rejected)
        self._lines.plan(scope, view, reply.speech.strip(), reply.then if isinstance(reply, Examining) else ())
        return reply

    async def _ask(
        self, seated: Seated, purpose: str, rejected: Sequence[Rejection], question: str | None = None
    ) -> Reply:
        view = seated.view
        in_court = question is None and view.record.cue is not None
        routine, kinds = in_court and is_routine(view), kinds_open(view) if in_court else {}
        moment = moment_of(view, seat_of(view.participant), purpose)
        talk = Conversation(self._model, seated.gateway, seated.progress, moment, routine=routine, hear=seated.hear)
        last = rejected[-1] if rejected else None
        if last and last.fault:
            kinds = {"answer": {**kinds["answer"], "stance": [last.fault.stance], "passages": last.fault.passages}}
        # A model that could not keep to the form is held to it, at the price of its tools.
        strict = last is not None and (last.speech is None or last.out_of_order)
        shape = Examining if in_court and view.task.act == "examine" and not last else Reply
        try:
            messages = await asyncio.to_thread(messages_for, view, self._memory, question=question, rejected=last)
            tools = [] if strict or (in_court and not needs_the_law(view)) else toolbox(view, seated.gateway)
            return await talk.ask(messages, shape, tools, strict=strict, kinds=kinds)
        except TooLongError:
            messages = await asyncio.to_thread(
                messages_for, view, self._memory, question=question, rejected=last, short=True
            )
            return await talk.ask(messages, shape, strict=strict, kinds=kinds)


def _with_hypotheticals(view: SeatView, draft: Draft, supposed: Sequence[str]) -> Draft:
    """Marks what counsel only supposes. It raises no point and gives nothing up."""
    supposed = [words for words in dict.fromkeys(map(str.strip, supposed)) if words and words in draft.text]
    if not supposed or not isinstance(view, CounselView):
        return draft
    marks = tuple(
        CitationNote(text=words, span=(0, 0), kind="hypothetical", normalized=None, verdict="UNVERIFIED", note=SUPPOSED)
        for words in supposed
    )
    moves = tuple(
        move
        for move in draft.moves
        if not (move.kind in ("argue", "concede") and move.words and any(move.words in words for words in supposed))
    )
    return replace(draft, moves=moves, citations=marks)


def _completed(view: SeatView, draft: Draft, routine: Draft) -> Draft:
    """Adds the bookkeeping that follows from what the model decided."""
    sitting = view.record.sitting
    if view.task.act == "decide":
        weighed = {move.point for move in draft.moves if isinstance(move, m.Weigh)}
        if unweighed := [name for name in view.record.ledger.points if name not in weighed]:
            raise UnusableReplyError("points-unweighed", points=", ".join(unweighed))
        ruled = {move.exhibit for move in draft.moves if isinstance(move, m.RuleOnExhibit)}
        owed = [move for move in routine.moves if isinstance(move, m.RuleOnExhibit) and move.exhibit not in ruled]
        moves = (*owed, *(move for move in draft.moves if move.kind != "decide"), m.Decide())
        return replace(draft, text=decision(view, moves, "model"), moves=moves)
    if view.task.act == "rule_objection" and sitting.contested is not None:
        answer = sitting.asked[sitting.contested].answer
        struck = answer.fact if answer and answer.manner == "plain" else None
        limited = sitting.in_question.excuse == "not_for_truth" and sitting.in_question.objection is None
        limited_to = about_states_of_mind(view.dossier) if limited else None
        rulings = [
            m.Rule(
                sustained=v.sustained,
                strikes=struck if v.sustained else None,
                limited_to=None if v.sustained else limited_to,
            )
            for v in draft.moves
            if isinstance(v, m.Rule)
        ]
        return replace(draft, moves=tuple(rulings))
    return draft
