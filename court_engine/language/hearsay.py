"""Whose words a question calls for or an answer repeats, and whether they come in against the other side."""

from court_engine.hearing.sitting import Asked
from court_engine.hearing.view import SeatView
from court_engine.language.lexicon import lexicon
from court_engine.language.mentions import names_of
from moot_base.text.sentences import plain, sentences

TURNS_RECALLED = 4


class Hearsay:
    def __init__(self, view: SeatView, question: Asked) -> None:
        self.view, self.question, self.dossier = view, question, view.dossier
        self.lexicon = lexicon(view.dossier.procedure.language)
        self.others = view.dossier.opponents[question.side]

    def speakers(self) -> list[str]:
        """As the question or, once there is one, the answer names them. A rumour has an empty name."""
        if self.question.answered_in is None:
            found = [self.lexicon.find("fault.hearsay", plain(self.question.text))]
        else:
            answer = self.view.record.turns[self.question.answered_in].text
            found = [self.lexicon.find("answer.hearsay", plain(each)) for each in sentences(answer)]
        return [next(filter(None, each.groupdict().values()), "").strip() for each in found if each]

    def lies(self) -> bool:
        return any(not self._is_party_opponent(name) for name in self.speakers())

    def is_by_their_agent(self) -> bool:
        """Rule 801(d)(2)(D): every speaker is the opposing party, or works for it."""
        people = (each for each in self.dossier.witnesses.values() if each.side in self.others)
        employed = self._employment()
        agents = (x for x in people if self.lexicon.find("agent", plain(x.role)) or plain(x.name) in employed)
        names = {name for each in agents for name in names_of(each.name, each.aliases)}

        def works_for_them(speaker: str) -> bool:
            job = self.lexicon.find("agent", speaker)
            theirs = job and (
                self.lexicon.find("their", speaker)
                or any(name in speaker for name in self._opponents())
                or (speaker == f"the {job[0]}" and job[0] in employed)
            )
            return bool(theirs) or self._names(speaker, names)

        return all(self._is_party_opponent(each) or works_for_them(each) for each in self.speakers())

    def is_by_a_witness(self) -> bool:
        """Every speaker has testified, and so could be cross-examined about it."""
        called = (self.dossier.witnesses[name] for name in self.view.record.sitting.called)
        names = {name for each in called for name in names_of(each.name, each.aliases)}
        return all(self._names(each, names) for each in self.speakers())

    def _employment(self) -> str:
        """What the parties have agreed about who worked for the other side."""
        agreed = (each for each in map(plain, self.dossier.heading.agreed) if self.lexicon.find("employing", each))
        return " ".join(
            x for x in agreed if not self.lexicon.negated(x) and any(name in x for name in self._opponents())
        )

    def _is_party_opponent(self, speaker: str) -> bool:
        return speaker.startswith("you ") or self._names(speaker, self._opponents())

    def _opponents(self) -> set[str]:
        dossier, names = self.dossier, set()
        for other in self.others:
            party = dossier.parties[other]
            names |= {*names_of(party.name, party.aliases), plain(dossier.called(other)).removeprefix("the ")}
        for person in dossier.witnesses.values():
            names |= names_of(person.name, person.aliases) if person.side in self.others and person.is_party else set()
        return names

    def _names(self, speaker: str, names: set[str]) -> bool:
        if speaker.split()[-1:] in (["he"], ["she"]):
            # The pronoun is whoever was last spoken of, and counsel has the benefit of the doubt.
            upto = self.question.answered_in or self.question.turn
            recent = plain(" ".join(turn.text for turn in self.view.record.turns[: upto + 1][-TURNS_RECALLED - 1 :]))
            return any(name in recent for name in names)
        return "'s " not in speaker and any(name in speaker for name in names)
