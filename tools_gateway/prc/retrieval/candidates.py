"""The provisions that might answer a question, by its words, its subject and its meaning, with all their features."""

import sqlite3
from dataclasses import dataclass
from typing import cast

import numpy as np

from moot_base.text.bm25 import Floats, Rows
from tools_gateway.prc.results import Elsewhere
from tools_gateway.prc.retrieval.corpus import Corpus, Mask
from tools_gateway.prc.retrieval.features import CANDIDATES, Match, best
from tools_gateway.prc.retrieval.subjects import overall_of, subject_index
from tools_gateway.search.dense import Nearness
from tools_gateway.search.subjects import Closeness

NEAREST = 30
IN_A_STORY, IN_A_QUESTION = 3.5, 0.5
SURE = 2.6
"""The closeness below which a question is not taken to be of a kind that the library cannot answer."""
OWN_WORDS = 0.5
"""An article with this much of the question's words is about it, whatever the subject index says."""
LEAD = 4.0
"""In log-odds, how far an answer stands above the middle candidate."""


@dataclass(frozen=True)
class Candidates:
    rows: Rows
    features: Floats
    """Wider if the question was read by meaning."""
    meaning: Floats
    """How far each stands out from the others in meaning; 0 where it has no vector."""
    subjects: Closeness
    by_subject: Floats
    """What the subject index adds to the ranker's score."""


def candidates(
    db: sqlite3.Connection, corpus: Corpus, match: Match, near: Nearness | None, allowed: Mask, also: Rows
) -> Candidates | None:
    """`allowed` is by instrument. `also` are rows to take whatever their score."""
    index, pointers, subjects = corpus.index, corpus.pointers(db), subject_index()
    closeness = subjects.closeness(match.question, near.to(subjects.keys) if near else None)

    def usable(rows: Rows) -> Rows:
        return rows[allowed[index.instruments[rows]]]

    found = [also, best(match.rough(allowed), CANDIDATES)]
    found += [usable(pointers.nearest(closeness))] if overall_of(closeness).any() else []
    found += [usable(corpus.rows_with(near.keys))[:NEAREST]] if near else []
    if not (rows := np.unique(np.concatenate(found)).astype(np.int32)).size:
        return None
    meaning = _standing_out(near.to(index.vector_keys[rows])) if near else np.zeros(len(rows), np.float32)
    features = [match.features(rows), pointers.features(corpus, closeness, rows)]
    features += [] if closeness.meaning is None else [meaning[:, None]]
    # The ranker is fitted on short questions. In a story, most words are beside the point, and the subject says more.
    trust = IN_A_STORY if len(match.question) > 24 or "我" in match.question else IN_A_QUESTION
    return Candidates(rows, np.hstack(features), meaning, closeness, trust * pointers.share(closeness, rows))


def elsewhere(found: Candidates, match: Match, scores: Floats) -> Elsewhere | None:
    """Why the library is unlikely to have the answer, if it is."""
    subjects, overall = subject_index(), overall_of(found.subjects)
    nearest = int(overall.argmax())
    if match.coverage(found.rows) >= OWN_WORDS:
        return None
    if not subjects.answered[nearest] and overall[nearest] >= SURE:
        return cast(Elsewhere, subjects.subjects[nearest].heading)
    # A small library has too few candidates for one to stand out from.
    return "none" if len(scores) >= CANDIDATES and scores.max() - np.median(scores) < LEAD else None


def _standing_out(cosines: Floats) -> Floats:
    known = cosines[~np.isnan(cosines)]
    if len(known) < 2:
        return np.zeros_like(cosines)
    return np.nan_to_num((cosines - float(known.mean())) / (float(known.std()) + 1e-6)).astype(np.float32)
