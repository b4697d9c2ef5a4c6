"""The patterns by which speech is recognised in one language."""

import re
from functools import cache
from itertools import pairwise

from court_engine.procedure.phrasing import phrasebook


class Lexicon:
    """Every method takes normalised text, in either case."""

    def __init__(self, language: str) -> None:
        self.chinese = language == "zh"
        book = self._book = phrasebook("court_engine.language", language)
        self._patterns = {
            key: re.compile("|".join(f"(?:{each})" for each in patterns), re.IGNORECASE)
            for key, patterns in book.items()
        }

    def words(self, key: str) -> list[str]:
        return self._book[key][0].split()

    def find(self, key: str, text: str) -> re.Match[str] | None:
        pattern = self._patterns.get(key)
        return pattern.search(text) if pattern else None

    def find_all(self, key: str, text: str) -> list[re.Match[str]]:
        pattern = self._patterns.get(key)
        return list(pattern.finditer(text)) if pattern else []

    def named(self, group: str, text: str) -> list[str]:
        """The names under `group` whose patterns match, in the file's order of precedence."""
        keys = (key for key in self._patterns if key.startswith(f"{group}."))
        return [key.partition(".")[2] for key in keys if self._patterns[key].search(text)]

    def split(self, key: str, text: str) -> list[str]:
        cuts = [(0, 0), *(found.span() for found in self.find_all(key, text)), (len(text), 0)]
        pieces = (text[before[1] : after[0]].strip() for before, after in pairwise(cuts))
        return [piece for piece in pieces if piece]

    def without(self, key: str, text: str) -> str:
        return ("" if self.chinese else " ").join(self.split(key, text))

    def negated(self, text: str) -> bool:
        return len(self.find_all("negation", text)) % 2 == 1


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)
