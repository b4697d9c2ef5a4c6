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
from moot.casework.reading import evidence
from moot.casework.reading.bundle import Reading
from moot.casework.reading.paragraphs import Paragraph, flowed
from moot.casework.roles import Role
from moot.casework.settled import ROLES, side_ids, voice_for
from moot.casework.templates import Template
from moot_base.text.sentences import squeezed
from tools_gateway.workspace import Visibility


def exhibits_of(reading: Reading, template: Template, form: Form, told: list[Paragraph]) -> list[FormExhibit]:
    """Those of a private paper come last and unticked, and fill in nothing of a public one."""
    found = _gathered(reading, "public", None, form, told)
    if not found:
        for exhibit, before in evidence.mentioned_in(told):
            named = evidence.side_named("".join(re.findall("(?:^|，)(原告|被告)", before)[-1:]))
            usual: Role = "second" if template.procedure == "prc-administrative" else "first"
            found.append(exhibit.model_copy(update={"side": named or usual, "exchanged": True}))
    found += _gathered(reading, "mine", form.side, form, told)
    found += _gathered(reading, "theirs", other(form.side), form, told)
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


def _gathered(
    reading: Reading, mark: Visibility, holder: Role | None, form: Form, told: list[Paragraph]
) -> list[FormExhibit]:
    """The exhibits in the papers of one mark, each once."""
    found: list[FormExhibit] = []
    loose: list[FormExhibit] = []
    papers = [each for each in reading.read if each[0].visibility == mark]
    for paper, divided in sorted(papers, key=lambda each: not any(s.kind in (*ROLES, "list") for s in each[1])):
        for exhibit, side in (each for section in divided for each in evidence.exhibits_in(section)):
            _add(found, exhibit, holder or side or evidence.side_named(paper.text.name))
        if all(each.kind == "front" for each in divided) and (holder or not {*paper.paragraphs} & {*told}) and divided:
            first = paper.paragraphs[0]
            title = first.text if len(first.text) < 40 else re.sub(r"\.\w+$", "", paper.text.name.rpartition("/")[2])
            text = excerpt(flowed(paper.paragraphs), LONGEST_TEXT)
            if text not in form.first.pleading and not divided[0].said("relief"):
                side, kind = holder or evidence.side_named(paper.text.name) or "first", evidence.kind_of(title)
                loose.append(FormExhibit(title=title, side=side, kind=kind, text=text, source=first.source))
    for exhibit in loose:
        if match := next((each for each in found if not each.text and _same_title(each, exhibit)), None):
            match.text, match.source = exhibit.text, exhibit.source
        else:
            found.append(exhibit)
    return [each.model_copy(update=dict.fromkeys(("include", "exchanged"), holder is None)) for each in found]


def _same_title(one: FormExhibit, two: FormExhibit) -> bool:
    shorter, longer = sorted((squeezed(one.title), squeezed(two.title)), key=len)
    return len(shorter) > 1 and shorter in longer


def _add(found: list[FormExhibit], exhibit: FormExhibit, side: Role | None) -> None:
    """An exhibit that was listed and is now set out is one exhibit."""
    same = [each for each in found if evidence.key_of(each) == evidence.key_of(exhibit) and side in (None, each.side)]
    sure = side is not None or bool(exhibit.text)
    same = [each for each in same if (sure and not (each.text and exhibit.text)) or _same_title(each, exhibit)]
    if not (known := max(same, key=lambda each: _same_title(each, exhibit), default=None)):
        found.append(exhibit.model_copy(update={"side": side or "first"}))
        return
    if len(exhibit.text) > len(known.text):
        known.text, known.source = exhibit.text, exhibit.source
    known.purpose = known.purpose or exhibit.purpose
    known.title = exhibit.title if known.title == known.label else known.title
