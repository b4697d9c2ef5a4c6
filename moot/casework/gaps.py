"""What a form lacks for a full hearing, in the court's language."""

from collections.abc import Iterator

from moot.casework.filled import Filled


def gaps_in(filled: Filled) -> list[str]:
    return [*_of_the_story(filled), *_of_the_evidence(filled), *filter(None, [filled.template.note])]


def _of_the_story(filled: Filled) -> Iterator[str]:
    form, say, main = filled.form, filled.voice.say, filled.claims[0]
    for role, party in filled.parties.items():
        if not party.name:
            yield say("missing.name", role=filled.roles[role])
        if not party.pleading:
            yield say("missing.pleading", role=filled.roles[role])
    if main.money != "none" and not filled.amounts[main.id]:
        yield say("missing.amount")
    for claim in (each for each in filled.claims if each.usual_share):
        claimed, amount = filled.amounts.get(claim.against[0]), filled.amounts[claim.id]
        if claimed and amount and amount == round(claimed * (claim.usual_share or 0), 2):
            yield say("missing.reduction", title=claim.title, sum=filled.voice.money(amount))
    if not form.event_date:
        yield say("missing.date")
    if not (form.facts or form.first.pleading):
        yield say("missing.facts")
    if any(name.startswith("question-") for name in filled.elements):
        yield say("missing.question_side")


def _of_the_evidence(filled: Filled) -> Iterator[str]:
    say, exhibits = filled.voice.say, filled.exhibits.values()
    if filled.procedure.closed_record:
        yield from [] if exhibits else [say("missing.record")]
        return
    if not exhibits:
        yield say("missing.exhibits")
    for element in filled.open:
        if element.shown_by and not any(x.side == element.burden and element.id in x.proves for x in exhibits):
            yield say("missing.proof", issue=filled.worded(element.issue, element), usual=element.shown_by)
    yield from (say("missing.unused", title=each.title) for each in exhibits if not each.proves)
    if not filled.voice.chinese and not filled.witnesses:
        yield say("missing.witnesses")
