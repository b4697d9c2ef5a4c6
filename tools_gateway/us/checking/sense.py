"""Whether a quotation that has the source's words has lost or changed their sense in its brackets and omissions."""

import re
from collections.abc import Sequence

from moot_base.text.numerals import UNITS, number

NEGATIONS = frozenset({"not", "no", "never", "nor", "cannot", "neither", "nothing", "none"})
DENIES = re.compile(
    rf"\b(?:{'|'.join(NEGATIONS)}|without|unless|nobody)\b|n't\b"
    r"|\b(?:prohibit|forb[ia]d|bar(?:s|red)?\b|exclu|den[yi]|reject|preclud|refus|declin|prevent|free (?:from|of))",
    re.I,
)
_DUTIES = {"may": "may", "can": "may", "shall": "must", "must": "must"}
_EDITORIAL = re.compile(r"omitted|added|supplied|sic\b|footnote|\bfn\b|\bno\. ", re.I)
_REACH, _SHORT_GAP = 7, 3


def denial_before(source: str) -> str:
    """The source's last words, from a negation that governs whatever follows them. Empty if there is none."""
    clause = re.split(r"[.;:,?—()]|\b(?:but|and|because|if|when|unless|until|which|who)\b", source)[-1]
    last = " ".join(clause.split()[-_REACH:])
    found = re.search(rf"(?i)\b(?:in )?(?:{'|'.join(NEGATIONS)})\b(?! (?:only|doubt|question|less|matter)\b).*", last)
    return found[0] if found else ""


def turns_the_sense(written: str, replaced: Sequence[str], denied: bool) -> bool:
    """`written` is an ellipsis or a word with brackets, and `replaced` the source's words in its place.

    `denied` says that a negation earlier in the source's sentence was left out, which a bracket may restore.
    """
    if _EDITORIAL.search(written):
        return False
    ours = re.findall(r"[a-z0-9]+", re.sub(r"[\[\]]", "", written.lower()).replace("n't", " not"))
    adds, drops = bool(NEGATIONS.intersection(ours)), bool(NEGATIONS.intersection(replaced))
    if adds and not (drops or denied):
        return True
    if len(replaced) > len(ours) + _SHORT_GAP:
        return False
    prefixed = any(f"{prefix}{word}" in ours for word in replaced for prefix in ("un", "in", "non", "il", "im"))
    figures, duties = ([kind(each) for each in (ours, replaced)] for kind in (_figures, _duties))
    differs = any(all(pair) and not pair[0] & pair[1] for pair in (figures, duties))
    return (drops and not adds and "only" not in replaced) or (prefixed and not denied) or differs


def _figures(words: Sequence[str]) -> set[object]:
    return {number(word) for word in words if word.isdigit() or word in UNITS}


def _duties(words: Sequence[str]) -> set[object]:
    return {_DUTIES[word] for word in words if word in _DUTIES}
