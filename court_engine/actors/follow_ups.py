"""The bench takes up counsel's own words: a remedy, a rule, a concession or an authority."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from court_engine.actors.speaker import Speaker
from court_engine.case.papers import AGREED, stipulations
from court_engine.case.passages import pieces
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Turn
from court_engine.hearing.view import BenchView
from court_engine.language.argument.statements import is_told_as_past
from court_engine.language.content_words import overlap
from court_engine.language.mentions import authorities_named
from court_engine.language.particulars import particulars
from court_engine.proof.balance import balances
from court_engine.proof.citing import quotable, quoted
from moot_base.text.sentences import plain, sentences

QUOTED = 220
OF_A_KIND = 2
"""How often the bench follows one counsel up for the same reason."""
IN_QUOTES = re.compile(r'"[^"]*"|“[^”]*”')


@dataclass(frozen=True, slots=True)
class FollowUp:
    purpose: m.Purpose
    about: str
    """What it takes up, which is taken up only once."""
    element: str | None
    text: str


class FollowUps(Speaker[BenchView]):
    def first(self, side: str) -> FollowUp | None:
        """The most pressing, on what this counsel has just said in words of their own."""
        earlier = [each for each in self.sitting.inquiries if each.side == side]
        done = {words for each in earlier for words in each.taking_up}
        turns = [each for each in self._latest(side) if each.brain != "rules"]
        kinds = (self._remedies, self._rules, self._concessions, self._authorities)
        for found in (each for kind in kinds for turn in turns for each in kind(turn, side)):
            if found.about not in done and sum(x.purpose == found.purpose and not x.again for x in earlier) < OF_A_KIND:
                return found
        return None

    def _latest(self, side: str) -> list[Turn]:
        """Their last speech, and their answers since, the latest first."""
        own = [turn for turn in reversed(self.view.record.turns) if turn.side == side]
        speech = next((at for at, turn in enumerate(own) if turn.task != "reply"), len(own))
        return [turn for turn in own[: speech + 1] if self.procedure.tasks[turn.task].act in ("argue", "reply")]

    def _remedies(self, turn: Turn, side: str) -> Iterator[FollowUp]:
        claims = [each for each in self.dossier.claims.values() if each.by == side]
        pleaded = plain(
            " ".join([self.dossier.parties[side].pleading, *(f"{x.title} {x.order or ''}" for x in claims)])
        )
        claimed = sum(each.amount or 0 for each in claims)
        criminal = any(party.role == "prosecution" for party in self.dossier.parties.values())
        court = "appeal" if self.procedure.closed_record else "criminal" if criminal else "civil"
        for sentence in sentences(turn.text):
            if not (asking := self.lexicon.find("requesting", said := plain(sentence))):
                continue
            sought, words = said[asking.start() :], quotable(sentence, QUOTED)
            beyond = set(self.lexicon.named(f"beyond.{court}", sought)) - set(
                self.lexicon.named(f"beyond.{court}", pleaded)
            )
            if beyond:
                yield FollowUp("remedy", sentence, None, self.phraser.say(f"judge.follow.remedy.{court}", words=words))
            elif claimed and any(each.kind == "money" and each.low > claimed for each in particulars(sought)):
                text = self.phraser.say("judge.follow.remedy.sum", words=words, claimed=self.phraser.money(claimed))
                yield FollowUp("remedy", sentence, None, text)

    def _rules(self, turn: Turn, side: str) -> Iterator[FollowUp]:
        """A rule is tried on the fact in the record that suits it least."""
        for sentence in sentences(turn.text):
            said = plain(IN_QUOTES.sub(" ", sentence))
            if sentence.endswith(("?", "？")) or self.lexicon.find("their_view", said):
                continue
            sweeping = self.lexicon.find("sweeping", said) and not is_told_as_past(self.lexicon, said)
            if not (sweeping or self.lexicon.find("stating_a_rule", said)):
                continue
            purpose: m.Purpose = "overreach" if sweeping else "rule"
            element = self._subject(turn, sentence)
            if element and (fact := self._hard_case(side, element, sentence)):
                text = self.phraser.say(f"judge.follow.{purpose}", words=quotable(sentence, QUOTED), fact=fact)
                yield FollowUp(purpose, sentence, element, text)

    def _concessions(self, turn: Turn, side: str) -> Iterator[FollowUp]:
        left = [x for x in balances(self.dossier, self.ledger).values() if x.basis == "weighed"]
        for move in (each for each in turn.moves if isinstance(each, m.Concede) and left):
            closest = min(left, key=lambda each: each.margin_for(side)).element
            given = self.dossier.contrary(side, move.element)
            text = self.phraser.say("judge.follow.concession", given=given, issue=closest.issue)
            yield FollowUp("concession", move.element, closest.id, text)

    def _authorities(self, turn: Turn, _: str) -> Iterator[FollowUp]:
        listed = self.dossier.authorities
        marks = [each for each in turn.citations if each.of_law and each.verdict in ("OK", "UNVERIFIED")]
        for sentence in sentences(turn.text):
            if self.lexicon.find("applying", plain(sentence)):
                continue
            named = [listed[name].citation for name in authorities_named(plain(sentence), listed.values())]
            cited = [found[0] for found in self.lexicon.find_all("authority", sentence)]
            for citation in (named or cited or [each.text for each in marks if each.text in sentence])[:1]:
                text = self.phraser.say("judge.follow.authority", citation=quotable(citation).split(", ")[0])
                yield FollowUp("authority", citation, self._subject(turn, sentence), text)

    def _subject(self, turn: Turn, sentence: str) -> str | None:
        points = [x for x in turn.moves if isinstance(x, m.Argue | m.Assert | m.Deny) and x.element]
        own = next((each for each in points if each.words == sentence), points[0] if points else None)
        return own.element if own else None

    def _is_from(self, side: str, evidence: str) -> bool:
        tender, said = self.ledger.tender_of(evidence), self.ledger.testimony.get(evidence)
        return side == (tender.paper.side if tender else said.side if said else None)

    def _hard_case(self, side: str, element: str, rule: str) -> str | None:
        """The other side's best evidence on the element or, until they show it, what is nearest in their papers."""
        holds, ledger = self.dossier.holds, self.ledger
        points = [each.point for each in balances(self.dossier, ledger)[element].counted if each.weight]
        against = [
            (x.evidence[0], x.passage) for x in points if x.passage and holds(x.side, element) != holds(side, element)
        ]
        papers = [each for each in ledger.received if element in each.about and each.side != side]
        theirs = [(f"{x.id}#{at}", text) for x in papers for at, text in enumerate(pieces(x.text), 1)]
        agreed = [(each.id, each.text) for each in stipulations(self.dossier.heading.agreed)]
        untied = (x for x in ledger.untied.get(element, ()) if ledger.has(x.evidence[0]) and x.side != side)
        near = [(x.evidence[0], x.passage) for x in untied if not self._is_from(side, x.evidence[0])]
        used = " ".join(each.text for each in self.sitting.inquiries)
        fresh = ([x for x in group if quotable(x[1]) not in used] for group in (against[:3], theirs, near, agreed))
        if not (facts := next(filter(None, fresh), None)):
            return None
        name, passage = max(facts, key=lambda each: (not each[0].startswith(AGREED), overlap(rule, each[1])))
        return self.phraser.sentence(quoted(self.phraser, self.dossier, ledger, name, passage, "judgment"))
