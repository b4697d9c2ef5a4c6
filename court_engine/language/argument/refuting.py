"""Finds the passage that shows a claim to be false, where an entailment against the nearest passages does not."""

from collections.abc import Sequence
from itertools import product

from court_engine.language.argument.patterns import pattern
from court_engine.language.argument.people import People
from court_engine.language.argument.sources import Source
from court_engine.language.content_words import content_words, grammar, negated, share, size
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import Particular, particulars

SURE, ON_POINT = 0.9, 0.45


class Refuter:
    def __init__(self, sources: Sequence[Source], people: People, language: str, meaning: Meaning) -> None:
        self._sources, self._people, self._language, self._meaning = sources, people, language, meaning

    def denial(self, parts: list[str]) -> Source | None:
        """A paper that says in so many words that a part of the claim is not so, though others are nearer to it."""
        papers = (each for each in self._sources if each.heading and not each.witness and negated(each.text))
        for source, part in product(papers, (each for each in parts if not negated(each))):
            denied, terms = content_words(source.text) - self._people.terms, content_words(part)
            on_point = size(denied & terms) >= 2 and share(denied, terms) >= ON_POINT
            if on_point and self._contradicts(source.text, part):
                return source
        return None

    def lost_recording(self, claim: str, near: list[Source]) -> Source | None:
        """Counsel tells what a recording shows, and the nearest passage about one says that there is none to see."""
        shown = pattern(self._language, "recording_shows").search(claim)
        if not shown or negated(claim[: shown.end()]):
            return None
        recording, gone = pattern(self._language, "recording"), pattern(self._language, "gone")
        source = next((each for each in near if recording.search(each.text)), None)
        told = [each for each in grammar("clause_break").split(source.text) if recording.search(each)] if source else []
        return source if all(map(gone.search, told)) else None

    def only_a_part(self, claim: str, near: list[Source]) -> Source | None:
        """Counsel says that all of a sum changed hands, and the passages that tell of it come to less than it was."""
        whole, a_sum = pattern(self._language, "all_of_it"), pattern(self._language, "a_sum")
        said = next((each for each in grammar("clause_break").split(claim) if whole.search(each)), "")
        owed = a_sum.search(said)
        if not owed or negated(said) or _sums(said):
            return None
        before, after = (whole.sub("", each) for each in (said[: owed.start()], said[owed.end() :]))
        after = "" if self._language == "en" else after  # There the verb comes first, and the rest is circumstance.
        paid = [(source, each) for source in near for each in _sums(source.text)[:1]]
        judged = self._meaning.judge([(source.text, before + each.words + after) for source, each in paid])
        paid = [each for each, found in zip(paid, judged, strict=True) if found.supports >= SURE]
        if not paid or any(whole.search(source.text) or owed["sum"] in source.text for source, _ in paid):
            return None
        parts = {each.low for _, each in paid}
        totals = {x.low for each in self._sources if owed["sum"].lower() in each.text.lower() for x in _sums(each.text)}
        return paid[0][0] if sum(parts) < min(totals - parts, default=0) else None

    def misquotation(self, parts: list[str], near: list[Source]) -> Source | None:
        """What a witness did say, if their answers on the subject deny the words that are put in their mouth."""
        answers = [each for each in self._sources if each in near and each.witness]
        for part in parts:
            terms = content_words(part) - self._people.terms
            on_it = [each for each in answers if size(content_words(each.text) & terms) >= 1]
            if on_it and self._contradicts(" ".join(each.text for each in on_it), part):
                return max(on_it, key=lambda each: size(content_words(each.text) & terms))
        return None

    def _contradicts(self, premise: str, claim: str) -> bool:
        return self._meaning.judge([(premise, claim)])[0].contradicts >= SURE


def _sums(text: str) -> list[Particular]:
    return [each for each in particulars(text) if each.kind == "money"]
