"""BM25 over memory-mapped postings, which any number of processes can share.

It differs from a search engine's index in the two ways that ranking needs: a query gets the score of every text at
once, and the weight of every term in any chosen texts.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from moot_base.text.tokens import FIRST_IDEOGRAPH, LAST_IDEOGRAPH, RUN, words

K1, B = 1.2, 0.6
_BATCH = 4096
_ROW_BITS = 12
_LEVELS = 255

Floats = NDArray[np.float32]
Rows = NDArray[np.int32]


@lru_cache(maxsize=1 << 16)
def _code(term: str) -> int:
    """A Chinese term is its one or two code points; any other is a hash, above all of those."""
    if RUN.fullmatch(term) and len(term) < 3:
        return ord(term[0]) << 16 | ord(term[1]) if len(term) == 2 else ord(term)
    return 1 << 50 | int.from_bytes(blake2b(term.encode(errors="replace"), digest_size=6).digest())


def _count(texts: Sequence[str]) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any]]:
    """The tokens of a batch, all at once: distinct terms, how many texts have each, those texts, and how often."""
    points = np.frombuffer("\0".join(texts).encode("utf-32-le", errors="replace"), np.uint32).astype(np.int64)
    row = np.repeat(np.arange(len(texts)), [len(text) + 1 for text in texts])[:-1]
    single = (points >= ord(FIRST_IDEOGRAPH)) & (points <= ord(LAST_IDEOGRAPH))
    pair = single[:-1] & single[1:]
    others = [_code(word) << _ROW_BITS | at for at, text in enumerate(texts) for word in words(text)]
    found = np.concatenate(
        [
            (points << _ROW_BITS | row)[single],
            ((points[:-1] << 16 | points[1:]) << _ROW_BITS | row[:-1])[pair],
            np.array(others, np.int64),
        ]
    )
    postings, times = np.unique(found, return_counts=True)
    terms, spread = np.unique(postings >> _ROW_BITS, return_counts=True)
    return terms, spread, (postings & (1 << _ROW_BITS) - 1).astype(np.int16), times.clip(max=255).astype(np.uint8)


@dataclass(frozen=True)
class Terms:
    """Terms as one index knows them."""

    starts: NDArray[np.int64]
    ends: NDArray[np.int64]
    idf: Floats

    @property
    def spread(self) -> NDArray[np.int64]:
        """How many texts have each."""
        return self.ends - self.starts


@dataclass(frozen=True)
class KeywordIndex:
    codes: NDArray[np.int64]
    offsets: NDArray[np.int64]
    rows: Rows
    impacts: NDArray[np.uint8]
    lengths: Floats

    @classmethod
    def build(cls, texts: Sequence[str], k1: float = K1, b: float = B) -> KeywordIndex:
        batches = [_count(texts[at : at + _BATCH]) for at in range(0, len(texts), _BATCH)]
        lengths = np.array([len(text) for text in texts], np.float32)
        damping = k1 * (1 - b + b * lengths / max(float(np.median(lengths)) if len(texts) else 1, 1))
        codes = np.sort(np.concatenate([np.zeros(0, np.int64), *(batch[0] for batch in batches)]))
        codes = codes[np.diff(codes, prepend=-1) > 0]
        offsets = np.zeros(len(codes) + 1, np.int64)
        for terms, spread, _, _ in batches:
            offsets[np.searchsorted(codes, terms) + 1] += spread
        offsets = offsets.cumsum()
        rows, impacts, filled = np.empty(offsets[-1], np.int32), np.empty(offsets[-1], np.uint8), offsets.copy()
        for number, (terms, spread, local, times) in enumerate(batches):
            at = np.searchsorted(codes, terms)
            places = np.repeat(filled[at] - (spread.cumsum() - spread), spread) + np.arange(len(local))
            rows[places] = own = local.astype(np.int32) + number * _BATCH
            impacts[places] = np.ceil(_LEVELS * (times / (times + damping[own])))
            filled[at] += spread
        return cls(codes, offsets, rows, impacts, lengths)

    def save(self, directory: Path) -> None:
        save_arrays(directory, {field.name: getattr(self, field.name) for field in fields(self)})

    @classmethod
    def load(cls, directory: Path) -> KeywordIndex:
        return cls(**load_arrays(directory, [field.name for field in fields(cls)]))

    def look_up(self, terms: Sequence[str]) -> Terms:
        wanted = np.array([_code(term) for term in terms], np.int64)
        starts = self.offsets[np.searchsorted(self.codes, wanted, "left")]
        ends = self.offsets[np.searchsorted(self.codes, wanted, "right")]
        spread = ends - starts
        idf = np.log1p((len(self.lengths) - spread + 0.5) / (spread + 0.5))
        return Terms(starts, ends, idf.astype(np.float32))

    def scores(self, terms: Terms, weights: Floats) -> Floats:
        """For every text, the sum of each term's weight times its saturated frequency there."""
        total = np.zeros(len(self.lengths), np.float32)
        for start, end, weight in zip(terms.starts.tolist(), terms.ends.tolist(), weights / _LEVELS, strict=True):
            if weight and end > start:
                np.add.at(total, self.rows[start:end], self.impacts[start:end] * weight)
        return total

    def matches(self, terms: Terms, rows: Rows) -> Floats:
        """The saturated frequency, from 0 to 1, of each term (down) in each of these texts (across)."""
        if not len(self.rows) or not len(terms.starts):
            return np.zeros((len(terms.starts), len(rows)), np.float32)
        spans = zip(terms.starts.tolist(), terms.ends.tolist(), strict=True)
        places = np.array([self.rows[start:end].searchsorted(rows) for start, end in spans]) + terms.starts[:, None]
        inside = places < terms.ends[:, None]
        places[~inside] = 0
        found: Floats = self.impacts[places] * (inside & (self.rows[places] == rows)) / np.float32(_LEVELS)
        return found


def save_arrays(directory: Path, arrays: dict[str, NDArray[Any]]) -> None:
    """The files reach the disk before the transaction that names them commits."""
    directory.mkdir(parents=True, exist_ok=True)
    for name, array in arrays.items():
        with (directory / f"{name}.npy").open("wb") as file:
            np.save(file, array)
            file.flush()
            os.fsync(file.fileno())


def load_arrays(directory: Path, names: Sequence[str]) -> dict[str, Any]:
    return {name: np.asarray(np.load(directory / f"{name}.npy", mmap_mode="r")) for name in names}
