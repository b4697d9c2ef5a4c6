"""Reads a question to a witness: from counsel's side, as a move; from the witness's, as a call for something known."""

from court_engine import moves as m
from court_engine.cases.model import Fact, Witness
from court_engine.reading.lexicon import number, plain
from court_engine.reading.matching import Entries, Terms
from court_engine.view import CounselView, WitnessView

TOPIC_SCORE, TOPIC_SHARE = 1.6, 0.5
KNOWN_SCORE, KNOWN_SHARE = 0.8, 0.3


def read_question(view: CounselView, terms: Terms, text: str) -> m.Ask | m.Impeach:
    witness = view.record.sitting.witness or ""
    lines = [line for line in view.file.lines.values() if line.witness == witness]
    for line in lines:
        if text.strip() in (line.ask, line.lead):
            return m.Ask(topic=line.id)
    if "impeach" in view.task.moves and (confronted := _line_read(view, terms, text)):
        return m.Impeach(line=confronted)
    planned: Entries = tuple(
        (("topic", line.id), (line.topic, line.ask, line.lead or "", *line.cues)) for line in lines
    )
    ranked = terms.index(planned + _statement(view.file.statements[witness])).rank(terms.of(text))
    # Counsel does not know all that the witness knows, so a topic is named only when it clearly leads.
    rivals = [match.score for match in ranked[1:] if match.kind == "topic"]
    if ranked and (best := ranked[0]).kind == "topic":
        clear = best.score >= TOPIC_SCORE and best.share >= TOPIC_SHARE and best.score >= 1.5 * max(rivals, default=0)
        return m.Ask(topic=best.id if clear else None)
    return m.Ask()


def _statement(lines: tuple[str, ...]) -> Entries:
    return tuple((("line", str(at)), (line,)) for at, line in enumerate(lines, 1))


def _line_read(view: CounselView, terms: Terms, text: str) -> int | None:
    """The line of the statement that a question puts to the witness, by its number or its words."""
    witness, said = view.record.sitting.witness or "", plain(text)
    statement = view.file.statements[witness]
    contradictions = [found for found in view.file.contradictions if found.witness == witness]
    for found in contradictions:
        if text.strip() == found.ask:
            return found.lines[0]
    if not terms.lexicon.find("statement", said):
        return None
    if (cited := terms.lexicon.find("line", said)) and 1 <= (at := number(cited["number"]) or 0) <= len(statement):
        return at
    ranked = terms.index(_statement(statement)).rank(terms.of(text))
    close = [int(match.id) for match in ranked if match.score >= max(1.3, 0.75 * ranked[0].score)]
    return next((at for at in close if any(at in found.lines for found in contradictions)), close[0] if close else None)


def recall(view: WitnessView, terms: Terms, question: str) -> Fact | int | None:
    """The fact that a question calls for; failing that, the nearest line of the statement; or nothing."""
    witness, given = view.witness, view.record.ledger.testimony
    if terms.lexicon.find("onward", plain(question)):
        return next(
            (f for f in witness.testimony if f.id not in given and f.helps == witness.side and not f.objection), None
        )
    ranked = terms.index(_knowledge(witness)).rank(terms.of(question))
    if not ranked:
        return None
    best = max(ranked, key=lambda match: match.score * (0.85 if match.id in given else 1))
    if best.score < KNOWN_SCORE or (best.share < KNOWN_SHARE and best.score < 2.5):
        return None
    facts = {fact.id: fact for fact in witness.testimony}
    return facts[best.id] if best.kind == "fact" else int(best.id)


def _knowledge(witness: Witness) -> Entries:
    """A line that some fact covers, or departs from, leads to that fact: the witness does not contradict themselves."""
    entries = []
    covered: set[int] = set()
    for fact in witness.testimony:
        lines = (*fact.lines, *(fact.impeachment.lines if fact.impeachment else ()))
        covered.update(lines)
        wordings = (fact.topic, fact.ask, fact.lead or "", fact.answer, *fact.cues)
        entries.append((("fact", fact.id), (*wordings, *(witness.statement[at - 1] for at in lines))))
    return (*entries, *(entry for entry in _statement(witness.statement) if int(entry[0][1]) not in covered))
