"""What a granted application changes in the pleadings."""

import re

from court_engine.case.amendments import Amendment
from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim, Element
from court_engine.hearing.sitting import Moved
from court_engine.procedure.phrasing import Phraser, clause, excerpt, phrasebook
from court_engine.proof.claims import principal_claims
from moot_base.text.figures import sums

LONGEST = 200


def amendment_for(dossier: Dossier, moved: Moved) -> Amendment | None:
    side, name, say = moved.side, f"added-{moved.turn + 1}-{moved.motion}"[:64], Phraser(dossier.procedure).say
    against = tuple(x for x in dossier.opponents[side] if dossier.is_claimant(x) != dossier.is_claimant(side))
    theirs = tuple(each.id for each in principal_claims(dossier) if side in each.against)
    asked = subject_of(dossier, moved)
    match dossier.procedure.motions[moved.motion].test:
        case "withdrawal":
            return Amendment(withdrawn=tuple(each.id for each in own_claims(dossier, side)))
        case "amendment":
            given_up = tuple(claim for claim, amount in moved.amounts if not amount)
            return Amendment(asked={claim: amount for claim, amount in moved.amounts if amount}, withdrawn=given_up)
        case "claim":
            amount = max((each.amount for each in sums(asked)), default=None)
            claim = Claim(id=name, title=asked, by=side, against=against, elements=(name,), amount=amount)
            element = _element(dossier, name, side, say("added.claim", words=asked))
            return Amendment(claims=(claim,), elements=(element,))
        case "limitation":
            title = say("added.limitation_title")
            claim = Claim(id=name, title=title, by=side, against=against, elements=(name,), defeats=theirs)
            return Amendment(claims=(claim,), elements=(_element(dossier, name, side, say("added.limitation")),))
        case "issue":
            element = _element(dossier, name, side, re.sub(_pattern(dossier, "whether"), "", asked), issue=asked)
            if not (theirs and re.search(_pattern(dossier, "vitiating"), asked)):
                return Amendment(elements=(element,))
            # 民事诉讼法解释第一百零九条 asks this much of fraud, duress and collusion.
            element = element.model_copy(update={"standard": "beyond_reasonable_doubt"})
            claim = Claim(id=name, title=element.statement, by=side, against=against, elements=(name,), defeats=theirs)
            return Amendment(claims=(claim,), elements=(element,))
        case "plea":
            return Amendment(pleads_guilty=side)
    return None


def own_claims(dossier: Dossier, side: str) -> list[Claim]:
    """Those that this party could amend or withdraw."""
    return [each for each in dossier.pending if each.by == side and not each.defeats and not each.sentencing]


def subject_of(dossier: Dossier, moved: Moved) -> str:
    """What an application asks for, or the reason that it gives: its words, less the formula that makes it."""
    cues = (re.search(cue, moved.words, re.IGNORECASE) for cue in dossier.procedure.motions[moved.motion].cues)
    rest = moved.words[next((cue.end() for cue in cues if cue), 0) :]
    return clause(excerpt(re.sub(_pattern(dossier, "leading_in"), "", rest, flags=re.IGNORECASE), LONGEST))


def _pattern(dossier: Dossier, key: str) -> str:
    return phrasebook("court_engine", dossier.procedure.language)[f"implied.{key}"][0]


def _element(dossier: Dossier, name: str, side: str, statement: str, issue: str = "") -> Element:
    say = Phraser(dossier.procedure).say
    denial, issue = say("default.denial", statement=statement), issue or say("default.issue", statement=statement)
    return Element(id=name, statement=statement, denial=denial, issue=issue, burden=side)
