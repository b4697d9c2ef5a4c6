"""Recall@10 of the product's own recall, with its shipped weights and the embedding signal on.

    python bench/recall.py FILE [--no-embeddings]

FILE is shaped like LoCoMo's data (Maharana et al., ACL 2024). The embedder is MOOT_EMBEDDING_MODEL if that is set,
and otherwise all-MiniLM-L6-v2, which is downloaded once and reads English only.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path
from statistics import fmean
from typing import Any

from huggingface_hub import snapshot_download

from moot.models.local.for_gateway import GatewayModels
from moot.open_tools import gateway_config
from moot.settings import Settings
from moot_base.text.tokens import tokens
from projections.memory.memories import Memory, remember
from projections.memory.ranking import Embedder, Index
from projections.memory.weights import Weights
from tools_gateway.search.embedding import named_embedder

SMALL_MODEL = "Xenova/all-MiniLM-L6-v2"
UNANSWERABLE = 5


def embedder() -> Embedder:
    settings = Settings()
    if settings.embedding_model is None:
        wanted = ["*.json", "onnx/model_quantized.onnx"]
        try:
            folder = snapshot_download(SMALL_MODEL, allow_patterns=wanted, local_files_only=settings.offline)
        except OSError:
            sys.exit(f"{SMALL_MODEL} could not be had. Unset MOOT_OFFLINE, or set MOOT_EMBEDDING_MODEL.")
        settings = settings.model_copy(update={"embedding_model": folder})
    return named_embedder(gateway_config(settings)) or GatewayModels(settings).embedder("zh")


def day_of(written: str) -> date | None:
    try:
        return datetime.strptime(written.rpartition(" on ")[2], "%d %B, %Y").date()
    except ValueError:
        return None


def remarks(conversation: dict[str, Any]) -> Iterator[Memory]:
    sessions = sorted((key for key in conversation if re.fullmatch(r"session_\d+", key)), key=lambda key: int(key[8:]))
    turns = [(session, turn) for session in sessions for turn in conversation[session]]
    for at, (session, turn) in enumerate(turns):
        day = day_of(conversation.get(f"{session}_date_time", ""))
        yield Memory(turn["dia_id"], turn["text"], turn["speaker"], at=at, episode=session, day=day)


def questions(sample: dict[str, Any]) -> Iterator[tuple[str, set[str]]]:
    known = {memory.id for memory in remarks(sample["conversation"])}
    for row in sample["qa"]:
        if row["category"] != UNANSWERABLE and (evidence := known.intersection(row["evidence"])):
            yield row["question"], evidence


def recall_at_10(samples: list[dict[str, Any]], model: Embedder | None) -> list[float]:
    shares = []
    for sample in samples:
        index = Index(remember(remarks(sample["conversation"]), tokens), tokens, model)
        for question, evidence in questions(sample):
            found = {each.memory.id for each in index.ranked(question, Weights())[:10]}
            shares.append(len(found & evidence) / len(evidence))
    return shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--no-embeddings", action="store_true")
    options = parser.parse_args()
    shares = recall_at_10(json.loads(options.file.read_bytes()), None if options.no_embeddings else embedder())
    print(f"{len(shares)} questions", file=sys.stderr)
    print(json.dumps({"recall_at_10": round(fmean(shares), 4)}))


if __name__ == "__main__":
    main()
