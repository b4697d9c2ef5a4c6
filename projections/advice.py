"""The assistant's advice without a model: what to do now, what is still unproved, and what would help."""

from collections.abc import Iterator

from court_engine.hearing.view import CounselView
from court_engine.language.argument.people import People
from court_engine.language.argument.subjects import Subjects
from court_engine.language.meaning import Meaning
from court_engine.language.objections import Scrutiny
from court_engine.procedure.labels import translated
from court_engine.procedure.phrasing import clause
from court_engine.proof.balance import Balance, balances
from projections.issues import evidence_name
from projections.wording import ground_name, phraser_of

SUGGESTIONS = 3
NAMED = 0.4


def advise(view: CounselView, meaning: Meaning, question: str = "") -> str:
    """If the question names an issue, the advice keeps to it."""
    adviser = _Adviser(view, meaning)
    subjects = Subjects(view, People(view.dossier), meaning).of(question) if question.strip() else {}
    named = {name for name, chance in subjects.items() if chance >= NAMED}
    standing = [each for each in balances(view.dossier, view.record.ledger).values() if each.basis == "weighed"]
    asked = [each for each in standing if each.element.id in named]
    worrying = sorted(standing, key=lambda each: each.margin_for(view.side))
    issues = asked or [each for each in worrying if adviser.needs_work(each)][:3]
    paragraphs = [adviser.phraser.join(adviser.now()) if view.record.cue else None, *map(adviser.on, issues)]
    return adviser.phraser.paragraphs(paragraphs) or adviser.phraser.say("advice.ahead")


class _Adviser:
    def __init__(self, view: CounselView, meaning: Meaning) -> None:
        self.view, self.file, self.ledger = view, view.file, view.record.ledger
        self.phraser = phraser_of(view)
        self.meaning = meaning

    def needs_work(self, standing: Balance) -> bool:
        return not standing.favours(self.view.side) or (
            standing.margin_for(self.view.side) < 3 and bool(self._unraised(standing))
        )

    def on(self, standing: Balance) -> str:
        phraser, element, side = self.phraser, standing.element, self.view.side
        state = (
            ("holding" if standing.favours(side) else "unproved")
            if side in standing.holders
            else ("theirs_unproved" if standing.favours(side) else "theirs_proved")
        )
        standard = translated(self.view.dossier.standard(element).title, self.view.language)
        said = [phraser.say(f"advice.{state}", statement=element.statement, standard=standard)]
        for name in self._unraised(standing)[:SUGGESTIONS]:
            argument = self.file.arguments[name]
            missing = [evidence_name(self.view, each) for each in argument.evidence if not self.ledger.has(each)]
            sources = [evidence_name(self.view, each) for each in argument.evidence]
            key = "advice.first_get" if missing else "advice.argue_from" if sources else "advice.argue"
            said.append(phraser.say(key, title=clause(argument.title), sources=phraser.listed(missing or sources)))
        if element.law:
            said.append(
                phraser.say(
                    "advice.law", law=phraser.listed([self.view.dossier.authorities[n].citation for n in element.law])
                )
            )
        return phraser.join(said)

    def now(self) -> Iterator[str]:
        view, phraser, sitting = self.view, self.phraser, self.view.record.sitting
        act = view.task.act if view.cue.side == view.side else None
        if act == "object":
            grounds = Scrutiny(view, self.meaning, sitting.asked[-1]).grounds()
            yield (
                phraser.say("advice.object", ground=self._ground(grounds[0]))
                if grounds
                else phraser.say("advice.no_objection")
            )
        elif act == "respond":
            asked = sitting.in_question
            if asked.objection and asked.objection.excuse and asked.objection.ground == asked.ground:
                yield phraser.say("advice.excuse", excuse=phraser.say(f"excuse.{asked.objection.excuse}"))
            elif asked.ground and not (scrutiny := Scrutiny(view, self.meaning, asked)).sustains(asked.ground, None):
                yield phraser.say("advice.stand")
            elif asked.ground and (excuse := scrutiny.best_excuse(asked.ground)):
                yield phraser.say("advice.excuse", excuse=phraser.say(f"excuse.{excuse}"))
            else:
                yield phraser.say("advice.rephrase")
        elif act == "challenge":
            yield from self._challenges()
        elif act == "defend":
            for challenge in (each for tender in self.ledger.awaiting("heard") for each in tender.challenges):
                if challenge.defect and challenge.defect.excuse:
                    yield phraser.say("advice.excuse", excuse=phraser.say(f"excuse.{challenge.defect.excuse}"))
                known = (*self.file.exhibits, *self.file.lines)
                cures = [
                    n
                    for n in (challenge.defect.cured_by if challenge.defect else ())
                    if n in known and not self.ledger.has(n)
                ]
                yield from (
                    [phraser.say("advice.cure", sources=phraser.listed([evidence_name(view, n) for n in cures]))]
                    if cures
                    else []
                )
        elif act == "examine":
            yield from self._examination()
        elif act in {"present", "call"}:
            held = [own for name, own in self.file.exhibits.items() if name not in self.ledger.exhibits]
            safe = [own.paper.label for own in held if not own.risky]
            yield from [phraser.say("advice.unoffered", sources=phraser.listed(safe))] if safe else []
            yield from (phraser.say("advice.risky", label=own.paper.label) for own in held if own.risky)
        elif act == "reply" and sitting.inquiries[-1].concession:
            yield phraser.say("advice.concession", concession=sitting.inquiries[-1].concession)

    def _challenges(self) -> Iterator[str]:
        for tender in self.ledger.awaiting("offered"):
            live = [d for d in self.file.theirs[tender.paper.id].defects if not self.ledger.cured(d, None)]
            for defect in live:
                yield self.phraser.say(
                    "advice.challenge", label=tender.paper.label, ground=self._ground(defect.ground), why=defect.speech
                ).strip()
            yield from [] if live else [self.phraser.say("advice.no_challenge", label=tender.paper.label)]

    def _examination(self) -> Iterator[str]:
        witness = self.view.record.sitting.witness
        for found in self.file.contradictions:
            if found.witness == witness and found.id not in self.ledger.testimony:
                line = self.file.statements[found.witness][found.lines[0] - 1]
                yield self.phraser.say(
                    "advice.impeach", turn=self.ledger.testimony[found.fact].turn + 1, number=found.lines[0], line=line
                )
        topics = [
            line.topic
            for line in self.file.lines.values()
            if line.witness == witness and line.id not in self.ledger.testimony and not line.unwise
        ]
        yield (
            self.phraser.say("advice.ask", topics=self.phraser.listed(topics, clauses=True))
            if topics
            else self.phraser.say("advice.sit_down")
        )

    def _unraised(self, standing: Balance) -> list[str]:
        own = [
            a
            for a in self.file.arguments.values()
            if a.element == standing.element.id and a.id not in self.ledger.points
        ]
        return [argument.id for argument in sorted(own, key=lambda argument: -argument.weight)]

    def _ground(self, ground: str) -> str:
        return ground_name(self.view, ground).lower()
