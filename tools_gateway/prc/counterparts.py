"""Amendments renumber articles, so one is followed by its words, from each version to the next."""

import sqlite3
from datetime import date
from typing import cast

from rapidfuzz import fuzz, process

from tools_gateway.prc.provisions import Provision, read_provisions
from tools_gateway.prc.results import Matched
from tools_gateway.prc.versions import Version

ALIKE = 60
"""The least similarity, out of 100, at which an article is taken for another's counterpart."""


def later_texts(version: Version) -> list[Version]:
    """Those of its own instrument, then those of the one that replaced it."""
    family, successor = version.family, version.family[-1].successor
    return [*family[family.index(version) + 1 :], *(successor.family if successor else ())]


def counterpart_on(
    db: sqlite3.Connection, version: Version, provision: Provision, day: date
) -> tuple[Version, Provision] | None:
    """The article that has this one's place in the latest text to have begun by that day."""
    begun = [each for each in later_texts(version) if (each.starts or date.min) <= day]
    trail = follow(db, version, provision, [[each] for each in begun])
    return trail[-1][:2] if trail and trail[-1][0] is begun[-1] else None


def follow(
    db: sqlite3.Connection, version: Version, provision: Provision, steps: list[list[Version]]
) -> list[tuple[Version, Provision, Matched]]:
    trail = []
    original = provision.text
    for texts in steps:
        choices = [(text, other) for text in texts for other in read_provisions(db, text.id) if other.number]
        others = [other for _, other in choices]
        at, how = _most_alike(provision, others), "similar text"
        if at is None and texts and texts[0].family is version.family:
            at, how = _in_the_same_place(provision, read_provisions(db, version.id), others), "position"
        if at is not None:
            version, provision = choices[at]
            trail.append((version, provision, cast(Matched, "same text" if provision.text == original else how)))
    return trail


def _most_alike(provision: Provision, others: list[Provision]) -> int | None:
    alike = process.extract(provision.text, [other.text for other in others], scorer=fuzz.ratio, score_cutoff=ALIKE)
    # An article that keeps its number needs to be only nearly as alike as the best.
    scored = [(score + 5 * (others[at].number == provision.number), at) for _, score, at in alike]
    return max(scored)[1] if scored else None


def _in_the_same_place(provision: Provision, own: list[Provision], others: list[Provision]) -> int | None:
    """A rewritten article is known by its neighbours: it is the only one between their counterparts."""
    at = own.index(provision)
    if not 0 < at < len(own) - 1:
        return None
    before, after = _most_alike(own[at - 1], others), _most_alike(own[at + 1], others)
    return before + 1 if before is not None and after == before + 2 else None
