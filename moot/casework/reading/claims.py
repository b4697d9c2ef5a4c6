"""Which of a template's claims and defences the papers raise, for how much, and what they admit."""

import re
from collections.abc import Iterator

from moot.casework.bearing import is_admission
from moot.casework.form import (
    Form,
    FormClaim,
)
from moot.casework.packet import Packet
from moot.casework.reading.bundle import Reading
from moot.casework.reading.figures import cue_pattern, hits, sums
from moot.casework.reading.paragraphs import flowed, sentences
from moot.casework.templates import Template, TemplateClaim

_ASKS = r"(?i)请求|判令|要求|诉请|标的|\bsu(?:es|ing|ed)\b|seeks?\b|damages|demands? judgment"
_DISMISSAL = r"(?i)驳回|不同意原告|无罪|dismiss|take nothing|den(?:y|ies)|judgment (?:be entered )?(?:for|in)"


def claims_in(template: Template, form: Form, reading: Reading, public: Packet) -> Iterator[FormClaim]:
    relief = sentences(flowed(p for each in reading.of("first", "front") for p in each.said("relief")))
    task = flowed(p for each in reading.of("task") for p in each.said())
    told = sentences("\n".join([form.first.pleading, form.facts]))
    asked = [*relief, *(each for each in (*told, *reading.lines[:20]) if re.search(_ASKS, each))]
    answered = sentences(form.second.pleading) or sentences(f"{form.facts}\n{task}")
    amounts: dict[str, float | None] = {}
    used: set[str] = set()
    for claim in template.claims:
        pool = answered if claim.by == "second" else (relief or told) if claim.secondary else [*asked, *told]
        raised = [each for each in pool if hits(claim.cues, each) and not (claim.secondary and each in used)]
        if claim is template.claims[0]:
            raised = [each for each in raised if each in asked] + asked + raised + told
        elif claim.cues and not raised:
            continue
        if claim.reduces:
            amount, sentence = _reduction(raised[0], amounts.get(claim.against[0])), raised[0]
        else:
            amount, sentence = _amount(claim, raised, next(filter(None, amounts.values()), 0))
        if amount or claim.money != "required" or claim is template.claims[0]:
            amounts[claim.id] = amount
            used |= {sentence} if claim.secondary else set()
            yield FormClaim(id=claim.id, amount=amount, source=public.locate(sentence))


def _amount(claim: TemplateClaim, raised: list[str], whole: float) -> tuple[float | None, str]:
    """The first sum after the words that raise the claim. A defence can only take off part of the whole."""
    for sentence in raised if claim.money != "none" else ():
        start = min((found.start() for cue in claim.cues if (found := cue_pattern(cue).search(sentence))), default=0)
        found_sums = sorted(sums(sentence), key=lambda each: (each.start < start, abs(each.start - start)))
        for each in found_sums:
            base = re.match("元?为[基本]", sentence[each.end :]) or re.search(
                "(?i)exceeds?|in excess of", sentence[: each.start][-20:]
            )
            of_the_principal = claim.secondary and (each.start < start or each.value == whole)
            if not (base or of_the_principal) and (not claim.against or each.value < whole):
                return each.value, sentence
    return None, raised[0] if raised else ""


def _reduction(plea: str, claimed: float | None) -> float | None:
    if not claimed:
        return None
    left = (each.value for each in sums(plea) if re.search("[至为到过](?:人民币)?$", plea[: each.start]))
    return next((claimed - value for value in left if value < claimed), None)


def admitted_in(template: Template, form: Form) -> list[str]:
    """An answer that asks only for a smaller sum admits the rest. Otherwise it takes plain words, and no denial."""
    answer, main = sentences(form.second.pleading), template.claims[0]
    reduced = any(c.amount and t.id == c.id and main.id in t.against for c in form.claims for t in template.claims)
    own = [e for e in template.elements if e.id in main.elements]
    asks = re.search(r"(?i)请求|\basks?\b|\brequests?\b", form.second.pleading)
    if reduced and asks and not re.search(_DISMISSAL, form.second.pleading):
        return [element.id for element in own]
    story = [*answer, *sentences(form.facts), *(sentences(form.first.pleading) if main.needs == "any" else ())]
    defended = any(t.id == c.id and main.id in t.against for c in form.claims for t in template.claims)
    denies = re.search(r"(?i)\bden(?:y|ies)\b|not guilty", form.second.pleading)
    admitted = []
    for element in (each for each in own if not any(hits(each.hurts, sentence) for sentence in story)):
        plainly = any(is_admission(each) and hits(element.helps, each) for each in answer)
        if plainly or (element.presumed and not denies and (defended or not element.usual)):
            admitted.append(element.id)
    return admitted if defended or len(admitted) < len(own) else admitted[:-1]
