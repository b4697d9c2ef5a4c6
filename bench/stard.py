"""Statute search on STARD (Su et al., Findings of EMNLP 2024), and the fitting of the ranker's weights.

    python bench/stard.py                  five-fold cross-validation on the training split, by words and by meaning
    python bench/stard.py --model NAME     with that model's vectors, and not the reading model's
    python bench/stard.py --fit            also fit on the whole split and write the weights that ship
    python bench/stard.py --questions F    the shipped weights on other questions, in the same form

Every figure comes from the product's own search, with the default filter, over all the statutes.
"""

import argparse
import json
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from libraries import build_vectors, library_home, read_questions

from moot.models.local.for_gateway import GatewayModels
from moot.open_tools import gateway_config
from moot.settings import Settings
from tools_gateway.assembly import open_library
from tools_gateway.prc import retrieval
from tools_gateway.prc.results import StatuteQuery
from tools_gateway.prc.retrieval.candidates import NEAREST, candidates
from tools_gateway.prc.retrieval.corpus import Corpus
from tools_gateway.prc.retrieval.features import Match
from tools_gateway.prc.retrieval.ranker import Ranker, Rankers, shipped_rankers
from tools_gateway.prc.retrieval.search import Search
from tools_gateway.prc.statutes import Statutes
from tools_gateway.search.dense import Dense
from tools_gateway.search.embedding import Embedder, named_embedder

FOLDS, WIDEST = 5, 256
NETWORKS, UNITS, EPOCHS, BATCH = 3, 24, 12, 32
RATE, DECAY, SHIFT = 0.01, 6e-3, 0.9
Question = dict[str, Any]


def labels(question: Question) -> list[set[tuple[str, str]]]:
    """For each relevant article, the (file id, article) pairs that count as finding it."""
    return [{(id, gold["article"]) for id in gold["doc_ids"]} for gold in question["gold"]]


def examples(db: Any, corpus: Corpus, questions: list[Question], dense: Dense | None) -> tuple[Any, Any]:
    """Each question's candidates as features, and the share of its labels that each of them is. Padding is -1."""
    names = dict(map(tuple, db.execute("SELECT id, label FROM prc_provisions")))
    features, targets = [], np.full((len(questions), WIDEST), -1, np.float32)
    for at, question in enumerate(questions):
        near = dense.nearness(question["query"], 10 * NEAREST) if dense else None
        match, allowed = Match(corpus.index, question["query"]), corpus.on(date.today()).possibly
        found = candidates(db, corpus, match, near, allowed, np.zeros(0, np.int32))
        assert found
        features.append(np.resize(found.features, (WIDEST, found.features.shape[1])))
        relevant = set().union(*labels(question))
        for place, row in enumerate(found.rows[:WIDEST]):
            hit = (corpus.version_at(row).source_id, names[corpus.index.provisions[row]]) in relevant
            targets[at, place] = hit / len(question["gold"])
    return np.array(features), targets


def fit(features: Any, targets: Any) -> Ranker:
    """Several small networks, fitted on standardised features and averaged into one that takes them raw."""
    mean, spread = features.mean(axis=(0, 1)), features.std(axis=(0, 1)) + 0.02
    fitted = [_descend((features - mean) / spread, targets, np.random.default_rng(seed)) for seed in range(NETWORKS)]
    linear, hidden, bias, output = zip(*fitted, strict=True)
    joined = np.hstack(hidden) / spread[:, None]
    return Ranker(
        np.mean(linear, axis=0) / spread, joined, np.hstack(bias) - mean @ joined, np.hstack(output) / NETWORKS
    )


def _descend(features: Any, targets: Any, random: np.random.Generator) -> Ranker:
    """Adam on the cross-entropy between the labels and a softmax over each question's candidates."""
    width = features.shape[2]
    shapes = ((width,), (width, UNITS), (UNITS,), (UNITS,))
    ranker = Ranker(*(random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes))
    first, second = ([np.zeros_like(part) for part in ranker] for _ in range(2))
    batches = [
        b for _ in range(EPOCHS) for b in np.array_split(random.permutation(len(targets)), len(targets) // BATCH)
    ]
    for step, batch in enumerate(batches, 1):
        x, wanted = features[batch].reshape(-1, width), targets[batch].clip(min=0)
        inner = np.tanh(x @ ranker.hidden + ranker.bias)
        scores = (x @ ranker.linear + inner @ ranker.output).reshape(wanted.shape)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True)) * (targets[batch] >= 0)
        error = (odds / odds.sum(axis=1, keepdims=True) * wanted.sum(axis=1, keepdims=True) - wanted).ravel() / BATCH
        back = error[:, None] * ranker.output * (1 - inner**2)
        slopes = (error @ x, x.T @ back, back.sum(axis=0), error @ inner)
        for part, slope, drift, size in zip(ranker, slopes, first, second, strict=True):
            slope += DECAY * part
            drift += (1 - SHIFT) * (slope - drift)
            size += 0.01 * (slope**2 - size)
            part -= RATE * (1 - step / len(batches)) * drift / (np.sqrt(size / (1 - 0.99**step)) + 1e-8)
    return ranker


def measure(db: Any, corpus: Corpus, asked: list[tuple[Question, Rankers]], dense: Dense | None) -> dict[str, float]:
    figures = []
    for question, ranker in asked:
        hits = Search(db, corpus, StatuteQuery(legal_issue=question["query"], top_k=10), ranker, dense).run().results
        found = [(corpus.catalogue.versions[hit.version].source_id, hit.article) for hit in hits]
        ranks = np.array(
            [next((at for at, hit in enumerate(found, 1) if hit in gold), np.inf) for gold in labels(question)]
        )
        figures.append([np.mean(ranks <= 10), np.mean(ranks <= 5), ranks.min() <= 5, 1 / ranks.min()])
    names = ("recall_at_10", "recall_at_5", "top_5_hit_rate", "mrr_at_10")
    return {name: round(float(value), 4) for name, value in zip(names, np.mean(figures, axis=0), strict=True)}


def write_weights(rankers: Rankers) -> None:
    weights = {
        way: {name: part.astype(float).round(5).tolist() for name, part in ranker._asdict().items()}
        for way, ranker in rankers._asdict().items()
    }
    Path(retrieval.__file__).with_name("weights.json").write_text(json.dumps(weights) + "\n")


class Remembering:
    """Each question is searched twice, and need be embedded only once."""

    def __init__(self, embedder: Embedder) -> None:
        self.name, self.ready = embedder.name, embedder.ready
        self._embed = cache(lambda text, query: embedder.embed([text], query=query)[0])

    def embed(self, texts: Sequence[str], *, query: bool = False) -> Any:
        return np.array([self._embed(text, query) for text in texts])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--home", type=Path, help="keep the library and its vectors here between runs")
    parser.add_argument("--model")
    parser.add_argument("--questions", type=Path)
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    questions = read_questions(options.questions) if options.questions else read_questions()
    with library_home(options.home) as home:
        settings = Settings(home=home, embedding_model=options.model)
        build_vectors(settings)
        config = gateway_config(settings)
        embedder = Remembering(named_embedder(config) or GatewayModels(settings).embedder("zh"))
        statutes = Statutes(open_library(config), config, embedder)
        with statutes.reading() as (db, corpus):
            asked = [(question, shipped_rankers()) for question in questions] if options.questions else []
            if not asked:
                sets = [examples(db, corpus, questions, dense) for dense in (None, statutes.dense)]
                fold = np.random.default_rng(0).permutation(len(questions)) % FOLDS
                rankers = [Rankers(*(fit(x[fold != at], y[fold != at]) for x, y in sets)) for at in range(FOLDS)]
                asked = [(question, rankers[held]) for question, held in zip(questions, fold, strict=True)]
                if options.fit:
                    write_weights(Rankers(*(fit(*each) for each in sets)))
            for name, dense in ((None, None), (embedder.name, statutes.dense)):
                print(json.dumps({"vectors": name, "questions": len(asked), **measure(db, corpus, asked, dense)}))


if __name__ == "__main__":
    main()
