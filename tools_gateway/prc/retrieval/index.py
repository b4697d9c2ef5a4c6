"""The search index over the statutes: one row for each provision, in the order of their instruments.

It is derived from the database and written whole into a new folder, which the import's own transaction then names. So
readers always see an index that matches their tables, and an index in an old format is simply built again.
"""

from __future__ import annotations

import re
import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass, fields
from datetime import date
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from moot_base.text.bm25 import Floats, KeywordIndex, Rows, load_arrays, save_arrays
from tools_gateway.prc.catalogue import Catalogue, Named
from tools_gateway.prc.citing.mentions import Law, mentions
from tools_gateway.prc.numerals import NUMERAL
from tools_gateway.prc.titles import Kind, amends_or_repeals
from tools_gateway.prc.versions import Version
from tools_gateway.search.vectors import Keys, keys_of

_FIELDS = ("body", "lead", "headings", "titles")
_CITES = re.compile(f"《|第{NUMERAL}+条")
_FIRST_CLAUSE = re.compile(r"[^，。；：\n]*")
# What sort of rule an article is: who it speaks to, and whether it grants, commands, punishes or defines.
_REGISTERS = (
    "部门|政府|机构",
    "罚款|处分|责令",
    "有期徒刑",
    "人民法院",
    "请求|有权|约定",
    "是指|所称|包括",
    "制定本|起施行",
    "国家",
    "责任",
)


@dataclass(frozen=True)
class StatuteIndex:
    body: KeywordIndex
    lead: KeywordIndex
    """The first clause of each provision, which usually states its subject."""
    headings: KeywordIndex
    """One row for each section."""
    titles: KeywordIndex
    """One row for each instrument."""
    provisions: NDArray[np.int64]
    sections: Rows
    instruments: Rows
    instrument_ids: NDArray[np.int64]
    instrument_traits: Floats
    traits: Floats
    vector_keys: Keys
    citing: Rows
    cited: Rows
    """With `citing`, each cross-reference from one row to another."""

    @cached_property
    def section_sizes(self) -> NDArray[np.intp]:
        """Repeating a value for each section or instrument is several times quicker than looking it up by row."""
        return np.bincount(self.sections)

    @cached_property
    def instrument_sizes(self) -> NDArray[np.intp]:
        return np.bincount(self.instruments)

    def save(self, directory: Path) -> None:
        for name in _FIELDS:
            getattr(self, name).save(directory / name)
        save_arrays(directory, {name: getattr(self, name) for name in _arrays()})

    @classmethod
    def load(cls, directory: Path) -> StatuteIndex:
        keywords: dict[str, Any] = {name: KeywordIndex.load(directory / name) for name in _FIELDS}
        return cls(**keywords, **load_arrays(directory, _arrays()))


def _arrays() -> list[str]:
    return [field.name for field in fields(StatuteIndex) if field.name not in _FIELDS]


def passage(title: str, path: str, text: str) -> str:
    """What is embedded for a provision: the start of it, under the headings that give it its sense."""
    heading = path.rpartition(" / ")[2].rpartition(" ")[2]
    return f"{title.removeprefix('中华人民共和国')} {heading}\n{text[:400]}"


def build_index(db: sqlite3.Connection, catalogue: Catalogue) -> StatuteIndex:
    rows = db.execute("SELECT * FROM prc_provisions ORDER BY instrument, id").fetchall()
    sizes = Counter(row["instrument"] for row in rows)
    versions = [catalogue.versions[id] for id in sizes]
    sections = [(key[1], len(list(group))) for key, group in groupby(rows, lambda r: (r["instrument"], r["path"]))]
    texts = [row["text"] for row in rows]
    links, citers = _cross_references(rows, catalogue)
    citing, cited = np.array(links, np.int32).reshape(-1, 2).T
    instruments = _numbered(list(sizes.values()))
    section_of = _numbered([size for _, size in sections])
    return StatuteIndex(
        body=KeywordIndex.build(texts),
        lead=KeywordIndex.build([match[0] if (match := _FIRST_CLAUSE.match(text)) else "" for text in texts]),
        headings=KeywordIndex.build([re.sub(f"第{NUMERAL}+分?[编章节]", "", path) for path, _ in sections]),
        titles=KeywordIndex.build([version.key for version in versions]),
        provisions=np.array([row["id"] for row in rows], np.int64),
        sections=section_of,
        instruments=instruments,
        instrument_ids=np.array(list(sizes), np.int64),
        instrument_traits=np.array([_traits(v, sizes[v.id], len(citers[v.key])) for v in versions], np.float32),
        traits=_provision_traits(rows, section_of, instruments, citing, cited),
        vector_keys=keys_of(passage(catalogue.versions[r["instrument"]].title, r["path"], r["text"]) for r in rows),
        citing=np.ascontiguousarray(citing),
        cited=np.ascontiguousarray(cited),
    )


def _numbered(sizes: list[int]) -> Rows:
    return np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)


def _cross_references(
    rows: list[sqlite3.Row], catalogue: Catalogue
) -> tuple[list[tuple[int, int]], dict[str, set[str]]]:
    """The links between rows, and for each instrument those that name it."""
    row_of = {(row["instrument"], row["number"], row["inserted"]): at for at, row in enumerate(rows)}
    links: dict[tuple[int, int], None] = {}
    citers: dict[str, set[str]] = defaultdict(set)
    for at, row in enumerate(rows):
        own = catalogue.versions[row["instrument"]]
        if not _CITES.search(row["text"]) or amends_or_repeals(own.title):
            continue
        within = Law(own.title, Named(([own],)))
        for mention in mentions(re.sub(r"\s", "", row["text"]), catalogue, within):
            if mention.law.named is None:
                continue
            # Article numbers are those of the text that was current when the citing one was written.
            target = mention.law.named.on(own.starts or date.max)
            if target.family is not own.family:
                citers[target.key].add(own.key)
            if target is own or not target.had_an_earlier_text(own.starts or date.max):
                found = (row_of.get((target.id, *number)) for number in mention.articles)
                links.update({(at, other): None for other in found if other not in (None, at) and other is not None})
    return list(links), citers


def _traits(version: Version, size: int, citers: int) -> list[float]:
    return [
        np.log1p(citers) / 5,
        np.log(size) / 7,
        version.kind in (Kind.LAW, Kind.CONSTITUTION),
        version.kind is Kind.INTERPRETATION,
        version.kind is Kind.REGULATION,
        version.kind is Kind.LOCAL,
        amends_or_repeals(version.title),
        version.issuer == "全国人民代表大会",
    ]


def _provision_traits(rows: list[sqlite3.Row], sections: Rows, instruments: Rows, citing: Rows, cited: Rows) -> Floats:
    texts = [row["text"] for row in rows]
    outside = instruments[citing] != instruments[cited]
    columns = [
        np.log1p([len(text) for text in texts]) / 5,
        [row["label"].startswith("第") for row in rows],
        ["\n（一）" in text for text in texts],
        1 / (1 + np.arange(len(rows)) - np.searchsorted(sections, sections)),
        np.log1p(np.bincount(cited[outside], minlength=len(rows))),
        np.log1p(np.bincount(cited[~outside], minlength=len(rows))),
        np.bincount(citing, minlength=len(rows)) > 0,
        *([found is not None for found in map(re.compile(register).search, texts)] for register in _REGISTERS),
    ]
    return np.ascontiguousarray(np.array(columns, np.float32).T)
