"""Fills in the guided form from the papers. What every seat will see is taken from public papers alone."""

import re
from collections.abc import Sequence

from court_engine.procedure.loading import shipped
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import excerpt
from moot.casework.filled import Filled
from moot.casework.form import (
    Form,
    FormParty,
    FormQuestion,
    Inconsistency,
    Quotation,
    Suggestions,
)
from moot.casework.gaps import gaps_in
from moot.casework.outline import Frame
from moot.casework.packet import Brought, Packet
from moot.casework.reading.bundle import Reading
from moot.casework.reading.captions import caption_of
from moot.casework.reading.claims import admitted_in, claims_in
from moot.casework.reading.exhibits import exhibits_of
from moot.casework.reading.figures import dates
from moot.casework.reading.inconsistencies import clashes
from moot.casework.reading.paragraphs import ENUMERATOR, Paragraph, flowed, sentences
from moot.casework.reading.sections import sections
from moot.casework.reading.witnesses import witnesses_of
from moot.casework.remarks import said_in
from moot.casework.roles import Role
from moot.casework.settled import ROLES
from moot.casework.templates import Template, template_named

LONGEST_PLEADING = 12_000
_STATED = re.compile(
    r"(?i)(?:\b(?:question|issue)\b[^.;]{0,50}? is|\b(?:must|to) (?:decide|determine|consider|resolve|clarify)"
    r"|(?:presents|raises) the (?:question|issue)(?: of)?),? whether (.{20,400}?)[.?]?$"
)
_ERRED = re.compile(r"(?i)(?:conten|argu|assert|claim)\w* that (the (?:\w+ )?(?:court|judge) erred .{10,300}?)\.?$")


def suggest(
    packet: Packet,
    template: str | None = None,
    side: Role | None = None,
    matter: int = 1,
    language: Language | None = None,
) -> Suggestions:
    reading = Reading(packet, matter)
    chosen = template_named(template) if template else reading.template()
    form = _form(reading, chosen, side or reading.side(chosen), packet)
    public = packet.only("public")
    return Suggestions(
        form=form,
        matters=reading.titles,
        inconsistencies=[
            Inconsistency(
                helps=each.helps,
                one=Quotation(text=each.one, source=public.locate(each.one)),
                other=Quotation(text=each.other, source=public.locate(each.other)),
            )
            for each in clashes(form)
        ],
        missing=said_in([*reading.remarks(chosen), *gaps_in(Filled(form))], language or chosen.language),
    )


def without_outcome(packet: Packet, frame: Frame | None = None) -> Packet:
    """A trial is not told how it came out. Those lines are left blank, so that the others keep their numbers."""
    if frame and shipped(frame.procedure).closed_record:
        return packet
    papers = []
    for paper in packet.papers:
        outcome = [
            each for each in sections(paper.paragraphs) if each.kind == "outcome" and paper.visibility == "public"
        ]
        gone = {line[:2] for each in outcome for p in (*filter(None, [each.heading]), *each.said()) for line in p.lines}
        pages = tuple(
            tuple("" if (page, line) in gone else text for line, text in enumerate(lines, 1))
            for page, lines in enumerate(paper.text.pages, 1)
        )
        papers.append(Brought(paper.text.model_copy(update={"pages": pages}), paper.visibility) if gone else paper)
    return Packet(tuple(papers))


def _form(reading: Reading, template: Template, side: Role, packet: Packet) -> Form:
    caption, told = caption_of(reading.lines), _account(reading)
    form = Form(template=template.id, side=side, title=caption.title[:300], court=caption.court, docket=caption.docket)
    for role in ROLES:
        details = caption.details.get(role, "")
        party = FormParty(
            name=caption.names.get(role, "")[:300], details=details[:500], pleading=_pleading(reading, role)
        )
        setattr(form, role, party)
    form.facts = excerpt(flowed(told), LONGEST_PLEADING)
    if any(element.id == "question" for element in template.elements):
        form.questions = [FormQuestion(text=text[:1000]) for text in _questions(reading)][:3]
        form.facts = "\n".join(line for line in form.facts.split("\n") if line not in _questions(reading))
    story = sentences("\n".join([form.facts, form.first.pleading]))
    days = [
        found[0].day
        for each in story
        if (found := dates(each)) and not re.search("(?i)出生|born|判令|计至|入职|移送|拘留|逮捕", each)
    ]
    form.event_date = next((day for day in days if day.day > 1), days[0] if days else None)
    form.claims = list(claims_in(template, form, reading, packet.only("public")))
    form.admitted = admitted_in(template, form)
    form.exhibits = exhibits_of(reading, template, form, told)[:200]
    form.witnesses = (
        [] if shipped(template.procedure).closed_record else witnesses_of(reading, template, form, told)[:30]
    )
    form.notes = excerpt(flowed(each for section in reading.of("task") for each in section.said()), 3000)
    return form


def _prose(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Without captions, particulars and other lines that are no sentence."""
    particulars = r"(?:原告|被告人?|被?答辩人|被?上诉人|法定代表人|委托.{0,4}人)(?:（.*?）)?：|.{2,12}，[男女]，"
    return [
        p
        for p in paragraphs
        if re.search(r"[。？]|[a-z\d)]{2}[.?][\"”]?(?: |$)", p.text)
        and len(p.text) > 12
        and not re.match(particulars, p.text)
        and not re.search(r"\bv\. |\bNo\. \d+-", p.text[:80] if len(p.text) < 80 else "")
    ]


def _account(reading: Reading) -> list[Paragraph]:
    told = [p for each in reading.of("facts") for p in each.said("grounds")]
    told = told or [p for each in reading.of("summary") for p in _prose(each.said("head", "grounds"))]
    if not told and not reading.of("first"):
        told = [p for each in reading.of("front") for p in _prose(each.said("head", "grounds"))]
        told = told or [p for each in reading.of("front") for p in each.said("head", "grounds") if len(p.text) > 20]
    return [each for each in told if len(each.text) > 4]


def _pleading(reading: Reading, role: Role) -> str:
    said = []
    for section in reading.of(role) or (
        reading.of("front") if role == "first" and not reading.of("facts", "summary") else ()
    ):
        if section.kind == "front" and not section.said("relief"):
            continue
        head = set(_prose(section.said("head")))
        said += [p for part, p in section.body if part in ("relief", "grounds") or p in head]
    return excerpt(flowed(said), LONGEST_PLEADING)


def _questions(reading: Reading) -> list[str]:
    headed = [ENUMERATOR.sub("", p.text) for each in reading.of("question") for p in each.said()]
    asked = [each for text in headed for each in sentences(text) if each.endswith("?") or each.startswith("Whether")]
    loose = [each for s in reading.of("front", "facts") for p in s.said() for each in sentences(p.text)]
    # An opinion states its question in passing, and any question mark in it is rhetorical.
    stated = [f"Whether {found[1]}." for each in loose if (found := _STATED.search(each))]
    stated = stated or [f"Whether {found[1]}." for each in loose if (found := _ERRED.search(each))]
    bare = [x for x in loose if x.endswith("?") or x.startswith("Whether")]
    return list(dict.fromkeys(asked or headed[:1] or stated[:1] or bare))
