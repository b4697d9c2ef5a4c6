"""From a filled-in form and its papers to a case."""

from collections.abc import Sequence
from datetime import date

from court_engine.case.model import Case
from court_engine.procedure.loading import shipped
from moot.casework.builder import build
from moot.casework.by_form import outline_of
from moot.casework.form import Form, FormExhibit, FormWitness
from moot.casework.outline import other
from moot.casework.packet import Packet
from moot.casework.reading.suggestions import without_outcome
from moot.casework.remarks import Gap, gap
from moot.casework.templates import template_named


def case_from(form: Form, packet: Packet, name: str, today: date, remarks: Sequence[Gap] = ()) -> Case:
    """Leave to use a private paper is given for one side, and lapses if the user changes sides. Raises `Refusal`."""
    sides = {"mine": form.side, "theirs": other(form.side)}
    holders = {paper.text.id: sides[paper.visibility] for paper in packet.only("mine", "theirs").papers}
    form, procedure = form.model_copy(deep=True), shipped(template_named(form.template).procedure)
    lapsed = []
    entries: list[FormExhibit | FormWitness] = [*form.exhibits, *form.witnesses]
    for each in entries:
        if each.include and each.source and holders.get(each.source.document, each.side) != each.side:
            each.include = False
            lapsed.append(
                gap(procedure, "changed_hands", title=each.title if isinstance(each, FormExhibit) else each.name)
            )
    outline = outline_of(form)
    outline.gaps[:0] = [*remarks, *lapsed]
    return build(outline, without_outcome(packet, outline.frame), name, "form", today)
