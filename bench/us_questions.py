"""How often a consultation with no model quotes the provision that a U.S. question calls for.

    python bench/us_questions.py [tuning|held-out]...

It asks the library in MOOT_HOME, which needs the titles that the questions are about. The questions and their expected
authorities are model-labelled, and were written before any answer was seen. A row is a question, a tab, and the
provisions that would do, parted by `|`.
"""

import json
import re
import sys
from pathlib import Path

from typer.testing import CliRunner

from moot.cli import app

_QUOTED = re.compile(r"^\*\*(.+?), ", re.M)


def quoted(question: str) -> list[str]:
    answer = json.loads(CliRunner().invoke(app, ["ask", question, "--json"]).stdout)["text"]
    return [name for name in _QUOTED.findall(answer) if re.search(r"U\.S\.C\.|Fed\. R\.|Const\.", name)]


def main(names: list[str]) -> None:
    for name in names:
        rows = (Path(__file__).with_suffix("") / f"{name}.tsv").read_text("utf-8").splitlines()
        first = among = 0
        for question, expected in (row.split("\t") for row in rows):
            found = quoted(question)
            right = [each in expected.split("|") for each in found]
            first, among = first + any(right[:1]), among + any(right)
            if not any(right[:1]):
                print(
                    f"{'later' if any(right) else 'miss '} {question} {expected}: {'; '.join(found)}", file=sys.stderr
                )
        print(json.dumps({"set": name, "questions": len(rows), "first": first, "quoted": among}))


if __name__ == "__main__":
    main(sys.argv[1:] or ["tuning", "held-out"])
