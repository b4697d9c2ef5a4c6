"""How well sentences of argument are read, on plain cases.

    python -m bench.argument [SET_FOLDER] [--source words|local] [--language en|zh] [--misses]

A set is a folder of plain cases with `sentences.jsonl`, whose rows are `{case, side, kind, element, text}`. Each is
spoken alone in a closing, with every paper in evidence. Reading the misses of a blind set spends it.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bench.speeches.closing import TUNING, at_closing, rows_of
from court_engine.hearing import moves as m
from court_engine.language.reader import Reader, Reading

MARKED = {"contradicted", "unsupported"}


def measures(row: dict[str, Any], reading: Reading) -> Iterator[tuple[str, bool, bool]]:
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
        yield "points on the right element", held[:1] == [element], True


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", nargs="?", type=Path, default=TUNING)
    parser.add_argument("--source", choices=["local", "words"], default="local")
    parser.add_argument("--language", choices=["en", "zh"])
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    so: Counter[tuple[str, str]] = Counter()
    total: Counter[tuple[str, str]] = Counter()
    for row in rows_of(options.folder):
        language = (
            "en" if row["text"][0].isascii() and not any("\u4e00" <= x <= "\u9fff" for x in row["text"]) else "zh"
        )
        if options.language not in (None, language):
            continue
        reading = Reader(*at_closing(options.folder, row["case"], row["side"], options.source)).read(row["text"])
        for measure, found, wanted in measures(row, reading):
            so[language, measure] += found
            total[language, measure] += 1
            if options.misses and found != wanted:
                moves = [f"{move.kind}:{getattr(move, 'element', '')}" for move in reading.moves]
                print(
                    f"{measure}: {row['text']} | {row['element']} | {[x.support for x in reading.statements]} {moves}"
                )
    for key, count in sorted(total.items()):
        print(f"{key[0]}, {options.source}: {key[1]}: {so[key]}/{count} = {so[key] / count:.0%}")


if __name__ == "__main__":
    main()
