"""Answers `query_statutes`: straight to the article for a citation, and otherwise by ranking."""

import re
import sqlite3
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from moot_base.messages import joined, message
from moot_base.text.tokens import RUN
from tools_gateway.prc.citing.dating import dating_of
from tools_gateway.prc.citing.mentions import Mention, mentions
from tools_gateway.prc.citing.squeezing import Squeezed
from tools_gateway.prc.counterparts import counterpart_on
from tools_gateway.prc.provisions import read_article
from tools_gateway.prc.results import Elsewhere, Hit, StatuteQuery, StatuteResults
from tools_gateway.prc.retrieval.candidates import NEAREST, candidates, elsewhere
from tools_gateway.prc.retrieval.corpus import Corpus, Mask
from tools_gateway.prc.retrieval.features import CANDIDATES, Match, best
from tools_gateway.prc.retrieval.ranker import Rankers
from tools_gateway.prc.titles import bracketed, looks_like_a_title
from tools_gateway.prc.versions import Version
from tools_gateway.registry import ToolError
from tools_gateway.search.dense import Dense, Nearness

# In log-odds, as the ranker's scores are.
NAMED_INSTRUMENT = 4.0
NOT_IN_FORCE = -2.0
MEANING = 0.5
"""For each standard deviation of cosine, while the subject index has no vectors and the ranker goes by words."""
_ASKS_OF_TODAY = re.compile("现在|如今|目前|至今|今年|现行|还能|还可以")
_beside = ThreadPoolExecutor(thread_name_prefix="meaning")
_WITHOUT_ITS_NOUN = re.compile(r"(?<=[法典例定释》])[§第]?(?!19\d\d|20\d\d)(\d{1,4})$")
_ASKS_FOR_THE_TEXT = re.compile(r"\W|请问|查询|查找|的|是|什么|内容|规定|原文|全文|条文|说了|怎么|如何")


def _year_asked(question: str) -> date | None:
    """A question about one past year is about its law, unless it also asks about today."""
    days = dating_of(question, date.today()).events
    return days[0] if len({day.year for day in days}) == 1 and not _ASKS_OF_TODAY.search(question) else None


@dataclass
class Search:
    """One query, against one state of the library."""

    db: sqlite3.Connection
    corpus: Corpus
    query: StatuteQuery
    rankers: Rankers
    dense: Dense | None = None
    notes: list[str] = field(default_factory=list)
    not_in_force: list[int] = field(default_factory=list)
    hybrid: bool = False
    elsewhere: Elsewhere | None = None

    def __post_init__(self) -> None:
        self.day = self.query.incident_date or _year_asked(self.query.legal_issue) or date.today()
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
            self.notes.append(message("cite-as-given"))
        return StatuteResults(
            count=len(hits),
            results=hits,
            not_in_force=[self.corpus.article(self.db, row, self.day) for row in self.not_in_force[:10]],
            as_of=self.day,
            method="citation" if direct else "hybrid" if self.hybrid else "keywords",
            elsewhere=None if any(mention.articles for mention in cited) else self.elsewhere,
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
        if not (version and mention.articles):
            return
        usable = self._usable(version)
        for number in mention.articles:
            if not (article := read_article(self.db, version.id, number)):
                self.notes.append(message("article-not-held", name=version.name, number=number))
            elif usable:
                yield self.corpus.row_of(self.db, version, article)
            else:
                both = filter(None, [(version, article), counterpart_on(self.db, version, article, self.day)])
                self.not_in_force += [self.corpus.row_of(self.db, *each) for each in both]

    def _opening_rows(self, version: Version) -> range:
        if not self._usable(version):
            return range(0)
        rows = self.corpus.rows_of(version)
        skip = len(rows) > 1 and self.corpus.provision(self.db, rows[0]).label == "序言"
        return rows[skip : skip + self.query.top_k]

    def _ranked(self, named: list[Version]) -> Iterator[tuple[int, float]]:
        index, question = self.corpus.index, self.query.legal_issue
        # The model and the scan release the interpreter's lock, so they run beside the keyword search.
        nearest = _beside.submit(self.dense.nearness, question, 10 * NEAREST) if self.dense else None
        match, considered = Match(index, question), self.allowed | self.standing.unheld
        favoured = np.zeros(len(self.allowed), np.bool_)
        favoured[[self.corpus.position(version) for version in named if self._usable(version)]] = True
        also = best(match.rough(favoured), CANDIDATES // 4) if favoured.any() else np.zeros(0, np.int32)
        if 4 * self.query.top_k > CANDIDATES:
            also = np.union1d(also, best(match.rough(considered), 4 * self.query.top_k))
        found = candidates(self.db, self.corpus, match, self._nearness(nearest), considered, also)
        if found is None:
            language = "" if RUN.search(question) else message("ask-in-chinese")
            self.notes.append(joined(message("no-words-in-force", day=self.day), language))
            return
        rows = found.rows
        instruments = index.instruments[rows]
        if found.subjects.meaning is not None:
            scores = self.rankers.by_meaning.scores(found.features)
        elif match.has_words:
            scores = self.rankers.by_words.scores(found.features) + MEANING * found.meaning
        else:
            scores = 4 * found.meaning
        self.elsewhere = None if favoured.any() else elsewhere(found, match, scores)
        current = (self.standing.in_force | (self.standing.unheld & ~self.allowed))[instruments]
        scores = scores + found.by_subject + NAMED_INSTRUMENT * favoured[instruments] + NOT_IN_FORCE * ~current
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

    def _nearness(self, nearest: Future[Nearness | None] | None) -> Nearness | None:
        try:
            if nearest and (found := nearest.result()):
                self.hybrid = True
                return found
            building = self.dense and self.dense.building()
            why = message("vectors-building" if building else "vectors-advised")
        except ToolError as error:
            why = error.message
        self.notes.append(joined(message("keywords-only"), why))
        return None
