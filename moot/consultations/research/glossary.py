"""Everyday and foreign words for a notion, and the term that legislation uses for it."""

from functools import cache
from pathlib import Path

import yaml

from moot_base.frozen import Frozen
from moot_base.text.tokens import Tokenise


class Notion(Frozen):
    en: tuple[str, ...]
    zh: tuple[str, ...]
    title: int | None = None
    cite: str | None = None
    broad: bool = False
    also: str | None = None


@cache
def _glossary() -> list[Notion]:
    return list(map(Notion.model_validate, yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))))


def notions_in(text: str, tokenise: Tokenise) -> list[Notion]:
    stems = f" {' '.join(tokenise(text))} "
    return [
        notion
        for notion in _glossary()
        if any(words in text for words in notion.zh)
        or any(f" {' '.join(tokenise(words))} " in stems for words in notion.en)
    ]
