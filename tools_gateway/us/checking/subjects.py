"""Whether a provision is about what a text says it is about, judged by the words they share."""

import re
from collections.abc import Iterable
from functools import lru_cache

from moot_base.messages import message
from moot_base.text import tokens
from tools_gateway.us.checking.assessments import Assessment, combined, mismatch, ok, unverified
from tools_gateway.us.checking.glossary import gloss, is_foreign
from tools_gateway.us.records import Provision
from tools_gateway.us.store.queries import STOP_WORDS
from tools_gateway.us.words import word_set

# How lawyers describe any provision at all.
_EMPTY = STOP_WORDS | word_set(
    "act acts allowing authorizing barring concerning covering creating defining definition describing establishing "
    "exempting federal general generally governing granting imposing including law laws listing making permitting "
    "prohibiting providing provision provisions regarding relating requirement requirements requiring rule rules "
    "section setting specifying stating statute statutes statutory subsection forth out certain doctrine clause "
    "standard test factors four three two"
)
# Words in so much of the law that sharing them alone shows nothing.
_EVERYWHERE = word_set(
    "action actions court order person persons public right rights state states time united use works"
)
# Names that lawyers use and the law's own text does not, with the words that it uses instead.
_ALSO_CALLED = {
    "immunity": "liable liability protection immune",
    "felon": "crime punishable",
    "gun": "firearm",
    "drug": "controlled substance",
    "antitrust": "monopolies restraint",
    "moral": "attribution integrity",
    "takedown": "remove notification",
    "harbor": "limitations liable",
    "deadline": "time days",
    "limitations": "time years commenced",
    "fees": "costs",
    "lawyer": "attorney counsel",
    "online": "internet",
    "platform": "provider",
    "hacking": "computer",
    "novelty": "prior art",
    "obviousness": "obvious",
    "eligibility": "patentable eligible",
    "preemption": "preempt supersede supreme",
    "supremacy": "supreme",
    "takings": "taken",
    "incrimination": "witness",
    "confrontation": "confronted",
    "dismiss": "defenses",
    "business": "regularly",
    "murder": "killing",
}


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(stem[:6] for stem in tokens.words(" ".join(set(re.findall(r"[a-z]{3,}", text.lower())))))


def check_subject(claim: str, provision: Provision, known_as: Iterable[str]) -> Assessment:
    words = [word for word in dict.fromkeys(re.findall(r"[a-z]{3,}", claim.lower())) if word not in _EMPTY]
    if not is_foreign(claim):
        terms = [[word, *_ALSO_CALLED.get(word, "").split()] for word in words]
        return _compare(claim, terms, provision, known_as) if terms else ok()
    glossed = gloss(claim)
    terms = [*glossed.terms, *([word] for word in words)]
    if not terms:
        unread = unverified(message("words-not-english", words=claim), "subject_unchecked")
        return ok() if glossed.whole else unread
    read_as = ok(message("glossary-reading", claim=claim, reading=" ".join(term[0] for term in terms)))
    if not glossed.whole:
        lacking = unverified(message("glossary-lacks", claim=claim), "subject_unchecked")
        return combined([lacking, read_as])
    return combined([_compare(claim, terms, provision, known_as), read_as])


def _compare(claim: str, terms: list[list[str]], provision: Provision, known_as: Iterable[str]) -> Assessment:
    """Each term is a word, followed by others that may stand for it."""
    words, wanted = [term[0] for term in terms], [_stems(" ".join(term)) for term in terms]

    def share(stems: frozenset[str]) -> float:
        shared = [word for word, each in zip(words, wanted, strict=True) if each & stems]
        return 0 if set(shared) <= _EVERYWHERE and len(shared) < len(words) else len(shared) / len(words)

    heading = _stems(f"{provision.heading} {' '.join(known_as)}")
    above = heading | _stems(provision.context)
    in_one_paragraph = max((share(above | _stems(line)) for line in provision.text.split("\n")), default=0)
    anywhere = share(above | _stems(provision.text))
    # A glossary offers several words for each term, so some of them are soon met by chance.
    borne_out = in_one_paragraph == 1 if is_foreign(claim) else share(heading) >= 0.5 or in_one_paragraph > 0.5
    if borne_out:
        return ok(message("subject-supported"))
    in_notes = max(share(_stems(line)) for line in provision.notes.split("\n"))
    if anywhere >= 0.5 or in_notes > 0.7 or share(heading):
        return unverified(message("subject-partly-supported", claim=claim), "subject_unchecked")
    return mismatch(message("subject-unsupported", claim=claim), "wrong_subject")
