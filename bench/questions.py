"""Lists the questions that rules counsel put on a set of plain cases, for a fresh reader to judge.

    python -m bench.questions SET_FOLDER [--sample N] > questions.jsonl

Each row has the case, the witness, the examination, the exchange just before, and the question.
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bench.proof import load, matter_of
from court_engine.hearing.state import begin
from moot.models.local.reading import local_meaning
from projections.playout import prepared, to_the_end


def asked_in(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    playable = load(path)
    language = playable.procedure.language
    matter = matter_of(playable)
    record = to_the_end(prepared(begin(matter, 1, auto=True), local_meaning(language))).record
    before = ""
    for asked in record.sitting.asked:
        witness, answer = matter.case.witness[asked.witness], record.turns[asked.answered_in or asked.turn].text
        about = {"case": playable.case.title, "witness": f"{witness.name}, {witness.role}"}
        stage = {"examination": record.turns[asked.turn].task, "before": before}
        yield language, about | stage | {"question": asked.text, "answer": answer if asked.answered_in else ""}
        before = f"{asked.text} {answer}"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sample", type=int, default=120, help="The most for each language.")
    options = parser.parse_args()
    rows = defaultdict(list)
    for language, row in (each for path in sorted(options.folder.glob("*.yaml")) for each in asked_in(path)):
        rows[language].append(row)
    for language, found in rows.items():
        for at in sorted(random.Random(1).sample(range(len(found)), min(options.sample, len(found)))):
            print(json.dumps({"language": language, **found[at]}, ensure_ascii=False))


if __name__ == "__main__":
    main()
