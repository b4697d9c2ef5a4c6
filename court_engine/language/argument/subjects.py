"""Tells which element a clause is about, whichever way it points."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from court_engine.case.dossier import Dossier
from court_engine.case.model import Element
from court_engine.hearing.view import CounselView
from court_engine.language import fitted
from court_engine.language.argument.people import People
from court_engine.language.content_words import content_words, share, size
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import authorities_named
from court_engine.language.relevance.claims import Parties, typical
from moot_base.text.sentences import plain, sentences

SURELY = 0.5
"""How likely it must be that a passage bears on an element, for its words to be that element's."""
NOTHING = ""
"""The subject of a clause that is about no element."""
Kind = Literal["own", "argued", "evidence"]
KINDS: dict[Kind, float] = {"own": 2, "argued": 1, "evidence": 0.5}


class Wording(NamedTuple):
    element: str
    kind: Kind
    text: str


def names_for(dossier: Dossier, element: Element) -> tuple[str, ...]:
    titles = [claim.title for claim in dossier.claims.values() if claim.elements == (element.id,)]
    return (element.statement, element.issue, *titles, *element.cues, *element.affirmed, *element.denied)


class Subjects:
    def __init__(self, view: CounselView, people: People, meaning: Meaning) -> None:
        self._dossier, self._people, self._meaning = view.dossier, people, meaning
        self._lexicon = lexicon(view.dossier.procedure.language)
        self._wordings = [each._replace(text=people.by_name(each.text)) for each in dict.fromkeys(_wordings(view))]
        self._uses: dict[str, Counter[tuple[str, Kind]]] = {}
        for each in self._wordings:
            for term in content_words(each.text) - people.terms:
                self._uses.setdefault(term, Counter())[each.element, each.kind] += 1
        language, dossier = view.dossier.procedure.language, view.dossier
        self._bearings = [each for each in view.file.bearings if not each.slight]
        self._parties = Parties({side: (x.name, dossier.called(side)) for side, x in dossier.parties.items()}, language)
        self._typical = {
            name: [self._parties.masked(claim.text) for claim in typical(each.statement, language)]
            for name, each in dossier.elements.items()
        }
        reader = "words" if meaning.source == "words" else "local"
        self.model = f"subject-{view.dossier.procedure.language}-{reader}"

    def of(self, text: str) -> dict[str, float]:
        """The chance of each element, and of `NOTHING`, the likeliest first."""
        return fitted.chances(fitted.weights(__package__)[self.model], self.features(text))

    def features(self, text: str) -> dict[str, fitted.Features]:
        text = self._people.by_name(text)
        terms = content_words(text) - self._people.terms
        nearness = self._meaning.nearness(text, [each.text for each in self._wordings])
        usual = self._usual(text)
        resting_on = self._bearing_of_nearest(text, terms)
        cited = set(authorities_named(plain(text), self._dossier.authorities.values()))
        found: dict[str, fitted.Features] = {}
        for name, element in self._dossier.elements.items():
            near = {kind: sorted(self._near(nearness, name, kind), reverse=True) for kind in KINDS}
            every = sorted((x for each in near.values() for x in each), reverse=True)
            found[name] = {
                "near_own": near["own"][0],
                "near_argued": (near["argued"] or near["own"])[0],
                "near_usual": usual.get(name, near["own"][0]),
                "evidence": resting_on.get(name, 0),
                "nearest": every[0],
                "own_words": math.log1p(self._telling(terms, name, ("own",))),
                "any_words": math.log1p(self._telling(terms, name, tuple(KINDS))),
                "cited": bool(cited & set(element.law)),
                "admitted": element.admitted,
            }
        found[NOTHING] = {
            "nothing": 1,
            "housekeeping": bool(self._lexicon.find("housekeeping", text)),
            "strange": size(terms - self._uses.keys()) / (size(terms) or 1) if terms else 1,
            "length": math.log1p(size(terms)),
        }
        return found

    def _usual(self, text: str) -> dict[str, float]:
        """By element, how like the text is to the evidence that is usually given on such a question."""
        masked = self._parties.masked(text)
        return {name: max(self._meaning.nearness(masked, kinds)) for name, kinds in self._typical.items() if kinds}

    def _bearing_of_nearest(self, text: str, terms: frozenset[str]) -> dict[str, float]:
        """By element, how surely the passages that the text retells bear on it."""
        nearness = self._meaning.nearness(text, [each.text for each in self._bearings])
        found: dict[str, float] = {}
        for bearing, near in zip(self._bearings, nearness, strict=True):
            retold = (near + share(terms, content_words(bearing.text))) / 2
            found[bearing.element] = max(found.get(bearing.element, 0), retold**2 * bearing.nearness)
        return found

    def _near(self, nearness: list[float], element: str, kind: Kind) -> Iterator[float]:
        return (x for x, each in zip(nearness, self._wordings, strict=True) if each[:2] == (element, kind))

    def _telling(self, terms: frozenset[str], element: str, kinds: tuple[Kind, ...]) -> float:
        """About how many of these words are used of this element rather than of the others."""
        shares = []
        for term in terms & self._uses.keys():
            uses = {key: KINDS[key[1]] * count for key, count in self._uses[term].items() if key[1] in kinds}
            own = math.fsum(weight for (name, _), weight in uses.items() if name == element)
            shares.append(
                size([term]) * min(1, 0.4 + 0.3 * own) * (own / math.fsum(uses.values())) ** 1.5 if own else 0
            )
        return math.fsum(shares)


def _wordings(view: CounselView) -> Iterator[Wording]:
    """Everything in this side's view that speaks of an element."""
    dossier, file, ledger = view.dossier, view.file, view.record.ledger
    for name, element in dossier.elements.items():
        yield from (Wording(name, "own", text) for text in names_for(dossier, element))
        yield from (Wording(name, "argued", dossier.authorities[law].summary) for law in element.law)
    for name, argument in file.arguments.items():
        if name not in file.ties:
            texts = (argument.title, argument.finding, *sentences(argument.speech[0]), *argument.cues)
            yield from (Wording(argument.element, "argued", text) for text in texts)
    for point in ledger.points.values():
        if point.foreseen:
            yield from (Wording(point.element, "argued", text) for text in (point.title, point.finding))
    yield from (Wording(x.element, "evidence", x.text) for x in file.bearings if not x.slight and x.nearness >= SURELY)
    about = [(said.about, said.text) for said in ledger.testimony.values()]
    about += [(own.paper.about, own.purpose) for own in file.exhibits.values()]
    yield from (Wording(names[0], "evidence", text) for names, text in about if len(names) == 1)
