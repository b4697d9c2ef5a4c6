"""The word lists and question frames in `phrases/<language>.yaml`."""

import re
from functools import cache

from court_engine.procedure.phrasing import fill, luck, phrasebook

PACKAGE = "court_engine.language.questions"


class Tables:
    def __init__(self, language: str) -> None:
        self._language = language

    def words(self, name: str) -> frozenset[str]:
        return _words(self._language, name)

    def pattern(self, name: str) -> re.Pattern[str]:
        return _pattern(self._language, name)

    def frame(self, name: str, passage: str, /, **slots: str) -> str:
        """One of a frame's wordings, filled. The passage picks it, so the same passage is always asked alike."""
        wordings = phrasebook(PACKAGE, self._language)[f"frames.{name}"]
        return fill(wordings[int(luck(name, passage) * len(wordings))], **slots)


@cache
def _words(language: str, name: str) -> frozenset[str]:
    return frozenset(phrasebook(PACKAGE, language)[f"words.{name}"][0].split())


@cache
def _pattern(language: str, name: str) -> re.Pattern[str]:
    return re.compile("".join(phrasebook(PACKAGE, language)[f"patterns.{name}"][0].split()))


ENGLISH, CHINESE = Tables("en"), Tables("zh")
