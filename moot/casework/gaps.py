"""What a form lacks for a full hearing."""

from collections.abc import Iterator
from functools import partial

from moot.casework.filled import Filled
from moot.casework.reading.figures import hits
from moot.casework.remarks import Gap, from_template, gap, in_each_language, phrase


def gaps_in(filled: Filled) -> list[Gap]:
    note = [in_each_language(filled.procedure, from_template(filled.template.note))] if filled.template.note else []
    return [*_of_the_story(filled), *_of_the_evidence(filled), *note]


def _of_the_story(filled: Filled) -> Iterator[Gap]:
    form, lacking, main = filled.form, partial(gap, filled.procedure), filled.claims[0]
    for role, party in filled.parties.items():
        called = phrase(f"called.{filled.ids[role]}")
        if not party.name:
            yield lacking("name", role=called)
        if not party.pleading:
            yield lacking("pleading", role=called)
    if main.money != "none" and not filled.amounts[main.id]:
        yield lacking("amount")
    for claim in filled.template.claims:
        unraised = claim.reduces and claim.id not in filled.amounts and claim.against[0] in filled.amounts
        if unraised and hits(claim.cues, form.second.pleading):
            yield lacking("reduction", title=from_template(claim.title))
    if not form.event_date:
        yield lacking("date")
    if not (form.facts or form.first.pleading):
        yield lacking("facts")
    if any(name.startswith("question-") for name in filled.elements):
        yield lacking("question_side")


def _of_the_evidence(filled: Filled) -> Iterator[Gap]:
    lacking, exhibits = partial(gap, filled.procedure), filled.exhibits.values()
    if filled.procedure.closed_record:
        yield from [] if exhibits else [lacking("record")]
        return
    if not exhibits:
        yield lacking("exhibits")
    for element in filled.open:
        if element.shown_by and not any(x.side == element.burden and element.id in x.proves for x in exhibits):
            yield lacking("proof", issue=partial(filled.issue, element), usual=from_template(element.shown_by))
    yield from (lacking("unused", title=each.title) for each in exhibits if not each.proves)
    if not filled.voice.chinese and not filled.witnesses:
        yield lacking("witnesses")
