"""A piece of evidence as it is quoted in a speech or a decision: word for word, with who gave it."""

from court_engine.case.dossier import Dossier
from court_engine.case.papers import stipulations
from court_engine.case.passages import pieces
from court_engine.procedure.phrasing import Phraser, clause, excerpt
from court_engine.proof.ledger import Ledger
from moot_base.text.sentences import sentences

LONGEST = 320
_WITHIN_QUOTES = str.maketrans('"“”', "'‘’")


def quotable(text: str, limit: int = LONGEST) -> str:
    return clause(excerpt(" ".join(text.split()), limit)).translate(_WITHIN_QUOTES)


def words_of(dossier: Dossier, ledger: Ledger, evidence: str) -> str | None:
    """The words of an answer, an exhibit or one of its passages, or a stipulation, if that is in the record."""
    if said := ledger.testimony.get(evidence):
        return said.text
    if tender := ledger.tender_of(evidence):
        number = evidence.partition("#")[2]
        return pieces(tender.paper.text)[int(number) - 1] if number else tender.paper.text
    return next((each.text for each in stipulations(dossier.heading.agreed) if each.id == evidence), None)


def quoted(phraser: Phraser, dossier: Dossier, ledger: Ledger, evidence: str, passage: str, by: str) -> str:
    """One sentence with no full stop, in the manner of `by`: `counsel` or `judgment`."""
    said, tender = ledger.testimony.get(evidence), ledger.tender_of(evidence)
    if said and said.witness:
        name = dossier.witnesses[said.witness].name
        if not said.question or (clause(passage) in said.text and len(sentences(said.text)) > 1):
            words = passage if clause(passage) in said.text else said.text
            return phraser.say(f"{by}.quote.testimony", name=name, words=quotable(words))
        return phraser.say(
            f"{by}.quote.exchange", name=name, question=quotable(said.question), words=quotable(said.text)
        )
    if tender:
        label, title = tender.paper.label, tender.paper.title
        # An exhibit that is known only from a list begins with its title, which is no part of what it says.
        if (words := passage.removeprefix(f"{title}：")) != passage:
            label += title if title.startswith("《") else f"（{title.replace('（', '，').replace('）', '')}）"
        return phraser.say(f"{by}.quote.exhibit", label=label, title=title, words=quotable(words))
    if said:
        return phraser.say(f"{by}.quote.conceded", party=dossier.called(said.side), words=quotable(passage))
    return phraser.say(f"{by}.quote.agreed", words=quotable(passage))
