"""The statutes as a service: one for each gateway, built when a tool first needs it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

import numpy as np

from moot_base.messages import message
from tools_gateway.config import GatewayConfig
from tools_gateway.library.store import Library
from tools_gateway.prc import results
from tools_gateway.prc.generations import Current
from tools_gateway.prc.reading import find_instruments, get_article, get_instrument
from tools_gateway.prc.results import StatuteQuery, StatuteResults
from tools_gateway.prc.retrieval.corpus import Corpus
from tools_gateway.prc.retrieval.ranker import shipped_rankers
from tools_gateway.prc.retrieval.search import Search
from tools_gateway.prc.retrieval.subjects import subject_index
from tools_gateway.registry import ToolError
from tools_gateway.search.dense import Dense, Wanted
from tools_gateway.search.embedding import Embedder
from tools_gateway.search.vectors import Keys

EMPTY = message("no-prc-statutes-to-search")
MOST_LOCAL = 10_240
"""The reading model embeds the articles of the most cited instruments, which takes a laptop minutes and not hours."""


class Statutes:
    def __init__(self, library: Library, config: GatewayConfig, embedder: Embedder) -> None:
        self._current = Current(library, "statutes", Corpus.load)
        # A named model's vectors may have been paid for, so the reading model's never take their place.
        name = "prc" if config.embedding_model else "prc-local"
        self._most = None if config.embedding_model else MOST_LOCAL
        self.dense = Dense(name, library.directory, config, embedder, self._to_embed)

    @contextmanager
    def reading(self) -> Iterator[tuple[sqlite3.Connection, Corpus]]:
        with self._current.reading() as (db, corpus):
            if corpus is None:
                raise ToolError(EMPTY)
            yield db, corpus

    def search(self, query: StatuteQuery) -> StatuteResults:
        with self._current.reading() as (db, corpus):
            if corpus is None:
                day = query.incident_date or date.today()
                return StatuteResults(
                    count=0, results=[], as_of=day, method="keywords", elsewhere="empty", notes=[EMPTY]
                )
            self.dense.keep_up_with(corpus)
            return Search(db, corpus, query, shipped_rankers(), self.dense).run()

    def article(self, query: results.ArticleQuery) -> results.ArticleReading:
        with self.reading() as (db, corpus):
            return get_article(db, corpus, query)

    def instrument(self, query: results.InstrumentQuery) -> results.InstrumentReading:
        with self.reading() as (db, corpus):
            return get_instrument(db, corpus, query)

    def titles(self, query: results.TitleQuery) -> results.Instruments:
        with self._current.reading() as (_, corpus):
            return find_instruments(corpus, query) if corpus else results.Instruments(total=0, instruments=[])

    def _to_embed(self) -> Wanted:
        subjects = subject_index()
        phrasings = dict(zip(subjects.keys.tolist(), subjects.phrasings, strict=True))

        def read(keys: Keys) -> dict[int, str]:
            with self.reading() as (db, corpus):
                return phrasings | corpus.passages(db, keys)

        with self._current.reading() as (db, corpus):
            if corpus is None:
                return Wanted(np.zeros(0, np.int64), read)
            indexed = list(phrasings) if corpus.pointers(db).rows.size else []
            return Wanted(np.concatenate([np.array(indexed, np.int64), corpus.keys_to_embed[: self._most]]), read)
