"""Structured memories, and how remarks become them. It is pure: the same remarks always give the same memories."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import Literal

from moot_base.text.tokens import Tokenise
from projections.memory.entities import figures

Kind = Literal["fact", "goal", "constraint", "concession"]

PRIORITY: dict[Kind, float] = {"fact": 0.0, "goal": 1.0, "constraint": 1.0, "concession": 1.0}
CORRECTION_REACH = 200
"""How many memories back a correction may find what it corrects."""
LEAST_LIKENESS = 0.3

_CUES: dict[Kind, re.Pattern[str]] = {
    "constraint": re.compile(
        r"^constraint:|\b(?:must not|(?:do not|don't|never) (?:mention|disclose|tell|concede|contact|offer)"
        r"|deadline is|budget is|(?:will not|won't|cannot|can't) (?:accept|pay more|go below|settle))\b"
        r"|^约束[：:]|不要(?:提|告诉|透露|联系|承认)|不能(?:超过|低于|接受|让)|底线|预算|最迟|必须在",
        re.IGNORECASE,
    ),
    "concession": re.compile(
        r"^concession:|\b(?:I|we) (?:concede|admit|do not dispute|don't dispute)\b"
        r"|^自认[：:]|我(?:方|们)?(?:承认|认可)",
        re.IGNORECASE,
    ),
    "goal": re.compile(
        r"^goal:|\b(?:(?:my|our) (?:goal|aim) is"
        r"|(?:I|we) (?:want|intend) to (?:recover|sue|keep|avoid|win|settle|get))\b"
        r"|^目标[：:]|我(?:方|们)?(?:的目标|的诉求|想要|希望|想让|想把)",
        re.IGNORECASE,
    ),
}
CORRECTING = re.compile(
    r"\b(?:correction|I misspoke|I was wrong|I got that wrong|to correct (?:that|myself)|scratch that|I meant)\b"
    r"|^(?:sorry|actually)\b.*, not\b|更正|纠正一下|[记说搞写]错了|改一下",
    re.IGNORECASE,
)
_RETRACTED = re.compile(r"(?:\bnot|不是)\s*([^,.;，。；]{1,30})", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Memory:
    id: str
    text: str
    speaker: str = ""
    kind: Kind = "fact"
    at: int = 0
    """When it was made, in turns."""
    episode: str = ""
    """The sitting, stage or session. Memories in one episode lend each other relevance."""
    day: date | None = None
    tags: tuple[str, ...] = ()
    priority: float = 0.0
    superseded_by: str | None = None
    """It is kept, and never recalled."""


def kind_of(text: str) -> Kind:
    return next((kind for kind, cue in _CUES.items() if cue.search(text)), "fact")


def remember(remarks: Iterable[Memory], tokenise: Tokenise) -> list[Memory]:
    """Sorts plain remarks into kinds, and lets a speaker's correction supersede what it corrects."""
    memories: list[Memory] = []
    for remark in remarks:
        kind = kind_of(remark.text) if remark.kind == "fact" else remark.kind
        if CORRECTING.search(remark.text) and (old := _corrected(remark, memories, tokenise)) is not None:
            kind = memories[old].kind if kind == "fact" else kind
            memories[old] = replace(memories[old], superseded_by=remark.id)
        memories.append(replace(remark, kind=kind, priority=max(remark.priority, PRIORITY[kind])))
    return memories


@lru_cache(maxsize=1 << 14)
def terms_of(text: str, tokenise: Tokenise) -> tuple[str, ...]:
    return tuple(tokenise(text))


def _corrected(correction: Memory, earlier: list[Memory], tokenise: Tokenise) -> int | None:
    said = set(terms_of(CORRECTING.sub(lambda cue: cue[0] * ("," in cue[0]), correction.text), tokenise))
    retracted = [each.strip() for each in _RETRACTED.findall(correction.text)]

    def likeness(at: int) -> float:
        old = earlier[at].text
        shared = len(said & set(terms_of(old, tokenise))) / max(1, min(len(said), len(set(terms_of(old, tokenise)))))
        named = any(words in old or figures(words) & figures(old) for words in retracted)
        return shared + LEAST_LIKENESS * named

    own = [
        at
        for at in range(max(0, len(earlier) - CORRECTION_REACH), len(earlier))
        if earlier[at].speaker == correction.speaker
        and earlier[at].superseded_by is None
        and len(terms_of(earlier[at].text, tokenise)) > 3
    ]
    best = max(reversed(own), key=likeness, default=None)
    return best if best is not None and likeness(best) >= LEAST_LIKENESS else None
