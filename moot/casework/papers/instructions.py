"""The lists of elements in a packet's jury instructions and statutes, and the claim that each is for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from moot.casework.draft import DraftClaim
from moot.casework.papers.allegations import OF_THE_CASE
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import entries, enumerated, overlap
from moot_base.text.sentences import prose_sentences

NAMES_THE_CLAIM = 0.75
_LEADS_IN = re.compile(
    r"(?i)must (?:\w+ ){0,3}(?:prove|establish|show|find)|\belements\b|(?:commits|is guilty of|is liable)\b.*\b"
    r"(?:if|when)\b|构成要件"
)
_BEARER = re.compile(
    r"([^.,:;]{3,60}?) (?:must (?:\w+ ){0,3}(?:prove|establish|show)|(?:has|bears) the burden)\b[^.]*$"
)
_ORDINAL = re.compile(r"(?i)^(?:first|second|third|fourth|fifth|sixth)[,:] ")
_CONJUNCTION = re.compile(
    r"[Tt]hat,? (?=(?:the|an?|this|that|such|he|she|it|they|his|her|its|on|at|in|when)\b|[A-Z]|plaintiff|defendant)"
)
_POINTS_BACK = re.compile(r"(?i)(?:that|this|such) (?P<noun>(?P<deed>failure|breach|negligence|conduct)\b|\w+)")
_SUBJECT = re.compile(r"(?:[Tt]he \w+|[A-Z]\w+(?: [A-Z]\w+)+)(?:['’]s \w+)?(?= (?:failed|breached|acted|was|were)\b)")


@dataclass(frozen=True)
class Instruction:
    about: str
    """The words that say what it is for."""
    bearer: str
    """The party who must prove it, if it says."""
    elements: list[Paragraph]


def instructed_for(bundle: Bundle, claim: DraftClaim, given: Sequence[Instruction]) -> list[Paragraph]:
    """What the other side must prove is never this claim's, though "Comparative Negligence" has all of its name."""
    is_first = bundle.cast.is_first
    # A prosecution must disprove a defence such as self-defence.
    either = bundle.proceeding == "criminal" and claim.kind == "defence"
    own = [x for x in given if either or not x.bearer or is_first(x.bearer) == is_first(claim.by)]

    def fit(each: Instruction) -> float:
        return overlap(claim.title, each.about) + overlap(each.about, claim.title) / 10

    best = max(own, key=fit, default=None)
    alone = len(own) == 1 == len(bundle.claims()) and claim.kind == "claim"
    return best.elements if best and (alone or fit(best) >= NAMES_THE_CLAIM) else []


def instructions(bundle: Bundle) -> Iterator[Instruction]:
    """Each list of elements in the instructions or statutes."""
    for paper in bundle.of("instructions", "law", "summary", "other"):
        heading, body = paper.title.text if paper.titled else "", paper.body
        for at, each in enumerate(body):
            heading = each.text if each.is_heading and not _LEADS_IN.search(each.text) else heading
            if not _LEADS_IN.search(each.text):
                continue
            lead, within = enumerated(each.text)
            run: list[Paragraph] = []
            for following in body[at + 1 : at + 16] if not within else ():
                worded = re.match(r"(?:First|Second|Third|Fourth|Fifth|Sixth)[,:] ", following.text)
                if (
                    not (worded or following.mark)
                    or (run and following.style == each.style != run[0].style)
                    or (following.is_heading and following.level)
                ):
                    break
                run.append(following)
            listed = [each.saying(prose_sentences(text)[0]) for text in within] or entries(run)
            if len(listed) > 1 and not all(OF_THE_CASE.search(x.text) for x in listed):
                bundle.used.add(paper)
                bearer = _BEARER.search(lead[-200:])
                yield Instruction(
                    f"{heading} {lead[-200:]}", bundle.cast.meant(bearer[1]) if bearer else "", _bare(listed)
                )


def _bare(listed: Sequence[Paragraph]) -> list[Paragraph]:
    """Without "First, that". In "that failure caused the harm", the word is no conjunction."""
    texts = [_ORDINAL.sub("", each.text) for each in listed]
    opened = [text.lower().startswith("that ") for text in texts]
    texts = [text.partition(" ")[2] if all(opened) or _CONJUNCTION.match(text) else text for text in texts]
    return [
        each.saying(_alone(text, before)) for each, (before, text) in zip(listed, pairwise(["", *texts]), strict=True)
    ]


def _alone(text: str, before: str) -> str:
    """An element is read out by itself, so "that failure" must say whose."""
    if not (pointing := _POINTS_BACK.match(text)):
        return text
    rest, subject = text[pointing.end() :], _SUBJECT.match(before)
    if not subject or not pointing["deed"]:
        return f"the {pointing['noun']}{rest}"
    if re.search("['’]s", subject[0]):
        return f"the {pointing['noun']} of {subject[0]}{rest}"
    return f"{subject[0]}'s {pointing['noun']}{rest}"
