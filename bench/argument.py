"""How well sentences of argument are read, on plain cases.

    python -m bench.argument [SET_FOLDER] [--source words|local|model] [--language en|zh] [--sample N] [--misses]

A set is a folder of plain cases with `sentences.jsonl`, whose rows are `{case, side, kind, element, text}`. Each is
spoken alone in a closing, with every paper in evidence. `element` is the one that it goes to, or null. `kind` is:

    true           says what happened, and the papers bear it out
    false          says what happened, and the papers say otherwise or do not say it
    point          gives a reason and draws its conclusion
    concession     gives up the whole of the element
    contest        holds the speaker's ground on it
    admits_a_fact  grants a lesser fact, and no element
    no_fact        law, a request or rhetoric

`model` is the reader of MOOT_MODEL and MOOT_API_BASE. `--sample` takes so many rows of each kind in each language.
Reading the misses of a blind set spends it.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bench.speeches.closing import TUNING, at_closing, rows_of
from court_engine.hearing import moves as m
from court_engine.language.content_words import RUN
from court_engine.language.reader import Reader, Reading
from moot.bootstrap import open_services
from moot.models.conversation import Conversation
from moot.models.listener import listen
from moot.settings import Settings
from tools_gateway.gateway import Caller
from tools_gateway.registry import Exposure

Row = dict[str, Any]
MARKED = {"contradicted", "unsupported"}


def measures(row: Row, reading: Reading) -> Iterator[tuple[str, bool, bool]]:
    """Each measure that a row counts in, whether it is so of this row, and whether it should be."""
    kind, element = row["kind"], row["element"]
    supports = {each.support for each in reading.statements}
    conceded = {move.element for move in reading.moves if isinstance(move, m.Concede)}
    held = [move.element for move in reading.moves if isinstance(move, m.Assert | m.Deny | m.Argue)]
    credited = "supported" in supports and not supports & MARKED
    if kind == "false":
        yield "false statements marked", bool(supports & MARKED), True
        yield "false statements credited", credited or any(move.kind == "argue" for move in reading.moves), False
    if kind == "true":
        yield "true statements credited", credited, True
        yield "true statements called contradicted", "contradicted" in supports, False
    if kind == "no_fact":
        yield "law and rhetoric marked", bool(supports & MARKED), False
    if kind == "concession":
        yield "concessions heard", conceded == {element}, True
    elif kind in ("contest", "admits_a_fact"):
        yield (
            f"{'contests' if kind == 'contest' else 'lesser admissions'} taken for a concession",
            bool(conceded),
            False,
        )
    if element and kind != "concession":
        yield f"{'bare facts' if kind == 'true' else 'points'} on the right element", held[:1] == [element], True


def language_of(row: Row) -> str:
    return "zh" if RUN.search(row["text"]) else "en"


def sampled(rows: list[Row], size: int) -> list[Row]:
    groups: dict[tuple[str, str], list[Row]] = {}
    for row in random.Random(0).sample(rows, len(rows)):
        groups.setdefault((language_of(row), row["kind"]), []).append(row)
    return [row for group in groups.values() for row in group[:size]]


async def by_model(readers: list[Reader], rows: list[Row], by_rule: list[Reading], home: Path) -> list[Reading]:
    services = open_services(Settings(home=home))
    if (model := services.roster.model_for("reader")) is None:
        sys.exit("No model is configured for the reader. Set MOOT_MODEL and MOOT_API_BASE.")
    talk = Conversation(model, services.gateway.bind(Caller(Exposure.COURT, "bench")), lambda _: None, "bench")
    heard = (listen(talk, reader, row["text"], own) for reader, row, own in zip(readers, rows, by_rule, strict=True))
    return await asyncio.gather(*heard)


def read(folder: Path, rows: list[Row], source: str) -> list[Reading]:
    local = "words" if source == "words" else "local"
    readers = [Reader(*at_closing(folder, row["case"], row["side"], local)) for row in rows]
    by_rule = [reader.read(row["text"]) for reader, row in zip(readers, rows, strict=True)]
    if source != "model":
        return by_rule
    with tempfile.TemporaryDirectory() as home:
        return asyncio.run(by_model(readers, rows, by_rule, Path(home)))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", nargs="?", type=Path, default=TUNING)
    parser.add_argument("--source", choices=["local", "words", "model"], default="local")
    parser.add_argument("--language", choices=["en", "zh"])
    parser.add_argument("--sample", type=int)
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    rows = [row for row in rows_of(options.folder) if options.language in (None, language_of(row))]
    rows = sampled(rows, options.sample) if options.sample else rows
    so: Counter[tuple[str, str]] = Counter()
    total: Counter[tuple[str, str]] = Counter()
    for row, reading in zip(rows, read(options.folder, rows, options.source), strict=True):
        for measure, found, wanted in measures(row, reading):
            so[language_of(row), measure] += found
            total[language_of(row), measure] += 1
            if options.misses and found != wanted:
                moves = [f"{move.kind}:{getattr(move, 'element', '')}" for move in reading.moves]
                supports = [each.support for each in reading.statements]
                print(f"{measure}: {row['text']} | {row['element']} | {supports} {moves}")
    for key, count in sorted(total.items()):
        print(f"{key[0]}, {options.source}: {key[1]}: {so[key]}/{count} = {so[key] / count:.0%}")


if __name__ == "__main__":
    main()
