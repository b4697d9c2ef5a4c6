"""Counsel's handling of evidence: presenting, examining, objecting and challenging."""

from court_engine.actors.confronting import confrontation, probe
from court_engine.actors.redirect import Redirect
from court_engine.actors.speaker import Speaker
from court_engine.actors.strategy import Strategy
from court_engine.case.model import Defect, Paper
from court_engine.case.papers import received_as
from court_engine.hearing import moves as m
from court_engine.hearing.side_file import Line, OwnExhibit
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import CounselView
from court_engine.language.content_words import negated, overlap
from court_engine.language.flaws import EXCEPTIONS, Flaw, Flaws, is_named, is_stipulated_authentic
from court_engine.language.meaning import Meaning
from court_engine.language.objections import Scrutiny
from court_engine.procedure.grounds import Excuse
from court_engine.procedure.phrasing import clause
from court_engine.proof.citing import quotable
from court_engine.proof.evidence import Tender
from moot_base.text.sentences import sentences

EXHIBITS_TO_A_TURN = 2


class RulesExaminer(Speaker[CounselView]):
    def __init__(self, view: CounselView, meaning: Meaning) -> None:
        super().__init__(view, meaning)
        self.file = view.file
        self.strategy = Strategy(view)

    def present(self) -> Draft:
        """Papers first, a couple at a time, and then the witnesses."""
        if batch := self._ready_exhibits()[:EXHIBITS_TO_A_TURN]:
            return self._offer(batch)
        return self._next_witness() or self._rest()

    def call(self) -> Draft:
        if draft := self._next_witness():
            return draft
        ready = self._ready_exhibits()
        return self._offer(ready[:1]) if ready else self._rest()

    def examine(self) -> Draft:
        witness, open_moves = self.sitting.witness, self.view.task.moves
        if strike := self._strike():
            return strike
        if confronting := confrontation(self.view):
            return confronting
        if "offer" in open_moves and (founded := [x for x in self._ready_exhibits() if self._founded_here(x)]):
            return self._offer(founded[:1])
        put = [each for each in self.sitting.asked if each.side == self.view.side and each.witness == witness]
        for found in self.file.contradictions if "impeach" in open_moves else ():
            fresh = found.witness == witness and self.ledger.testimony[found.fact].status == "in"
            if (
                fresh
                and self.strategy.does("impeaches", found.id)
                and all(each.line not in found.lines for each in put)
            ):
                return self.draft(found.ask, m.Impeach(line=found.lines[0]))
        for line in self.file.lines.values():
            if line.witness != witness or line.id in self.ledger.testimony or not self.strategy.will_ask(line.id):
                continue
            tries = [each for each in put if each.topic == line.id]
            # A question is put again only if it was dodged or failed for its form.
            if not tries or (len(tries) == 1 and (tries[0].ground == "leading" or tries[0].outcome == "answered")):
                return self.draft(self._wording(line, again=bool(tries)), m.Ask(topic=line.id))
        if self.view.cue.task == "redirect" and (answering := (redirect := Redirect(self.view)).next_question()):
            lead_in = None if redirect.asked else self.phraser.say("counsel.redirect")
            return self.draft(self.phraser.join([lead_in, answering[1]]), m.Ask(topic=answering[0]))
        if paper := self._to_identify():
            return self.draft(self.phraser.say("counsel.identify", label=paper.label), m.Ask())
        if further := probe(self.view):
            return further
        asked_now = self.view.cue.used > 0
        return self.draft(
            self.phraser.say("counsel.rest.examine" if asked_now else "counsel.rest.no_questions"), m.Rest()
        )

    def object(self) -> Draft:
        if strike := self._strike():
            return strike
        question = self.sitting.asked[-1]
        scrutiny = Scrutiny(self.view, self.meaning, question)
        grounds = scrutiny.grounds()
        if grounds and self.strategy.does("spots", question.topic or question.text):
            ground = grounds[0]
        elif question.about and self.strategy.does("quibbles", question.turn):
            ground = "relevance"
        else:
            return Draft(moves=(m.Rest(),))
        return self.draft(self.phraser.say(f"counsel.object.{ground}"), m.Object(ground=ground))

    def _strike(self) -> Draft | None:
        """Against the last answer, if the other side drew it in words of their own and nobody has ruled on it."""
        at = self.sitting.last_answered
        question = self.sitting.asked[at] if at is not None and "strike" in self.view.task.moves else None
        if question is None or question.prepared or question.ground or question.side == self.view.side:
            return None
        # What is only a rule of competition is left for a person to invoke.
        grounds = [x for x in Scrutiny(self.view, self.meaning, question).grounds() if x in ("hearsay", "speculation")]
        if not grounds or question.objection or not self.strategy.does("spots", question.turn):
            return None
        return self.draft(self.phraser.say(f"counsel.strike.{grounds[0]}"), m.Strike(ground=grounds[0]))

    def respond(self) -> Draft:
        question = self.sitting.in_question
        assert question.ground is not None
        authored = question.objection if question.objection and question.objection.ground == question.ground else None
        if authored and authored.excuse and self.strategy.does("spots", authored.excuse):
            text = authored.response or self.phraser.say(f"counsel.excuse.{authored.excuse}")
            return self.draft(text, m.Respond(excuse=authored.excuse))
        if authored and authored.response and not authored.excuse:
            return self.draft(authored.response, m.Respond())
        if question.ground == "leading" and not question.about:
            return self.draft(self.phraser.say("counsel.excuse.preliminary"), m.Respond(excuse="preliminary"))
        if (scrutiny := Scrutiny(self.view, self.meaning, question)).sustains(question.ground, None):
            if excuse := scrutiny.best_excuse(question.ground):
                return self.draft(self.phraser.say(f"counsel.excuse.{excuse}"), m.Respond(excuse=excuse))
            if question.answer:
                return self.draft(self.phraser.say("counsel.no_response"), m.Respond())
            key = "counsel.rephrase" if question.ground == "leading" else "counsel.withdraw"
            return self.draft(self.phraser.say(key), m.Withdraw())
        if question.ground == "relevance" and question.about:
            issue = self.dossier.elements[question.about[0]].issue
            return self.draft(self.phraser.say("counsel.relevant", issue=issue), m.Respond(excuse="relevant"))
        key = (
            "counsel.may_lead"
            if question.ground == "leading" and self.view.record.turns[question.turn].task == "cross"
            else "counsel.proper"
        )
        return self.draft(self.phraser.say(key), m.Respond())

    def challenge(self) -> Draft:
        said: list[str] = []
        moves: list[m.Move] = []
        pending = [tender for tender in self.ledger.awaiting("offered") if tender.paper.side != self.view.side]
        for tender in pending:
            theirs, paper = self.file.theirs[tender.paper.id], tender.paper
            defects = [defect for defect in theirs.defects if self._raises(tender, defect)]
            lead = (
                self.phraser.say("counsel.on_exhibit", label=paper.label, title=paper.title)
                if len(pending) > 1 or self.phraser.chinese
                else ""
            )
            if defects:
                speeches = [d.speech or self._bare_objection(d, paper.label) for d in defects]
                moves += [
                    m.Challenge(exhibit=paper.id, ground=ground) for ground in dict.fromkeys(d.ground for d in defects)
                ]
                objects = self.phraser.chinese or speeches[0].lower().startswith(("objection", "we object"))
                said.append(
                    lead + self.phraser.join([None if objects else self.phraser.say("counsel.objection"), *speeches])
                )
            elif flaw := self._flaw(tender):
                words = self.phraser.say(f"counsel.flaw.{flaw.kind}", label=paper.label, words=quotable(flaw.words))
                moves.append(m.Challenge(exhibit=paper.id, ground=flaw.ground, words=words))
                said.append(lead + words)
            else:
                moves.append(m.Accept(exhibit=paper.id))
                comment = (
                    theirs.comment
                    if self.phraser.chinese or (theirs.comment or "").lower().startswith("no obj")
                    else None
                )
                said.append(lead + (comment or self._doubt(paper) or self.phraser.say("counsel.no_objection")))
        return self.draft(
            self.phraser.paragraphs(said) or self.phraser.say("counsel.no_objection"), *(moves or [m.Rest()])
        )

    def _flaw(self, tender: Tender) -> Flaw | None:
        """Anyone may see what the record shows. Only the hard opponent insists on every form of the rules."""
        flaws = Flaws(self.view, tender)
        formal = [x for x in flaws.under_the_rules(None) if x.kind != "irrelevant" and self.view.skill == "hard"]
        found = () if tender.paper.about else (*flaws.shown(), *formal)
        return next((each for each in found if self.strategy.does("spots", (tender.paper.id, each.kind))), None)

    def _doubt(self, paper: Paper) -> str | None:
        """In 质证, counsel says what their pleading says of an exhibit, or else what it does not prove."""
        side, dossier = self.view.side, self.dossier
        if not self.phraser.chinese:
            return None
        titled = (each for each in sentences(self.file.client.pleading) if paper.title[-4:] in each and negated(each))
        if pleaded := next(titled, None):
            return self.phraser.say("counsel.doubt.pleaded", words=clause(pleaded))
        harmful = (
            x for x in self.file.bearings if received_as(x.passage) == paper.id and not x.is_open_to(dossier, side)
        )
        worst = max(harmful, key=lambda each: each.weight, default=None)
        if worst is None:
            return None
        return self.phraser.say("counsel.doubt.purpose", position=dossier.contrary(side, worst.element))

    def defend(self) -> Draft:
        challenged = [t for t in self.ledger.awaiting("heard") if t.challenges and t.paper.side == self.view.side]
        hits = [c.defect for tender in challenged for c in tender.challenges if c.defect]
        said = [defect.response for defect in hits if defect.response]
        excuse = next((d.excuse for d in hits if d.excuse and self.strategy.does("spots", d.excuse)), None)
        excuse = excuse or next(filter(None, map(self._exception, challenged)), None)
        if excuse is None:
            said = [defect.response for defect in hits if defect.response and not defect.excuse]
        elif not said:
            said = [self.phraser.say(f"counsel.excuse.{excuse}")]
        if not said:
            unfounded = any(d.ground == "foundation" and not self.ledger.cured(d, None) for d in hits)
            hardest = max(challenged, key=lambda t: any(c.defect for c in t.challenges), default=None)
            own = self.file.exhibits[hardest.paper.id] if hardest else None
            key = "counsel.will_found" if unfounded else "counsel.stands_by"
            said = [
                self.phraser.say(key, label=own.paper.label if own else "", purpose=clause(own.purpose) if own else "")
            ]
        cures = [x for x in self._ready_exhibits() if any(x.paper.id in defect.cured_by for defect in hits)]
        if cures and "offer" in self.view.task.moves:
            offer = self._offer(cures)
            return self.draft(
                self.phraser.paragraphs([self.phraser.join(said), offer.text]), m.Respond(excuse=excuse), *offer.moves
            )
        return self.draft(self.phraser.join(said), m.Respond(excuse=excuse))

    def _exception(self, tender: Tender) -> Excuse | None:
        flaws = Flaws(self.view, tender)
        if (flaw := flaws.upheld()) is None or flaw.ground != "hearsay":
            return None
        return next((each for each in EXCEPTIONS if flaws.falls_within(each)), "not_for_truth")

    def _to_identify(self) -> Paper | None:
        """An exhibit of ours that needs a sponsor, and that this witness knows best."""
        witness, side, statements = self.sitting.witness, self.view.side, self.file.statements
        own = [x.witness for x in self.file.lines.values() if self.dossier.witnesses[x.witness].side == side]
        if "foundation" not in self.procedure.exhibit_grounds or witness not in own:
            return None
        for paper in (each.paper for each in self._ready_exhibits() if not each.paper.about):
            sponsor = max(
                dict.fromkeys(own), key=lambda x: overlap(f"{paper.title} {paper.text}", " ".join(statements[x]))
            )
            shown = any(x.side == side and is_named(self.view, paper, x.text) for x in self.sitting.asked)
            if sponsor == witness and not (shown or is_stipulated_authentic(self.view, paper)):
                return paper
        return None

    def _bare_objection(self, defect: Defect, label: str) -> str:
        if defect.ground == "foundation":
            return self.phraser.say("counsel.no_foundation", label=label)
        return self.phraser.say("counsel.object_briefly", ground=self.phraser.say(f"ground.{defect.ground}").lower())

    def _raises(self, tender: Tender, defect: Defect) -> bool:
        if self.ledger.cured(defect, None):
            return False
        # Nobody lets in a paper that no witness has identified, or forgets a flaw that their own opening announced.
        opened = [t.text for t in self.view.record.turns if (t.side, t.task) == (self.view.side, "opening")]
        announced = defect.ground == "lawfulness" and any(self.lexicon.find("excluded", text) for text in opened)
        return not defect.speech or announced or self.strategy.does("spots", (tender.paper.id, defect.ground))

    def _ready_exhibits(self) -> list[OwnExhibit]:
        ready = []
        for name, own in self.file.exhibits.items():
            tender = self.ledger.exhibits.get(name)
            if (tender and tender.status != "excluded") or not self.strategy.will_offer(name):
                continue
            if self.strategy.rules.fault(m.Offer(exhibit=name)):
                continue
            founded = all(map(self.ledger.has, own.foundation))
            if tender is None:
                hasty = self.strategy.does("slips", name) and self.view.cue.used > 1 and self._founded_here(own)
                ready += [own] if founded or hasty else []
            elif founded and tender.offers == 1 and self._is_cured(tender):
                ready.append(own)
        return ready

    def _is_cured(self, tender: Tender) -> bool:
        return any(each.defect for each in tender.challenges) and self.ledger.upheld(tender) is None

    def _founded_here(self, own: OwnExhibit) -> bool:
        lines = self.file.lines
        return any(name in lines and lines[name].witness == self.sitting.witness for name in own.foundation)

    def _offer(self, exhibits: list[OwnExhibit]) -> Draft:
        said = [
            self.phraser.say("counsel.offer", label=x.paper.label, title=x.paper.title, purpose=clause(x.purpose))
            for x in exhibits
        ]
        return self.draft(self.phraser.paragraphs(said), *(m.Offer(exhibit=x.paper.id) for x in exhibits))

    def _next_witness(self) -> Draft | None:
        for person in (each for each in self.dossier.witnesses.values() if each.side == self.view.side):
            # A witness who is only listed in the papers could say nothing but their name.
            told = " ".join(self.file.statements[person.id]).replace(person.name, "")
            wanted = any(line.witness == person.id for line in self.file.lines.values())
            wanted = wanted and told != self.phraser.say("default.accused", name="")
            if (wanted or person.id == self.sitting.awaited) and self.strategy.rules.allows(
                call := m.Call(witness=person.id)
            ):
                return self.draft(self.phraser.sentence(self.phraser.say("counsel.call", name=person.name)), call)
        return None

    def _rest(self) -> Draft:
        any_evidence = self.view.cue.used > 0 or any(
            t.paper.side == self.view.side for t in self.ledger.exhibits.values()
        )
        role = self.dossier.called(self.view.side)
        return self.draft(
            self.phraser.sentence(
                self.phraser.say("counsel.rest.case" if any_evidence else "counsel.rest.nothing", role=role)
            ),
            m.Rest(),
        )

    def _wording(self, line: Line, *, again: bool) -> str:
        may_lead = self.dossier.may_lead(self.view.side, line.witness)
        # Counsel who act for the user do not blunder on the user's behalf.
        fallible = self.view.participant.role != "assistant"
        slipping = fallible and not again and self.strategy.does("slips", line.id)
        words = line.lead if line.lead and may_lead != slipping else line.ask
        repeated = again and any(each.text == words for each in self.sitting.asked)
        return self.phraser.say("counsel.insist", question=words) if repeated else words
