"""Reads what counsel gives up. A concession binds, so one is read only from plain words."""

import re
from collections.abc import Iterable
from math import fsum

from court_engine.case.dossier import Dossier
from court_engine.case.model import Element
from court_engine.hearing.view import CounselView
from court_engine.language.matching import Terms, Topics, term_size
from court_engine.language.mentions import names_of
from moot_base.text.sentences import plain

CORE_SCORE, CORE_SHARE = 0.35, 0.15
"""How much of a concession must be in the element's own words. Admitting one fact does not give up the element."""
NAMES_THE_ISSUE = 2.0
"""A phrase of no more words than this only names the issue, as "ownership" does."""
COVERED, STATED = 0.55, 0.3
"""Of a longer one, how much must be the element's words, and how much of one of its wordings it must say."""
CHINESE_AND = re.compile("[和与及、]")


def wordings_of(dossier: Dossier, element: Element) -> tuple[str, ...]:
    titles = [claim.title for claim in dossier.claims.values() if claim.elements == (element.id,)]
    return (
        element.statement,
        element.denial,
        element.issue,
        *element.affirmed,
        *element.denied,
        *element.cues,
        *titles,
    )


def _share(part: frozenset[str], of: frozenset[str]) -> float:
    return fsum(map(term_size, part & of)) / fsum(map(term_size, part)) if part else 0


class ConcessionReader:
    def __init__(self, view: CounselView, terms: Terms, topics: Topics) -> None:
        self.view, self.terms, self.lexicon, self.topics = view, terms, terms.lexicon, topics
        dossier = view.dossier
        own = [
            (name, 2.0, text) for name, element in dossier.elements.items() for text in wordings_of(dossier, element)
        ]
        names = [("", 6.0, f"{party.name} {dossier.called(side)}") for side, party in dossier.parties.items()]
        self.core = terms.topics((*own, *names))
        self._names = terms.of(" ".join(text for _, _, text in names))

    def sort(self, sentences: list[str]) -> tuple[dict[str, int], list[list[str]]]:
        """The elements conceded, each with its sentence, and the clauses of each sentence that concede nothing."""
        clauses = [(at, clause) for at, said in enumerate(sentences) for clause in self.lexicon.split("turning", said)]
        conceded: dict[str, int] = {}
        spent: set[int] = set()
        for index, (at, clause) in enumerate(clauses):
            elements, pointing = self._in_clause(clause)
            # "We accept that" gives up what was said just before.
            if pointing and not elements and index and index - 1 not in spent:
                elements = self._given_up(clauses[index - 1][1], doubt=0.4)
                spent |= {index - 1} if elements else set()
            # "..., but not for cans" takes back the part that matters.
            limit = next((said for of, said in clauses[index + 1 : index + 2] if of == at), "")
            elements = [name for name in elements if not self._takes_back(limit, name)]
            if elements or pointing:
                spent.add(index)
            conceded = dict.fromkeys(elements, at) | conceded
        kept = [
            [c for index, (of, c) in enumerate(clauses) if of == at and index not in spent]
            for at in range(len(sentences))
        ]
        return conceded, kept

    def _takes_back(self, clause: str, element: str) -> bool:
        said = self.terms.of(clause) - self._names
        statement = self.terms.of(self.view.dossier.elements[element].statement)
        return self.lexicon.negated(clause) and _share(said, statement) >= 0.6

    def _in_clause(self, clause: str) -> tuple[list[str], bool]:
        """The elements that a clause gives up, and whether it is a bare word of concession that points elsewhere."""
        lexicon = self.lexicon
        parts = lexicon.split("pause", clause) or [clause]
        marked = [at for at, part in enumerate(parts) if self._concedes(part)]
        if not marked:
            return self._plain_admission(clause), False
        if all(lexicon.find("assent", parts[at]) for at in marked):
            # "Yes, ..." concedes only if what follows plainly favours the other side.
            rest = " , ".join(part for at, part in enumerate(parts) if at not in marked)
            return ([] if lexicon.find("reported", rest) else self._given_up(rest, doubt=-0.6)), False
        found: list[str] = []
        pointing = True
        for at in marked:
            content = " ".join(lexicon.split("concession", parts[at]))
            doubt = 2 if lexicon.find("yielding", parts[at]) else 0.4
            bare = self.terms.size(self.terms.of(content) - self.terms.of(lexicon.pointers)) < 0.9
            pointing = pointing and bare
            # In English a list runs on past its "and", and "A and B are admitted" has its list before the verb.
            if lexicon.chinese:
                objects = (parts[at - 1 : at] if at else [",".join(parts[1:])]) if bare else [content]
                objects = [piece for whole in objects for piece in (whole, *CHINESE_AND.split(whole))]
            else:
                short = [
                    p
                    for p in parts
                    if p != parts[at] and (self.terms.size(self.terms.of(p)) <= 3 or p.startswith("that "))
                ]
                short = [p for p in short if p.startswith("that ") or not lexicon.negated(p)]
                objects = [content, *short] if not bare else [" ".join(parts[:at]), " ".join(parts[at + 1 :])]
            found += [name for text in objects for name in self._given_up(text, doubt=doubt)]
        if not found and not pointing:
            whole = " ".join(lexicon.split("concession", " , ".join(parts[marked[0] :])))
            found = self._given_up(whole, doubt=0)
        return found, pointing

    def _concedes(self, part: str) -> bool:
        lexicon = self.lexicon
        for marker in lexicon.find_all("concession", part):
            before, after = part[: marker.start()], part[marker.end() :]
            denied = lexicon.find("refusing", before) or lexicon.find("retracted", after) or part.endswith("?")
            if not denied and self._speaks_for_us(before, marker[0]):
                return True
        return bool(lexicon.find("assent", part))

    def _speaks_for_us(self, before: str, marker: str) -> bool:
        """Whether the nearest subject before a word of concession is the speaker's own side."""
        side = self.view.side
        ours, theirs = self._last_named("we", side, before), self._last_opponent(before)
        if self.lexicon.chinese:
            # In "我方对原告交付借款没有异议" the subject comes first, and the object stands between it and the marker.
            topic = before.find("对") if before.find("对") != before.find("对方") else before.rfind("对")
            if 0 <= topic < theirs:
                return self._last_opponent(before[:topic]) < 0
            return ours >= theirs and not any(word in before for word in ("曾", "已", "当时", "当场"))
        if marker.endswith(("ed", "wn")) and marker not in {"undisputed", "uncontested"}:
            return not before.strip() or bool(re.search(r"(\bis|\bare|'s)( \w+ly| both| all| now)? $", before))
        return ours >= theirs or "disput" in marker or "contest" in marker

    def _last_opponent(self, text: str) -> int:
        return max(self._last_named("they", side, text) for side in self.view.dossier.opponents[self.view.side])

    def _last_named(self, pronouns: str, side: str, text: str) -> int:
        party = self.view.dossier.parties[side]
        names = names_of(party.name, party.aliases) | {plain(self.view.dossier.called(side)).removeprefix("the ")}
        return max([*(found.start() for found in self.lexicon.find_all(pronouns, text)), *map(text.rfind, names)])

    def _given_up(self, text: str, *, doubt: float) -> list[str]:
        """The element that the text names, unless it favours the speaker by more than `doubt`."""
        terms, dossier = self.terms.of(text), self.view.dossier
        core, wide = self.core.scores(terms), self.topics.scores(terms)
        named = [name for name in core if core[name] >= max(CORE_SCORE, CORE_SHARE * self.terms.size(terms))]
        name = max(named, key=lambda each: core[each] + 2 * wide.get(each, 0), default=None)
        if name is None:
            return []
        element = dossier.elements[name]
        ours = self._polarity(element, text) * (1 if dossier.holds(self.view.side, element.id) else -1)
        # One of the element's cues, alone, is the name of the issue and points neither way.
        if doubt > 0 and not self.lexicon.negated(text) and any(terms == self.terms.of(cue) for cue in element.cues):
            ours = 0
        return [name] if ours < doubt and (doubt > 1 or self._is_whole(element, text)) else []

    def _is_whole(self, element: Element, text: str) -> bool:
        """Whether the words give up the element itself, and not one fact in it or counsel's own version of it."""
        terms, dossier = self.terms, self.view.dossier
        said = terms.of(text) - self._names
        true, false = (element.statement, *element.affirmed), (element.denial, *element.denied)
        theirs, ours = (false, true) if dossier.holds(self.view.side, element.id) else (true, false)
        negated = self.lexicon.negated(text)

        def stated(wordings: Iterable[str]) -> float:
            return max((_share(terms.of(wording) - self._names, said) for wording in wordings), default=0)

        def recited(wordings: Iterable[str]) -> float:
            """Word for word, and the same way round: synonyms blur "harmless" with "harmful"."""
            alike = (terms.of(w) - self._names for w in wordings if self.lexicon.negated(plain(w)) == negated)
            return max((terms.size(own & said) / (terms.size(own) or 1) for own in alike), default=0)

        if recited(ours) > max(0.75, recited(theirs)):
            return False
        own = terms.of(" ".join((*theirs, *ours, element.issue)))
        agreed = max((_share(said, terms.of(fact)) for fact in dossier.heading.agreed), default=0)
        if terms.size(said) <= NAMES_THE_ISSUE:
            return _share(said, own) >= max(0.35, agreed) or stated(element.cues) >= 0.9
        covered = _share(said, own | terms.of(" ".join(element.cues)))
        only_agreed = agreed >= min(covered, 0.7) and stated([element.statement]) < 0.8
        return covered >= COVERED and stated((*theirs, *ours)) >= STATED and not only_agreed

    def _plain_admission(self, clause: str) -> list[str]:
        """ "I never repaid it" concedes with no word of concession. Only a short, unhedged "I" or "we" does."""
        lexicon, terms = self.lexicon, self.terms.of(clause)
        hedged = any(lexicon.find(key, clause) for key in ("reported", "concession", "contrast"))
        # With two negatives, or two parts of which one is negative, there is no telling what is being denied.
        negations = len(lexicon.find_all("negation", clause))
        tangled = negations > 1 or (negations and len(lexicon.split("pause", clause)) > 1)
        if hedged or tangled or not lexicon.find("we", clause) or self.terms.size(terms) > 7:
            return []
        named = self._given_up(clause, doubt=-0.85)
        dossier = self.view.dossier
        return [
            n for n in named if self.terms.overlap(clause, " ".join(wordings_of(dossier, dossier.elements[n]))) >= 0.4
        ]

    def _polarity(self, element: Element, text: str) -> float:
        """From 1, the text says that the element is so, to -1, it says that it is not.

        Each wording votes by how close it is. A negation that only one of the two has turns its vote round.
        """
        negated = self.lexicon.negated(text)
        sided = [(wording, 1) for wording in (element.statement, *element.affirmed)]
        sided += [(wording, -1) for wording in (element.denial, *element.denied)]
        vote = total = 0.0
        for wording, sign in sided:
            closeness = (self.terms.overlap(text, wording) * self.terms.overlap(wording, text)) ** 2
            vote += closeness * sign * (1 if self.lexicon.negated(plain(wording)) == negated else -1)
            total += closeness
        return vote / total if total else 0
