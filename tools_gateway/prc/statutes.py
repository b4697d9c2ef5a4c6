"""The statutes as a service: one for each gateway, built when a tool first needs it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date

from moot_base.messages import message
from tools_gateway.config import GatewayConfig
from tools_gateway.library.store import Library
from tools_gateway.prc import results
from tools_gateway.prc.generations import Current
from tools_gateway.prc.reading import find_instruments, get_article, get_instrument
from tools_gateway.prc.results import StatuteQuery, StatuteResults, VectorOrder, VectorState
from tools_gateway.prc.retrieval.corpus import Corpus
from tools_gateway.prc.retrieval.ranker import shipped_ranker
from tools_gateway.prc.retrieval.search import Search
from tools_gateway.registry import ToolError
from tools_gateway.search.dense import Dense
from tools_gateway.search.embedding import Embedder
from tools_gateway.search.vectors import Keys

EMPTY = message("no-prc-statutes-to-search")


class Statutes:
    def __init__(self, library: Library, config: GatewayConfig, embedder: Embedder) -> None:
        self._current = Current(library, "statutes", Corpus.load)
        self.dense = Dense("prc", library.directory, config, embedder, self._to_embed)
        self._caught_up_with: Corpus | None = None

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
                return StatuteResults(count=0, results=[], as_of=day, method="keywords", notes=[EMPTY])
            if corpus is not self._caught_up_with:
                self._caught_up_with = corpus
                # The search that follows reports whatever is wrong with the vectors.
                with suppress(ToolError):
                    if self.dense.asked_for():
                        self.dense.start()
            return Search(db, corpus, query, shipped_ranker(), self.dense).run()

    def article(self, query: results.ArticleQuery) -> results.ArticleReading:
        with self.reading() as (db, corpus):
            return get_article(db, corpus, query)

    def instrument(self, query: results.InstrumentQuery) -> results.InstrumentReading:
        with self.reading() as (db, corpus):
            return get_instrument(db, corpus, query)

    def titles(self, query: results.TitleQuery) -> results.Instruments:
        with self._current.reading() as (_, corpus):
            return find_instruments(corpus, query) if corpus else results.Instruments(total=0, instruments=[])

    def vectors(self, order: VectorOrder) -> VectorState:
        dense = self.dense
        with self._current.reading() as (_, corpus):
            if order.action != "report":
                if corpus is None:
                    raise ToolError(EMPTY)
                dense.start(rebuild=order.action == "rebuild")
            building, signature = dense.building(), dense.store.signature()
            wanted = corpus.distinct_passages if corpus else 0
            usable = signature is not None and signature.model == dense.embedder.name
            # Counting a remote store's keys one by one is too slow to do at every look at the progress.
            held = dense.store.count() if building or not corpus else dense.store.holds(corpus.keys_to_embed()).sum()
            return VectorState(
                model=dense.embedder.name,
                stored_model=signature.model if signature else None,
                asked_for=dense.asked_for(),
                embedded=min(int(held), wanted) if usable else 0,
                passages=wanted,
                building=building,
                error=dense.error,
            )

    def _to_embed(self) -> tuple[Keys, Callable[[Keys], dict[int, str]]]:
        def read(keys: Keys) -> dict[int, str]:
            with self.reading() as (db, corpus):
                return corpus.passages(db, keys)

        with self.reading() as (_, corpus):
            return corpus.keys_to_embed(), read
