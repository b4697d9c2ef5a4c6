"""A question, taken apart by rule: whose law it is about, its issues and its facts."""

import re
from dataclasses import dataclass
from typing import Literal

from moot.consultations.language import ADDRESS, in_chinese
from moot.consultations.work import QuestionWork
from moot_base.text.sentences import prose_sentences
from projections.memory.dialogue import CORRECTED, USER, is_question
from projections.memory.quantities import quantities

MOST_ISSUES, LONGEST_ISSUE, LONGEST_FACTS = 4, 400, 600
_PRC = re.compile(
    r"\b(?:PRC|China|Chinese|RMB|yuan|Beijing|Shanghai|Shenzhen|Guangzhou)\b|中国|我国|中美|《[^《》]*[法典定释例]》"
)
_US = re.compile(r"U\.\s?S\.|\b(?:US|USC|CFR|United States|American|[Ff]ederal)\b|Fed\. R\.|C\.F\.R|美国|中美|联邦")
_SPLIT = re.compile(
    r",? and (?=(?:is|are|can|does|do|was|what|how|whether|which)\b)|(?<=[吗呢少])[，,]|[，,](?=以及|另外)"
)
_ORDER = re.compile(
    r"^(?:please|find|search|explain|tell|list|research|check|verify|write|draft)\b|^请|^帮|^查|^检索", re.I
)

Law = Literal["prc", "us"]


@dataclass(frozen=True, slots=True)
class Enquiry:
    text: str
    laws: tuple[Law, ...]
    issues: tuple[str, ...]
    facts: str
    """The rest of the question, or else what the user said before."""
    shares_its_facts: bool
    """The facts are also those of another issue, here or earlier."""
    only_tells: bool
    """It asks nothing: it gives or corrects facts."""


def is_request(sentence: str) -> bool:
    return is_question(sentence) or bool(_ORDER.search(sentence))


def without_figures(text: str) -> str:
    for each in reversed(quantities(text)):
        if each.kind != "number":
            text = f"{text[: each.start]} {text[each.end :]}"
    return text


def enquiry_of(work: QuestionWork) -> Enquiry:
    text, index = ADDRESS.sub(" ", work.question.text), work.exchange.index
    parts = prose_sentences(text, semicolons=True)
    asked = [each for each in parts if is_request(each)]
    told = [each for each in work.recollections.all if each.speaker == USER]
    corrects = any(each.priority >= CORRECTED and each.at == index for each in told) or not any(
        each.at == index for each in told
    )
    issues = [piece.strip() for each in asked for piece in _SPLIT.split(each) if piece.strip()] or [" ".join(parts)]
    issues = _with_their_own_subjects(issues)
    facts = [each for each in parts if asked and each not in asked]
    if asked and in_chinese(issues[0]):
        *story, last = issues[0].split("，")
        dated = [at for at, clause in enumerate(story, 1) if quantities(clause)]
        cut = max([*dated, len(story) - (len(last) < 12)], default=0)
        facts, issues[0] = [*facts, *story[: max(0, cut)]], "，".join([*story[max(0, cut) :], last])
    earlier = [each.text for each in work.recalled if each.speaker == USER]
    background = [each for each in earlier if not is_question(each)] or earlier[-1:]
    follows_up = not facts and bool(background)
    if not facts:
        facts = background or ([work.case.dossier.heading.summary] if work.case else [])
    return Enquiry(
        text=text,
        laws=_laws(work, text, " ".join(earlier)),
        issues=tuple(each[:LONGEST_ISSUE] for each in issues[:MOST_ISSUES] if each.strip()),
        facts=" ".join(facts)[:LONGEST_FACTS],
        shares_its_facts=follows_up or len(issues) > 1,
        only_tells=bool(index)
        and not asked
        and (corrects or bool(quantities(text)) or len(text) > 80)
        and "§" not in text
        and "《" not in text,
    )


def _with_their_own_subjects(questions: list[str]) -> list[str]:
    """`Is that legal?` or 怎么办？ is no issue of its own, and joins the question beside it."""

    def is_slight(question: str) -> bool:
        return len(question) < 10 if in_chinese(question) else len(re.findall(r"\w{5,}", question)) < 2

    issues = questions[:1]
    for question in questions[1:]:
        if is_slight(question) or is_slight(issues[-1]):
            issues[-1] += f" {question}"
        else:
            issues.append(question)
    return issues


def _laws(work: QuestionWork, text: str, earlier: str) -> tuple[Law, ...]:
    """What the question names, or else the case's, what was named before, or the law of its language."""
    cues: dict[Law, re.Pattern[str]] = {"prc": _PRC, "us": _US}
    named, before = ([law for law, cue in cues.items() if cue.search(each)] for each in (text, earlier))
    if not named and work.case:
        return ("prc",) if work.case.dossier.procedure.language == "zh" else ("us",)
    return tuple(named or before) or (("prc",) if work.chinese else ("us",))
