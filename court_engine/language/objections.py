"""Which objections lie against a question or its answer. Judge and counsel hear the same words, so all of it is from
the record."""

import re
from collections.abc import Iterator
from typing import cast

from court_engine.case.preparation import Source
from court_engine.hearing.sitting import Asked
from court_engine.hearing.view import CounselView, SeatView
from court_engine.language import credibility
from court_engine.language.content_words import content_words, overlap, size
from court_engine.language.excuses import MEETS, about_states_of_mind, meets
from court_engine.language.hearsay import Hearsay
from court_engine.language.lexicon import lexicon
from court_engine.language.manners import small_talk
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import exhibits_named, labels_in
from court_engine.language.misstating import misstates
from court_engine.language.questions.statements import facts_put
from court_engine.language.spelling import respelled
from court_engine.language.testimony.tables import first_matching
from court_engine.procedure.grounds import BROADER, Excuse, Ground
from moot_base.text.sentences import plain, sentences

FAIR_ON_CREDIT = {"character", "prejudice", "protected", "hearsay", "speculation"}
"""Faults that the words of a question about bias, interest or a conviction only seem to have."""
FEWEST_WORDS = 2
BEARS: dict[Source, tuple[float, float]] = {"words": (0.05, 0.3), "local": (0.24, 0.45)}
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
        """Those that are worth taking, the gravest first."""
        authored = [self.question.objection.ground] if self.question.objection else []
        allowed = self.view.dossier.procedure.question_grounds
        heard = self._in_the_answer() if self.question.answer else self._heard()
        named = (each if each in allowed else BROADER.get(each, each) for each in [*authored, *heard])
        return [ground for ground in dict.fromkeys(named) if ground in allowed]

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
        lying = [*self.grounds(), *self._strictly()]
        good = [each for each in lying if ground in (each, BROADER.get(each)) or BROADER.get(ground) == each]
        # Where the file says that this testimony is unobjectionable, only the wording was at fault.
        vouched = question.topic is not None and ground != "leading" and excuse in MEETS.get(ground, ())
        return not vouched and any(not meets(self.view, question, each, excuse) for each in good)

    def best_excuse(self, ground: Ground) -> Excuse | None:
        """One that would meet a good objection. To let an answer in for a limited purpose is the last resort."""
        useful = about_states_of_mind(self.view.dossier) and self.question.objection is None
        excuses = sorted(MEETS.get(ground, ()), key=lambda each: each == "not_for_truth")
        good = (each for each in excuses if meets(self.view, self.question, ground, each))
        return next((x for x in good if not self.sustains(ground, x) and (useful or x != "not_for_truth")), None)

    def _heard(self) -> Iterator[Ground]:
        question, leading = self.question, self.view.dossier.procedure.leading
        if question.line is not None or (not question.topic and small_talk(self.view.dossier, self.lexicon, self.text)):
            return
        if self.lexicon.find("refreshing", self.said):
            return
        if not question.prepared and misstates(self.view, self.meaning, question):
            yield "misstates"
        if self._repeated():
            yield "repeated"
        if not question.prepared:
            yield from self._in_the_words()
        hostile = self.adverse or credibility.is_granted(self.view, "hostility", question.witness)
        barred = leading == "never" or (leading == "on_cross" and not hostile)
        if barred and self.lexicon.find("fault.leading", self.said):
            yield "leading"
        # Credit is always relevant, and always within the scope: Rule 611(b).
        if question.topic is None and not self.on_credit():
            yield from self._astray()

    def _in_the_words(self) -> Iterator[Ground]:
        if self._unfounded():
            yield "foundation"
        if credibility.is_barred_conviction(self.view.dossier, self.text):
            yield "conviction"
        named = cast(list[Ground], self.lexicon.named("fault", self.said))
        fair = FAIR_ON_CREDIT if self.on_credit() else set()
        yield from (ground for ground in named if ground not in fair and self._lies(ground))

    def _strictly(self) -> Iterator[Ground]:
        """Faults that a judge must uphold, though counsel would seldom rise for them."""
        if self.question.answer:
            yield from (each for each in self._heard() if each not in {"leading", "repeated", "form", *BROADER})
        elif self.question.line is None and len(facts_put(self.text, self.view.dossier.procedure.language)) > 1:
            yield "compound"

    def _in_the_answer(self) -> Iterator[Ground]:
        question, answer = self.question, self.question.answer
        assert answer is not None and question.answered_in is not None
        if answer.fact or answer.manner != "plain":
            return
        if question.limited_to is None and Hearsay(self.view, question).lies():
            yield "hearsay"
        guesses = self.lexicon.find("answer.speculation", plain(self.view.record.turns[question.answered_in].text))
        if guesses and not self._may_opine():
            yield "speculation"
        if not self.adverse and answer.passages and answer.line is None:
            yield "extrapolation"

    def on_credit(self) -> bool:
        """It goes to the witness's own statement or, on cross, to their stake in the case."""
        about_paper = self.lexicon.find("statement", self.said) or self.lexicon.find("crediting", self.said)
        return bool(about_paper or (self.adverse and credibility.stakes_in(self.view.dossier, self.text)))

    def _may_opine(self) -> bool:
        return self.witness.expert or credibility.is_granted(self.view, "qualification", self.witness.id)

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
                return not about_paper and Hearsay(self.view, self.question).lies()
            case "expert" if self._may_opine():
                return False
            case "expert" if self.adverse and credibility.has_qualifications(self.view, self.witness.id):
                # Counsel who has brought out a witness's qualifications cannot then say that they have none.
                return False
            case "narrative":
                # A question that takes a yes or a no invites no story.
                return not self.lexicon.find("fault.leading", self.said) and not self.lexicon.find("closed", self.said)
            case "compound":
                return not self.on_credit()
            case "bolstering":
                return not self.adverse
            case "speculation" if self._may_opine():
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

    def _particulars(self, asked: Asked) -> set[str]:
        return labels_in(self.lexicon, plain(asked.text)) | set(re.findall(r"\d+", asked.text))

    def _repeated(self) -> bool:
        question = self.question
        for earlier in self.view.record.sitting.asked:
            same = (earlier.side, earlier.witness) == (question.side, question.witness) and earlier.turn < question.turn
            if not same or earlier.answer is None or earlier.answer.manner == "evasive":
                continue
            if any(self.lexicon.find("refreshing", plain(x.text)) for x in self._since(earlier)):
                continue
            # A redirect may go back over what the cross has put in doubt.
            if self.view.record.turns[question.turn].task == "redirect" != self.view.record.turns[earlier.turn].task:
                continue
            # The same words about another exhibit, day or sum are another question.
            if self._particulars(question) - self._particulars(earlier) and self._particulars(earlier):
                continue
            # "Why did you look?" is not answered by "Did you look?", nor "Where?" by "When?".
            if not question.prepared and self._wants(question) not in ("", self._wants(earlier)):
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

    def _wants(self, asked: Asked) -> str:
        return first_matching(self.view.dossier.procedure.language, "hear.wants", plain(asked.text))

    def _since(self, earlier: Asked) -> list[Asked]:
        return [each for each in self.view.record.sitting.asked if earlier.turn < each.turn < self.question.turn]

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
        elif (
            self._crossing() and own < BEARS[self.meaning.source][0] and anything >= near and not self.witness.is_party
        ):
            yield "scope"

    def _crossing(self) -> bool:
        return self.adverse and self.view.record.turns[self.question.turn].task != "direct"

    def _nearness(self, texts: list[str]) -> float:
        said = [sentence for text in texts for sentence in sentences(text)]
        return max(self.meaning.nearness(self.text, said), default=0)
