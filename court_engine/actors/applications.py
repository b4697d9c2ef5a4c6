"""The judge's rulings on motions and applications. Each test gives an outcome, and the procedure has its words."""

import re
from dataclasses import dataclass, field

from court_engine.actors.speaker import Speaker
from court_engine.actors.sufficiency import bare_elements
from court_engine.hearing import moves as m
from court_engine.hearing.applications import own_claims, subject_of
from court_engine.hearing.sitting import Moved
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import BenchView
from court_engine.language.content_words import overlap, telling_words
from court_engine.language.credibility import has_qualifications
from court_engine.proof.awards import asked
from court_engine.proof.balance import balances
from court_engine.proof.claims import counterclaims, principal_claims
from court_engine.proof.prevailing import case_margin
from moot_base.text.figures import sums
from moot_base.text.sentences import plain

LIMITATION_DAYS = 3 * 365
"""民法典第一百八十八条."""
SAME_ISSUE = 0.75
GROUNDS = ("hospitality", "kin", "interest", "relation")


@dataclass(frozen=True, slots=True)
class Outcome:
    granted: bool
    kind: str = ""
    """Which of the motion's `otherwise` words it."""
    slots: dict[str, str] = field(default_factory=dict)
    elements: tuple[str, ...] = ()


class RulesMotions(Speaker[BenchView]):
    def rule_motion(self) -> Draft:
        moved = self.sitting.awaiting_ruling
        motion, subject = self.procedure.motions[moved.motion], subject_of(self.dossier, moved)
        late = self.view.record.floor.stage in motion.late_in and motion.test != "withdrawal"
        outcome = Outcome(False, "late") if late else getattr(self, f"_{motion.test}")(moved, subject)
        wordings = motion.otherwise.get(outcome.kind) or (outcome.granted and motion.granted) or motion.denied
        slots = {
            "role": self.dossier.called(moved.side),
            "name": self.dossier.parties[moved.side].name,
            "words": subject,
        }
        text = self.phraser.pick(wordings, **slots | outcome.slots)
        return self.draft(text, m.RuleOnMotion(granted=outcome.granted, elements=outcome.elements))

    def _weigh(self, moved: Moved, _: str) -> Outcome:
        weighing = self.procedure.motions[moved.motion].test == "weigh"
        elements = bare_elements(self.dossier, self.ledger, weighing=weighing)
        if elements and counterclaims(self.dossier):
            return Outcome(False, "counterclaim")
        statement = self.dossier.elements[elements[0]].statement if elements else ""
        return Outcome(bool(elements), slots={"statement": statement}, elements=tuple(elements))

    _sufficiency = _weigh

    def _qualification(self, moved: Moved, _: str) -> Outcome:
        return Outcome(has_qualifications(self.view, moved.witness or ""))

    def _hostility(self, moved: Moved, _: str) -> Outcome:
        answers = (each.answer for each in self.sitting.asked if each.witness == moved.witness)
        resisted = any(each and each.manner in ("evasive", "impeached") for each in answers)
        return Outcome(resisted or self.dossier.witnesses[moved.witness or ""].side != moved.side)

    def _recusal(self, moved: Moved, subject: str) -> Outcome:
        """A ground that the statute knows still fails if it is not true of this case."""
        if moved.grounded:
            return Outcome(True)
        ground = next((each for each in GROUNDS if self.lexicon.find(f"application.{each}", plain(moved.words))), None)
        if ground:
            kind = self.phraser.say(f"judge.recusal.{ground}")
            return Outcome(False, "unproved", {"kind": kind, "words": subject or moved.words})
        return Outcome(False, "no_ground" if self._telling(subject) else "")

    def _withdrawal(self, moved: Moved, _: str) -> Outcome:
        """After the debate, a party that is losing may not walk away from the judgment."""
        dossier, own = self.dossier, own_claims(self.dossier, moved.side)
        if not own:
            return Outcome(False)
        late = self.view.record.floor.stage in self.procedure.motions[moved.motion].late_in
        if late and case_margin(dossier, balances(dossier, self.ledger), moved.side) < 0:
            return Outcome(False, "late")
        left = [each for each in (*principal_claims(dossier), *counterclaims(dossier)) if each not in own]
        return Outcome(True, "goes_on" if left else "")

    def _amendment(self, moved: Moved, _: str) -> Outcome:
        say, claims = self.phraser.say, self.dossier.claims
        changes = [
            say(
                "judge.amended.sum" if amount else "judge.amended.dropped",
                title=claims[name].title,
                amount=self.phraser.money(amount),
            )
            for name, amount in moved.amounts
        ]
        raised = any(amount > (asked(self.dossier, claims[name]) or amount) for name, amount in moved.amounts)
        return Outcome(
            bool(changes), "raised" if raised else "", {"changes": self.phraser.listed(changes, clauses=True)}
        )

    def _claim(self, _: Moved, subject: str) -> Outcome:
        if not self._telling(subject) and not sums(subject):
            return Outcome(False, "unstated")
        return Outcome(self._touches_the_case(subject))

    def _limitation(self, *_: object) -> Outcome:
        """Time cannot have run if the hearing itself is within the period."""
        heading = self.dossier.heading
        days = {"event": heading.event_date, "hearing": heading.hearing_date}
        slots = {name: self.phraser.day(day) for name, day in days.items()}
        return Outcome((heading.hearing_date - heading.event_date).days > LIMITATION_DAYS, slots=slots)

    def _issue(self, _: Moved, subject: str) -> Outcome:
        if not self._telling(subject):
            return Outcome(False, "unstated")
        for each in self.dossier.elements.values():
            if min(overlap(subject, f"{each.issue} {each.statement}"), 2 * overlap(each.issue, subject)) >= SAME_ISSUE:
                return Outcome(False, "covered", {"issue": each.issue})
        return Outcome(self._touches_the_case(subject) or self._named(subject) is not None)

    def _joinder(self, moved: Moved, _: str) -> Outcome:
        """The person must have some part in the papers. A witness can tell the court what they know without one."""
        dossier, said = self.dossier, moved.words
        wanted = re.search(self.procedure.motions[moved.motion].cues[0], said)
        person = (wanted.groupdict().get("person") or "") if wanted else ""
        slots = {"person": person}
        if not person:
            return Outcome(False, "unstated")
        if any(person in each.name for each in dossier.parties.values()):
            return Outcome(False, "party", slots)
        if any(person in each.name or each.name in person for each in dossier.witnesses.values()):
            return Outcome(False, "witness", slots)
        return Outcome(person in self._papers(), slots=slots)

    def _inquiry(self, moved: Moved, _: str) -> Outcome:
        """Evidence that the court would have to go and get. It is allowed if it could bear on the case."""
        if not self._telling(moved.words):
            return Outcome(False, "unstated")
        return Outcome(self._touches_the_case(moved.words))

    def _plea(self, *_: object) -> Outcome:
        return Outcome(True)

    def _refused(self, *_: object) -> Outcome:
        return Outcome(False)

    def _telling(self, text: str) -> set[str]:
        names = " ".join(f"{x.name} {self.dossier.role(side)}" for side, x in self.dossier.parties.items())
        idle = {*telling_words(names), *self.lexicon.words("application.formal")}
        return {word for word in telling_words(text) if word not in idle and len(word) > 1}

    def _named(self, text: str) -> str | None:
        return next((each.name for each in self.dossier.witnesses.values() if each.name in text), None)

    def _papers(self) -> str:
        dossier, heading = self.dossier, self.dossier.heading
        exhibits = (f"{x.paper.label} {x.paper.title} {x.paper.text}" for x in self.ledger.exhibits.values())
        pleaded = (f"{x.pleading} {x.position or ''}" for x in dossier.parties.values())
        stated = (each.statement for each in dossier.elements.values())
        heard = (each.text for each in self.ledger.testimony.values())
        return " ".join([heading.cause, heading.summary, *heading.agreed, *pleaded, *stated, *exhibits, *heard])

    def _touches_the_case(self, text: str) -> bool:
        """It names a sum or a thing that the papers before the court name."""
        papers = self._papers()
        figures = {each.amount for each in sums(text)} & {each.amount for each in sums(papers)}
        return bool(figures) or any(word in papers.lower() for word in self._telling(text))
