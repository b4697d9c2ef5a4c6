"""Keeps the evidence of one itemised sum from proving another: a bill for repairs is no proof of a taxi fare."""

from court_engine.case.dossier import Dossier
from court_engine.case.preparation import Bearing
from court_engine.language.content_words import telling_words
from moot_base.text.figures import sums


class Items:
    """An item is an element that one claim alone needs, and that names that claim's sum."""

    def __init__(self, dossier: Dossier) -> None:
        claims = [x for x in dossier.claims.values() if x.amount and not x.defeats and not x.alternative_to]
        self._sums: dict[str, float | None] = {}
        words: dict[str, set[str]] = {}
        for name, element in dossier.elements.items():
            own = [each for each in claims if name in each.elements]
            if len(own) == 1 and any(each.amount == own[0].amount for each in sums(element.statement)):
                self._sums[name] = own[0].amount
                words[name] = {word for word in telling_words(f"{own[0].title} {element.statement}") if len(word) > 1}
        self._words = {
            name: own.difference(*(x for key, x in words.items() if key != name)) for name, own in words.items()
        }

    def admits(self, bearing: Bearing, passage: str) -> bool:
        """Of several items, a passage bears on one that it names, or that it states outright and names no other."""
        if bearing.element not in self._sums or len(self._sums) == 1:
            return True
        figures, said = {each.amount for each in sums(passage)}, telling_words(passage)
        named = [name for name, words in self._words.items() if self._sums[name] in figures or words.intersection(said)]
        return bearing.element in named or (bearing.direct and not named)
