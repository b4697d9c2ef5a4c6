"""Counsel who practises alone corrects the court's reading of a passage: which way it points on one element."""

from collections.abc import Iterable

from court_engine.actors.planning import Planner
from court_engine.case.passages import Passage
from court_engine.case.preparation import Bearing, Direction
from court_engine.hearing.decide import check_floor
from court_engine.hearing.events import Prepared
from court_engine.hearing.side_file import side_file
from court_engine.hearing.state import Hearing, Matter
from court_engine.proof.balance import is_disputed
from court_engine.proof.weights import WeighedBearing, weighed
from moot_base.errors import Refusal


def correctable(hearing: Hearing) -> list[str]:
    """The elements whose evidence the user may correct. An author's weights are not the court's reading."""
    matter = hearing.matter
    alone = not hearing.seating.shared and len(matter.setup.sides) == len(matter.setup.people)
    if not alone or hearing.record.ruling or matter.case.arguments:
        return []
    return [name for name in matter.dossier.elements if is_disputed(matter.dossier, hearing.record.ledger, name)]


def in_evidence(hearing: Hearing) -> list[Passage]:
    """Of the papers that the user holds."""
    return [each for each in side_file(hearing, hearing.side).passages.values() if hearing.record.ledger.has(each.id)]


def argued_in(hearing: Hearing, passage: str, element: str) -> int | None:
    """The first turn that tied the passage to the element. That turn's weight is stored, and cannot follow a change."""
    points = hearing.record.ledger.points.values()
    return min((each.turn for each in points if each.element == element and passage in each.evidence), default=None)


def correct(hearing: Hearing, passage: str, element: str, direction: Direction) -> Prepared:
    check_floor(hearing, hearing.user)
    if not hearing.is_prepared or element not in correctable(hearing):
        raise Refusal("not-correctable")
    if all(each.id != passage for each in in_evidence(hearing)):
        raise Refusal("not-correctable.passage")
    if (turn := argued_in(hearing, passage, element)) is not None:
        raise Refusal("not-correctable.argued", turn=f"{turn + 1}")
    now = hearing.preparation
    papers = Prepared(
        reader=now.reader or "words",
        passages=tuple(now.passages.values()),
        bearings=now.weighed,
        plans=now.plans,
        amendments=now.amendments,
    )
    return with_corrections(hearing.matter, papers, [Bearing(passage=passage, element=element, direction=direction)])


def with_corrections(matter: Matter, papers: Prepared, corrections: Iterable[Bearing]) -> Prepared:
    """Each counsel prepares again. A correction back to the court's own direction restores the court's weight."""
    bearings = {(each.passage, each.element): each for each in papers.bearings}
    for each in corrections:
        key = (each.passage, each.element)
        bearings[key] = _corrected(matter, papers.preparation.passages[each.passage], bearings.get(key), each)
    if (every := tuple(bearings.values())) == papers.bearings:
        return papers
    case, dossier = matter.case, matter.dossier
    plans = {side: Planner(case, dossier, side, papers.passages, every).plan() for side in dossier.parties}
    return Prepared(
        reader=papers.reader, passages=papers.passages, bearings=every, plans=plans, amendments=papers.amendments
    )


def _corrected(matter: Matter, passage: Passage, last: WeighedBearing | None, wanted: Bearing) -> WeighedBearing:
    read = Bearing(passage=passage.id, element=wanted.element, direction="near")
    if last:
        read = last.as_read or Bearing(**last.model_dump(include=set(Bearing.model_fields)))
    if wanted.direction == read.direction:
        return weighed(matter.dossier, passage, read, slight=False)
    given = read.model_copy(
        update={"direction": wanted.direction, "direct": False, "nearness": float(wanted.direction != "near")}
    )
    return weighed(matter.dossier, passage, given, slight=False).model_copy(update={"as_read": read})
