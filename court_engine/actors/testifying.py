"""Reads a person's answer on the stand: its stance, the passages that it gives, and where it leaves their statement.

Departures are judged against the statement alone, which every counsel has, so they tell nothing of what else the
witness knows.
"""

from dataclasses import dataclass, replace

from court_engine.actors.departures import Departure, departures
from court_engine.actors.formulas import formula
from court_engine.actors.witness_knowledge import WitnessKnowledge
from court_engine.case.passages import Passage
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft, Statement
from court_engine.hearing.view import WitnessView
from court_engine.language.content_words import content_words, negated, overlap, share, size
from court_engine.language.credibility import given_away
from court_engine.language.lexicon import lexicon
from court_engine.language.manners import small_talk
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import compare, particulars
from court_engine.language.testimony.answering import answer
from court_engine.language.testimony.reading import heard
from court_engine.language.testimony.tables import pattern
from moot_base.text.sentences import plain, sentences

CLOSED: tuple[m.Stance, ...] = ("agrees", "disagrees")
OUTRIGHT: tuple[m.Stance, ...] = ("does_not_know", "disagrees", "agrees")
SENTENCES_READ, PASSAGES_JUDGED = 6, 2
SAME_MATTER, ALIKE, RETOLD = 0.4, 0.6, 0.7
BORNE_OUT, SURE, ASKED_FOR = 0.5, 0.9, 0.5
NEW_WORDS, NEW_SHARE = 3, 0.6
"""So many words that no paper has, and so much of the sentence, make an addition."""


@dataclass(frozen=True, slots=True)
class _Expected:
    """How the statement answers the question."""

    stance: m.Stance
    passages: tuple[Passage, ...]
    plainly: bool = True
    """So that not knowing the answer is a lapse."""


class AnswerReader:
    def __init__(self, view: WitnessView, meaning: Meaning) -> None:
        self.view, self.meaning, self.language = view, meaning, view.dossier.procedure.language
        self.question = view.record.sitting.asked[-1]
        self.passages = {each.id: each for each in view.passages}
        self.statement = [each for each in view.passages if each.kind == "statement"]
        self.fact = next((each for each in view.witness.testimony if each.id == self.question.topic), None)
        written = view.witness.model_copy(update={"testimony": (), "hostile": False})
        self.knowledge = WitnessKnowledge(replace(view, witness=written, passages=tuple(self.statement))).knowledge()
        self.asked = heard(self.knowledge, self.question.text)
        absent = lexicon(self.language).find("omitting", plain(self.question.text)) and pattern(
            self.language, "hear.absent"
        ).search(self.asked.words)
        # Whether a paragraph was read rightly is no denial, whatever the paragraph says.
        self.negative = bool(absent) or (self.asked.negative and self.question.line is None)

    def draft(self, text: str) -> Draft:
        stance, rest = self._stance(text)
        found = departures(self.view.record, self.view.witness.id, self.passages, self.language)
        put = next((each for each in found if each.put == self.question), None)
        if put and self.question.side in self.view.dossier.opponents[self.view.witness.party]:
            return Draft(text, (self._confronted(put, stance, text),), "human", reader=self.meaning.source)
        if formula(self.language, "unheard").search(text) or self._is_small_talk():
            return Draft(text, (m.Answer(manner="consistent"),), "human", reader=self.meaning.source)
        expected = _Expected("tells", (put.written,)) if put and put.written else self._expected()
        # What follows "I don't recall" in the same breath is what they do not recall.
        told = sentences(rest)[stance == "does_not_know" and not rest[:1].isupper() :]
        statements = [self._checked(each, text, expected) for each in told[:SENTENCES_READ]]
        if stance == "does_not_know" and any(each.support == "supported" for each in statements):
            stance = None
        if (
            expected.passages
            and expected.plainly
            and (stance == "does_not_know" or {stance, expected.stance} == set(CLOSED))
        ):
            statements.insert(0, Statement(words=text, support="contradicted", sources=(expected.passages[0].id,)))
        move = self._move(text, stance, expected, statements)
        return Draft(text, (move,), "human", reader=self.meaning.source, statements=tuple(statements))

    def _stance(self, text: str) -> tuple[m.Stance | None, str]:
        """That of the formula with which the answer opens, and what follows the formula."""
        said = formula(self.language, "lead_in").sub("", text.replace("’", "'"), count=1)
        # To "You never went, did you?", "No" agrees and "I did" does not. A bare "Yes" is taken to agree too.
        did, no = reversed(CLOSED) if self.negative else CLOSED
        stances: dict[str, m.Stance] = {each: each for each in OUTRIGHT} | {"no": no, "did": did, "yes": "agrees"}
        for key, stance in stances.items():
            opening = formula(self.language, key).match(said)
            if opening and (self.asked.kind != "open" or stance not in CLOSED or self.question.line):
                return stance, said[opening.end() :].lstrip(" ,.;:!—-，。；！")
        return None, text[len(text) - len(said) :]

    def _is_small_talk(self) -> bool:
        return not self.question.topic and bool(
            small_talk(self.view.dossier, lexicon(self.language), self.question.text)
        )

    def _expected(self) -> _Expected:
        if (planned := self.passages.get(self.question.topic or "")) and self.question.prepared and not self.fact:
            return _Expected("agrees" if self.asked.leading else "tells", (planned,))
        if self.fact and self.question.prepared:
            lines = self.fact.impeachment.lines if self.fact.impeachment else self.fact.lines
            own = [each for each in self.statement if each.line in lines]
            own.sort(key=lambda each: -overlap(each.text, f"{self.question.text} {self.fact and self.fact.answer}"))
            leading = self.fact.lead is not None and self.fact.lead in self.question.text
            return _Expected(("disagrees" if self.fact.impeachment else "agrees") if leading else "tells", tuple(own))
        reply = answer(self.knowledge, self.question.text, self.meaning)
        if reply.stance in CLOSED and not reply.passages:
            # A witness does not say again what they have just said, but it is still what the question rests on.
            reply = answer(replace(self.knowledge, earlier=()), self.question.text, self.meaning)
        given = [self.passages[x] for x in reply.passages if x in self.passages and reply.stance != "does_not_know"]
        return _Expected(reply.stance, tuple(given), reply.stance in CLOSED or any(map(self._is_asked_for, given)))

    def _is_asked_for(self, passage: Passage) -> bool:
        """To an open question Moot's witness offers the nearest sentence, which a person need not have thought of."""
        words = self.asked.words
        return max(overlap(words, passage.text), *self.meaning.nearness(words, [passage.text])) >= ASKED_FOR

    def _checked(self, sentence: str, text: str, expected: _Expected) -> Statement:
        terms, words = content_words(sentence), sentence if sentence in text else text
        if not self.statement or (size(terms) < 1 and not particulars(sentence)):
            return Statement(words=words, support="none")
        fits = zip(self.statement, self.meaning.nearness(sentence, [x.text for x in self.statement]), strict=True)
        near = {each.id: max(fit, overlap(sentence, each.text) * (size(terms) >= 2)) for each, fit in fits}
        ranked = sorted(self.statement, key=lambda each: -near[each.id] - 0.2 * (each in expected.passages))
        close = [x for x in ranked[:PASSAGES_JUDGED] if near[x.id] >= SAME_MATTER]
        # A few words, such as "At three", lean on the question for their subject.
        asked_for = (x for x in ranked if overlap(self.asked.words, x.text) >= ALIKE and self.asked.wants)
        about = (close or [x for x in ranked if x in expected.passages] or list(asked_for))[:1]
        # A whole sentence may bring in a figure from anywhere in the statement.
        lines = {each.line for each in (*close, *about, *expected.passages)}
        around = [each.text for each in self.statement if each.line in lines or size(terms) >= NEW_WORDS * 2]
        if about and _clashes(sentence, about[0], [*around, self.question.text if self.asked.kind == "open" else ""]):
            return Statement(words=words, support="contradicted", sources=(about[0].id,))
        judged = list(zip(close, self.meaning.judge([(each.text, sentence) for each in close]), strict=True))
        borne = [x for x, found in judged if found.supports >= BORNE_OUT]
        if not borne and (against := [x for x, found in judged if found.contradicts >= SURE and near[x.id] >= ALIKE]):
            return Statement(words=words, support="contradicted", sources=(against[0].id,))
        alike = [x for x in close if near[x.id] >= RETOLD and negated(x.text) == negated(sentence)]
        if borne := borne or alike or [x for x in about if _retells(sentence, x.text)]:
            return Statement(words=words, support="supported", sources=tuple(each.id for each in borne))
        return Statement(words=words, support="unsupported" if self._is_new(terms, max(near.values())) else "none")

    def _is_new(self, terms: frozenset[str], nearness: float) -> bool:
        """What the author gave them to say in answer is no invention, nor is what an exhibit or a stipulation says."""
        papers = [each.text for each in self.view.passages if each.kind in ("statement", "agreed", "exhibit")]
        papers += [self.question.text, self.view.witness.role, self.view.witness.name]
        papers += [self.fact.answer] if self.fact and not self.fact.impeachment else []
        new = terms.difference(*map(content_words, papers))
        return size(new) >= NEW_WORDS and share(terms, new) >= NEW_SHARE and nearness < ALIKE

    def _move(self, text: str, stance: m.Stance | None, expected: _Expected, statements: list[Statement]) -> m.Answer:
        if stance == "does_not_know":
            return m.Answer(stance=stance, manner="unknown")
        if any(each.support == "contradicted" for each in statements):
            return m.Answer(stance=stance or "tells")
        given = [name for each in statements for name in each.sources]
        given += [each.id for each in expected.passages[:1] if stance == expected.stance]
        known = (each for each in self.view.passages if each.kind == "knowledge")
        given += [each.id for each in known if overlap(each.text, text) >= RETOLD]
        fact = self._fact_given(text, stance, given)
        if stance is None and self.asked.kind != "open" and not (given or fact or any(x.doubtful for x in statements)):
            return m.Answer(stance="evades", manner="evasive")
        line = next((self.passages[name].line for name in given if self.passages[name].kind == "statement"), None)
        shows = given_away(self.view, text, stance or "tells", denial_put=self.negative)
        return m.Answer(
            stance=stance or "tells", fact=fact, line=line, passages=tuple(dict.fromkeys(given)), shows=shows
        )

    def _fact_given(self, text: str, stance: m.Stance | None, given: list[str]) -> str | None:
        """The author's testimony that the answer amounts to, so that the arguments that rest on it can be made."""
        lines, facts = (
            {self.passages[name].line for name in given},
            [x for x in self.view.witness.testimony if not x.impeachment],
        )
        if self.fact in facts and self.fact:
            told = max(overlap(text, self.fact.answer), *self.meaning.nearness(text, [self.fact.answer])) >= SAME_MATTER
            if stance == "agrees" or (stance is None and told and size(content_words(text)) >= 1):
                return self.fact.id
        return next((each.id for each in facts if lines.intersection(each.lines)), None)

    def _confronted(self, departure: Departure, stance: m.Stance | None, text: str) -> m.Answer:
        """The statement speaks for itself, whatever they make of it."""
        ledger, written = self.view.record.ledger, departure.written
        undone = next((x.id for x in ledger.testimony.values() if (x.turn, x.status) == (departure.turn, "in")), None)
        owned = overlap(written.text, text) >= ALIKE if written else negated(text)
        mistaken = formula(self.language, "mistaken").search(text)
        stance = "agrees" if mistaken else stance or ("agrees" if owned else "evades")
        move = m.Answer(stance=stance, line=written and written.line)
        if written and stance == "agrees":
            move = move.model_copy(update={"passages": (written.id,)})
        shows = "inconsistency" if written else "omission"
        return move.model_copy(update={"manner": "impeached", "shows": shows, "undoes": undone}) if undone else move


def _clashes(sentence: str, passage: Passage, around: list[str]) -> bool:
    """Whether a figure that the paragraph nowhere gives stands where the passage has another."""
    given = {each for each, _ in compare(sentence, *around).matched}
    return any(each not in given for each, _ in compare(sentence, passage.text).clashing)


def _retells(sentence: str, passage: str) -> bool:
    """Most of its words are the passage's, or it is little more than one of the passage's figures."""
    same = overlap(sentence, passage) >= ALIKE or (
        compare(sentence, passage).matched and size(content_words(sentence)) <= 2
    )
    return bool(same) and (negated(passage) or not negated(sentence))
