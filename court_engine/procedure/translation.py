"""A procedure's labels and prompts, for a reader whose language is not the court's.

They are looked up by their text, so a hearing that pinned its procedure and a procedure that extends a shipped one
both find them. A text with no translation stays as its author wrote it.
"""

import re
from functools import cache
from importlib.resources import files

from court_engine.procedure.model import Language, Procedure
from moot_base.datafile import Document


@cache
def translations(language: Language) -> dict[str, str]:
    file = files("court_engine.procedure") / "translations" / f"{language}.yaml"
    return Document(file.name, file.read_text(encoding="utf-8")).data


def translated(text: str, language: Language | None) -> str:
    return translations(language).get(text, text) if language else text


def speaker_in(procedure: Procedure, speaker: str, language: Language | None) -> str:
    """A speaker as the record labels them, with the title translated and the name left alone."""
    for title in procedure.titles.values() if language not in (None, procedure.language) else ():
        found = re.fullmatch(re.escape(title).replace(r"\{name\}", "(.+)"), speaker)
        if found and (wording := translated(title, language)) != title:
            return wording.replace("{name}", found[1]) if found.lastindex else wording
    return speaker
