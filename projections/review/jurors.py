"""What moved each juror: how they first voted, and the one point that weighed most with them."""

from court_engine.hearing.view import SeatView
from court_engine.procedure.labels import translated
from court_engine.procedure.model import Juror
from court_engine.proof.citing import quotable
from court_engine.proof.findings import evidence_turns
from court_engine.proof.jury import as_seen_by, before_the_jury
from court_engine.proof.prevailing import case_margin
from projections.readable import Readable
from projections.wording import source_name


class JurorView(Readable):
    title: str
    for_me: bool
    """Their first vote, before the jury deliberated."""
    issue: str | None
    """The closest question on which they leaned that way."""
    moved_by: str | None
    """The words that weighed most on it. None if it was the want of evidence."""
    source: str | None
    turn: int | None


def jurors(view: SeatView, side: str) -> list[JurorView]:
    """None unless a jury returned the verdict."""
    jury = view.dossier.procedure.jury
    deliberated = any(turn.author.role == "jury" for turn in view.record.turns)
    return [_view_of(each, view, side) for each in jury.jurors.values()] if jury and deliberated else []


def _view_of(juror: Juror, view: SeatView, side: str) -> JurorView:
    dossier, ledger = view.dossier, before_the_jury(view.record.ledger)
    standing = as_seen_by(juror, dossier, ledger)
    for_me = case_margin(dossier, standing, side) > 0
    leaning = [x for x in standing.values() if x.basis == "weighed" and x.favours(side) == for_me]
    fought = [each for each in leaning if each.support and each.opposition] or leaning
    closest = min(fought, key=lambda each: abs(each.margin), default=None)
    theirs = (
        [x for x in closest.counted if x.weight and (x.point.side in closest.holders) == closest.proved]
        if closest
        else []
    )
    point = max(theirs, key=lambda each: each.weight).point if theirs else None
    return JurorView(
        title=translated(juror.title, view.language),
        for_me=for_me,
        issue=closest.element.issue if closest else None,
        moved_by=quotable(point.passage or point.words or point.title) if point else None,
        source=source_name(view, point.evidence[0]) if point and point.evidence else None,
        turn=next(iter(evidence_turns(ledger, point.evidence)), point.turn if point.argued else None)
        if point
        else None,
    )
