"""U.S. keyword search by SQLite's FTS5, which Moot uses for it, beside the BM25 index that it uses for PRC law.

    python bench/us_keywords.py [--home DIR]

Each ranks the sections in force. A question of `everyday/tuning.jsonl` is right if a governing section of the Code is
among the first ten. A quotation, four words in a row from a section, is right if the first section has those words.
"""

import argparse
import json
import random
import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from libraries import DATA, library_home

from moot_base.text.bm25 import KeywordIndex
from moot_base.text.tokens import words
from tools_gateway.us.store import searching
from tools_gateway.us.store.queries import phrase, terms

QUESTIONS = Path(__file__).parent / "everyday/tuning.jsonl"
QUOTATIONS, QUOTED_WORDS = 300, 4
Search = Callable[[str], list[int]]


def searches(db: sqlite3.Connection, texts: dict[int, str]) -> dict[str, Search]:
    ids, index = list(texts), KeywordIndex.build(list(texts.values()))

    def fts5(query: str) -> list[int]:
        return [id for id in searching.scores(db, " OR ".join(map(phrase, terms(query))), None, 200) if id in texts]

    def bm25(query: str) -> list[int]:
        found = index.look_up(list(dict.fromkeys(words(" ".join(terms(query))))))
        return [ids[at] for at in (-index.scores(found, found.idf)).argsort()[:10]]

    return {"FTS5": fts5, "BM25": bm25}


def compare(db: sqlite3.Connection) -> None:
    cited = {each.id: f"{each.place.title} U.S.C. § {each.place.section}" for each in searching.in_force(db)}
    rows = db.execute("SELECT id, heading, context, text FROM us_provisions")
    texts = {id: " ".join(re.findall(r"[^\W_]+", " ".join(parts).lower())) for id, *parts in rows if id in cited}
    asked = map(json.loads, QUESTIONS.read_text("utf-8").splitlines())
    questions = [each for each in asked if set(each["governing"]) & set(cited.values())]
    chance, quotations = random.Random(0), []
    for text in chance.sample([each.split() for each in texts.values() if len(each) > 600], QUOTATIONS):
        start = chance.randrange(len(text) // 2, len(text) - QUOTED_WORDS)
        quotations.append(" ".join(text[start : start + QUOTED_WORDS]))
    for name, search in searches(db, texts).items():
        found = sum(any(cited[id] in each["governing"] for id in search(each["question"])[:10]) for each in questions)
        quoted = sum(any(each in texts[id] for id in search(f'"{each}"')[:1]) for each in quotations)
        print(f"{name}: {found} of {len(questions)} questions, {quoted} of {QUOTATIONS} quotations")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--home", type=Path, help="A data folder whose library holds the Code.")
    with (
        library_home(parser.parse_args().home, DATA.with_name("us")) as home,
        closing(sqlite3.connect(home / "library/library.sqlite")) as db,
    ):
        compare(db)


if __name__ == "__main__":
    main()
