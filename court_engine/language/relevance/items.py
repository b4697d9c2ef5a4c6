"""The evidence of each itemised sum: a bill for repairs is proof of the repairs, and no proof of a taxi fare."""

import re
from collections.abc import Collection, Iterator, Sequence

from court_engine.case.dossier import Dossier
from court_engine.case.passages import Passage
from court_engine.case.preparation import Bearing
from court_engine.language.content_words import telling_words
from court_engine.language.relevance.claims import pattern, table
from moot_base.text.figures import sums

BY_ITS_SUM, BY_ITS_NAME = 0.9, 0.6
"""How likely a passage is to bear an item out, if it has the item's very sum, and if it only speaks of that head."""


class Items:
    """An item is an element that one claim alone needs, and that names that claim's sum.

    A credit is the like of a defence: an advance or a deposit that is to come off the award.
    """

    def __init__(self, dossier: Dossier, authored: Collection[str]) -> None:
        """On the `authored` elements an author has weighed the evidence, and none is added."""
        claims = [x for x in dossier.claims.values() if x.amount and not x.defeats and not x.alternative_to]
        self._dossier, self._authored, language = dossier, authored, dossier.procedure.language
        heads = [key for key in table(language) if key.startswith("heads.")]
        self._sums: dict[str, float | None] = {}
        self._heads: dict[str, list[re.Pattern[str]]] = {}
        words: dict[str, set[str]] = {}
        for name, element in dossier.elements.items():
            own = [each for each in claims if name in each.elements]
            if len(own) == 1 and any(each.amount == own[0].amount for each in sums(element.statement)):
                title, self._sums[name] = own[0].title, own[0].amount
                self._heads[name] = [pattern(language, x) for x in heads if re.search(x.removeprefix("heads."), title)]
                words[name] = {word for word in telling_words(f"{title} {element.statement}") if len(word) > 1}
        self._words = {
            name: own.difference(*(x for key, x in words.items() if key != name)) for name, own in words.items()
        }
        self._credits = {
            name: (claim.reduces_by, _peculiar(dossier, name))
            for claim in dossier.claims.values()
            for name in claim.elements
            if any(each.amount == claim.reduces_by for each in sums(dossier.elements[name].statement))
        }

    def sifted(self, found: Sequence[Bearing], passages: Sequence[Passage]) -> list[Bearing]:
        """These bearings without those on the wrong item, and with those that a sum or a head's name shows."""
        texts = {each.id: each.text for each in passages}
        kept = {(x.passage, x.element): x for x in found if self._admits(x, texts[x.passage])}
        for each in (x for passage in passages for x in self._vouchers(passage)):
            read = kept.get((each.passage, each.element))
            if not read or not (read.direct or (read.direction == "supports" and read.nearness > each.nearness)):
                kept[each.passage, each.element] = each
        return list(kept.values())

    def _vouchers(self, passage: Passage) -> Iterator[Bearing]:
        """The claimant's own evidence of a head of loss. What denies something is left to be read."""
        if pattern(self._dossier.procedure.language, "denied").search(passage.text) and sums(passage.text):
            return
        figures = {each.amount for each in sums(passage.text)}
        for name, amount in self._sums.items():
            element = self._dossier.elements[name]
            ours = passage.party is None or self._dossier.holds(passage.party, name)
            by_sum = amount in figures and passage.kind == "exhibit"
            if (
                ours
                and not (element.admitted or name in self._authored)
                and (by_sum or self._speaks_of(name, passage.text))
            ):
                chance = BY_ITS_SUM if amount in figures else BY_ITS_NAME
                yield Bearing(passage=passage.id, element=name, direction="supports", nearness=chance)

    def _speaks_of(self, name: str, passage: str) -> bool:
        return any(each.search(passage) for each in self._heads[name])

    def _admits(self, bearing: Bearing, passage: str) -> bool:
        """A passage bears on an item that it names, or that it states outright and names no other.

        A lone item that is no known head of loss may be the whole debt, which anything may bear on.
        """
        figures, said = {each.amount for each in sums(passage)}, telling_words(passage)
        if credit := self._credits.get(bearing.element):
            return credit[0] in figures or not credit[1] or not credit[1].isdisjoint(said)
        if bearing.element not in self._sums or (len(self._sums) == 1 and not self._heads[bearing.element]):
            return True
        named = [
            name
            for name, words in self._words.items()
            if self._sums[name] in figures
            or (self._speaks_of(name, passage) if self._heads[name] else words.intersection(said))
        ]
        return bearing.element in named or (bearing.direct and not named)


def _peculiar(dossier: Dossier, element: str) -> set[str]:
    """What the statement says of the payer, in words that no other element has."""
    names = [each.name for each in dossier.parties.values()]
    said = re.split("|".join(map(re.escape, names)), dossier.elements[element].statement, maxsplit=1)[-1]
    others = [each.statement for name, each in dossier.elements.items() if name != element]
    return {word for word in telling_words(said) if len(word) > 1}.difference(telling_words(" ".join(others + names)))
