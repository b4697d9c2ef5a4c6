"""`regulatory_radar`: has Congress changed a regulation's authority since the agency last touched it?"""

import datetime
from typing import Literal

from moot_base.messages import NOTHING, Message, as_written, joined, message
from tools_gateway.us.history import LastChange, last_change
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.places import Place
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.results import Answer
from tools_gateway.us.services import ecfr
from tools_gateway.us.services.catalogue import ECFR
from tools_gateway.us.shape import Shape
from tools_gateway.us.timeline import ended_on
from tools_gateway.us.tools.shapes import AtPlace, Words, present
from tools_gateway.us.tools.texts import sections_of

_MOST_AUTHORITIES = 25


class RadarQuery(AtPlace):
    part: Words | None = None


class Authority(Shape):
    citation: str
    status: Literal["in step", "changed after the rule", "no longer there", "same year", "not checked"]
    heading: str = ""
    last_change: LastChange | None = None
    note: Message = NOTHING


class Radar(Answer):
    citation: str
    heading: str
    edition: str
    signal: Literal["DRIFT", "NO_DRIFT", "INCOMPLETE"]
    rule_last_revised: datetime.date | None
    authority_note: str
    authorities: list[Authority]


async def regulatory_radar(query: RadarQuery, law: Law) -> Radar:
    asked = query.place("cfr", part=query.part)
    place = Place("cfr", asked.title, asked.part, unit="part")
    held = present(place, await law.provision(place, current=True))
    part, gaps = held.versions[0], held.problems
    sections = await sections_of(law, place, part.edition.as_of, gaps)
    versions = await attempt(ecfr.versions(law.web, place), gaps) if law.web.reaches(ECFR) else None
    days = [day for each in (part, *sections) for day in each.changes] + [each.amended for each in versions or ()]
    revised = max(days, default=None)
    references = [each for each in extract(part.text) if isinstance(each.target, Place) and each.target.code == "usc"]
    cited = list(dict.fromkeys(each.target.whole for each in references if isinstance(each.target, Place)))
    authorities = [await _authority(law, each, revised) for each in cited[:_MOST_AUTHORITIES]]
    if len(cited) > _MOST_AUTHORITIES or any(each.range_to for each in references) or "et seq" in part.text:
        gaps.append(message("first-of-range-only", most=_MOST_AUTHORITIES))
    statuses = {each.status for each in authorities}
    drifted = statuses & {"changed after the rule", "no longer there"}
    return Radar(
        citation=str(place),
        heading=part.heading,
        edition=part.edition.label,
        signal="DRIFT" if drifted else "NO_DRIFT" if statuses == {"in step"} and not gaps else "INCOMPLETE",
        rule_last_revised=revised,
        authority_note=part.text,
        authorities=authorities,
        gaps=gaps,
        notes=[message("drift-is-no-finding")],
    )


async def _authority(law: Law, place: Place, revised: datetime.date | None) -> Authority:
    held = await law.provision(place)
    if not held.versions:
        why = (
            message("authority-gone", edition=held.covering.label)
            if held.covering
            else joined(message("authority-unheld"), *held.problems)
        )
        return Authority(citation=str(place), status="no longer there" if held.covering else "not checked", note=why)
    statute = held.versions[0]
    found = Authority(citation=str(place), status="not checked", heading=statute.heading, note=statute.edition.label)
    change = found.last_change = last_change(statute)
    if statute.status:
        ended = as_written(f"{statute.status.title()} {ended_on(statute) or ''}".strip())
        found.status, found.note = "no longer there", ended
    elif change and revised and change.date:
        found.status = "changed after the rule" if change.date > revised else "in step"
    elif change and revised:
        later = "changed after the rule" if change.year > revised.year else "in step"
        found = found.model_copy(update={"status": "same year" if change.year == revised.year else later})
    return found
