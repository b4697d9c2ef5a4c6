"""How often a consultation with no model leads with the governing provision, and declines what it cannot answer.

    python bench/everyday.py [FILE...] [--home DIR] [--misses] [--words]

A file has one JSON object a line: `question`, `governing`, and optionally `after`, a question asked just before it.
`governing` lists citations of which any one will do, and is empty if the library cannot answer. A question is right if
one of them is among the first three provisions quoted, or, with none, if the answer cites nothing. The library is all
of ../shared/data.
"""

import argparse
import asyncio
import json
import re
import sys
from collections import Counter
from pathlib import Path

from libraries import DATA, build_vectors, library_home

from moot.bootstrap import Services, open_services
from moot.consultations.events import Mark
from moot.consultations.language import in_chinese
from moot.consultations.service import question
from moot.owners import LOCAL
from moot.settings import Settings
from tools_gateway.gateway import Caller
from tools_gateway.registry import Exposure

TUNING = Path(__file__).with_suffix("") / "tuning.jsonl"
_BELOW_THE_SECTION = re.compile(r"(?:\(\w+\))+$|, (?:§|cl\.) \d.*|(?:第[^条]+[款项])+$")


def section(normalized: str | None) -> str:
    return _BELOW_THE_SECTION.sub("", normalized or "")


async def answer(services: Services, *questions: str) -> tuple[str, tuple[Mark, ...]]:
    consultations = services.consultations
    name = (await consultations.open(LOCAL, None)).id
    for text in questions:
        await consultations.ask(LOCAL, name, question(text, "direct", None))
        given = (await consultations.settled(name, lambda state: None)).exchanges[-1].answer
    assert given
    return given.text, given.citations


async def governing(services: Services, citations: list[str]) -> set[str]:
    handle, found = services.gateway.bind(Caller(Exposure.INTERNAL, "bench")), set()
    for citation in citations:
        read = (await handle.call("verify_citations", {"text": citation, "local_only": True})).json()["citations"]
        if not read or read[0]["verdict"] == "NOT_FOUND" or not read[0]["source"]:
            print(f"The library does not hold {citation}.", file=sys.stderr)
        found |= {section(each["normalized"]) for each in read}
    return found


async def measure(services: Services, name: str, lines: list[str], misses: bool) -> None:
    counts: dict[str, Counter[str]] = {"en": Counter(), "zh": Counter()}
    for row in (json.loads(line) for line in lines if line.strip()):
        text, marks = await answer(services, *filter(None, [row.get("after"), row["question"]]))
        quoted = [section(each.normalized) for each in marks if text.endswith("\n**", 0, each.span[0])][:3]
        wanted, count = (
            await governing(services, row["governing"]),
            counts["zh" if in_chinese(row["question"]) else "en"],
        )
        if row["governing"]:
            right = not wanted.isdisjoint(quoted)
            count.update(answerable=1, first=bool(wanted & {*quoted[:1]}), in_three=right, wrongly_declined=not marks)
        else:
            count.update(unanswerable=1, declined=(right := not marks))
        if misses and not right:
            print(row["question"], row["governing"], "->", quoted or text[:60], file=sys.stderr)
    for language, count in counts.items():
        print(json.dumps({"set": name, "language": language, **{key: int(each) for key, each in count.items()}}))


async def main(settings: Settings, sets: dict[str, list[str]], misses: bool) -> None:
    services = open_services(settings)
    for name, lines in sets.items():
        await measure(services, name, lines, misses)
    await services.jobs.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=[TUNING])
    parser.add_argument("--home", type=Path, help="keep the library and its vectors here between runs")
    parser.add_argument("--misses", action="store_true", help="list the questions that went wrong")
    parser.add_argument("--words", action="store_true", help="as before the reading models are fetched")
    options = parser.parse_args()
    with library_home(options.home, DATA / "statutes", DATA / "cases", DATA.with_name("us")) as home:
        chosen = Settings(home=home, offline=True, model=None, reading="words" if options.words else "local")
        if not options.words:
            build_vectors(chosen)
        sets = {path.stem: path.read_text("utf-8").splitlines() for path in options.files}
        asyncio.run(main(chosen, sets, options.misses))
