"""Reads what counsel gives up. A concession binds, so one is read only from plain words, and of a whole element."""

import math
from collections.abc import Iterator

from court_engine.hearing.view import CounselView
from court_engine.language import fitted
from court_engine.language.argument.grants import Frame, Grant, Grants
from court_engine.language.argument.people import People
from court_engine.language.argument.subjects import NOTHING, Subjects, names_for
from court_engine.language.content_words import content_words, echo, negated, share, size
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Judgement, Meaning
from court_engine.language.particulars import compare, particulars
from court_engine.language.questions.english.words import tagged
from court_engine.language.relevance.claims import says_plainly
from moot_base.text.sentences import squeezed

LIKELY: dict[Frame, float] = {"granting": 0.45, "yielding": 0.45, "remarking": 0.6, "none": 0.75}
"""How likely it must be that the words give an element up."""
ELEMENTS_JUDGED, WORTH_JUDGING = 2, 0.12
NAMES_THE_ISSUE = 3.2
"""A phrase of no more words than this only names the issue, as "ownership" does."""
NAMES_IT, PLAINLY = 0.3, 0.85
"""Such a phrase must echo the element this much, or else be this surely about it."""
ITS_SUBJECT = 0.6
IN_ONE_BREATH, SAME_ISSUE = 3, 0.5
WORD_FOR_WORD = 0.75
ITS_VERY_WORDS = 0.6
"""How near to an element words must come to be read as giving it up with no word of concession."""


class ConcessionReader:
    def __init__(self, view: CounselView, people: People, subjects: Subjects, meaning: Meaning) -> None:
        self.view, self.people, self.subjects, self.meaning = view, people, subjects, meaning
        self.lexicon, self.grants = lexicon(view.dossier.procedure.language), Grants(view, people)
        self.model = f"concession-{'words' if meaning.source == 'words' else view.dossier.procedure.language}"

    def sort(self, sentences: list[str]) -> tuple[dict[str, int], list[list[str]]]:
        """The elements conceded, each with its sentence, and the clauses of each sentence that concede nothing."""
        clauses = self.clauses(sentences)
        conceded: dict[str, int] = {}
        spent: set[int] = set()
        for grant in self.grants.among([clause for _, clause in clauses]):
            at = clauses[grant.clauses[-1]][0]
            # "..., but not for cans" takes back the part that matters.
            limit = next((said for of, said in clauses[max(grant.clauses) + 1 :][:1] if of == at), "")
            between = sentences[at].partition(clauses[max(grant.clauses)][1])[2].partition(limit)[0] if limit else ""
            turns = any(map(str.isalpha, between))
            elements = [name for name in self._given_up(grant) if not self._takes_back(limit, name, turns=turns)]
            conceded = dict.fromkeys(elements, at) | conceded
            if elements:
                spent.update(grant.clauses)
            elif grant.whole and grant.frame in ("granting", "yielding"):
                spent.add(grant.clauses[0])  # A lesser fact that counsel grants is no point of theirs.
        spent |= {index for index, (at, clause) in enumerate(clauses) if self._gives_way(clause, sentences[at:])}
        kept = [
            [clause for index, (of, clause) in enumerate(clauses) if of == at and index not in spent]
            for at in range(len(sentences))
        ]
        return conceded, kept

    def is_fought(self, element: str, positions: list[str]) -> bool:
        """Whether any of these sentences says outright that the element goes the speaker's way."""
        dossier, side = self.view.dossier, self.view.side
        statement = self.people.by_name(dossier.elements[element].statement)
        texts = [self.people.from_counsel(x, side) for x in positions if self.subjects.of(x)[element] >= PLAINLY]
        judged = self.meaning.judge([(text, statement) for text in texts])
        return any((x.supports if dossier.holds(side, element) else x.contradicts) > 0.5 for x in judged)

    def _gives_way(self, clause: str, rest: list[str]) -> bool:
        """ "Yes, he went home. But..." grants the first in order to say the second."""
        after = " ".join(rest[:IN_ONE_BREATH]).partition(clause)[2]
        return self.grants.opens_by_granting(clause) and bool(self.lexicon.find("but", after))

    def clauses(self, sentences: list[str]) -> list[tuple[int, str]]:
        return [(at, clause) for at, said in enumerate(sentences) for clause in self.lexicon.split("turning", said)]

    def readings(self, grant: Grant) -> Iterator[str]:
        """Each wording of what is granted, and each item if it is a list."""
        yield from grant.wordings
        items = self.lexicon.split("listing", grant.wordings[0].replace(",", " and "))
        if len(items) > 1 and grant.frame != "none" and not any(map(negated, items)):
            yield from (item for item in items if size(content_words(item) - self.grants.pointers) >= 0.9)

    def candidates(self, text: str, frame: Frame) -> dict[str, fitted.Features]:
        """The features of each element that these words may give up, and of their giving up none."""
        dossier, side = self.view.dossier, self.view.side
        text = self.people.from_counsel(text, side).strip(" ,.。")
        chances = {name: chance for name, chance in self.subjects.of(text).items() if name != NOTHING}
        named = frame != "none" and self._names_an_issue(text)
        found: dict[str, fitted.Features] = {NOTHING: {f"nothing_{frame}": 1, "nothing_named": named}}
        facts = [self.people.by_name(each.text) for each in self.view.file.passages.values()]
        for name, chance in list(chances.items())[:ELEMENTS_JUDGED]:
            likely, ours = chance / sum(chances.values()), dossier.holds(side, name)
            wordings = [self.people.by_name(each) for each in names_for(dossier, dossier.elements[name])]
            near, statement = max(self.meaning.nearness(text, wordings)), wordings[0]
            # "Notice is beyond dispute" gives nothing up in the mouth of the party that must prove notice.
            if (
                likely < WORTH_JUDGING
                or (frame == "none" and near < ITS_VERY_WORDS)
                or (named and ours and frame == "remarking")
            ):
                continue
            within = echo(self.meaning, text, " ".join(wordings), self.grants.pointers)
            if named and within < NAMES_IT and likely < PLAINLY:
                continue
            forward = Judgement() if named else self.meaning.judge([(text, statement)])[0]
            theirs, own = (forward.contradicts, forward.supports) if ours else (forward.supports, forward.contradicts)
            covers = echo(self.meaning, statement, text, self.people.terms)
            turned = self.lexicon.negated(text) != self.lexicon.negated(statement)
            yielding, asserted = frame == "yielding", frame != "yielding" and not named
            holds_ground = own > theirs + 0.5
            holds_ground |= not ours and (bool(compare(text, statement).clashing) or (turned and theirs < 0.5))
            holds_ground |= ours and not turned and theirs < 0.5
            if self.meaning.source == "words":
                # With no model to judge it, nothing short of the element's own words will do.
                holds_ground |= min(within, covers) < WORD_FOR_WORD or turned != ours
            if asserted and (holds_ground or (frame == "none" and (theirs < 0.5 or turned != ours))):
                continue
            # What does not entail an element gives it up only if it is plainly about that one.
            if asserted and theirs < 0.5 and (chance < ITS_SUBJECT or self._is_a_lesser_fact(text, name)):
                continue
            found[name] = {
                "subject": math.log(likely),
                "near": near,
                "nearer_a_fact": max(0, max(self.meaning.nearness(text, facts), default=0) - near),
                "covers": covers,
                "within": within,
                "named_within": named * within,
                "theirs": asserted * _soft(theirs),
                "denies_ours": asserted * ours * _soft(theirs),
                "own": asserted * _soft(own),
                "either": yielding * _soft(max(theirs, own)),
                "their_way": asserted * (turned == ours),
                "clashing": bool(compare(text, statement).clashing),
            }
        return found

    def _given_up(self, grant: Grant) -> list[str]:
        if said := self._in_the_authors_words(grant):
            return said
        model, found = fitted.weights(__package__)[self.model], []
        if grant.frame == "none" and self.meaning.source == "words":
            return []
        for text in self.readings(grant):
            name, chance = next(iter(fitted.chances(model, self.candidates(text, grant.frame)).items()))
            found += [name] if name != NOTHING and chance >= LIKELY[grant.frame] else []
        return list(dict.fromkeys(found)) or self._on_its_subject(grant) or self._in_plain_words(grant)

    def _in_plain_words(self, grant: Grant) -> list[str]:
        """ "It was wrong" is how anyone grants that a statement was false, though no model sees it entail as much."""
        dossier, text = self.view.dossier, self.people.from_counsel(grant.wordings[0], self.view.side)
        if grant.frame not in ("granting", "remarking") or self.meaning.source == "words":
            return []
        name, chance = next(iter(self.subjects.of(text).items()))
        if name == NOTHING or chance < ITS_SUBJECT or dossier.holds(self.view.side, name):
            return []
        return [name] if says_plainly(text, dossier.elements[name].statement, dossier.procedure.language) else []

    def _on_its_subject(self, grant: Grant) -> list[str]:
        """The Chinese model cannot tell that everyday words come to an element, so a sure subject must do."""
        if grant.frame != "granting" or not self.lexicon.chinese or self.meaning.source == "words":
            return []
        dossier, text = self.view.dossier, self.people.from_counsel(grant.wordings[0], self.view.side)
        name, chance = next(iter(self.subjects.of(text).items()))
        if name == NOTHING or chance < PLAINLY or dossier.holds(self.view.side, name):
            return []
        element = dossier.elements[name]
        within = echo(self.meaning, text, " ".join(names_for(dossier, element)), self.grants.pointers)
        differs = negated(text) != negated(element.statement) or compare(text, element.statement).clashing
        return [name] if within >= ITS_VERY_WORDS and not differs and not self._is_a_lesser_fact(text, name) else []

    def _is_a_lesser_fact(self, text: str, element: str) -> bool:
        """It is in the words of some passage, and not in the element's."""
        dossier, terms = self.view.dossier, content_words(text) - self.grants.pointers
        retold = max((share(terms, content_words(each.text)) for each in self.view.file.passages.values()), default=0)
        return (
            retold >= WORD_FOR_WORD
            and share(terms, content_words(" ".join(names_for(dossier, dossier.elements[element])))) < 0.5
        )

    def _in_the_authors_words(self, grant: Grant) -> list[str]:
        dossier, said = self.view.dossier, squeezed(grant.wordings[0])
        return [
            name
            for name, each in dossier.elements.items()
            if said in map(squeezed, each.denied if dossier.holds(self.view.side, name) else each.affirmed)
        ]

    def _takes_back(self, clause: str, element: str, *, turns: bool) -> bool:
        """Counsel who `turns` in the same breath to say more of the same element has not given it up."""
        statement = content_words(self.view.dossier.elements[element].statement)
        if self.lexicon.negated(clause) and share(content_words(clause) - self.people.terms, statement) >= 0.6:
            return True
        return turns and not self.grants.is_framed(clause) and self.subjects.of(clause)[element] >= SAME_ISSUE

    def _names_an_issue(self, text: str) -> bool:
        """It is a short noun phrase, which says nothing of what it names."""
        short = 0 < size(content_words(text) - self.grants.pointers) <= NAMES_THE_ISSUE
        if not short or self.lexicon.negated(text) or any(each.kind == "money" for each in particulars(text)):
            return False
        if self.lexicon.chinese:
            return not self.lexicon.find("predicating", text)
        return not any(word.tag in ("VBD", "VBP", "VBZ", "MD") for word in tagged(text))


def _soft(chance: float) -> float:
    """From 0 to 1, with the logarithm, since a model that is sure of silence still leans one way."""
    return (chance + 1 + math.log10(max(chance, 1e-3)) / 3) / 2
