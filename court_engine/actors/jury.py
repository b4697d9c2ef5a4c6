"""The jury: it returns the verdict that what it heard calls for."""

from court_engine.actors.speaker import Speaker
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import JuryView
from court_engine.proof.judgment import compose


class RulesJury(Speaker[JuryView]):
    def deliberate(self) -> Draft:
        assert self.procedure.jury is not None
        ruling = self.view.record.outcome(self.dossier)
        return self.draft(
            compose(self.dossier, self.ledger, ruling, (), {}, self.procedure.jury.verdict), m.ReturnVerdict()
        )
