"""The bench takes up what was wrong with counsel's last turn."""

from court_engine.actors.speaker import Speaker
from court_engine.hearing import moves as m
from court_engine.hearing.sitting import Inquiry
from court_engine.hearing.turns import Draft, Turn
from court_engine.hearing.view import BenchView
from court_engine.proof.citing import quotable, quoted, words_of
from moot_base.text.sentences import sentences

ASKED_FOR_AT_ONCE = 3
"""How many statements the bench asks counsel to find."""
QUOTED = 200


class RulesOrder(Speaker[BenchView]):
    def intervene(self) -> Draft:
        turn = self.view.record.turns[-1]
        kinds = list(dict.fromkeys(fault.kind for fault in turn.faults))
        said: list[str] = []
        asked: list[tuple[str, m.Question]] = []
        for kind in kinds:
            words, question = self._on(turn, [fault for fault in turn.faults if fault.kind == kind])
            asked += [(words, question)] if question else []
            said += [] if question else [words]
        # One question at a time, and it comes last.
        said += [words for words, _ in asked[:1]]
        moves: list[m.Move] = [*(m.Admonish(fault=kind) for kind in kinds), *(question for _, question in asked[:1])]
        inquiry = self.sitting.inquiries[-1] if turn.task == "reply" else None
        judge = next((each.id for each in self.dossier.heading.bench if inquiry and each.name in inquiry.speaker), None)
        return self.draft(self.phraser.join(said), *moves, judge=judge)

    def _on(self, turn: Turn, faults: list[m.Fault]) -> tuple[str, m.Question | None]:
        say, side, fault = self.phraser.say, turn.side or "", faults[-1]
        may_ask = turn.task != "reply" and "reply" in self.procedure.tasks
        match fault.kind:
            case "evasion" | "unheard":
                return self._again(self.sitting.inquiries[-1], on_request=fault.kind == "unheard")
            case "unsupported_move" if fault.about and may_ask:
                position = self.dossier.position(side, fault.about)
                return say("judge.unsupported_move", position=position), m.Question(side=side, element=fault.about)
            case "resiling" if fault.about:
                number = self.ledger.concessions[side, fault.about].turn + 1
                return say("judge.resiling", given=self.dossier.contrary(side, fault.about), number=number), None
            case "leave" if not fault.words:
                return say("judge.fault.courtesy"), None
            case "misstatement":
                return self.phraser.join(map(self._correction, faults[:ASKED_FOR_AT_ONCE])), None
            case "unlocated":
                wanted = tuple(each.words or "" for each in faults[:ASKED_FOR_AT_ONCE])
                listed = self.phraser.listed([say("judge.quoting", words=quotable(each, QUOTED)) for each in wanted])
                if not may_ask:
                    return say("judge.fault.not_found", words=listed), None
                question = m.Question(side=side, element=faults[0].about, purpose="locate", taking_up=wanted)
                return say("judge.fault.unlocated", words=listed), question
            case "unclear":
                return self._lost(turn.task), None
        witness = self.dossier.witnesses.get(fault.about or "")
        return say(f"judge.fault.{fault.kind}", about=witness.name if witness else fault.about), None

    def _again(self, inquiry: Inquiry, *, on_request: bool) -> tuple[str, m.Question | None]:
        """The heart of the question once more, or a narrower one. The whole turn is never said over."""
        if not inquiry.may_be_put_again(on_request=on_request):
            return self.phraser.say("judge.move_on" if on_request else "judge.evaded"), None
        again = m.Question(side=inquiry.side, element=inquiry.element, question=inquiry.question, again=True)
        said = sentences(inquiry.text)
        last = max((at for at, each in enumerate(said) if each.endswith(("?", "？"))), default=len(said) - 1)
        if on_request:
            question = self.phraser.join(said[max(0, last - 1) : last + 1])
            return self.phraser.say("judge.restate", question=question), again
        if inquiry.concession:
            return self.phraser.say("judge.press.concession", concession=inquiry.concession), again
        if inquiry.element and (len(said) == 1 or not inquiry.question) and not inquiry.purpose:
            return self.phraser.say("judge.press.issue", issue=self.dossier.elements[inquiry.element].issue), again
        return self.phraser.say("judge.press.question", question=said[last]), again

    def _correction(self, fault: m.Fault) -> str:
        evidence, phraser = fault.about or "", self.phraser
        passage = words_of(self.dossier, self.ledger, evidence)
        record = quoted(phraser, self.dossier, self.ledger, evidence, passage, "judgment") if passage else ""
        words = quotable(fault.words or "", QUOTED)
        return phraser.say("judge.fault.misstatement", words=words, record=record and phraser.sentence(record)).strip()

    def _lost(self, task: str) -> str:
        act = self.procedure.tasks[task].act
        if not any(cue.task == task and cue.idle for cue in self.view.record.floor.agenda[1:2]):
            return self.phraser.say("judge.move_on")
        issue = next((e.issue for e in self.dossier.elements.values() if not e.admitted), "")
        key = f"judge.unclear.{act}"
        return self.phraser.say(key if self.phraser.has(key) else "judge.unclear.argue", issue=issue)
