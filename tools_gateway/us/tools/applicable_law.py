"""`applicable_law`: the text on the day of the events, what has changed since, and which of the two governs."""

import datetime

from moot_base.messages import message
from tools_gateway.us.history import Change, Enactment, differences, enactments
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.places import Place
from tools_gateway.us.results import Answer, LawText
from tools_gateway.us.services import ecfr, federal_register
from tools_gateway.us.shape import Shape
from tools_gateway.us.timeline import ended_on, text_on
from tools_gateway.us.tools.shapes import present
from tools_gateway.us.tools.texts import text_at


class Doctrine(Shape):
    applies_to: str
    rule: str
    authority: str


_CIVIL = Doctrine(
    applies_to="civil cases",
    rule="A statute is presumed not to attach new legal consequences to past conduct unless Congress is clear.",
    authority="Landgraf v. USI Film Products, 511 U.S. 244 (1994)",
)
_CRIMINAL = Doctrine(
    applies_to="criminal cases",
    rule="Neither Congress nor a State may pass an ex post facto law.",
    authority="U.S. Const. art. I, § 9, cl. 3; U.S. Const. art. I, § 10, cl. 1",
)
_SENTENCING = Doctrine(
    applies_to="sentencing",
    rule="A defendant may not be sentenced under later Guidelines that give a higher range than those at the offense.",
    authority="Peugh v. United States, 569 U.S. 530 (2013)",
)
_SAVINGS = Doctrine(
    applies_to="repealed statutes",
    rule="A repeal does not release a penalty, forfeiture or liability already incurred, unless it expressly does.",
    authority="1 U.S.C. § 109",
)
_RULEMAKING = Doctrine(
    applies_to="regulations",
    rule="An agency may make a retroactive rule only if Congress gave it that power in express terms.",
    authority="Bowen v. Georgetown University Hospital, 488 U.S. 204 (1988)",
)
_PROCEDURE = Doctrine(
    applies_to="rules of court",
    rule="The Supreme Court fixes how far a new rule reaches pending cases; the former rule applies where the new one "
    "would not be feasible or would work injustice.",
    authority="28 U.S.C. § 2074(a)",
)
DOCTRINES = {
    "usc": [_CIVIL, _CRIMINAL, _SENTENCING, _SAVINGS],
    "cfr": [_RULEMAKING, _CIVIL, _CRIMINAL],
    "rule": [_PROCEDURE, _CRIMINAL],
    "constitution": [],
}


class ApplicableLaw(Answer):
    date: datetime.date
    is_text_of_that_day: bool
    then: LawText
    compared_with: str
    changes_since: list[Change]
    later_amendments: list[Enactment]
    doctrines: list[Doctrine]


async def applicable_law(place: Place, day: datetime.date, law: Law) -> ApplicableLaw:
    then = await text_at(law, place, day)
    earlier = text_on((await law.provision(place, day)).versions, day)
    held = present(place, await law.provision(place, current=True))
    now, gaps = held.versions[0], [*then.gaps, *held.problems]
    later = [each for each in enactments(now) if each.date and each.date > day]
    if now.status and (ended_on(now) or datetime.date.min) > day:
        later.append(Enactment(date=ended_on(now), credit=now.heading))
    if place.code == "cfr":
        later += await _later_rules(law, place, day, gaps)
    within = "".join(f"({level})" for level in place.path)
    changes = [each for each in differences(earlier.provision, now) if each.paragraph.startswith(within)]
    if not earlier.exact:
        gaps.append(message("changes-since-edition", edition=earlier.provision.edition.label, day=day))
    return ApplicableLaw(
        date=day,
        is_text_of_that_day=earlier.exact,
        then=then.model_copy(update={"gaps": []}),
        compared_with=now.edition.label,
        changes_since=changes[:100],
        later_amendments=sorted(later, key=lambda each: each.date or day),
        doctrines=DOCTRINES[place.code],
        gaps=list(dict.fromkeys(gaps)),
        notes=[message("dated-by-enactment")],
    )


async def _later_rules(law: Law, place: Place, day: datetime.date, gaps: list[str]) -> list[Enactment]:
    versions = await attempt(ecfr.versions(law.web, place), gaps) or []
    found = [
        Enactment(date=each.amended, credit=f"eCFR: § {each.section} {'removed' if each.removed else 'amended'}")
        for each in versions
        if each.amended > day
    ]
    conditions = {
        **federal_register.on_a_part(place.title, place.part),
        "[type][]": "RULE",
        "[effective_date][gte]": day,
    }
    rules, count = await attempt(federal_register.search(law.web, conditions, 20, newest=True), gaps) or ([], 0)
    if not place.part.isdecimal():
        gaps.append(message("part-searched-by-words", part=place.part))
    if count > len(rules):
        gaps.append(message("latest-rules-only", shown=len(rules), count=count, part=place.part))
    return found + [
        Enactment.model_validate(
            {
                "date": rule.published or None,
                "credit": f"Final rule on part {place.part}: {rule.title} ({rule.first or rule.number})",
                "effective": rule.effective or None,
                "url": rule.url,
            }
        )
        for rule in rules
    ]
