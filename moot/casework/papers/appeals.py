"""The questions presented on a U.S. appeal, and the facts that the court below found."""

import re
from collections.abc import Iterator
from itertools import takewhile

from moot.casework.draft import DraftFact
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import entries, section, sentences_in, trimmed

QUESTIONS = re.compile(
    r"(?i)(?:statement of (?:the )?)?(?:questions?|issues?) (?:presented|on appeal|certified|for review)"
    r"(?: for review| on appeal)?"
    r"|statement of (?:the )?issues?|(?:assignments? of error|grounds? of appeal|certified questions?)"
)
_ONLY = re.compile(r"^I\. ")
"""The number of a question that stands alone, which is not told from an initial as a list's marks are."""
_FACTS = re.compile(
    r"(?i)(?:statement of (?:the )?)?(?:facts|case)|(?:factual )?background|(?:the )?record|findings of fact"
)


def _is_asked(paragraph: Paragraph) -> bool:
    return "?" in paragraph.text or _ONLY.sub("", paragraph.text).startswith("Whether")


def questions(bundle: Bundle) -> list[Paragraph]:
    for paper in bundle.of("appeal", "summary", "other", "decision", "argument"):
        under = section(
            paper.paragraphs, QUESTIONS, lambda each: each.is_heading and not each.text.lower().startswith("whether")
        )
        granted = next(
            (
                at
                for at, x in enumerate(paper.paragraphs)
                if re.search(r"(?i)\b(?:questions?|issues?)\b", x.text)
                and not _is_asked(x)
                and (x.is_heading or x.text.endswith(":") or "following" in x.text)
                and any(map(_is_asked, paper.paragraphs[at + 1 : at + 2]))
            ),
            None,
        )
        under = under or (
            []
            if granted is None
            else [paper.paragraphs[granted], *takewhile(_is_asked, paper.paragraphs[granted + 1 :])]
        )
        listed = entries([each for each in under if each.mark or _is_asked(each) or not each.labelled[1]])
        if asked := [x for x in listed if x.mark or _is_asked(x)]:
            bundle.used.add(paper)
            return asked
    for sentence in (x for paper in bundle.of("decision", "summary", "other") for x in sentences_in(paper.body)):
        if asked_in_passing := re.search(
            r"(?:(?:question|issue)\b.{0,40} is|to (?:decide|resolve|consider)) w(hether .+)", sentence.text
        ):
            return [sentence.saying(f"W{asked_in_passing[1]}")]
    return []


def read_questions(bundle: Bundle) -> None:
    for each in questions(bundle):
        sure = bool(re.search(r"(?i)\b(?:err|abuse)", each.text))
        title = trimmed(_ONLY.sub("", each.text))
        bundle.plead(each, [each], own=True, title=title, by=bundle.cast.lead(first=True), guess=not sure)


def record(bundle: Bundle) -> Iterator[DraftFact]:
    for paper in bundle.of("decision", "summary", "other", "appeal"):
        told = section(
            paper.paragraphs, _FACTS, lambda each: bool(each.is_heading and (each.level or each.text.isupper()))
        )
        if told := [each for each in told if not each.is_heading]:
            bundle.used.add(paper)
            yield from (
                DraftFact(kind="record", text=x.text, source=x.source, guess=paper.kind == "appeal") for x in told
            )
            return
