"""Which objections lie against a question. Judge and counsel hear the same words, so all of it is from the record."""

from collections.abc import Iterator
from typing import cast

from court_engine.case.preparation import Source
from court_engine.hearing.sitting import Asked
from court_engine.hearing.view import CounselView, SeatView
from court_engine.language.content_words import content_words, overlap, size
from court_engine.language.lexicon import lexicon
from court_engine.language.manners import small_talk
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import exhibits_named, names_of
from court_engine.language.spelling import respelled
from court_engine.procedure.grounds import Excuse, Ground
from moot_base.text.sentences import plain, sentences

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
FEWEST_WORDS = 2
BEARS: dict[Source, tuple[float, float]] = {"words": (0.05, 0.3), "local": (0.24, 0.45), "model": (0.24, 0.45)}
"""The nearness below which a question is about something else, and that from which it is plainly about a thing."""


class Scrutiny:
    def __init__(self, view: SeatView, meaning: Meaning, question: Asked) -> None:
        self.view, self.meaning, self.question = view, meaning, question
        self.lexicon = lexicon(view.dossier.procedure.language)
        self.witness = view.dossier.witnesses[question.witness]
        self.adverse = self.witness.side != question.side
        self.text = question.text if question.prepared else respelled(view, question.text)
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
        if question.line is not None or (not question.topic and small_talk(self.view.dossier, self.lexicon, self.text)):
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
        # A witness's own statement goes to their credibility, which is always open.
        if question.topic is None and not self.lexicon.find("statement", self.said):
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
        question = self.question
        for earlier in self.view.record.sitting.asked:
            same = (earlier.side, earlier.witness) == (question.side, question.witness) and earlier.turn < question.turn
            if not same or earlier.answer is None or earlier.answer.manner == "evasive":
                continue
            if question.prepared:
                repeats = question.topic in (earlier.answer.fact, *earlier.answer.passages)
            else:
                there, back = overlap(earlier.text, question.text), overlap(question.text, earlier.text)
                announced = self.lexicon.find("again", self.said)
                recited = overlap(question.text, self.view.record.turns[earlier.answered_in or 0].text)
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
        view, dossier = self.view, self.view.dossier
        people = content_words(" ".join(person.name for person in dossier.witnesses.values()))
        if size(content_words(self.text) - people) < FEWEST_WORDS or self.lexicon.find("label", self.said):
            return
        statements = view.file.statements if isinstance(view, CounselView) else {}
        earlier = [each for each in view.record.sitting.asked if each.turn < self.question.turn and each.answered_in]
        spoken = [(each.witness, view.record.turns[each.answered_in or 0].text) for each in earlier]
        spoken += [(name, paragraph) for name, statement in statements.items() for paragraph in statement]
        own = self._nearness([self.witness.role, *(said for name, said in spoken if name == self.witness.id)])
        case = [dossier.heading.summary, *dossier.heading.agreed, *(x.pleading for x in dossier.parties.values())]
        case += [*(x.statement for x in dossier.elements.values()), *(x.text for x in view.record.ledger.received)]
        anything = max(own, self._nearness([*case, *(said for _, said in spoken)]))
        far, near = BEARS[self.meaning.source]
        if self.lexicon.find("personal", self.said):
            far = near
        elif self.lexicon.find("background", self.said):
            far = 0
        if anything < far:
            yield "relevance"
        elif self.adverse and own < BEARS[self.meaning.source][0] and anything >= near and not self.witness.is_party:
            yield "scope"

    def _nearness(self, texts: list[str]) -> float:
        said = [sentence for text in texts for sentence in sentences(text)]
        return max(self.meaning.nearness(self.text, said), default=0)
