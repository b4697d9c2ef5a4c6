"""Reads what counsel maintains and argues."""

import re
from collections.abc import Iterator
from functools import cached_property

from court_engine.case.model import Party, Person
from court_engine.hearing import moves as m
from court_engine.hearing.view import CounselView
from court_engine.language.concessions import ConcessionReader, wordings_of
from court_engine.language.matching import Entries, Match, Sources, Terms
from court_engine.language.mentions import authorities_named, exhibits_named
from court_engine.language.vocabulary import court_texts, texts_in
from moot_base.text.sentences import plain, sentences

SENTENCE_SCORE, SENTENCE_SHARE = 0.6, 0.12
PART_SCORE, PART_CORE, PART_LEAD = 0.6, 0.3, 2.0
"""What a part of a sentence needs to speak for an element of its own: a score, some of it in the element's own words,
and a lead over the next element."""
OWN_WORDS, ECHO = 0.2, 1.7
"""A sentence with none of the element's own words needs this many times the score."""
FAINT = 2.5
ARGUMENT_SCORE, FURTHER_SCORE, BEYOND_CONCLUSION = 1.7, 2.4, 0.9
ARGUMENTS_TO_A_SENTENCE = 3
NEWS, NEWS_SHARE, PARTICULAR_SHARE = 2, 0.34, 0.15
"""How many of a sentence's telling words, and what share, make it a story of counsel's own. A name or a figure needs
a smaller share."""
PARTICULAR = re.compile(r"(?<=[a-z,] )[A-Z][A-Za-z]*[a-z]|\d[\d,]{2,}")


def _sources(view: CounselView) -> Sources:
    """Everything in this side's view that speaks of an element."""
    dossier, file = view.dossier, view.file
    found = [(name, 2.0, text) for name, element in dossier.elements.items() for text in wordings_of(dossier, element)]
    found += [
        (a.element, 1, text) for a in file.arguments.values() for text in (a.title, a.finding, *a.speech, *a.cues)
    ]
    theirs = [point for point in view.record.ledger.points.values() if point.side != view.side and point.foreseen]
    found += [(point.element, 1, text) for point in theirs for text in (point.title, point.finding)]
    about = [(line.about, text) for line in file.lines.values() for text in (line.topic, line.lead or line.ask)]
    about += [(said.about, said.text) for said in view.record.ledger.testimony.values()]
    about += [(own.paper.about, f"{own.paper.title} {own.purpose}") for own in file.exhibits.values()]
    about += [(other.paper.about, other.paper.title) for other in file.theirs.values()]
    found += [(name, 0.5 / len(names), text) for names, text in about for name in names]
    found += [(e.id, 0.5, dossier.authorities[name].summary) for e in dossier.elements.values() for name in e.law]
    people: list[Party | Person] = [*dossier.parties.values(), *dossier.witnesses.values()]
    found += [("", weight, text) for p in people for weight, text in ((6, p.name), (1, " ".join(p.aliases)))]
    return (*found, *(("", 0.5, text) for text in (dossier.heading.summary, *dossier.heading.agreed)))


class PointReader:
    def __init__(self, view: CounselView, terms: Terms) -> None:
        self.view, self.terms, self.lexicon = view, terms, terms.lexicon
        dossier = view.dossier
        self.topics = terms.topics(_sources(view))
        self.concessions = ConcessionReader(view, terms, self.topics)
        elements: Entries = tuple(
            (("element", name), (e.statement, e.denial, e.issue, *e.affirmed, *e.denied))
            for name, e in dossier.elements.items()
        )
        own = view.file.arguments.values()
        self.index = terms.index(
            elements + tuple((("argument", a.id), (a.title, a.finding, *a.speech, *a.cues)) for a in own)
        )

    def read(self, text: str) -> list[m.Move]:
        """Every point that the words make, whether or not the record and the stage allow it."""
        spoken = sentences(text)
        conceded, maintained = self.concessions.sort([self._without_flattery(plain(each)) for each in spoken])
        held: list[m.Move] = []
        for sentence, clauses in zip(spoken, maintained, strict=True):
            moves = list(self._maintained(clauses))
            if self._embroiders(sentence, moves):
                moves = [self.stance(name) for name in filter(None, map(self.element_of, moves))]
            held += (move.model_copy(update={"words": sentence}) for move in moves)
        # Beside a sentence that is plainly about one element, a faint echo of another is only part of its reasons.
        strength = {s: max(self.topics.scores(self.terms.of(s)).values(), default=0) for s in spoken}
        faint = min(FAINT, max(strength.values(), default=0) / 2)
        held = [move for move in held if move.kind == "argue" or strength[move.words or ""] >= faint]
        # Counsel who both gives an element up and fights for it is taken to hold their ground.
        fought = {self.element_of(move) for move in held}
        return [
            *(m.Concede(element=name, words=spoken[at]) for name, at in conceded.items() if name not in fought),
            *held,
        ]

    def stance(self, element: str, words: str | None = None) -> m.Assert | m.Deny:
        return m.holding(self.view.dossier, self.view.side, element, words)

    def element_of(self, move: m.Move) -> str | None:
        if isinstance(move, m.Argue) and move.argument in self.view.file.arguments:
            return self.view.file.arguments[move.argument].element
        return move.element if isinstance(move, m.Assert | m.Deny | m.Concede | m.Argue) else None

    def bears_out(self, move: m.Move, text: str) -> str | None:
        """The sentence that comes near enough to a move that the user chose. The test is looser than reading."""
        argument = move.argument if isinstance(move, m.Argue) else None
        for sentence in sentences(text):
            terms = self.terms.of(sentence)
            if argument and any(
                (x.kind, x.id) == ("argument", argument) and x.score >= 1 for x in self.index.rank(terms)
            ):
                return sentence
            if not argument and self.topics.scores(terms).get(self.element_of(move) or "", 0) >= 0.3:
                return sentence
        return None

    def _without_flattery(self, said: str) -> str:
        """Praise of the bench borrows the words of the case, so of such a sentence only a real argument is kept."""
        if not self.lexicon.find("flattery", said):
            return said
        parts = (part for clause in self.lexicon.split("turning", said) for part in self.lexicon.split("pause", clause))
        rest = " , ".join(part for part in parts if not self.lexicon.find("flattery", part))
        return rest if any(isinstance(x, m.Argue) and x.argument for x in self._maintained([rest])) else ""

    def _embroiders(self, sentence: str, moves: list[m.Move]) -> bool:
        """Whether an argument leans on names, figures or events that are nowhere in counsel's file or the record."""
        if all(move.kind != "argue" for move in moves) or self.lexicon.find("citing", plain(sentence)):
            return False
        # The papers may be long, so they are read only for a sentence that seems to have gone beyond all else.
        return self._goes_beyond(sentence, self._met) and self._goes_beyond(sentence, self._met | self._in_papers)

    def _goes_beyond(self, sentence: str, known: frozenset[str]) -> bool:
        terms = self.terms
        news = terms.unfamiliar(terms.of(sentence), known)
        particulars = terms.unfamiliar(terms.of(" ".join(PARTICULAR.findall(sentence))), known)
        share = news / (terms.unfamiliar(terms.of(sentence), frozenset()) or 1)
        return (news >= NEWS and share >= NEWS_SHARE) or (particulars > 0 and share >= PARTICULAR_SHARE)

    @cached_property
    def _in_papers(self) -> frozenset[str]:
        return frozenset().union(*(self.terms.of(page) for paper in self.view.documents for page in paper.pages))

    @cached_property
    def _met(self) -> frozenset[str]:
        texts = (*texts_in(self.view), *court_texts(self.view.dossier.procedure.language))
        return frozenset().union(*map(self.terms.of, texts))

    def _maintained(self, clauses: list[str]) -> Iterator[m.Move]:
        clauses = [" , ".join(self.lexicon.split("supposing", clause)) or clause for clause in clauses]
        sentence = " , ".join(clauses)
        if self._only_names_exhibits(sentence):
            return
        elements = self._elements(clauses)
        arguments = self._arguments(sentence, elements)
        yield from arguments
        for element in elements:
            if all(argument.element != element for argument in arguments):
                yield self._from_evidence(element, sentence) or self.stance(element)

    def _only_names_exhibits(self, sentence: str) -> bool:
        """Handing papers up is not arguing from them."""
        papers = {name: own.paper for name, own in self.view.file.exhibits.items()}
        named = [papers[mention.id] for mention in exhibits_named(self.lexicon, sentence, papers.values())]
        names = self.terms.of(" ".join(name for paper in named for name in (paper.label, paper.title, *paper.aliases)))
        said = " ".join(
            piece for part in self.lexicon.split("rest", sentence) for piece in self.lexicon.split("offer", part)
        )
        return (
            bool(named)
            and self.terms.size(self.terms.of(said) - names) < 1.5
            and bool(self.lexicon.find("offer", sentence))
        )

    def _elements(self, clauses: list[str]) -> list[str]:
        """The element that the sentence is about, and any other that a part of it plainly names."""
        sentence = " , ".join(clauses)
        terms = self.terms.of(sentence)
        element, score = next(iter(self.topics.scores(terms).items()), ("", 0.0))
        aside = self.lexicon.find("housekeeping", sentence)
        in_own_words = self.concessions.core.scores(terms).get(element, 0) >= OWN_WORDS
        needed = 3 if aside else 1 if in_own_words else ECHO
        if score < needed * SENTENCE_SCORE or score < SENTENCE_SHARE * min(self.terms.size(terms), 12):
            return []
        found = [element]
        for part in (part for clause in clauses for part in self.lexicon.split("pause", clause)):
            own = self.terms.of(part)
            (best, score), (_, runner_up), *_ = [*self.topics.scores(own).items(), ("", 0.0), ("", 0.0)]
            named = self.concessions.core.scores(own).get(best, 0) >= PART_CORE or score >= 3 * PART_SCORE
            if score >= max(PART_SCORE, PART_LEAD * runner_up) and named and best not in found:
                found.append(best)
        return found

    def _arguments(self, sentence: str, elements: list[str]) -> list[m.Argue]:
        """Each argument takes its words out of play, and must say more than the bare conclusion."""
        terms = self.terms.of(sentence)
        found: list[m.Argue] = []
        while len(found) < ARGUMENTS_TO_A_SENTENCE:
            ranked = self.index.rank(terms)
            match = next((each for each in ranked if self._is_argued(each, ranked, elements)), None)
            if match is None or match.score < (FURTHER_SCORE if found else ARGUMENT_SCORE):
                break
            found.append(m.Argue(argument=match.id, element=self.view.file.arguments[match.id].element))
            terms -= match.terms
        return found

    def _is_argued(self, match: Match, ranked: list[Match], elements: list[str]) -> bool:
        argument = self.view.file.arguments.get(match.id) if match.kind == "argument" else None
        if argument is None or not (
            argument.element in elements or (elements and match.score >= 4 and match is ranked[0])
        ):
            return False
        conclusion = next((each for each in ranked if (each.kind, each.id) == ("element", argument.element)), None)
        return conclusion is None or self.index.mass(match.terms - conclusion.terms) >= BEYOND_CONCLUSION

    def _from_evidence(self, element: str, sentence: str) -> m.Argue | None:
        """A conclusion tied to a named exhibit or authority is an argument, prepared or not."""
        view = self.view
        tendered = (tender.paper for tender in view.record.ledger.exhibits.values())
        papers = {paper.id: paper for paper in (*(own.paper for own in view.file.exhibits.values()), *tendered)}
        named = [
            mention.id
            for mention in exhibits_named(self.lexicon, sentence, papers.values())
            if mention.by_label or (element in papers[mention.id].about and papers[mention.id].side == view.side)
        ]
        for match in self.index.rank(self.terms.of(sentence)):
            argument = view.file.arguments.get(match.id) if match.kind == "argument" else None
            if argument and argument.element == element and set(argument.evidence) & set(named):
                return m.Argue(argument=argument.id, element=element)
        cited = authorities_named(sentence, view.dossier.authorities.values())
        law = tuple(name for name in cited if name in view.dossier.elements[element].law)
        evidence = tuple(name for name in named if view.record.ledger.has(name) and element in papers[name].about)
        return m.Argue(element=element, evidence=evidence, law=law) if evidence or law else None
