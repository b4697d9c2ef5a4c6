"""From a seat's view to a checked draft: brain, output check, one second chance, and the rules brain after that."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from court_engine.actors.reading_papers import PaperReader
from court_engine.actors.testifying import AnswerReader
from court_engine.hearing.branches import Branch
from court_engine.hearing.decide import TakeTurn, decide
from court_engine.hearing.events import Prepared
from court_engine.hearing.moves import Rest
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import WitnessView
from court_engine.language import manners
from court_engine.language.meaning import Meaning
from court_engine.language.reader import Reader, Reading
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import Phraser
from moot.hearings.checking import Checked, OutputCheck
from moot.hearings.delivery import Delivery, Show
from moot.hearings.papers import papers_of
from moot.hearings.preparing import prepare_in_background
from moot.hearings.reading_ahead import ReadingAhead
from moot.hearings.spending import HearingAccount
from moot.models.answers import hear_answer
from moot.models.bearings import read_papers
from moot.models.chat import ChatModel
from moot.models.checker import Findings
from moot.models.contract import (
    Progress,
    Rejection,
    RulesBrain,
    Seated,
    UnfaithfulError,
    UnreachableError,
    UnusableReplyError,
)
from moot.models.conversation import Conversation
from moot.models.lines import Lines
from moot.models.listener import is_listened_to, listen
from moot.models.local.service import ReadingModels
from moot.models.model import ModelBrain, moment_of
from moot.models.roster import Roster
from moot.models.routine import is_a_speech
from moot.settings import MODEL_SEATS
from moot.storage.archive import Archive
from moot_base.errors import NeedsAttentionError, Refusal
from moot_base.messages import Message, message
from projections.memory.seats import SeatMemory
from projections.playout import apply
from projections.seat_views import view_of
from projections.seats import Seat, next_seat, seat_of, turn_by
from tools_gateway.gateway import Caller, Gateway
from tools_gateway.papers import Papers
from tools_gateway.registry import Exposure

ATTEMPTS = 2
READINGS_KEPT = 64
# A refusal can name what the seat holds in private, and the reason for a fallback is public.
NOT_ALLOWED = message("turn-not-allowed")

Ask = Callable[[ModelBrain, Seated, Sequence[Rejection]], Awaitable[Draft]]


def audit_scope(hearing: str, seat: str = "") -> str:
    return f"hearing/{hearing}/{seat}"


class Drafter:
    def __init__(
        self,
        gateway: Gateway,
        archive: Archive,
        roster: Roster,
        memory: Callable[[], SeatMemory],
        reading: ReadingModels,
    ) -> None:
        self._gateway, self._archive, self._roster, self._memory = gateway, archive, roster, memory
        self._rules, self._reading, self._lines = RulesBrain(), reading, Lines()
        self._readings: dict[tuple[str, str, str], Reading] = {}
        self.ahead = ReadingAhead(reading, roster)

    async def turn(self, branch: Branch, seat: Seat, progress: Progress, show: Show | None = None) -> Draft:
        """A draft that `decide` will accept. With `show`, a model's speech is heard as it is written."""
        check = self._check(branch, seat, progress)
        show = show if is_a_speech(check.view) else None
        said = await self._by_model(branch, check, lambda brain, seated, last: brain.take_turn(seated, last), show)
        if isinstance(said, Draft):
            return said
        if show:
            show("")
        draft = await self._rules.take_turn(self._seated(check, Papers()))
        return (await check.run(replace(draft, fallback=said))).draft

    def if_unopposed(self, branch: Branch) -> Branch | None:
        """The branch as the witness will find it if nobody objects. None unless that would save waiting for a model."""
        state = branch.state
        if not (state.task and state.task.act == "object" and next_seat(state) == "opponent"):
            return None
        if not (self._roster.model_for("opponent") and self._roster.model_for("witness")):
            return None
        passed = apply(state, turn_by(state, "opponent", Draft(moves=(Rest(),))))
        return replace(branch, state=passed) if next_seat(passed) == "witness" else None

    async def hurried_turn(self, branch: Branch) -> TakeTurn:
        """The next turn, by the rules. If it is the user's, their assistant lets it pass."""
        state, due = branch.state, next_seat(branch.state)
        assert due is not None and state.task is not None
        check = self._check(branch, "assistant" if due == "user" else due, lambda _: None)
        if due == "user":
            draft = Draft("" if state.task.silent else Phraser(state.matter.procedure).say("counsel.pass"), (Rest(),))
        else:
            draft = (await check.run(await self._rules.take_turn(self._seated(check, Papers())))).draft
        return TakeTurn(check.view.participant, draft)

    def meaning(self, branch: Branch) -> Meaning:
        return self._reading.meaning(branch.state.matter.procedure.language)

    def needs_preparing(self, branch: Branch) -> bool:
        """Papers that were read by shared words are read again once the local models have come."""
        reader = branch.state.preparation.reader
        return not branch.state.is_prepared or (reader == "words" and self.meaning(branch).source != "words")

    async def preparation(self, branch: Branch, tell: Callable[[float], None]) -> Prepared:
        """By the reader's model if there is one and it answers, and otherwise as a person's words are read."""
        self.ahead.stop()
        matter = branch.state.matter
        own = self._reading.meaning(matter.procedure.language, background=True)
        if not (model := self._model(branch, "reader")):
            return await prepare_in_background(matter, own, tell)
        handle = self._gateway.bind(Caller(Exposure.COURT, audit_scope(branch.opened.hearing, "clerk")))
        talk = Conversation(model, handle, lambda _: None, "0/reader/papers")
        passages = await asyncio.to_thread(lambda: tuple(matter.unread.passages.values()))
        read = await read_papers(talk, PaperReader(matter.case, matter.dossier, own), passages, tell)
        done = len(read) / (len(passages) or 1)
        return await prepare_in_background(matter, own, lambda share: tell(max(done, share)), read)

    async def advice(
        self, branch: Branch, question: str, progress: Progress, language: Language | None = None
    ) -> Draft:
        check = self._check(branch, "assistant", progress, aloud=False, language=language)
        said = await self._by_model(branch, check, lambda brain, seated, last: brain.advise(seated, question, last))
        if isinstance(said, Draft):
            return said
        draft = await self._rules.advise(self._seated(check, Papers()), question)
        return (await check.run(replace(draft, fallback=said))).draft

    async def commentary(self, branch: Branch, language: Language | None = None) -> Draft | None:
        """None without a model. If the model fails the text is empty, and the report is complete without it."""
        check = self._check(branch, "reviewer", lambda _: None, aloud=False, language=language)
        try:
            said = await self._by_model(branch, check, lambda brain, seated, rejected: brain.comment(seated, rejected))
        except NeedsAttentionError as error:
            said = error.message
        return Draft(fallback=said) if isinstance(said, Message) else said

    async def annotated(self, branch: Branch, draft: Draft) -> Draft:
        """The user's own speech, with its marks and whatever the bench will take up."""
        return (await self._check(branch, "user", lambda _: None).run(draft)).draft

    async def reading(self, branch: Branch, reader: Reader, text: str) -> Reading:
        """A model's reading of the user's speech if there is one to be had, and otherwise the rules'."""
        key, model = (branch.id, branch.cursor, text), self._model(branch, "reader")
        if key in self._readings:
            return self._readings[key]
        by_rule = await asyncio.to_thread(reader.read, text)
        if not (model and text.strip() and is_listened_to(reader, text, by_rule)):
            return by_rule
        if manners.is_word_list(reader.lexicon, text):
            return by_rule
        handle = self._gateway.bind(Caller(Exposure.COURT, audit_scope(branch.opened.hearing, "user")))
        moment = moment_of(reader.view, "reader", reader.view.cue.task)
        talk = Conversation(model, handle, lambda _: None, moment, routine=True)
        try:
            reading = await listen(talk, reader, text, by_rule)
        except (UnusableReplyError, NeedsAttentionError):
            return by_rule
        self._readings = dict([*self._readings.items(), (key, reading)][-READINGS_KEPT:])
        return reading

    async def answer(self, branch: Branch, view: WitnessView, text: str) -> Draft:
        """The turn that a person's answer on the stand makes, read by a model if there is one and it replies."""
        reader, heard = await asyncio.to_thread(AnswerReader, view, self.meaning(branch)), None
        if (model := self._model(branch, "reader")) and text.strip() and reader.is_to_be_checked(text):
            handle = self._gateway.bind(Caller(Exposure.COURT, audit_scope(branch.opened.hearing, "user")))
            talk = Conversation(model, handle, lambda _: None, moment_of(view, "reader", view.cue.task), routine=True)
            with contextlib.suppress(UnusableReplyError, NeedsAttentionError):
                heard = await hear_answer(talk, reader, text)
        return await asyncio.to_thread(reader.draft, text, heard)

    async def _by_model(
        self, branch: Branch, check: OutputCheck, ask: Ask, show: Show | None = None
    ) -> Draft | Message | None:
        """The model's checked draft, or why there is none; None if this seat has no model."""
        seat, reviewer = seat_of(check.view.participant), self._model(branch, "checker")
        if (model := self._model(branch, seat)) is None:
            return None
        brain, seated = ModelBrain(model, self._rules, self._memory(), self._lines), self._seated(check)
        rejected: list[Rejection] = []
        flagged, fallback = None, NOT_ALLOWED

        async def review(checked: Checked, found: Findings, upto: int | None = None) -> Checked:
            patience = self._roster.settings.check_timeout
            return await check.reviewed(checked, reviewer, patience, found, upto) if reviewer else checked

        while len(rejected) < ATTEMPTS:
            delivery = Delivery(check, seated.meaning, review, show)
            try:
                async with delivery.under_way() as hear:
                    draft = await ask(brain, replace(seated, hear=hear), rejected)
                checked = await check.run(draft)
            except UnreachableError as error:
                return flagged or error.message
            except UnusableReplyError as error:
                rejected.append(Rejection(str(fallback := error.message)))
                continue
            except Refusal as error:
                rejected.append(Rejection(str(error), "", error.fault if isinstance(error, UnfaithfulError) else None))
                fallback = NOT_ALLOWED
                continue
            try:
                if checked.recites_brief:
                    raise Refusal("recites-brief")
                if check.aloud:
                    decide(branch.state, TakeTurn(check.view.participant, checked.draft))
            except Refusal as error:
                rejected.append(Rejection(str(error), checked.draft.text, out_of_order=not checked.recites_brief))
                fallback = NOT_ALLOWED
                continue
            if checked.draft.brain != "model":
                return checked.draft
            last = len(rejected) == ATTEMPTS - 1
            if last or not checked.problems:
                checked = await review(checked, delivery.findings)
            if not checked.problems:
                return checked.draft
            flagged = checked.draft
            why = "The output check found these false. Correct or drop each:\n" + "\n".join(checked.problems)
            rejected.append(Rejection(why, flagged.text))
        return flagged or fallback

    def _model(self, branch: Branch, seat: str) -> ChatModel | None:
        model = self._roster.model_for(seat) if seat in MODEL_SEATS else None
        return model and HearingAccount(model, self._archive, branch.opened.hearing, self._roster.settings)

    def _check(
        self, branch: Branch, seat: Seat, progress: Progress, *, aloud: bool = True, language: Language | None = None
    ) -> OutputCheck:
        scope = audit_scope(branch.opened.hearing, seat)
        return OutputCheck(self._gateway, scope, view_of(branch.state, seat, language), progress, aloud)

    def _seated(self, check: OutputCheck, papers: Papers | None = None) -> Seated:
        caller = Caller(Exposure.COURT, check.scope, papers or papers_of(check.view, aloud=check.aloud))
        meaning = self._reading.meaning(check.view.dossier.procedure.language)
        return Seated(check.view, self._gateway.bind(caller), check.progress, meaning)
