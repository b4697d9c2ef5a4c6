"""Which objections lie against a question. Judge and counsel hear the same words, so all of it is from the record."""

from collections.abc import Iterator
from typing import cast

from court_engine.hearing.sitting import Asked
from court_engine.hearing.view import CounselView, SeatView
from court_engine.language.manners import small_talk
from court_engine.language.matching import Terms
from court_engine.language.mentions import exhibits_named, names_of
from court_engine.language.spelling import respelled
from court_engine.procedure.grounds import Excuse, Ground
from moot_base.text.sentences import plain

MEETS: dict[Ground, tuple[Excuse, ...]] = {
    "hearsay": (
        "not_for_truth",
        "party_opponent",
        "prior_statement",
        "present_sense",
        "excited_utterance",
        "state_of_mind",
        "medical",
        "recorded_recollection",
        "business_record",
        "public_record",
        "unavailable",
    ),
    "character": ("other_purpose", "habit", "credibility"),
    "protected": ("other_purpose",),
    "best_evidence": ("duplicate",),
    "knowledge": ("perception",),
    "speculation": ("perception",),
    "expert": ("qualified", "perception"),
    "leading": ("preliminary", "hostile"),
    "scope": ("credibility",),
    "relevance": ("relevant", "credibility"),
    "prejudice": ("relevant",),
}
"""The answers that can meet each ground, where the facts bear them out."""


class Scrutiny:
    def __init__(self, view: SeatView, terms: Terms, question: Asked) -> None:
        self.view, self.terms, self.lexicon, self.question = view, terms, terms.lexicon, question
        self.witness = view.dossier.witnesses[question.witness]
        self.adverse = self.witness.side != question.side
        self.text = question.text if question.prepared else respelled(view, terms, question.text)
        self.said = plain(self.text)

    def grounds(self) -> list[Ground]:
        """Those that lie, the gravest first."""
        authored = [self.question.objection.ground] if self.question.objection else []
        found = dict.fromkeys([*authored, *self._heard()])
        return [ground for ground in found if ground in self.view.dossier.procedure.question_grounds]

    def sustains(self, ground: Ground, excuse: Excuse | None) -> bool:
        question = self.question
        if ground == "narrative" and question.answer:
            return question.answer.manner == "evasive"
        if question.answer and question.answer.fact and not question.objection:
            given = self.view.record.ledger.testimony.get(question.answer.fact)
            if given and given.objection and given.objection.ground == ground:
                return given.objection.excuse is None
        if question.objection and question.objection.ground == ground:
            return excuse is None or excuse != question.objection.excuse
        if ground not in self.grounds() or (question.answer and ground in {"leading", "form", "repeated"}):
            return False
        if ground == "leading":
            return not (excuse == "preliminary" and question.topic and not question.about)
        # The file says that this testimony is unobjectionable, so only the wording was at fault.
        return not (question.topic and excuse in MEETS.get(ground, ()))

    def _heard(self) -> Iterator[Ground]:
        question, leading = self.question, self.view.dossier.procedure.leading
        if question.line is not None or (not question.topic and small_talk(self.view.dossier, self.terms, self.text)):
            return
        if self._repeated():
            yield "repeated"
        if not question.prepared:
            if self._unfounded():
                yield "foundation"
            yield from (g for g in cast(list[Ground], self.lexicon.named("fault", self.said)) if self._lies(g))
        barred = leading == "never" or (leading == "on_cross" and not self.adverse)
        if barred and self.lexicon.find("fault.leading", self.said):
            yield "leading"
        if question.topic is None:
            yield from self._astray()

    def _unfounded(self) -> bool:
        """It goes into an exhibit that is not in, other than to have it identified."""
        if not self.lexicon.find("label", self.said) or self.lexicon.find("identifying", self.said):
            return False
        shown = any(
            mention.by_label for mention in exhibits_named(self.lexicon, self.said, self.view.record.ledger.received)
        )
        return not shown and not (self.question.topic and self.lexicon.find("fault.leading", self.said))

    def _lies(self, ground: str) -> bool:
        match ground:
            case "hearsay":
                about_paper = self.lexicon.find("label", self.said) or self.lexicon.find(
                    "fault.best_evidence", self.said
                )
                return not about_paper and not self._from_party_opponent()
            case "expert" if self.witness.expert:
                return False
            case "speculation" if self.witness.expert:
                # An expert may answer a hypothetical, but may not guess.
                return "guess" in self.said
            case "best_evidence":
                named = exhibits_named(self.lexicon, self.said, self.view.record.ledger.received)
                absent = self.lexicon.find("negation", self.said)
                return bool(absent or not named) and not self.lexicon.find("label", self.said)
            case "knowledge" if self.adverse and self.lexicon.find("fault.leading", self.said):
                # "You weren't there, were you?" asks only what the witness does know.
                return False
            case "character":
                return not (self.adverse and self.question.topic)
        return ground != "leading"

    def _from_party_opponent(self) -> bool:
        dossier = self.view.dossier
        match = self.lexicon.find("fault.hearsay", self.said)
        speaker = next((name for name in match.groupdict().values() if name), "") if match else ""
        others, names = dossier.opponents[self.question.side], set()
        for other in others:
            names |= names_of(dossier.parties[other].name, dossier.parties[other].aliases)
            names.add(plain(dossier.called(other)).removeprefix("the "))
        for person in dossier.witnesses.values():
            names |= names_of(person.name, person.aliases) if person.side in others and person.is_party else set()
        if speaker.strip() in {"he", "she"}:
            # The pronoun is whoever was last spoken of; a party is given the benefit of the doubt.
            speaker = plain(" ".join(turn.text for turn in self.view.record.turns[: self.question.turn][-4:]))
            return any(name in speaker for name in names)
        own_words = speaker.startswith("you ")
        return own_words or ("'s " not in speaker and any(name in speaker for name in names))

    def _repeated(self) -> bool:
        question, terms = self.question, self.terms
        for earlier in self.view.record.sitting.asked:
            same = (earlier.side, earlier.witness) == (question.side, question.witness) and earlier.turn < question.turn
            if not same or earlier.answer is None or earlier.answer.manner == "evasive":
                continue
            if question.prepared:
                repeats = earlier.answer.fact == question.topic
            else:
                there, back = terms.overlap(earlier.text, question.text), terms.overlap(question.text, earlier.text)
                announced = self.lexicon.find("again", self.said)
                recited = terms.overlap(question.text, self.view.record.turns[earlier.answered_in or 0].text)
                repeats = (
                    max(there, recited) >= 0.2 if announced else min(there, back) >= 0.5 and max(there, back) >= 0.75
                )
            if repeats:
                return True
        return False

    def _astray(self) -> Iterator[Ground]:
        """Faults of a question that counsel's file did not plan.

        Counsel has the witness's statement and the judge has not, so counsel lets more pass than the judge would.
        """
        view, text, dossier = self.view, self.text, self.view.dossier
        statements = view.file.statements if isinstance(view, CounselView) else {}
        earlier = [each for each in view.record.sitting.asked if each.turn < self.question.turn and each.answered_in]
        spoken = [view.record.turns[each.answered_in or 0].text for each in earlier]
        own = [*statements.get(self.witness.id, ()), self.witness.role]
        own += [said for each, said in zip(earlier, spoken, strict=True) if each.witness == self.witness.id]
        case = [dossier.heading.summary, *dossier.heading.agreed, *(p.pleading for p in dossier.parties.values())]
        case += [w for e in dossier.elements.values() for w in (e.statement, *e.affirmed, *e.denied)]
        case += [
            *spoken,
            *(paper.text for paper in self.view.record.ledger.received),
            *(x for s in statements.values() for x in s),
        ]
        terms = self.terms
        asked = terms.of(text) - terms.of(" ".join(person.name for person in dossier.witnesses.values()))
        theirs, known = (frozenset().union(*map(terms.of, texts)) & asked for texts in (own, [*own, *case]))
        size = terms.size(asked)
        personal = self.lexicon.find("personal", self.said) and terms.size(known) < 0.6 * size
        if personal or (
            size >= 3 and terms.size(known) < 0.15 * size and not self.lexicon.find("background", self.said)
        ):
            yield "relevance"
        elif self.adverse and size >= 2 and terms.size(theirs) <= 0.25 * size and terms.size(known - theirs) >= 2:
            # A party may be asked about any paper that is in evidence.
            shown = self.witness.is_party and exhibits_named(self.lexicon, self.said, self.view.record.ledger.received)
            if not shown:
                yield "scope"
