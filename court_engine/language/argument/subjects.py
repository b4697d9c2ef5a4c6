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
from court_engine.language.content_words import content_words, echoes, share, size
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import authorities_named
from court_engine.language.relevance.claims import Parties, typical
from court_engine.proof.balance import is_stipulated
from moot_base.text.sentences import plain, sentences

SURELY = 0.5
"""How likely it must be that a passage bears on an element, for its words to be that element's."""
CLOSE, RIVAL = 0.75, 0.4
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
        self._side, self._ledger = view.side, view.record.ledger
        self._bearings = [each for each in view.file.bearings if not each.slight]
        self._parties = Parties({side: (x.name, dossier.called(side)) for side, x in dossier.parties.items()}, language)
        self._typical = {
            name: [self._parties.masked(claim.text) for claim in typical(each.statement, language)]
            for name, each in dossier.elements.items()
        }
        self.model = f"subject-{language}-{meaning.source}"
        self.tie_model = f"tie-{language}"

    def of(self, text: str) -> dict[str, float]:
        """The chance of each element, and of `NOTHING`, the likeliest first."""
        return fitted.chances(fitted.weights(__package__)[self.model], self.features(text))

    def of_a_point(self, text: str) -> dict[str, float]:
        """As `of`, but where two elements are close, it counts which of them the text tends to prove."""
        chances = self.of(text)
        if not (rivals := self.rivals(text, chances)):
            return chances
        between = fitted.chances(fitted.weights(__package__)[self.tie_model], rivals)
        shared = math.fsum(chances[name] for name in rivals)
        settled = chances | {name: shared * chance for name, chance in between.items()}
        return dict(sorted(settled.items(), key=lambda each: -each[1]))

    def rivals(self, text: str, chances: dict[str, float]) -> dict[str, fitted.Features]:
        """The features of the two likeliest elements, if they are close."""
        names = [name for name in chances if name != NOTHING][:2]
        if len(names) < 2 or self._meaning.source == "words" or chances[NOTHING] > CLOSE:
            return {}
        if chances[names[1]] < RIVAL * chances[names[0]]:
            return {}
        text = self._people.from_counsel(text, self._side)
        found: dict[str, fitted.Features] = {}
        for name in names:
            (judged,) = self._meaning.judge([(text, self._people.by_name(self._dossier.elements[name].statement))])
            holds = self._dossier.holds(self._side, name)
            ours, theirs = (judged.supports, judged.contradicts) if holds else (judged.contradicts, judged.supports)
            leanings = {"ours": math.log(ours + 1e-4) / 4, "theirs": math.log(theirs + 1e-4) / 4}
            found[name] = leanings | {"subject": math.log(chances[name] + 1e-9), "holds": holds}
        return found

    def features(self, text: str) -> dict[str, fitted.Features]:
        text = self._people.by_name(text)
        terms = content_words(text) - self._people.terms
        nearness = self._meaning.nearness(text, [each.text for each in self._wordings])
        usual = self._usual(text)
        resting_on, helping = self._bearing_of_nearest(text, terms)
        # Where a sentence draws its own conclusion, that says best what it is about.
        conclusion = self._lexicon.split("inference", text)[1:] or self._lexicon.split("reason", text)[:1] or [text]
        statements = [self._parties.masked(each.statement) for each in self._dossier.elements.values()]
        concluded = dict(
            zip(
                self._dossier.elements,
                self._meaning.nearness(self._parties.masked(conclusion[-1]), statements),
                strict=True,
            )
        )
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
                "helping": helping.get(name, 0),
                "concluded": concluded[name],
                "echo": self._echo(text, name),
                "stipulated": is_stipulated(self._ledger, name),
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

    def _bearing_of_nearest(self, text: str, terms: frozenset[str]) -> tuple[dict[str, float], dict[str, float]]:
        """By element, how surely the passages that the text retells bear on it, and do so the speaker's way."""
        nearness = self._meaning.nearness(text, [each.text for each in self._bearings])
        found: dict[str, float] = {}
        helping: dict[str, float] = {}
        for bearing, near in zip(self._bearings, nearness, strict=True):
            retold = ((near + share(terms, content_words(bearing.text))) / 2) ** 2
            found[bearing.element] = max(found.get(bearing.element, 0), retold * bearing.nearness)
            if bearing.helps and bearing.is_open_to(self._dossier, self._side):
                helping[bearing.element] = max(helping.get(bearing.element, 0), retold)
        return found, helping

    def _echo(self, text: str, element: str) -> float:
        """How nearly the text has the word that best tells this element's statement from the others."""
        others = " ".join(each.statement for name, each in self._dossier.elements.items() if name != element)
        idle = self._people.terms | content_words(others)
        return max(echoes(self._meaning, self._dossier.elements[element].statement, text, idle).values(), default=0)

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
