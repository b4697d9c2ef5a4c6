"""How often the verifier contradicts real judges: every citation in the opinions of the reference data.

Usage: python bench/us_opinions.py [--dated] [--list VERDICT]

Needs a library with ../shared/data/us imported (MOOT_HOME). No service is asked. With --dated, each opinion is checked
as of its own date, as a careful user would; without, against today's law.
"""

import argparse
import asyncio
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from moot.cli.calls import open_handle
from tools_gateway.library.sources import Source, walk

CASES = Path(__file__).resolve().parents[2] / "shared" / "data" / "us" / "cases"
DECIDED = {
    "fisher": "2013-06-24",
    "griswold": "1965-06-07",
    "korematsu": "1944-12-18",
    "miranda": "1966-06-13",
    "nfib": "2012-06-28",
    "texas": "1989-06-21",
    "us": "1974-07-24",
}


def opinions(cases: Path = CASES) -> Iterator[tuple[str, str, str]]:
    """The name, date and text of each."""
    for source in walk([cases / "cap", cases / "text"]):
        assert isinstance(source, Source)
        name = source.filename
        if name.endswith(".jsonl"):
            paragraphs = [json.loads(line)["text"] for line in source.text.split("\n") if line]
            yield name, DECIDED[name.partition("_")[0]], "\n\n".join(paragraphs)
        elif name.endswith(".txt"):
            yield name, DECIDED[name.partition("_")[0]], source.text
        elif "Metadata" not in name:
            case = json.loads(source.text)
            texts = [opinion["text"] for opinion in case["casebody"].get("data", case["casebody"])["opinions"]]
            yield name, f"{case['decision_date']}-01-01"[:10], "\n".join(texts).replace("\n", "\n\n")


async def main(dated: bool, listed: list[str]) -> None:
    handle = open_handle("internal")
    verdicts: Counter[str] = Counter()
    mentions = 0
    for name, decided, text in opinions():
        arguments = {"text": text, "date": decided if dated else None, "local_only": True}
        for citation in (await handle.call("verify_citations", arguments)).json()["citations"]:
            verdicts[citation["verdict"]] += 1
            mentions += citation["kind"] == "constitution" and "Const" not in citation["text"]
            if citation["verdict"] in listed:
                start, end = citation["span"]
                around = re.sub(
                    r"\s+", " ", f"{text[max(0, start - 60) : start]}«{text[start:end]}»{text[end : end + 30]}"
                )
                print(f"{name}: {around}\n    {citation['verdict']} {citation['normalized']}: {citation['note']}")
    total, contradicted = verdicts.total(), verdicts["MISMATCH"] + verdicts["NOT_FOUND"]
    shares = {
        "contradicted": round(contradicted / total, 4),
        "contradicted_without_prose_mentions_of_the_constitution": round(contradicted / (total - mentions), 4),
    }
    print(json.dumps({"citations": total, **verdicts, **shares}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dated", action="store_true")
    parser.add_argument("--list", action="append", dest="listed", help="By default, MISMATCH and NOT_FOUND.")
    options = parser.parse_args()
    asyncio.run(main(options.dated, options.listed or ["MISMATCH", "NOT_FOUND"]))
