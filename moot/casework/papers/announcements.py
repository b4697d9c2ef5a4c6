"""The people whom an English sentence announces as witnesses, and whose they are."""

import re
from collections.abc import Iterator

from moot.casework.papers.cast import Cast
from moot.casework.papers.names import PROPER, person, proper

NOT_CALLED = re.compile(
    r"(?i)\b(?:will|shall|may|does|do|is|are) not (?:be |expected to |intend to |plan to )?(?:call|testif)"
    r"|\bnot (?:yet )?decided|\bcannot (?:be called|testify)|\bunavailable\b"
)
ABOUT_WITNESSES = re.compile(
    r"(?i)\b(?:eye)?witness(?:es)?\b|\btestif(?:y|ies)\b|\btestimony\b|\bas an? (?:\w+ )?expert\b|\bwho will say\b"
    r"|\b(?:will|may|to|shall|would|can|could) (?:also )?(?:call|be called)\b"
)
_BEFORE_NAMES = re.compile(
    r"(?i:\bwitness(?:es)?,|\bwitness(?:es)?\b[^:.,]{0,70}?(?::|\b(?:are|is|will be|include)\b)"
    r"|\b(?:intends?|expects?|plans?) to call\b"
    r"|\b(?:present|offer|introduce|rely on)s? (?:the )?(?:\w+ )?testimony (?:from|of)"
    r"|\b(?:designates|lists|names|discloses|identifies|listed|named|identified|disclosed|designated|retained)\b"
    r"(?=.* as (?:an?|its|his|her|their) (?:\w+ )?(?:witness|expert)))"
)
_AFTER_A_NAME = re.compile(
    r"(?:,[^,;]{2,60},| \([^)]*\))?,? (?:who )?(?:(?:will|is expected to) (?:also )?(?:testify|be called)"
    r"|is ([\w'’]+) (?:\w+ )?witness)\b"
)
_ASIDE = re.compile(r"\b(?:who|whom|whose|that|about|regarding|to (?:testify|say|show|prove))\b")
_NOT_A_HEAD = re.compile(r"(?:\d|\b(?:the|of|at|for|with|to|by|in|on|v\.|against|before|after|near|Judge|Justice)) $")
_ENDS_A_NAME = re.compile(r"\W*$|[,;.]| \(| (?:and|or|as)\b")


def announced(cast: Cast, sentence: str, before: str) -> Iterator[tuple[str, str]]:
    """Each name, with its party if the sentence tells. `before` is the sentence that a pronoun goes back to."""
    if NOT_CALLED.search(sentence) or not ABOUT_WITNESSES.search(sentence):
        return
    cues = list(_BEFORE_NAMES.finditer(sentence))
    start = 0
    for cue, end in zip(cues, [*(each.start() for each in cues[1:]), len(sentence)], strict=False):
        lead = sentence[start : cue.end()]
        party = _whose(cast, f"{before} {lead}" if re.match("(?:He|She|It) ", lead) else lead)
        for name, at in _listed(sentence[cue.end() : end]):
            start = cue.end() + at
            yield name, party
    for found in re.finditer(PROPER, sentence):
        if (name := person(proper(found[0]))) and (said := _AFTER_A_NAME.match(sentence, found.end())):
            yield name, _whose(cast, said[1] or "")


def _whose(cast: Cast, lead: str) -> str:
    if re.search(r"(?i)\b(?:either|each|both|any) (?:side|part|team)", lead):
        return ""
    return cast.meant(lead) or (cast.client and cast.ours_or_theirs(lead))


def _listed(text: str) -> Iterator[tuple[str, int]]:
    """The names that head the entries of a list in prose, each with its end. Those in what is said of one are not."""
    for found in re.finditer(PROPER, text):
        entry = re.split("; |, and ", text[: found.start()])[-1]
        aside = _ASIDE.search(re.sub(r"\([^)]*\)", "", entry)) or "(" in entry.rpartition(")")[2]
        heads = not aside and not _NOT_A_HEAD.search(entry) and _ENDS_A_NAME.match(text, found.end())
        if heads and (name := person(proper(found[0]))):
            yield name, found.end()
