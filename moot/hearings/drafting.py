"""From a seat's view to a checked draft: brain, output check, and the rules brain when a model fails."""

from dataclasses import replace

from court_engine import moves as m
from court_engine.branches import Branch
from court_engine.decide import TakeTurn, decide
from court_engine.legality import Refusal
from court_engine.turns import CitationNote, Draft, Seat
from moot.brains.contract import (
    Brain,
    NeedsAttentionError,
    Progress,
    RulesBrain,
    Seated,
    UnreachableError,
    UnusableReplyError,
)
from moot.hearings.papers import papers_of
from projections.seat_views import view_of
from tools_gateway.gateway import Caller, Gateway
from tools_gateway.papers import Papers
from tools_gateway.registry import Exposure

ATTEMPTS = 2


def audit_scope(hearing: str, seat: str = "") -> str:
    return f"hearing/{hearing}/{seat}"


class Drafter:
    def __init__(self, gateway: Gateway, rules: RulesBrain, model: Brain | None) -> None:
        self._gateway, self._rules, self._model = gateway, rules, model

    async def turn(self, branch: Branch, seat: Seat, progress: Progress) -> Draft:
        """A draft that `decide` will accept."""
        seated = self._seat(branch, seat, progress)
        refusals: list[str] = []
        fallback = None
        for _ in range(ATTEMPTS if self._model else 0):
            assert self._model is not None
            try:
                draft = await self.checked(branch, seat, await self._model.take_turn(seated, refusals), progress)
                decide(branch.state, TakeTurn(seat, draft))
            except UnreachableError as error:
                fallback = str(error)
                break
            except (UnusableReplyError, Refusal) as error:
                refusals.append(str(error))
                # A refusal can name what the seat holds in private, and the reason for a fallback is public.
                fallback = "The model's move was not allowed." if isinstance(error, Refusal) else str(error)
            else:
                return draft
        return await self.checked(
            branch, seat, replace(await self._rules.take_turn(seated), fallback=fallback), progress
        )

    async def advice(self, branch: Branch, question: str, progress: Progress) -> Draft:
        seated = self._seat(branch, "assistant", progress)
        try:
            draft = await (self._model or self._rules).advise(seated, question)
        except UnusableReplyError as error:
            draft = replace(await self._rules.advise(seated, question), fallback=str(error))
        return await self.checked(branch, "assistant", draft, progress)

    async def commentary(self, branch: Branch) -> Draft | None:
        """None without a model. If the model fails the text is empty, and the report is complete without it."""
        if self._model is None:
            return None
        seated = self._seat(branch, "reviewer", lambda _: None)
        try:
            return await self.checked(branch, "reviewer", await self._model.comment(seated), seated.progress)
        except (UnusableReplyError, NeedsAttentionError) as error:
            return Draft(fallback=str(error))

    async def checked(self, branch: Branch, seat: Seat, draft: Draft, progress: Progress) -> Draft:
        """Generated text is cleaned, and a person's only annotated. The check sees the draft and public law alone."""
        if not draft.text:
            return draft
        progress("checking")
        papers = papers_of(view_of(branch.state, seat), draft.moves)
        handle = self._gateway.bind(Caller(Exposure.COURT, audit_scope(branch.opened.hearing, seat), papers))
        order = {"text": draft.text, "rewrite": draft.brain != "human"}
        result = (await handle.call("check_output", order)).json()
        text = result["text"]
        moves = tuple(move if move.words is None or move.words in text else m.bare(move) for move in draft.moves)
        citations = tuple(CitationNote.model_validate(each, extra="ignore") for each in result["citations"])
        return replace(draft, text=text, moves=moves, citations=citations)

    def _seat(self, branch: Branch, seat: Seat, progress: Progress) -> Seated:
        view = view_of(branch.state, seat)
        papers = papers_of(view) if self._model else Papers()
        caller = Caller(Exposure.COURT, audit_scope(branch.opened.hearing, seat), papers)
        return Seated(view, self._gateway.bind(caller), progress)
