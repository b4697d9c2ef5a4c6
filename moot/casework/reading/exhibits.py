"""The exhibits of all the papers together: each once, with its side and who has seen it."""

import re

from court_engine.procedure.loading import shipped
from court_engine.procedure.phrasing import excerpt
from moot.casework.bearing import about, elements_of, favours
from moot.casework.form import (
    LONGEST_TEXT,
    Form,
    FormExhibit,
)
from moot.casework.outline import other
from moot.casework.packet import squeezed
from moot.casework.reading import evidence
from moot.casework.reading.bundle import Reading
from moot.casework.reading.paragraphs import Paragraph, flowed
from moot.casework.roles import Role
from moot.casework.settled import ROLES, side_ids, voice_for
from moot.casework.templates import Template


def exhibits_of(reading: Reading, template: Template, form: Form, told: list[Paragraph]) -> list[FormExhibit]:
    found: list[FormExhibit] = []
    loose: list[FormExhibit] = []
    papers = sorted(
        reading.read,
        key=lambda each: (each[0].visibility != "public", not any(s.kind in (*ROLES, "list") for s in each[1])),
    )
    for paper, divided in papers:
        holder = None if paper.visibility == "public" else form.side if paper.visibility == "mine" else other(form.side)
        for exhibit, side in (each for section in divided for each in evidence.exhibits_in(section)):
            exhibit.exchanged = holder is None
            _add(found, exhibit, holder or side or evidence.side_named(paper.text.name))
        if all(each.kind == "front" for each in divided) and (holder or not {*paper.paragraphs} & {*told}) and divided:
            first = paper.paragraphs[0]
            title = first.text if len(first.text) < 40 else re.sub(r"\.\w+$", "", paper.text.name.rpartition("/")[2])
            text = excerpt(flowed(paper.paragraphs), LONGEST_TEXT)
            if text not in form.first.pleading and not divided[0].said("relief"):
                side = holder or evidence.side_named(paper.text.name) or "first"
                exhibit = FormExhibit(
                    title=title, side=side, kind=evidence.kind_of(title), text=text, source=first.source
                )
                loose.append(exhibit.model_copy(update={"include": holder is None, "exchanged": holder is None}))
    for exhibit in loose:
        listed = (
            x for x in found if not x.text and (exhibit.exchanged or exhibit.side == x.side) and _same_title(x, exhibit)
        )
        if match := next(listed, None):
            match.text, match.source, match.exchanged = exhibit.text, exhibit.source, exhibit.exchanged
        else:
            found.append(exhibit)
    if not any(each.exchanged for each in found):
        for exhibit, before in evidence.mentioned_in(told):
            named = evidence.side_named("".join(re.findall("(?:^|，)(原告|被告)", before)[-1:]))
            usual: Role = "second" if template.procedure == "prc-administrative" else "first"
            found.append(exhibit.model_copy(update={"side": named or usual, "exchanged": True}))
    voice, elements = voice_for(shipped(template.procedure)), elements_of(template, form)
    for exhibit in found:
        label = f"label.{side_ids(template.procedure)[exhibit.side]}"
        exhibit.label = exhibit.label and voice.say(label, number=re.sub("^证据|^Exhibit ", "", exhibit.label))
        exhibit.proves = about(elements, exhibit.side, f"{exhibit.title}。{exhibit.purpose}", exhibit.text)
        if exhibit.text and exhibit.text in form.facts:
            exhibit.proves = [
                e.id for e in elements if e.id in exhibit.proves and not favours(e, other(exhibit.side), exhibit.text)
            ]
    return found


def _same_title(one: FormExhibit, two: FormExhibit) -> bool:
    shorter, longer = sorted((squeezed(one.title), squeezed(two.title)), key=len)
    return len(shorter) > 1 and shorter in longer


def _add(found: list[FormExhibit], exhibit: FormExhibit, side: Role | None) -> None:
    """An exhibit that was listed and is now set out is one exhibit. A private copy fills in no public entry."""
    same = [each for each in found if evidence.key_of(each) == evidence.key_of(exhibit) and side in (None, each.side)]
    sure = side is not None or bool(exhibit.text)
    same = [each for each in same if (sure and not (each.text and exhibit.text)) or _same_title(each, exhibit)]
    if not (known := max(same, key=lambda each: _same_title(each, exhibit), default=None)):
        found.append(exhibit.model_copy(update={"side": side or "first"}))
        return
    if len(exhibit.text) > len(known.text):
        known.text, known.source, known.exchanged = exhibit.text, exhibit.source, exhibit.exchanged
    known.purpose = known.purpose or (exhibit.purpose if exhibit.exchanged or not known.exchanged else "")
    known.title = exhibit.title if known.title == known.label and exhibit.exchanged else known.title
