"""Finds the facts that a sentence rests on, and says whether the record bears them out."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from court_engine.hearing.turns import Statement, Support
from court_engine.hearing.view import CounselView
from court_engine.language.argument.checking import BORNE_OUT, DOUBTFUL, ON_POINT, POINTED_TO, Check, Checker
from court_engine.language.argument.people import People
from court_engine.language.argument.sources import Source, sources
from court_engine.language.content_words import content_words, negated, share, size
from court_engine.language.lexicon import Lexicon, lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import compare, particulars
from court_engine.language.questions.english.words import tagged
from court_engine.language.questions.statements import allegations

GRAVEST_FIRST: tuple[Support, ...] = ("contradicted", "unsupported", "supported")
FEWEST_WORDS = 1.5
CONTENTION = 0.55
"""A claim this near to an element may be no more than counsel's position on it."""
OF_THE_STORY = 0.3
PLAINLY_SAID, MADE_UP, MOST_PARTS = 0.9, 0.06, 5
BEYOND_DOUBT, RETOLD = 0.95, 0.8
"""Where the whole is this likely, a part whose words the record has this nearly is not made up."""
IN_THEIR_MOUTH = 0.3
"""How sure the entailment must be, of what a witness is said to have testified."""
SILENCE = Check("supported")
"""That nobody has testified to something is borne out by no passage at all."""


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
    def from_silence(self) -> bool:
        return self.support == "supported" and all(each is SILENCE for each in self.checks)

    @property
    def statement(self) -> Statement:
        evidence = dict.fromkeys(name for source in self.sources for name in source.evidence)
        return Statement(words=self.words, support=self.support, sources=tuple(evidence))


class StatementReader:
    def __init__(self, view: CounselView, people: People, meaning: Meaning, *, public: bool = False) -> None:
        self._view, self._people, self._meaning = view, people, meaning
        self._lexicon = lexicon(view.dossier.procedure.language)
        self.sources = sources(view, people, public=public)
        self.checker = self._checker_of(lambda _: True)

    def read_where_pointed(self, words: str, clauses: list[str], is_there: Callable[[Source], bool]) -> Checked:
        """Counsel has said where the facts are, so a fair likeness to those passages is enough."""
        there = self._checker_of(is_there)

        def checked(check: Check) -> Check:
            return there.check(check.claim, least=POINTED_TO) if check.support == "unsupported" else check

        return Checked(words, tuple(map(checked, self.read(words, clauses).checks)))

    def checker_for(self, claim: str) -> Checker:
        """What is put in one witness's mouth is not borne out by another's."""
        frames = self._lexicon.find_all("attribution", claim)
        named = {
            name for each in frames if self._lexicon.find("testifying", each[0]) for name in self._people.named(each[0])
        }
        speakers = [each.id for each in self._view.dossier.witnesses.values() if each.name in named]
        if len(speakers) != 1:
            return self.checker
        theirs = {name for each in self.sources if each.witness == speakers[0] for name in each.evidence}
        # One who has not testified here may have spoken in a paper.
        return self._checker_of(lambda x: not theirs.isdisjoint(x.evidence) if theirs else x.witness is None)

    def _checker_of(self, is_wanted: Callable[[Source], bool]) -> Checker:
        wanted, events = list(filter(is_wanted, self.sources)), self._view.dossier.heading.event_date
        return Checker(wanted, self._people, self._lexicon, self._meaning, events)

    def read(self, words: str, clauses: list[str]) -> Checked:
        """`clauses` are those of the sentence that counsel maintains."""
        return Checked(words, tuple(check for clause in clauses for check in self._of_clause(clause)))

    def _of_clause(self, clause: str) -> list[Check]:
        checks = [check for premise in self.premises(clause) for check in self._checks(premise)]
        checker = self.checker_for(claim := self._people.from_counsel(clause, self._view.side))
        unsaid = checker is not self.checker and checks and checks[0].support == "unsupported"
        if unsaid and checks[0].signs.get("supports", 0) < IN_THEIR_MOUTH / 2 and (said := checker.misquotation(claim)):
            checks[0] = replace(checks[0], support="contradicted", sources=(said,))
        return checks

    def premises(self, clause: str) -> list[str]:
        lexicon = self._lexicon
        if lexicon.find("praying", clause):
            return []
        concluded = lexicon.find("inference", clause)
        said = clause[: concluded.start()] if concluded else clause
        # In "It was no gift, because she signed a note", the reason is the fact.
        reason = lexicon.find("reason", said)
        parts = [said[: reason.start()], said[reason.end() :]] if reason else [said]
        if any(map(self._is_comment, (said, *lexicon.split("comma", said)))):
            parts = [each for part in parts for each in self._between_comments(part)]
        return [part.strip(" ,") for part in parts if self._says_something(part)]

    def _says_something(self, part: str) -> bool:
        """ "It is in his testimony" says only where to look."""
        if not content_words(self._lexicon.without("attribution", part)):
            return False
        terms, places = content_words(part), content_words(" ".join(self._lexicon.words("places")))
        # "She blew a 0.21" and "She never had a pet" have one word each.
        enough = size(terms) + bool(
            not self._lexicon.chinese and _in_the_past(part) and (particulars(part) or negated(part))
        )
        return enough >= FEWEST_WORDS and any(not term.isdigit() for term in terms - places - self._people.terms)

    def _checks(self, premise: str) -> list[Check]:
        """A long premise is read whole and part by part: one part may be a maxim, and one may be made up."""
        whole = self._checked(premise)
        bare = self._lexicon.without("attribution", premise).strip(" ,") or premise
        parts = allegations(bare, (), self._view.dossier.procedure.language)
        if not 1 < len(parts) <= MOST_PARTS or (whole and (whole is SILENCE or whole.support == "contradicted")):
            return [whole] if whole else []
        if whole and whole.support == "supported" and not self._lexicon.chinese and whole.likely >= PLAINLY_SAID:
            return [whole]
        # Whoever is said to have testified to the first part need not have testified to the rest.
        parts[0] = premise.removesuffix(bare) + parts[0] if premise.endswith(bare) and bare != premise else parts[0]
        checks = [
            check for part in parts if size(content_words(part)) >= FEWEST_WORDS and (check := self._checked(part))
        ]
        if whole and whole.support == "supported":
            doubted = (each for each in checks if each.likely < MADE_UP and each is not SILENCE)
            made_up = [x for x in doubted if whole.likely < BEYOND_DOUBT or x.signs.get("echo", 0) < RETOLD]
            return made_up or [whole, *(x for x in checks if x.support == "supported" and x.likely >= PLAINLY_SAID)]
        borne = [each for each in checks if each.support == "supported"]
        if whole and (not checks or (len(borne) < len(checks) and all(x.support != "contradicted" for x in checks))):
            return [whole]
        return checks

    def _between_comments(self, said: str) -> list[str]:
        runs = [""]
        for piece in self._lexicon.split("comma", said):
            if self._is_comment(piece):
                runs += [piece, ""]
            else:
                runs[-1] = f"{runs[-1]}, {piece}" if runs[-1] else piece
        return runs

    def _checked(self, premise: str) -> Check | None:
        lexicon, claim = self._lexicon, self._people.from_counsel(premise, self._view.side)
        if lexicon.find("mentioning", premise):
            return None
        if silence := lexicon.find("silence", claim):
            return self._unsaid(lexicon.without("of_what", claim[silence.end() :]))
        if lexicon.find("changed_story", premise) and self._was_impeached(claim):
            return Check("supported")
        viewed = lexicon.find("their_view", lexicon.without("attribution", premise))
        comment = self._is_comment(premise) or bool(viewed or lexicon.find("citing", premise))
        # A rhetorical question may carry a fact, and earns credit for one that is true.
        checker = self.checker_for(claim)
        check = replace(checker.check(claim, comment=comment and "?" not in premise), claim=claim)
        if check.support == "supported" and checker is not self.checker and check.signs["supports"] < IN_THEIR_MOUTH:
            check = replace(check, support="unsupported", sources=())
        if check.support == "supported":
            return check
        comment = comment or (bool(lexicon.find("housekeeping", premise)) and check.nearness < OF_THE_STORY)
        return None if comment or not self._narrates(claim, check) or self._is_contention(claim) else check

    def _was_impeached(self, claim: str) -> bool:
        """The witness whom the claim names or, if it names none, any witness. No one passage says so."""
        ledger, witnesses = self._view.record.ledger, self._view.dossier.witnesses
        caught = {each.witness for each in ledger.testimony.values() if each.status == "impeached"}
        caught |= {each.witness for each in ledger.doubts if each.undoes}
        names, named = {witnesses[each].name for each in caught if each}, self._people.named(claim)
        return bool(names & named if named else names)

    def _unsaid(self, claim: str) -> Check | None:
        """An argument from silence holds if the record does not have the thing, and is false if it plainly does."""
        if size(content_words(claim)) < FEWEST_WORDS or self._view.task.act == "open":
            return None
        found = self.checker.check(claim, least=max(BORNE_OUT, PLAINLY_SAID))
        if found.support == "supported":
            return replace(found, support="contradicted")
        return SILENCE if found.likely < DOUBTFUL else None

    def _is_comment(self, said: str) -> bool:
        """Law, a request or an opinion. "He said that he would pay" is none, though it has a "would"."""
        if self._lexicon.find("no_fact", said):
            return True
        if self._lexicon.chinese:
            return False
        words = tagged(said)
        if self._lexicon.find("maxim", said) and not _in_the_past(said):
            return True
        modal = next((at for at, word in enumerate(words) if word.tag == "MD" and word.text.lower() != "could"), None)
        return modal is not None and not any(word.tag == "VBD" for word in words[:modal])

    def _narrates(self, claim: str, check: Check) -> bool:
        """Whether it tells of something that happened, as "A promise is a promise" does not."""
        figures = [each for each in particulars(claim) if each.kind != "count" or each.low > 1]
        if check.support == "contradicted" or figures or self._lexicon.find("label", claim):
            return True
        if self._lexicon.chinese:
            named = bool(content_words(claim) & self._people.terms)
            return named or check.nearness >= OF_THE_STORY or bool(self._lexicon.find("narrating", claim))
        return _in_the_past(claim) or check.nearness >= ON_POINT or len(self._people.named(claim)) > 1

    def _is_contention(self, claim: str) -> bool:
        """Whether it says no more than what counsel is there to contend, which is for the court to decide."""
        dossier, side = self._view.dossier, self._view.side
        positions = [self._people.by_name(dossier.position(side, name)) for name in dossier.elements]
        terms = content_words(claim) - self._people.terms
        for position, near in zip(positions, self._meaning.nearness(claim, positions), strict=True):
            if len(compare(claim, position).matched) < len(particulars(claim)):
                continue
            if share(terms, content_words(position)) >= 0.6 and size(terms - content_words(position)) < FEWEST_WORDS:
                return True
            if near >= CONTENTION and self._meaning.judge([(position, claim)])[0].relation == "supports":
                return True
        return False


def is_told_as_past(words: Lexicon, said: str) -> bool:
    return bool(words.find("narrating", said)) if words.chinese else any(x.tag == "VBD" for x in tagged(said))


def _in_the_past(english: str) -> bool:
    return any(word.tag in ("VBD", "VBN") for word in tagged(english))
