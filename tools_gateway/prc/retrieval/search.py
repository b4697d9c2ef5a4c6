"""Answers `query_statutes`: straight to the article for a citation, and otherwise by ranking."""

import re
import sqlite3
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from moot_base.messages import joined, message
from moot_base.text.bm25 import Floats, Rows
from moot_base.text.tokens import RUN
from tools_gateway.prc.citing.mentions import Mention, mentions
from tools_gateway.prc.citing.squeezing import Squeezed
from tools_gateway.prc.provisions import read_article
from tools_gateway.prc.results import Hit, StatuteQuery, StatuteResults
from tools_gateway.prc.retrieval.corpus import Corpus, Mask
from tools_gateway.prc.retrieval.features import CANDIDATES, Match, best
from tools_gateway.prc.retrieval.ranker import Ranker
from tools_gateway.prc.retrieval.wording import read_question
from tools_gateway.prc.titles import bracketed, looks_like_a_title
from tools_gateway.prc.versions import Version
from tools_gateway.registry import ToolError
from tools_gateway.search.dense import Dense
from tools_gateway.search.vectors import Keys, Vectors

# In log-odds, as the ranker's scores are.
NAMED_INSTRUMENT = 4.0
NOT_IN_FORCE = -2.0
MEANING = 0.5
"""For each standard deviation of cosine. Scale-free, so that it suits any model."""
NEAREST = 30
_beside = ThreadPoolExecutor(thread_name_prefix="meaning")
_WITHOUT_ITS_NOUN = re.compile(r"(?<=[法典例定释》])[§第]?(?!19\d\d|20\d\d)(\d{1,4})$")
_ASKS_FOR_THE_TEXT = re.compile(r"\W|请问|查询|查找|的|是|什么|内容|规定|原文|全文|条文|说了|怎么|如何")


@dataclass
class Search:
    """One query, against one state of the library."""

    db: sqlite3.Connection
    corpus: Corpus
    query: StatuteQuery
    ranker: Ranker
    dense: Dense | None = None
    notes: list[str] = field(default_factory=list)
    hybrid: bool = False

    def __post_init__(self) -> None:
        self.day = self.query.incident_date or date.today()
        self.standing = self.corpus.on(self.day)
        self.allowed: Mask = self.standing.possibly | (not self.query.effective_only)

    def run(self) -> StatuteResults:
        text = _WITHOUT_ITS_NOUN.sub(r"第\1条", Squeezed(self.query.legal_issue).text)
        cited = mentions(text, self.corpus.catalogue)
        named = self._named(cited)
        rest = text
        for mention in reversed(cited):
            rest = rest[: mention.start] + " " + rest[mention.end :]
        found = {row: 1.0 for mention in cited for row in self._cited_rows(mention)}
        if whole := (self.corpus.catalogue.find(text) if not cited and len(text) < 200 else None):
            named, rest = [whole.on(self.day)], ""
        direct = not _ASKS_FOR_THE_TEXT.sub("", rest) and bool(cited or named)
        if direct and not any(mention.articles for mention in cited):
            found = {row: 1.0 for version in named for row in self._opening_rows(version)}
        elif not direct:
            for row, score in self._ranked(named):
                if len(found) >= self.query.top_k:
                    break
                found.setdefault(row, score)
        hits = [
            Hit(**vars(self.corpus.article(self.db, row, self.day)), score=round(score, 4))
            for row, score in list(found.items())[: self.query.top_k]
        ]
        if hits:
            self.notes.append("Cite a result as its `cite_as`, and quote only its `content`.")
        return StatuteResults(
            count=len(hits),
            results=hits,
            as_of=self.day,
            method="citation" if direct else "hybrid" if self.hybrid else "keywords",
            notes=list(dict.fromkeys(self.notes)),
        )

    def _named(self, cited: list[Mention]) -> list[Version]:
        """The instruments that the query names, in title marks or as a word of its own."""
        for mention in cited:
            if not mention.law.named:
                similar = "、".join(map(bracketed, self.corpus.catalogue.similar(mention.law.name)))
                self.notes.append(
                    joined(
                        message("law-not-held", name=bracketed(mention.law.name)),
                        similar and message("library-holds", similar=similar),
                    )
                )
        words = [word for word in self.query.legal_issue.split()[:20] if looks_like_a_title(word) and len(word) < 80]
        names = [*(mention.law.named for mention in cited), *map(self.corpus.catalogue.find, words)]
        return [name.on(self.day) for name in names if name]

    def _usable(self, version: Version) -> bool:
        if self.allowed[self.corpus.position(version)]:
            return True
        why = joined(*version.caveats(self.day, None))
        if version.had_an_earlier_text(self.day):
            why = message("earlier-text-lacking")
        self.notes.append(message("not-in-force-on", name=version.name, day=self.day, why=why))
        return False

    def _cited_rows(self, mention: Mention) -> Iterator[int]:
        version = mention.law.version(self.day)
        if not (version and mention.articles and self._usable(version)):
            return
        for number in mention.articles:
            if article := read_article(self.db, version.id, number):
                yield self.corpus.row_of(self.db, version, article)
            else:
                self.notes.append(message("article-not-held", name=version.name, number=number))

    def _opening_rows(self, version: Version) -> range:
        if not self._usable(version):
            return range(0)
        rows = self.corpus.rows_of(version)
        skip = len(rows) > 1 and self.corpus.provision(self.db, rows[0]).label == "序言"
        return rows[skip : skip + self.query.top_k]

    def _ranked(self, named: list[Version]) -> Iterator[tuple[int, float]]:
        index = self.corpus.index
        # The model and the scan release the interpreter's lock, so they run beside the keyword search.
        nearest = _beside.submit(self.dense.nearest, self.query.legal_issue, 10 * NEAREST) if self.dense else None
        match = Match(index, read_question(self.query.legal_issue))
        rough = match.rough(self.allowed | self.standing.unheld)
        favoured = np.zeros(len(self.allowed), np.bool_)
        favoured[[self.corpus.position(version) for version in named if self._usable(version)]] = True
        rows = best(rough, max(CANDIDATES, 4 * self.query.top_k))
        if favoured.any():
            rows = np.union1d(rows, best(match.rough(favoured), CANDIDATES // 4))
        rows, meaning = self._with_meaning(rows, nearest)
        if not len(rows):
            language = "" if RUN.search(self.query.legal_issue) else message("ask-in-chinese")
            self.notes.append(joined(message("no-words-in-force", day=self.day), language))
            return
        instruments = index.instruments[rows]
        # With no word in common, as when the question is in English, the features say nothing.
        scores = self.ranker.scores(match.features(rows)) + MEANING * meaning if rough.any() else 4 * meaning
        current = (self.standing.in_force | (self.standing.unheld & ~self.allowed))[instruments]
        scores = scores + NAMED_INSTRUMENT * favoured[instruments] + NOT_IN_FORCE * ~current
        odds = np.exp(scores - scores.max())
        seen: set[tuple[int, float]] = set()
        for at in np.argsort(-scores, kind="stable").tolist():
            if not self.allowed[instruments[at]]:
                if len(seen) < 3:
                    self._warn_of_missing_text(self.corpus.version_at(rows[at]))
            # Versions repeat most of their articles; the one in force, or else the best, stands for all.
            elif (key := (int(index.vector_keys[rows[at]]), index.body.lengths[rows[at]])) not in seen:
                seen.add(key)
                yield int(rows[at]), float(odds[at] / odds.sum())

    def _warn_of_missing_text(self, version: Version) -> None:
        self.notes.append(message("may-govern", title=bracketed(version.title), day=self.day, starts=version.starts))

    def _with_meaning(self, rows: Rows, nearest: Future[tuple[Vectors, Keys] | None] | None) -> tuple[Rows, Floats]:
        """Adds the nearest passages to the candidates, and says how far each stands out from them in meaning."""
        try:
            if self.dense and nearest and (found := nearest.result()):
                return self._fuse(self.dense, *found, rows)
            building = self.dense and self.dense.building()
            why = (self.dense and self.dense.error) or (
                message("vectors-building") if building else message("vectors-advised")
            )
        except ToolError as error:
            why = str(error)
        self.notes.append(joined(message("keywords-only"), why))
        return rows, np.zeros(len(rows), np.float32)

    def _fuse(self, dense: Dense, vector: Vectors, nearest: Keys, rows: Rows) -> tuple[Rows, Floats]:
        index = self.corpus.index
        near = self.corpus.rows_with(nearest)
        rows = np.union1d(rows, near[self.allowed[index.instruments[near]]][: max(NEAREST, self.query.top_k)])
        cosines = dense.store.similarities(vector, index.vector_keys[rows])
        known = cosines[~np.isnan(cosines)]
        if (held := dense.store.count()) < self.corpus.distinct_passages:
            self.notes.append(message("vectors-cover", share=f"{held / self.corpus.distinct_passages:.0%}"))
        self.hybrid = True
        if len(known) < 2:
            return rows, np.zeros(len(rows), np.float32)
        return rows, np.nan_to_num((cosines - known.mean()) / (known.std() + 1e-6))
