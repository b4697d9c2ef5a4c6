"""Every passage in evidence, with the way that it is taken to point on one element, for counsel to correct."""

from court_engine.actors.correcting import argued_in, correctable, in_evidence
from court_engine.case.preparation import Direction
from court_engine.hearing.state import Hearing
from court_engine.procedure.model import Language
from projections.readable import Readable
from projections.seat_views import counsel_view
from projections.wording import source_name


class BearingLine(Readable):
    passage: str
    text: str
    source: str
    direction: Direction
    """`near` points neither way."""
    corrected: bool
    argued_in: int | None
    """The turn that tied it to the element. It can be corrected only by going back to before that."""


def bearing_lines(hearing: Hearing, element: str, language: Language | None = None) -> list[BearingLine]:
    """Those that the court read as pointing a way come first, and then the rest by their nearness to the element."""
    if element not in correctable(hearing):
        return []
    view = counsel_view(hearing, language=language)
    found = {each.passage: each for each in view.file.bearings if each.element == element}
    read = {name: each.as_read or each for name, each in found.items()}
    rank = {name: (each.direction != "near", each.nearness) for name, each in read.items()}
    return [
        BearingLine(
            passage=each.id,
            text=each.text,
            source=source_name(view, each.id) or "",
            direction=found[each.id].direction if each.id in found else "near",
            corrected=each.id in found and found[each.id].as_read is not None,
            argued_in=argued_in(hearing, each.id, element),
        )
        for each in sorted(in_evidence(hearing), key=lambda each: rank.get(each.id, (False, 0)), reverse=True)
    ]
