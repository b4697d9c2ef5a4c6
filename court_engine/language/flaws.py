"""What is wrong with an exhibit whose author wrote no defect for it. A flaw counts only if the record shows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from court_engine.case.model import Paper
from court_engine.hearing import moves as m
from court_engine.hearing.view import SeatView
from court_engine.language.content_words import content_words, grammar, negated, size
from court_engine.language.lexicon import lexicon
from court_engine.language.mentions import exhibits_named, names_of
from court_engine.procedure.grounds import Excuse, Ground
from court_engine.proof.evidence import Tender
from moot_base.text.sentences import plain, sentences

GROUNDS: dict[str, tuple[Ground, ...]] = {
    "coerced": ("lawfulness",),
    "irregular": ("lawfulness",),
    "altered": ("authenticity", "foundation"),
    "incomplete": ("authenticity", "best_evidence"),
    "copy": ("authenticity",),
    "unsigned": ("authenticity", "foundation"),
    "one_sided": ("weight",),
}
"""For each kind of flaw, the grounds under which counsel would raise it."""
EXCEPTIONS: tuple[Excuse, ...] = ("public_record", "business_record", "medical", "party_opponent")


@dataclass(frozen=True, slots=True)
class Flaw:
    kind: str
    ground: Ground
    effect: Literal["exclude", "weaken"]
    words: str = ""
    """Those of the record that show it."""


class Flaws:
    def __init__(self, view: SeatView, tender: Tender) -> None:
        self.view, self.tender, self.paper, self.ledger = view, tender, tender.paper, view.record.ledger
        self.lexicon = lexicon(view.dossier.procedure.language)
        self.title = plain(self.paper.title)

    def upheld(self) -> Flaw | None:
        """The gravest that a challenge has named, and that the response has not met."""
        found: list[Flaw] = []
        for challenge in (each for each in self.tender.challenges if each.defect is None):
            turn = self.view.record.turns[challenge.turn]
            made = (x for x in turn.moves if isinstance(x, m.Challenge) and x.exhibit == self.paper.id)
            said = " ".join(each.words or turn.text for each in made)
            found += (each for each in self.shown() if self._speaks_of(each.kind, said))
            found += (each for each in self.under_the_rules(self.tender.excuse) if each.ground == challenge.ground)
        return min(found, key=lambda each: each.effect != "exclude", default=None)

    def shown(self) -> Iterator[Flaw]:
        """Those that the exhibit shows on its face, or that a witness or a stipulation has told of."""
        allowed = self.view.dossier.procedure.exhibit_grounds
        for kind, grounds in GROUNDS.items():
            ground = next((each for each in grounds if each in allowed), None)
            telling = [text for text in self._said_of_it(kind) if self.lexicon.find(f"flaw.{kind}", plain(text))]
            if ground and (words := next((text for text in telling if self._speaks_of(kind, text)), None)):
                undenied = kind == "coerced" and all(self._speaks_of(kind, text) for text in telling)
                yield Flaw(kind, ground, "exclude" if undenied else "weaken", words)

    def under_the_rules(self, excuse: Excuse | None) -> Iterator[Flaw]:
        """Those that the rules of evidence find in an exhibit whose case leaves its admission to them."""
        allowed = self.view.dossier.procedure.exhibit_grounds
        if self.paper.about:
            return
        if (
            "foundation" in allowed
            and not self._is_identified()
            and not self.lexicon.find("paper.official", self.title)
        ):
            sponsorless = all(each.side != self.paper.side for each in self.view.dossier.witnesses.values())
            yield Flaw("unidentified", "foundation", "weaken" if sponsorless else "exclude")
        if "hearsay" in allowed and self._is_hearsay() and not (excuse and self.falls_within(excuse)):
            limited = excuse == "not_for_truth"
            yield Flaw("limited", "hearsay", "weaken") if limited else Flaw("hearsay", "hearsay", "exclude")
        if "relevance" in allowed and self._is_beside_the_point():
            yield Flaw("irrelevant", "relevance", "exclude")

    def falls_within(self, exception: Excuse) -> bool:
        if exception == "party_opponent":
            return self._names_an_opponent(plain(self.paper.text))
        kept = exception in EXCEPTIONS and self.lexicon.find(f"paper.{exception}", self.title)
        return bool(kept) and (exception != "business_record" or self._is_identified())

    def _said_of_it(self, kind: str) -> Iterator[str]:
        yield from (self.paper.title, *sentences(self.paper.text))
        # Nobody who tells of being beaten says which paper came of it.
        confession = kind == "coerced" and self.lexicon.find("paper.confession", self.title)
        given = (each for each in self.ledger.testimony.values() if each.status == "in" and each.witness)
        for text, question in (*((x.text, x.question) for x in given), *((x, "") for x in self._agreed())):
            if confession or is_named(self.view, self.paper, f"{question or ''} {text}"):
                yield from sentences(text)

    def _agreed(self) -> tuple[str, ...]:
        return self.view.dossier.heading.agreed

    def _speaks_of(self, kind: str, text: str) -> bool:
        """Whether it says that the flaw is there, as "It is not a copy" does not."""
        for clause in grammar("clause_break").split(text):
            found = self.lexicon.find(f"flaw.{kind}", said := plain(clause))
            if found and not negated(said[: found.start()]):
                return True
        return False

    def _is_identified(self) -> bool:
        turns = self.view.record.turns
        answered = (each for each in self.view.record.sitting.asked if each.outcome == "answered" and each.answer)
        exchanges = (
            f"{each.text} {turns[each.answered_in or 0].text}"
            for each in answered
            if each.answer and each.answer.stance in ("agrees", "tells")
        )
        return is_stipulated_authentic(self.view, self.paper) or any(
            is_named(self.view, self.paper, text) for text in exchanges
        )

    def _is_hearsay(self) -> bool:
        """It asserts something, and is not the other side's own. A contract or a photograph asserts nothing."""
        senders = (each["name"] for each in self.lexicon.find_all("paper.sender", plain(self.paper.text)))
        theirs = self._names_an_opponent(" ".join([self.lexicon.without("paper.addressee", self.title), *senders]))
        return bool(self.lexicon.find("paper.asserting", self.title)) and not theirs

    def _names_an_opponent(self, said: str) -> bool:
        dossier = self.view.dossier
        others = [dossier.parties[side] for side in dossier.opponents[self.paper.side]]
        return any(name in said for each in others for name in names_of(each.name, each.aliases))

    def _is_beside_the_point(self) -> bool:
        dossier = self.view.dossier
        bears = (x.evidence[0] for points in self.ledger.untied.values() for x in points)
        if any(self.ledger.tender_of(name) is self.tender for name in bears):
            return False
        case = [*(x.statement for x in dossier.elements.values()), *(x.pleading for x in dossier.parties.values())]
        case += [*self._agreed(), *(each.text for each in self.ledger.testimony.values() if each.question is None)]
        own = content_words(self.paper.text)
        return size(own & content_words(" ".join(case))) < size(own) / 10


def is_stipulated_authentic(view: SeatView, paper: Paper) -> bool:
    """A stipulation names it, or says of all the exhibits that they are authentic."""
    words, agreed = lexicon(view.dossier.procedure.language), view.dossier.heading.agreed
    return any(is_named(view, paper, text) or words.find("paper.all_authentic", plain(text)) for text in agreed)


def is_named(view: SeatView, paper: Paper, text: str) -> bool:
    return bool(exhibits_named(lexicon(view.dossier.procedure.language), plain(text), [paper]))
