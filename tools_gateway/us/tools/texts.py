"""`get_law_text` and `get_regulation_text`: a provision's words, with the edition they come from."""

import datetime
from dataclasses import replace

from pydantic import Field

from moot_base.messages import message
from tools_gateway.registry import UnconfirmedError
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.outline import outline
from tools_gateway.us.places import Place
from tools_gateway.us.records import Provision
from tools_gateway.us.results import LawText
from tools_gateway.us.services import ecfr
from tools_gateway.us.services.catalogue import ECFR, GOVINFO_LINKS
from tools_gateway.us.store.provisions import contents
from tools_gateway.us.timeline import TextThen, text_on
from tools_gateway.us.tools.shapes import AtPlace, Offset, Words, page_of_text, present


class LawTextQuery(AtPlace):
    date: datetime.date | None = Field(None, description="The text on this day")
    include_notes: bool = False
    offset: Offset = 0


class RegulationQuery(AtPlace):
    part: Words | None = None
    date: datetime.date | None = Field(None, description="The text on this day")
    offset: Offset = 0


async def get_law_text(query: LawTextQuery, law: Law) -> LawText:
    return await text_at(
        law, query.place("usc", "rule", "constitution", "cfr"), query.date, query.offset, query.include_notes
    )


async def get_regulation_text(query: RegulationQuery, law: Law) -> LawText:
    return await text_at(law, query.place("cfr", part=query.part), query.date, query.offset)


async def text_at(
    law: Law, place: Place, day: datetime.date | None, offset: int = 0, with_notes: bool = False
) -> LawText:
    held = present(place, await law.provision(place, day), day)
    then = text_on(held.versions, day) if day else TextThen(held.versions[0], True)
    provision, gaps = then.provision, held.problems + caveats(then, day)
    text = provision.notes if place.note or provision.status else provision.text
    if place.unit == "part":
        sections = await sections_of(law, place, day, gaps)
        text = "\n".join(
            [
                f"Authority: {provision.text}",
                *(f"\n§ {each.place.section} {each.heading}\n{each.text}" for each in sections),
            ]
        )
    elif place.path and not provision.status:
        tree = outline(provision.text, place.code)
        if (depth := tree.depth_of(place.path)) < len(place.path):
            absent = replace(place, path=place.path[: depth + 1])
            raise UnconfirmedError(
                "MISMATCH",
                message("provision-absent", provision=absent, edition=provision.edition.label),
                message("ask-for-whole", provision=place.whole),
            )
        text = tree.text_of(place.path)
    if with_notes and text != provision.notes:
        text = f"{text}\n\n{provision.notes}".strip()
    shown, next_offset = page_of_text(text, offset)
    twins = [each for each in held.versions if each.edition == provision.edition and each is not provision]
    notes = [message("number-has-twin", heading=each.heading, context=each.context) for each in twins]
    if day and then.later_changes:
        notes.append(message("changed-since-on", day=day, changes=", ".join(map(str, then.later_changes))))
    return LawText(
        citation=str(replace(place, section=place.section if provision.last else provision.place.section)),
        heading=provision.heading,
        status=provision.status or "in force",
        edition=provision.edition.label,
        current_to=provision.edition.as_of,
        url=provision.url,
        official_url=_official_url(provision.place),
        text=shown,
        next_offset=next_offset,
        source_credit=provision.credit,
        gaps=gaps,
        notes=notes,
    )


def caveats(then: TextThen, day: datetime.date | None) -> list[str]:
    edition = then.provision.edition
    if then.enacted_later:
        return [message("not-yet-law", day=day, enacted=then.enacted_later)]
    if not then.exact:
        return [message("nearest-text", day=day, edition=edition.label)]
    if day and edition.as_of and day > edition.as_of and not then.later_changes:
        return [message("current-only-to", as_of=edition.as_of, day=day)]
    return []


async def sections_of(law: Law, part: Place, day: datetime.date | None, gaps: list[str]) -> list[Provision]:
    """A part's sections: from the library unless a day is named or it lacks them, and eCFR can be asked."""
    found = await law.read(contents, part.title, part.part)
    if law.web.reaches(ECFR) and (day or not found):
        asked = await attempt(ecfr.covered_day(law.web, part.title, day), gaps)
        fetched = await attempt(ecfr.part(law.web, part.title, part.part, asked), gaps) if asked else None
        found = fetched or found
    sections = [each for each in found if each.place.unit == "section"]
    later = [each.place.section for each in sections if day and each.changes and each.changes[-1] > day]
    if later:
        gaps.append(message("sections-changed-since", day=day, sections=", ".join(later)))
    return sections


def _official_url(place: Place) -> str | None:
    if place.code == "usc" and place.unit == "section" and place.title.isdecimal():
        return f"{GOVINFO_LINKS.base}/link/uscode/{place.title}/{place.section}?link-type=html"
    return ecfr.address(place) if place.code == "cfr" else None
