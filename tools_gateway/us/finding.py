"""Finds the federal provisions that govern a question: by its words, its subject and its meaning."""

import re
import sqlite3
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from moot_base.text.tokens import words
from tools_gateway.config import GatewayConfig
from tools_gateway.library.store import Library
from tools_gateway.registry import ToolError
from tools_gateway.search.dense import Dense, Nearness, Wanted
from tools_gateway.search.embedding import Embedder
from tools_gateway.search.subjects import Subject, SubjectIndex, read_subjects
from tools_gateway.search.vectors import keys_of
from tools_gateway.us.places import Place
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.store import searching
from tools_gateway.us.store.queries import STOP_WORDS, phrase, terms

BY_WORDS, BY_MEANING, BY_SUBJECT = 60, 40, 12
"""How many candidates each way of searching puts forward."""
FEW = 500
USUAL_COSINE = 0.41
"""What a section on another matter comes to. Only what exceeds it counts."""


class Weights(NamedTuple):
    """Fitted on `bench/everyday/tuning.jsonl`."""

    words: float
    heading: float
    meaning: float
    standing: float
    subject_words: float
    subject_meaning: float
    usual_subject: float
    benefit_of_the_doubt: float
    """Added for a subject that the library cannot answer, which has no section's own text to speak for it."""
    sure: float
    """The score below which the best section is not taken for an answer."""


WITH_VECTORS = Weights(1.3, 0.9, 50, 3, 3.1, 3.8, 6.0, 2.6, 5.5)
WITHOUT_VECTORS = Weights(5, 3, 0, 4, 20, 0, 6, 4, 8)


@dataclass(frozen=True)
class Ranking:
    places: list[tuple[Place, float]]
    """The best first, with their scores. One that a subject names may be in a title that is not held."""
    elsewhere: str | None
    """Why none of them is likely to be the answer: `state`, `foreign`, `none`, or a title not held, as `title 26`."""
    by_meaning: bool


def _stems(text: str) -> list[str]:
    return words(" ".join(word for word in re.findall(r"[^\W_]{2,}", text.lower()) if word not in STOP_WORDS))


@cache
def subject_index() -> SubjectIndex:
    return SubjectIndex(read_subjects(files(__package__).joinpath("subjects.txt").read_text("utf-8")), _stems)


@cache
def places_of(subject: Subject) -> list[Place]:
    cited = (extract(f"{subject.heading} {number}")[0].target for number in subject.numbers)
    return [each for each in cited if isinstance(each, Place)]


class _Corpus:
    """The sections in force, the most amended and annotated first."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.state = searching.state(db)
        self.sections = searching.in_force(db)
        self.keys = keys_of(each.passage for each in self.sections)
        self.by_id = {each.id: at for at, each in enumerate(self.sections)}
        self.by_key = {key: at for at, key in enumerate(self.keys.tolist())}
        self.by_place = {each.place: at for at, each in enumerate(self.sections)}
        self.titles = {each.place.title for each in self.sections}


class Finder:
    """One for each gateway, built when a search first needs it. Its calls block."""

    def __init__(self, library: Library, config: GatewayConfig, embedder: Embedder) -> None:
        self._library = library
        self._loaded: _Corpus | None = None
        self.dense = Dense("us", library.directory, config, embedder, self._to_embed)

    def find(self, question: str, title: str | None = None) -> Ranking:
        subjects, near = subject_index(), None
        with self._library.reading() as db:
            corpus = self._corpus(db)
            by_words = searching.scores(db, " OR ".join(map(phrase, terms(question))), title, 3 * BY_WORDS)
        self.dense.keep_up_with(corpus)
        with suppress(ToolError):
            near = self.dense.nearness(question, BY_MEANING)
        closeness = subjects.closeness(question, near.to(subjects.keys) if near else None)
        weights = WITHOUT_VECTORS if closeness.meaning is None else WITH_VECTORS
        above = weights.subject_words * closeness.shared - weights.usual_subject
        above = (above if closeness.meaning is None else above + weights.subject_meaning * closeness.meaning).clip(
            min=0
        )
        named: dict[Place, tuple[Place, float]] = {}
        others: dict[str, float] = {}
        for at in np.argsort(-above, kind="stable")[:BY_SUBJECT].tolist():
            subject = subjects.subjects[at]
            for order, place in enumerate(places_of(subject) if above[at] else ()):
                named.setdefault(place.whole, (place, above[at] * 0.95**order))
            if above[at] and not subject.numbers:
                others.setdefault(subject.heading, above[at])
        scores = self._scores(corpus, question, by_words, near, list(named), weights)
        for whole, (_, score) in named.items():
            scores[whole] += score
        for place in scores:
            scores[place] += others.get(f"title {place.title}", 0) if place.code == "usc" else 0
        ranked = sorted((each for each in scores if title in (None, each.title)), key=lambda each: -scores[each])
        places = [(named[each][0] if each in named else each, float(scores[each])) for each in ranked]
        reasons = {
            name: score + weights.benefit_of_the_doubt
            for name, score in others.items()
            if name.removeprefix("title ") not in corpus.titles
        }
        reason, against = max([("none", weights.sure), *reasons.items()], key=lambda each: each[1])
        # Among a few sections, a weak match is as good as there can be.
        fits = bool(places) and (places[0][1] > against or (reason == "none" and len(corpus.sections) < FEW))
        return Ranking(places, None if fits else reason, near is not None)

    def _scores(
        self,
        corpus: _Corpus,
        question: str,
        by_words: dict[int, float],
        near: Nearness | None,
        named: list[Place],
        weights: Weights,
    ) -> dict[Place, float]:
        """What each candidate's own text earns it."""
        matched = {corpus.by_id[id]: score for id, score in by_words.items() if id in corpus.by_id}
        rows = [*matched][:BY_WORDS] + [corpus.by_place[each] for each in named if each in corpus.by_place]
        rows += [corpus.by_key[key] for key in near.keys.tolist() if key in corpus.by_key] if near else []
        cosines = near.to(corpus.keys[rows]) if near else np.zeros(len(rows))
        asked, most = set(_stems(question)), max(matched.values(), default=1)
        scores = defaultdict[Place, float](float)
        for row, cosine in zip(rows, np.nan_to_num(cosines - USUAL_COSINE).clip(min=0).tolist(), strict=True):
            section = corpus.sections[row]
            heading = set(_stems(section.heading))
            scores[section.place] = (
                weights.words * matched.get(row, 0) / most
                + weights.heading * 2 * len(asked & heading) / max(1, len(asked) + len(heading))
                + weights.meaning * cosine
                + weights.standing * section.standing
            )
        return scores

    def _corpus(self, db: sqlite3.Connection) -> _Corpus:
        if self._loaded is None or self._loaded.state != searching.state(db):
            self._loaded = _Corpus(db)
        return self._loaded

    def _to_embed(self) -> Wanted:
        with self._library.reading() as db:
            corpus, subjects = self._corpus(db), subject_index()
        texts = dict(zip(subjects.keys.tolist(), subjects.phrasings, strict=True)) if corpus.sections else {}
        texts |= {key: corpus.sections[at].passage for key, at in corpus.by_key.items()}
        return Wanted(np.array(list(texts), np.int64), lambda keys: texts)
