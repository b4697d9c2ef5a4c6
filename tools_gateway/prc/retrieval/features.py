"""Finds the provisions that might answer a question, and describes each by numbers that a ranker can weigh.

Every feature is a general property of a match or of an instrument. None knows any particular question or article.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from moot_base.text.bm25 import Floats, Rows, Terms
from moot_base.text.tokens import RUN
from tools_gateway.prc.retrieval.index import StatuteIndex
from tools_gateway.prc.retrieval.wording import LONGEST_QUESTION, Question, read_question

CANDIDATES = 200
_COMMON = 0.3
_TINY = np.float32(1e-6)


def _scaled(values: Floats) -> Floats:
    """As a share of the best along the last axis."""
    shares: Floats = values / (values.max(axis=-1, keepdims=True, initial=0) + _TINY)
    return shares


def best(scores: Floats, limit: int) -> Rows:
    """The rows with the highest scores above zero, in row order."""
    sample = scores[:: max(1, len(scores) // (20 * limit))]
    floor = np.partition(sample, -limit)[-limit] if len(sample) > limit else 0
    rows = np.flatnonzero(scores >= max(floor, _TINY))
    if len(rows) > limit:
        rows = np.sort(rows[np.argsort(-scores[rows], kind="stable")[:limit]])
    return rows.astype(np.int32)


@dataclass(frozen=True)
class _Weighed:
    """A question's terms, and the several ways in which each may matter."""

    terms: list[str]
    body: Terms
    own: Floats
    pair: Floats
    wordlike: Floats
    topical: Floats
    late: Floats


def _weigh(index: StatuteIndex, question: Question) -> _Weighed:
    terms = question.terms
    if len(terms) > LONGEST_QUESTION:
        known = index.body.look_up(terms)
        terms = [terms[at] for at in np.sort(np.argsort(-known.idf * (known.spread > 2))[:LONGEST_QUESTION])]
    own = np.arange(len(terms) + len(question.related[:LONGEST_QUESTION])) < len(terms)
    terms = terms + question.related[:LONGEST_QUESTION]
    body = index.body.look_up(terms)
    pair = np.array([len(term) > 1 or not RUN.match(term) for term in terms], np.float32)
    # Two characters are probably a word if one of them is seldom found without the other.
    halves = np.minimum(*(index.body.look_up([term[end] for term in terms]).spread for end in (0, -1)))
    wordlike = np.where(halves > 0, np.sqrt(body.spread / np.maximum(halves, 1)).clip(max=1), 1)
    named = index.headings.look_up(terms).spread + index.titles.look_up(terms).spread
    late = np.array([question.kernel.rfind(term) for term in terms]) / max(len(question.kernel.rstrip()), 1)
    return _Weighed(
        terms,
        body,
        own.astype(np.float32),
        pair,
        wordlike.astype(np.float32),
        (np.log1p(named) / np.log(2 + body.spread)).clip(max=1).astype(np.float32),
        late.clip(min=0).astype(np.float32),
    )


class Match:
    """One question against the whole index."""

    def __init__(self, index: StatuteIndex, question: str) -> None:
        self._index, self.question = index, question
        self._weighed = weighed = _weigh(index, read_question(question))
        weight = (
            weighed.body.idf * (0.4 + 0.6 * weighed.own) * np.where(weighed.pair, 0.25 + 0.75 * weighed.wordlike, 1)
        )
        self._weight = weight = weight.astype(np.float32)
        # The commonest characters cost the most time and say the least; they are counted for the candidates only.
        rare = (weighed.body.spread < max(_COMMON * len(index.provisions), 2000)) | (weight >= weight.max(initial=0))
        self._text = index.body.scores(weighed.body, weight * rare)
        self._in_headings = index.headings.look_up(weighed.terms)
        self._in_titles = index.titles.look_up(weighed.terms)
        traits = index.instrument_traits
        standing = 1 + 0.3 * traits[:, 0] + 0.15 * traits[:, 2] - 0.1 * traits[:, 5] - 0.3 * traits[:, 6]
        around = (0.25 * index.headings.scores(self._in_headings, weight)).repeat(index.section_sizes)
        around += (0.25 * index.titles.scores(self._in_titles, weight)).repeat(index.instrument_sizes)
        self._rough = (self._text + around) * standing.astype(np.float32).repeat(index.instrument_sizes)

    @property
    def has_words(self) -> bool:
        """False when no word is in any statute, as for a question in English."""
        return bool(self._weighed.body.spread.any())

    def coverage(self, rows: Rows) -> float:
        """The most of the question's words that any of these rows has, from 0 to 1."""
        weighed = self._weighed
        weight = (
            weighed.body.idf * weighed.own * weighed.pair * np.where(weighed.body.spread > 0, weighed.wordlike, 0.3)
        )
        return float((weight @ (self._index.body.matches(weighed.body, rows) > 0)).max() / (weight.sum() + _TINY))

    def rough(self, allowed: NDArray[np.bool_]) -> Floats:
        """A first score for every row, zero unless its instrument is allowed."""
        scores: Floats = self._rough * allowed.repeat(self._index.instrument_sizes)
        return scores

    def features(self, rows: Rows) -> Floats:
        """One line for each of these rows, which are in rising order."""
        index, weighed = self._index, self._weighed
        sections, instruments = index.sections[rows], index.instruments[rows]
        body = index.body.matches(weighed.body, rows)
        lead = index.lead.matches(index.lead.look_up(weighed.terms), rows) > 0
        heading = index.headings.matches(self._in_headings, sections) > 0
        title = index.titles.matches(self._in_titles, instruments) > 0
        present, anywhere = body > 0, (body > 0) | heading | title
        rough = _scaled(self._rough[rows])
        leading = rough**6
        # A term that the best candidates share is the question's subject; one that few have tells them apart.
        shared = (anywhere @ leading) / (leading.sum() + _TINY)
        telling = -np.log((present.sum(axis=1) + 1) / (len(rows) + 1))
        idf = weighed.body.idf * (weighed.body.spread > 0)
        singles, pairs = idf * weighed.own * (1 - weighed.pair), idf * weighed.own * weighed.pair
        added = idf * (1 - weighed.own)
        ways = np.array(
            [
                singles,
                pairs,
                pairs * weighed.wordlike,
                pairs * weighed.topical,
                singles * weighed.topical,
                (singles + pairs) * shared,
                (singles + pairs) * weighed.late,
                (singles + pairs * weighed.wordlike) * telling,
                singles * idf,
                added * weighed.pair,
                added * (1 - weighed.pair),
            ],
            np.float32,
        )
        total = ways.sum(axis=1, keepdims=True) + _TINY
        total[-2:] += total[:2] / 2
        covered = ways @ anywhere / total
        whole = self._weight * (weighed.body.spread > 0)
        fit = whole @ body
        columns = [
            *_scaled(ways[:-2] @ body),
            *(ways[-2:] @ body / total[-2:]),
            *(covered - covered.max(axis=1, keepdims=True)),
            *(field for where in (lead, heading, title) for field in ways[[0, 2]] @ where / total[[0, 2]]),
            rough,
            _scaled(whole @ present),
            _scaled(fit / np.sqrt(index.body.lengths[rows] + 20)),
            _share_of(lead, weighed.pair, index.lead.lengths[rows]),
            _share_of(heading, weighed.pair, index.headings.lengths[sections]),
            _share_of(title, weighed.pair, index.titles.lengths[instruments]),
            *self._surroundings(rows, rough),
            np.full(len(rows), np.log1p(weighed.own.sum()) / 4),
            np.full(len(rows), covered[1].max()),
        ]
        described = [np.array(columns).T, index.traits[rows], index.instrument_traits[instruments]]
        return np.hstack(described).astype(np.float32)

    def _surroundings(self, rows: Rows, rough: Floats) -> list[Floats]:
        """How well the articles around each one match: an answer seldom stands alone."""
        index, top = self._index, self._text[rows].max() + _TINY
        beside = (rows[:, None] + np.array([-2, -1, 1, 2])).clip(0, len(index.sections) - 1)
        near = self._text[beside] * (index.sections[beside] == index.sections[rows, None]) / top
        columns = [near[:, 1], near[:, 2], near.mean(axis=1)]
        for groups in (index.sections[rows], index.instruments[rows]):
            together = groups[:, None] == groups
            columns += [
                (together * rough).max(axis=1),
                together @ rough**6 / (np.sum(rough**6) + _TINY),
                1 / (1 + (together & (rough > rough[:, None])).sum(axis=1)),
            ]
        linked = np.zeros(len(rows), np.float32)
        chosen = np.zeros(len(index.sections), np.bool_)
        chosen[rows] = True
        among = chosen[index.citing] & chosen[index.cited]
        citing, cited = rows.searchsorted(index.citing[among]), rows.searchsorted(index.cited[among])
        np.maximum.at(linked, cited, rough[citing])
        return [*columns, linked]


def _share_of(found: NDArray[np.bool_], pair: Floats, lengths: Floats) -> Floats:
    """How much of a short field the question accounts for."""
    share: Floats = (pair @ found) / (lengths + 2)
    return share
