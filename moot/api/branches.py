"""Routes for playing a branch."""

from typing import Annotated

from fastapi import APIRouter, Header, Query
from pydantic import Field, StringConstraints, ValidationError
from sse_starlette import EventSourceResponse

from court_engine.actors.correcting import correctable
from court_engine.case.preparation import Source
from court_engine.hearing.delivery import Delivery
from court_engine.hearing.legality import refusal
from court_engine.hearing.moves import Move
from moot.api.errors import RESPONSES, explained
from moot.api.fields import AtCursor, Cursor, IdempotencyKey, Seed
from moot.api.identity import OnBranch, Owner, Viewer
from moot.api.language import ReadsIn
from moot.api.stream import news, respond, so_long_as
from moot.bootstrap import Services
from moot.hearings.private_copy import private_copy
from moot.hearings.tree import check_keep
from moot_base.documented import Documented
from moot_base.errors import Refusal
from moot_base.messages import Message
from projections.bench import would_prevail
from projections.chips import Chip, chip
from projections.desk import Desk, desk
from projections.quotes import StatementLine, statement_lines
from projections.readable import Readable
from projections.seat_views import counsel_view
from projections.transcript import BranchState, for_coach

BranchName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Speech = Annotated[str, Field(max_length=10**6)]
"""The court itself refuses long speech, in words that say what to do."""


class NewTurn(AtCursor):
    text: Speech = ""
    """What you say."""
    moves: list[Chip] | None = None
    """Without these, the reader's are used."""
    delegate: bool = False
    """Moot takes this turn for you. Send no `text` or `moves` with it."""
    delivery: Delivery | None = None
    """If it was said aloud. The court's clock is then charged its real seconds."""


class Utterance(AtCursor):
    text: Speech
    """What you might say."""
    careful: bool | None = None
    """Asks a model, if one is configured. It costs a call, so it is not for every pause in typing."""
    moves: list[Chip] | None = None
    """A judge's rulings and weights. The reply's `text` is then the turn as it would be given."""


class Rollback(AtCursor):
    keep: int
    """How many turns to keep."""


class Fork(Documented):
    keep: int
    """How many of the parent's turns it begins with."""
    name: BranchName | None = None
    """Of the new branch."""
    seed: Seed | None = None
    """Without one, it has its parent's."""
    cursor: Cursor | None = None
    """With it, the fork is refused if the parent has moved on."""
    auto: bool | None = None
    """Whether the assistant speaks for you throughout the new branch."""


class AdviceRequest(AtCursor):
    text: Speech = ""
    """Your question. Without one, the assistant advises on the moment."""


class Rename(Documented):
    name: Annotated[BranchName, StringConstraints(min_length=1)]
    """Of the branch."""


class Blocked(Readable):
    move: Chip
    reason: Message


class Proposal(Readable):
    text: str
    moves: list[Chip]
    blocked: list[Blocked] = []
    """Moves that the words make but the record does not allow."""
    reader: Source | None = None
    """What read the words."""
    statements: list[StatementLine] = []
    """Each sentence of a speech, checked against the record."""
    prevails: str | None = None
    """For a judge's decision, the name of the party that it would be for."""


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api/branches/{id}", tags=["branches"], responses=RESPONSES)
    court = services.court

    @routes.get("")
    async def get_branch(id: str, viewer: Viewer, standing: OnBranch, language: ReadsIn) -> BranchState:
        state = await court.shown(court.runner.wake(await court.branch(id, viewer=viewer)), language)
        return for_coach(state) if standing == "coach" else state

    @routes.patch("")
    async def rename_branch(id: str, order: Rename, language: ReadsIn) -> BranchState:
        await court.tree.rename(branch := await court.branch(id), order.name)
        return await court.shown(branch, language)

    @routes.get("/desk")
    async def get_desk(
        id: str,
        viewer: Viewer,
        language: ReadsIn,
        at: Annotated[int | None, Query(description="As it stood after this many turns.")] = None,
    ) -> Desk:
        branch = await court.branch(id, viewer=viewer)
        state = branch.state if at is None else branch.state_at(check_keep(branch, at))
        assigned = await court.limits.assigned(branch.opened.hearing)
        return desk(counsel_view(state, language=language), () if assigned else correctable(state))

    @routes.get("/events", response_class=EventSourceResponse)
    async def get_events(
        id: str,
        viewer: Viewer,
        owner: Owner,
        standing: OnBranch,
        language: ReadsIn,
        last_event_id: Annotated[str | None, Header()] = None,
        after: Cursor | None = None,
    ) -> EventSourceResponse:
        """`turn`, `progress`, `state`, `reset` and `gone`. `after` stands in for the header on a first connection."""
        hearing = (await court.branch(id, viewer=viewer)).opened.hearing
        batches = news(
            court, id, last_event_id or after, as_guest=standing == "coach", language=language, viewer=viewer
        )
        if standing == "coach":
            batches = so_long_as(lambda: services.classes.assignments.is_coached_by(hearing, owner), batches)
        return respond(batches)

    @routes.post("/turns")
    async def take_turn(id: str, viewer: Viewer, order: NewTurn, language: ReadsIn) -> BranchState:
        branch = await court.branch(id, order.cursor, viewer)
        if order.delegate and (order.text.strip() or order.moves):
            raise Refusal("speak-or-delegate")
        taken = (
            court.speaking.delegate(branch)
            if order.delegate
            else court.speaking.speak(branch, order.text, moves_of(order.moves), order.delivery)
        )
        return await court.shown(await taken, language)

    @routes.post("/read")
    async def read_speech(id: str, viewer: Viewer, order: Utterance, language: ReadsIn) -> Proposal:
        """The moves that the reader finds in this speech. Nothing is stored."""
        branch = await court.branch(id, order.cursor, viewer)
        if branch.state.user.role == "witness":
            # To be told beforehand where an answer departs would defeat the exercise.
            return Proposal(text=order.text, moves=[])
        if branch.state.user.role == "judge":
            draft = await court.speaking.unargued(branch, order.text, moves_of(order.moves))
            return Proposal(text=draft.text, moves=[], prevails=would_prevail(branch.state, draft))
        reading, view = (
            await court.speaking.read(branch, order.text, careful=bool(order.careful)),
            counsel_view(branch.state, language=language),
        )
        blocked = [
            Blocked(move=chip(view, move, view.side), reason=refusal(view.dossier, code).message)
            for move, code in reading.blocked
        ]
        moves = [chip(view, move, view.side) for move in reading.moves]
        statements = statement_lines(view, reading.statements, len(view.record.turns))
        return Proposal(text=order.text, moves=moves, blocked=blocked, reader=reading.source, statements=statements)

    @routes.post("/draft")
    async def draft_turn(id: str, viewer: Viewer, order: AtCursor, language: ReadsIn) -> Proposal:
        """What the assistant would say, for the user to edit. Empty text means that it would stay silent."""
        branch = await court.branch(id, order.cursor, viewer)
        draft, view = await court.speaking.draft(branch), counsel_view(branch.state, language=language)
        return Proposal(text=draft.text, moves=[chip(view, move, view.side) for move in draft.moves])

    @routes.post("/advice")
    async def ask_assistant(id: str, viewer: Viewer, order: AdviceRequest, language: ReadsIn) -> BranchState:
        return await court.shown(
            await court.speaking.advise(await court.branch(id, order.cursor, viewer), order.text, language), language
        )

    @routes.post("/rollback")
    async def roll_back(id: str, viewer: Viewer, order: Rollback, language: ReadsIn) -> BranchState:
        return await court.shown(
            await court.tree.rollback(await court.branch(id, order.cursor, viewer), order.keep, language), language
        )

    @routes.post("/undo-rollback")
    async def undo_rollback(id: str, viewer: Viewer, order: AtCursor, language: ReadsIn) -> BranchState:
        return await court.shown(
            await court.tree.undo_rollback(await court.branch(id, order.cursor, viewer), language), language
        )

    @routes.post("/fork")
    async def fork(
        id: str, viewer: Viewer, owner: Owner, order: Fork, language: ReadsIn, idempotency_key: IdempotencyKey = None
    ) -> BranchState:
        """Of a branch that several have played, it is a private copy, in a hearing of your own."""
        parent = await court.branch(id, order.cursor, viewer)
        if parent.state.seating.shared:
            copy = await private_copy(
                court,
                services.reading,
                parent,
                order.keep,
                owner,
                seed=order.seed,
                auto=bool(order.auto),
                key=idempotency_key,
            )
            if order.name:
                await court.tree.rename(copy, order.name)
            return await court.shown(copy, language)
        return await court.shown(
            await court.tree.fork(
                parent, order.keep, name=order.name or None, seed=order.seed, auto=order.auto, key=idempotency_key
            ),
            language,
        )

    @routes.post("/end")
    async def end_early(id: str, order: AtCursor, language: ReadsIn) -> BranchState:
        """Asks for the ruling on the record as it stands."""
        return await court.shown(await court.end(await court.branch(id, order.cursor)), language)

    @routes.post("/resume")
    async def resume(id: str, order: AtCursor, language: ReadsIn) -> BranchState:
        return await court.shown(await court.resume(await court.branch(id, order.cursor)), language)

    return routes


def moves_of(chips: list[Chip] | None) -> list[Move] | None:
    try:
        return None if chips is None else [each.move() for each in chips]
    except ValidationError as error:
        unknown = any(each["type"] == "union_tag_invalid" for each in error.errors())
        code = "malformed-move.kind" if unknown else "malformed-move"
        raise Refusal(code, problems=explained(error.errors())) from None
