"""Puts a draft through the output check: always the deterministic pass, and for a model's words a second model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from court_engine.hearing import moves as m
from court_engine.hearing.turns import CitationNote, Draft
from court_engine.hearing.view import SeatView, WitnessView
from moot.hearings.papers import papers_of
from moot.models import checker
from moot.models.chat import ChatModel
from moot.models.contract import Progress
from moot.models.conversation import Conversation
from moot.models.model import moment_of
from moot.models.routine import OF_THE_RECORD
from projections.seats import seat_of
from tools_gateway.gateway import Caller, Gateway, Handle
from tools_gateway.papers import Papers
from tools_gateway.registry import Exposure

FALSE = ("MISMATCH", "NOT_FOUND")
ARGUED = {"open", "argue", "reply", "oppose", "inquire", "challenge", "defend", "decide"}
"""Acts in which a source is cited for something. Elsewhere an exhibit is only named."""


@dataclass(frozen=True, slots=True)
class Checked:
    draft: Draft
    problems: tuple[str, ...] = ()
    """For the speaker alone."""
    recites_brief: bool = False


@dataclass(frozen=True)
class OutputCheck:
    gateway: Gateway
    scope: str
    view: SeatView
    progress: Progress
    aloud: bool = True

    async def run(self, draft: Draft) -> Checked:
        """Generated text is cleaned, and a person's only annotated."""
        if not draft.text:
            return Checked(draft)
        handle = self._bind(Exposure.COURT, papers_of(self.view, draft.moves, aloud=self.aloud))
        result = (await handle.call("check_output", {"text": draft.text, "rewrite": draft.brain != "human"})).json()
        text = result["text"]
        moves = [move if move.words is None or move.words in text else m.bare(move) for move in draft.moves]
        for at, move in enumerate(moves if draft.brain == "model" else ()):
            if reason := getattr(move, "reason", ""):
                moves[at] = move.model_copy(update={"reason": await self._cleaned(reason)})
        marks = [CitationNote.model_validate(each, extra="ignore") for each in result["citations"]]
        marks = sorted([*marks, *_hypotheticals(draft, text, marks)], key=lambda mark: mark.span)
        draft = replace(draft, text=text, moves=tuple(moves), citations=tuple(marks))
        if draft.brain == "human":
            draft = replace(draft, faults=(*draft.faults, *_faults(draft)))
        # Naming what another got wrong, to answer it or to rule on it, is no fault. It is still marked.
        others = (
            turn
            for turn in self.view.record.turns
            if seat_of(turn.author) == "user" and seat_of(self.view.participant) != "assistant"
        )
        theirs = tuple(f"{mark.text}: " for turn in others for mark in turn.citations if mark.verdict in FALSE)
        problems = tuple(each for each in result["problems"] if not (self.aloud and each.startswith(theirs)))
        return Checked(draft, problems, self.aloud and result["recites_brief"])

    async def reviewed(
        self, checked: Checked, model: ChatModel, patience: float, found: checker.Findings, upto: int | None = None
    ) -> Checked:
        """If the reviewer fails in any way, the deterministic result stands, and its marks say what was not checked.

        Of a speech that is still being written, only the claims that start before `upto` are reviewed.
        """
        draft, view = checked.draft, self.view
        claims = checker.claims_in(draft)
        argued = not self.aloud or view.task.act in ARGUED or any(mark.kind not in OF_THE_RECORD for mark in claims)
        if isinstance(view, WitnessView) or not ((claims and argued) or checker.has_layout(draft.text)):
            return checked
        if upto is None:  # The deterministic pass takes a few milliseconds, which is not worth telling.
            self.progress("checking")
        papers = papers_of(view, draft.moves, aloud=self.aloud).model_copy(update={"file": (), "own": None})
        handle = self._bind(Exposure.OCP_REVIEWER, papers)
        talk = Conversation(model, handle, lambda _: None, moment_of(view, "checker", seat_of(view.participant)))

        async def check(text: str) -> Draft:
            return (await self.run(replace(checked.draft, text=text))).draft

        asking, language = checker.opinion_on(talk, view, draft, found, upto), view.dossier.procedure.language
        draft = await checker.reviewed(draft, asking, patience, language, check, self._cleaned)
        unsupported = (f"{mark.text}: {mark.note}" for mark in draft.citations if "unsupported" in mark.flags)
        return replace(checked, draft=draft, problems=(*checked.problems, *unsupported))

    async def _cleaned(self, text: str) -> str:
        handle = self._bind(Exposure.COURT, Papers())
        return text and str((await handle.call("check_output", {"text": text})).json()["text"])

    def _bind(self, exposure: Exposure, papers: Papers) -> Handle:
        return self.gateway.bind(Caller(exposure, self.scope, papers))


def _hypotheticals(draft: Draft, text: str, marks: Sequence[CitationNote]) -> Iterator[CitationNote]:
    """Each is marked from its start up to any other mark inside it."""
    for supposed in draft.citations:
        if supposed.kind == "hypothetical" and (start := text.find(supposed.text)) >= 0:
            end = min([start + len(supposed.text), *(mark.span[0] for mark in marks if mark.span[0] > start)])
            yield supposed.model_copy(update={"span": (start, end), "text": text[start:end]})


def _faults(draft: Draft) -> Iterator[m.Fault]:
    """What the bench will take up: a person's first false authority, and their first false quotation."""
    false = [mark for mark in draft.citations if mark.verdict in FALSE]
    for mark in [mark for mark in false if mark.kind not in OF_THE_RECORD][:1]:
        yield m.Fault(kind="miscitation", about=mark.text, words=mark.text)
    if not any(fault.kind == "misquote" for fault in draft.faults):
        for mark in [mark for mark in false if mark.kind == "quotation"][:1]:
            yield m.Fault(kind="misquote", about=mark.normalized, words=mark.text)
