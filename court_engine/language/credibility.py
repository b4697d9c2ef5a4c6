"""What goes to a witness's credit: ties to a party, a stake in the result, a conviction, and their qualifications."""

from collections.abc import Iterator
from typing import cast

from court_engine.case.dossier import Dossier
from court_engine.hearing.moves import Stance
from court_engine.hearing.view import SeatView
from court_engine.language.content_words import grammar, negated
from court_engine.language.lexicon import lexicon
from court_engine.language.mentions import names_of
from court_engine.language.particulars import particulars
from court_engine.proof.evidence import DoubtKind
from moot_base.text.sentences import plain, sentences

STALE_AFTER = 10
"""Years, after which Rule 609(b) keeps a conviction out."""
MINUTES_A_YEAR = 525_600


def stakes_in(dossier: Dossier, text: str) -> list[DoubtKind]:
    """Those that a question raises, or that a passage admits. A tie counts only if it is to someone in the case."""
    words, said = lexicon(dossier.procedure.language), plain(text)
    names = {name for party in dossier.parties.values() for name in names_of(party.name, party.aliases)}
    names |= {plain(party.name).split()[0] for party in dossier.parties.values() if party.role != "prosecution"}
    to_a_party = bool(words.find("a_party", said)) or any(name in said for name in names - {"the"})
    return [kind for kind in cast(list[DoubtKind], words.named("stake", said)) if kind != "bias" or to_a_party]


def admitted_in(dossier: Dossier, text: str) -> Iterator[DoubtKind]:
    """The stakes that a witness's own words own up to. "She gave me nothing" owns up to none."""
    for sentence in sentences(text):
        for kind in stakes_in(dossier, sentence):
            words = lexicon(dossier.procedure.language)
            clauses = (x for x in grammar("clause_break").split(sentence) if words.find(f"stake.{kind}", plain(x)))
            if not any(map(negated, clauses)):
                yield kind


def given_away(view: SeatView, answer: str, stance: Stance, *, denial_put: bool) -> DoubtKind | None:
    """The stake that the witness has just admitted to the other side's counsel. A party's own is plain already."""
    dossier, asked = view.dossier, view.record.sitting.asked[-1]
    person = dossier.witnesses[asked.witness]
    if person.side == asked.side or stance == "does_not_know":
        return None
    affirms = stance == ("disagrees" if denial_put else "agrees")
    kinds = [*(stakes_in(dossier, asked.text) if affirms else ()), *admitted_in(dossier, answer)]
    return next((kind for kind in kinds if kind == "conviction" or not person.is_party), None)


def is_barred_conviction(dossier: Dossier, question: str) -> bool:
    """Whether the question itself shows that Rule 609 does not let the conviction in."""
    words, said, year = lexicon(dossier.procedure.language), plain(question), dossier.heading.hearing_date.year
    if "conviction" not in stakes_in(dossier, question):
        return False
    ages = [
        year - each.high if each.kind == "year" else each.low / MINUTES_A_YEAR
        for each in particulars(question)
        if each.kind == "year" or (each.kind == "duration" and said[each.end :].startswith(" ago"))
    ]
    petty = words.find("conviction.petty", said) and not words.find("conviction.dishonest", said)
    return bool(petty or words.find("conviction.spent", said)) or min(ages, default=0) > STALE_AFTER


def has_qualifications(view: SeatView, witness: str) -> bool:
    """Whether the court has heard of the witness's training or experience."""
    words = lexicon(view.dossier.procedure.language)
    given = (each for each in view.record.ledger.testimony.values() if each.witness == witness)
    heard = (plain(f"{each.question or ''} {each.text}") for each in given if each.status != "struck")
    return view.dossier.witnesses[witness].expert or any(
        words.find("qualifications", text) and not negated(text) for text in heard
    )


def is_granted(view: SeatView, test: str, witness: str) -> bool:
    """Whether the court has accepted the witness as an expert, or as hostile."""
    rules, motions = view.dossier.procedure.motions, view.record.sitting.motions
    return any(each.granted and each.witness == witness and rules[each.motion].test == test for each in motions)
