"""Whether counsel's response meets an objection. To name an exception is not enough: the record must fit it."""

from typing import get_args

from court_engine.case.dossier import Dossier
from court_engine.hearing.sitting import Asked
from court_engine.hearing.view import SeatView
from court_engine.language import credibility
from court_engine.language.content_words import content_words, size
from court_engine.language.hearsay import Hearsay
from court_engine.language.lexicon import lexicon
from court_engine.procedure.grounds import Excuse, Ground, HearsayExcuse
from moot_base.text.sentences import plain

MEETS: dict[Ground, tuple[Excuse, ...]] = {
    "hearsay": get_args(HearsayExcuse),
    "character": ("other_purpose", "habit", "credibility"),
    "conviction": ("other_purpose",),
    "bolstering": ("credibility",),
    "protected": ("other_purpose", "credibility"),
    "best_evidence": ("duplicate",),
    "knowledge": ("perception",),
    "speculation": ("perception", "qualified"),
    "expert": ("qualified", "perception"),
    "leading": ("preliminary", "hostile"),
    "scope": ("credibility",),
    "relevance": ("relevant", "credibility"),
    "prejudice": ("relevant", "credibility"),
}
"""The answers that can meet each ground, where the facts bear them out."""
EXCHANGES_RECALLED = 3
"""A foundation must be this fresh."""


def meets(view: SeatView, question: Asked, ground: Ground, excuse: Excuse | None) -> bool:
    if excuse not in MEETS.get(ground, ()):
        return False
    words, said, record = lexicon(view.dossier.procedure.language), plain(question.text), view.record
    response = next((plain(t.text) for t in record.turns[question.turn :][::-1] if t.task == "respond"), "")
    match excuse:
        case "not_for_truth":
            return True
        case "party_opponent":
            return Hearsay(view, question).is_by_their_agent()
        case "prior_statement":
            return Hearsay(view, question).is_by_a_witness()
        case "qualified":
            return credibility.has_qualifications(view, question.witness) and "guess" not in said
        case "hostile":
            return credibility.is_granted(view, "hostility", question.witness)
        case "preliminary":
            return not question.about and bool(question.topic or words.find("founds.preliminary", said))
        case "credibility" if ground == "bolstering":
            # Rule 608(a): only once the witness's truthfulness has been attacked.
            return any(x.witness == question.witness and x.kind != "bias" for x in record.ledger.doubts)
        case "credibility":
            return bool(credibility.stakes_in(view.dossier, said) or words.find("founds.credibility", said))
        case "relevant":
            return not words.find("personal", said) and _names_an_issue(view.dossier, response)
        case "other_purpose":
            return not words.find("propensity", said) and bool(words.find("founds.other_purpose", response))
    own = [x for x in record.sitting.asked if x.witness == question.witness and x.turn <= question.turn]
    answers = (record.turns[x.answered_in].text for x in own[-EXCHANGES_RECALLED:] if x.answered_in is not None)
    laid = said if excuse == "perception" else plain(" ".join([said, *answers]))
    return bool(words.find(f"founds.{excuse}", response if excuse == "duplicate" else laid))


def about_states_of_mind(dossier: Dossier) -> tuple[str, ...]:
    """The elements to which it matters that something was said, whether or not it was true."""
    words = lexicon(dossier.procedure.language)
    return tuple(name for name, each in dossier.elements.items() if words.find("of_the_mind", plain(each.statement)))


def _names_an_issue(dossier: Dossier, response: str) -> bool:
    people = content_words(" ".join(each.name for each in dossier.parties.values()))
    issues = [*(x.statement for x in dossier.elements.values()), *(x.title for x in dossier.claims.values())]
    named = content_words(response) & content_words(" ".join(issues)) - people
    return size(named) >= 1 or bool(lexicon(dossier.procedure.language).find("of_the_mind", response))
