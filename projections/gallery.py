"""A branch as a guest may see it: the record, and nothing of either side's."""

from court_engine.hearing.branches import Branch
from court_engine.procedure.model import Language
from court_engine.proof.findings import Ruling
from projections.readable import Readable, Titled
from projections.seat_views import public_view
from projections.seats import seat_title
from projections.transcript import TurnLine, Waiting, turn_line, waiting_for
from projections.wording import role_name, stage_titles


class Gallery(Readable):
    title: str
    court: str
    language: Language
    side: str
    role: str
    """Of the side that the owner of the hearing argues."""
    seat: str | None
    """The owner's, if they are a witness or the judge and so argue for nobody."""
    advocate: str
    """The name that the owner gave for guests, if any."""
    cursor: str
    stage: str
    stages: list[Titled]
    waiting_for: Waiting | None
    turns: list[TurnLine]
    ruling: Ruling | None
    won: bool
    """By `side`. Of several parties, more than one may win."""
    informed: bool
    corrected: bool
    """The user changed which way some evidence is taken to point."""
    with_review: bool


def gallery(branch: Branch, *, with_review: bool, advocate: str = "", language: Language | None = None) -> Gallery:
    view, side = public_view(branch.state, language), branch.state.side
    dossier, record, owner = view.dossier, view.record, branch.state.user
    return Gallery(
        title=dossier.heading.title,
        court=dossier.heading.court,
        language=dossier.procedure.language,
        side=side,
        role=role_name(view, side),
        seat=None if owner.party else seat_title(dossier, owner).into(language or dossier.procedure.language),
        advocate=advocate,
        cursor=branch.cursor,
        stage=record.floor.stage,
        stages=stage_titles(dossier.procedure, language),
        waiting_for=waiting_for(branch.state),
        turns=[turn_line(view, turn) for turn in record.turns],
        ruling=record.ruling,
        won=branch.state.won_by(side),
        informed=branch.informed,
        corrected=bool(branch.state.preparation.corrections),
        with_review=with_review,
    )
