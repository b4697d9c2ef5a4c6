"""What counsel played by rules admits for their client, and what they say about sentence."""

from court_engine.actors.speaker import Speaker
from court_engine.hearing import moves as m
from court_engine.hearing.view import CounselView
from court_engine.language.content_words import negated, overlap
from court_engine.proof.balance import balances
from court_engine.proof.circumstances import CLAUSE_BREAK, Circumstances
from court_engine.proof.claims import counterclaims, principal_claims
from moot_base.text.figures import sums
from moot_base.text.sentences import sentences

TOUCHES = 0.34


class Pleader(Speaker[CounselView]):
    def undisputed(self, elements: list[str]) -> list[str]:
        """The elements of liability, where the party's written answer quarrels with nothing but the sums."""
        dossier, side, file = self.dossier, self.view.side, self.view.file
        pleading = dossier.parties[side].pleading
        fights = any(
            x.by == side and (x in counterclaims(dossier) or (x.defeats and not x.is_partial)) for x in dossier.pending
        )
        if not self.procedure.admits_by_silence or self.view.participant.role != "counsel" or dossier.is_claimant(side):
            return []
        topics = ("answering.on_sums", "answering.of_money")
        if (
            fights
            or not all(any(self.lexicon.find(key, each) for key in topics) for each in sentences(pleading))
            or not self.lexicon.find("answering.on_sums", pleading)
            or self.lexicon.find("answering.denying", pleading)
        ):
            return []
        denials = [each for each in CLAUSE_BREAK.split(pleading) if negated(each)]
        fought = {x.element for x in file.arguments.values()} | {
            x.element for x in file.bearings if x.direction == "opposes"
        }
        stated = {name: dossier.elements[name].statement for name in elements if not dossier.holds(side, name)}
        return [
            name
            for name, statement in stated.items()
            if name not in fought and not sums(statement) and not self.lexicon.find("answering.loss", statement)
            if all(overlap(each, statement) < TOUCHES for each in denials)
        ]

    def guilty_plea(self) -> tuple[str, m.Motion] | None:
        """An accused who has confessed, on the indictment's own account, and has filed no denial, pleads guilty."""
        dossier, side, rules = self.dossier, self.view.side, self.procedure.sentencing
        name = next((name for name, each in self.procedure.motions.items() if each.test == "plea"), None)
        if not (rules and name) or dossier.is_claimant(side) or self.view.participant.role != "counsel":
            return None
        found = Circumstances(dossier, self.ledger, balances(dossier, self.ledger), side).considered()
        confessed = any(each.established and rules.circumstances[each.id].admits for each in found)
        charged = [x for claim in principal_claims(dossier) for x in claim.elements if not dossier.elements[x].admitted]
        if not (confessed and charged) or self.lexicon.find("answering.not_guilty", dossier.parties[side].pleading):
            return None
        words = self.phraser.say("counsel.sentence.plea")
        return words, m.Motion(motion=name, words=words)

    def on_sentence(self) -> tuple[str, m.Plead] | None:
        """What the record shows in the accused's favour. Counsel who contests guilt says it in the alternative."""
        dossier, side, rules = self.dossier, self.view.side, self.procedure.sentencing
        if rules is None or dossier.is_claimant(side):
            return None
        found = Circumstances(dossier, self.ledger, balances(dossier, self.ledger), side).considered()
        helping = [each for each in found if each.percent < 0]
        if not helping:
            return None
        made_out = [rules.circumstances[each.id] for each in found if each.established]
        suspended = any(x.admits for x in made_out) and any(x.amends for x in made_out)
        suspended = suspended and not any(each.within_years for each in made_out)
        key = "admitted" if any(each.admits for each in made_out) else "alternative"
        said = [self.phraser.say(f"counsel.sentence.{key}", list=self.phraser.listed([x.title for x in helping]))]
        said += [self.phraser.say("counsel.sentence.suspend")] if suspended else []
        return self.phraser.join(said), m.Plead(circumstances=tuple(x.id for x in helping), suspended=suspended)
