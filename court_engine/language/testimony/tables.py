"""The patterns and wordings in `phrases/`, for one language."""

import re
from functools import cache

from court_engine.procedure.phrasing import phrasebook


def table(language: str) -> dict[str, tuple[str, ...]]:
    return phrasebook("court_engine.language.testimony", language)


def source(language: str, key: str) -> str:
    """An entry's alternatives as one group, to build into a larger pattern."""
    return f"(?:{'|'.join(table(language)[key])})"


@cache
def pattern(language: str, key: str, form: str = "{}") -> re.Pattern[str]:
    """An entry compiled, in the place of `{}` in `form`."""
    return re.compile(form.replace("{}", source(language, key)), re.IGNORECASE)


def first_matching(language: str, group: str, text: str) -> str:
    """The name of the first entry under `group` that is found in the text, or ""."""
    keys = (key for key in table(language) if key.startswith(f"{group}."))
    return next((key.removeprefix(f"{group}.") for key in keys if pattern(language, key).search(text)), "")


def peeled(text: str, *patterns: re.Pattern[str]) -> str:
    """The text without whatever these patterns match, however they are stacked."""
    while True:
        before = text
        for each in patterns:
            text = each.sub("", text).strip(" ,，:：;-—")
        if text == before:
            return text
