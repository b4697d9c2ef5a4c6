"""The gateway's notes in Chinese. They are written in English, and `chinese.json` translates them by the sentence.

`npm run api` copies it for the web app. A sentence that it lacks, such as a case's name, is left as it is.
"""

import json
import re
from pathlib import Path

_TABLE = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
# A sentence ends neither at an abbreviation nor inside a quotation.
_BETWEEN = re.compile(
    r"(?:(?<=\.)|(?<=”)(?= [^a-z]))" + "".join(rf"(?<!\b{each}\.)" for each in _TABLE["abbreviations"]) + " (?![^“]*”)"
)
_LONGEST_FIRST: list[tuple[str, str]] = sorted(_TABLE["sentences"].items(), key=lambda pair: -len(pair[0]))


def _sentence(text: str) -> str:
    for english, chinese in _LONGEST_FIRST:
        if all(part in text for part in english.split("{}")) and (
            found := re.fullmatch(re.escape(english).replace(r"\{\}", "(.+?)"), text, re.DOTALL)
        ):
            return chinese.format(*map(_sentence, found.groups()))
    return text


def in_chinese(note: str) -> str:
    return " ".join(map(_sentence, _BETWEEN.split(note))).replace("。 ", "。")
