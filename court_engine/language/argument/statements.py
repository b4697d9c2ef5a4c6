"""Finds the facts that a sentence rests on, and says whether the record bears them out."""

from dataclasses import dataclass

from court_engine.hearing.turns import Statement, Support
from court_engine.hearing.view import CounselView
from court_engine.language.argument.checking import Check, Checker
from court_engine.language.argument.people import People
from court_engine.language.argument.sources import Source, sources
from court_engine.language.content_words import content_words, share, size
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import particulars
from court_engine.language.questions.english.words import tagged

GRAVEST_FIRST: tuple[Support, ...] = ("contradicted", "unsupported", "supported")
FEWEST_WORDS = 1.5
CONTENTION = 0.55
"""A claim this near to an element may be no more than counsel's position on it."""
OF_THE_STORY = 0.3


@dataclass(frozen=True, slots=True)
class Checked:
    """A sentence with the checks of its factual premises. Its conclusions, law and rhetoric have none."""

    words: str
    checks: tuple[Check, ...] = ()

    @property
    def support(self) -> Support:
        return next((each for each in GRAVEST_FIRST if any(x.support == each for x in self.checks)), "none")

    @property
    def sources(self) -> list[Source]:
        return [source for each in self.checks if each.support == self.support for source in each.sources]

    @property
    def statement(self) -> Statement:
        evidence = dict.fromkeys(name for source in self.sources for name in source.evidence)
        return Statement(words=self.words, support=self.support, sources=tuple(evidence))


class StatementReader:
    def __init__(self, view: CounselView, people: People, meaning: Meaning) -> None:
        self._view, self._people, self._meaning = view, people, meaning
        self._lexicon = lexicon(view.dossier.procedure.language)
        self.checker = Checker(sources(view, people), people, self._lexicon, meaning)

    def read(self, words: str, clauses: list[str]) -> Checked:
        """`clauses` are those of the sentence that counsel maintains."""
        premises = (premise for clause in clauses for premise in self.premises(clause))
        return Checked(words, tuple(filter(None, map(self._checked_apart_from_maxims, premises))))

    def premises(self, clause: str) -> list[str]:
        lexicon = self._lexicon
        concluded = lexicon.find("inference", clause)
        said = clause[: concluded.start()] if concluded else clause
        # In "It was no gift, because she signed a note", the reason is the fact.
        reason = lexicon.find("reason", said)
        parts = [said[: reason.start()], said[reason.end() :]] if reason else [said]
        if lexicon.find("no_fact", said):
            parts = [each for part in parts for each in self._between_comments(part)]
        return [part.strip(" ,") for part in parts if size(content_words(part)) >= FEWEST_WORDS]

    def _checked_apart_from_maxims(self, premise: str) -> Check | None:
        """In "He hit her, and nobody does that by accident", the clause in the present tense is no part of the fact."""
        whole = self._checked(premise)
        if whole is None or whole.support != "unsupported" or self._lexicon.chinese:
            return whole
        clauses = premise.split(", and ")
        told = [each for each in clauses if _in_the_past(each)]
        if not 0 < len(told) < len(clauses) or any(particulars(each) for each in clauses if each not in told):
            return whole
        part = self._checked(", and ".join(told))
        return part if part and part.support == "supported" else whole

    def _between_comments(self, said: str) -> list[str]:
        runs = [""]
        for piece in self._lexicon.split("comma", said):
            if self._lexicon.find("no_fact", piece):
                runs += [piece, ""]
            else:
                runs[-1] = f"{runs[-1]}, {piece}" if runs[-1] else piece
        return runs

    def _checked(self, premise: str) -> Check | None:
        lexicon, claim = self._lexicon, self._people.from_counsel(premise, self._view.side)
        if lexicon.find("silence", claim):
            return None
        comment = any(lexicon.find(key, premise) for key in ("no_fact", "their_view", "citing"))
        check = self.checker.check(claim, comment=comment)
        if check.support == "supported":
            return check
        comment = comment or (bool(lexicon.find("housekeeping", premise)) and check.nearness < OF_THE_STORY)
        return None if comment or not self._narrates(claim, check) or self._is_contention(claim) else check

    def _narrates(self, claim: str, check: Check) -> bool:
        """Whether it tells of something that happened, as "A promise is a promise" does not."""
        if check.support == "contradicted" or particulars(claim) or self._lexicon.find("label", claim):
            return True
        if self._lexicon.chinese:
            named = bool(content_words(claim) & self._people.terms)
            return named or check.nearness >= OF_THE_STORY or bool(self._lexicon.find("narrating", claim))
        return _in_the_past(claim)

    def _is_contention(self, claim: str) -> bool:
        """Whether it says no more than what counsel is there to contend, which is for the court to decide."""
        dossier, side = self._view.dossier, self._view.side
        positions = [self._people.by_name(dossier.position(side, name)) for name in dossier.elements]
        terms = content_words(claim) - self._people.terms
        for position, near in zip(positions, self._meaning.nearness(claim, positions), strict=True):
            if particulars(claim) and not particulars(position):
                continue
            if share(terms, content_words(position)) >= 0.6:
                return True
            if near >= CONTENTION and self._meaning.judge([(position, claim)])[0].relation == "supports":
                return True
        return False


def _in_the_past(english: str) -> bool:
    return any(word.tag in ("VBD", "VBN") for word in tagged(english))
