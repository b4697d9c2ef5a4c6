"""Reads counsel's question to a witness as a move: a planned line, a confrontation, or neither."""

from court_engine.hearing import moves as m
from court_engine.hearing.view import CounselView
from court_engine.language.matching import Entries, Terms
from court_engine.language.mentions import labels_in
from moot_base.text.numerals import number
from moot_base.text.sentences import plain

TOPIC_SCORE, TOPIC_SHARE = 1.6, 0.7


def read_question(view: CounselView, terms: Terms, text: str) -> m.Ask | m.Impeach:
    witness = view.record.sitting.witness or ""
    lines = [line for line in view.file.lines.values() if line.witness == witness]
    for line in lines:
        if text.strip() in (line.ask, line.lead):
            return m.Ask(topic=line.id)
    if "impeach" in view.task.moves and (confronted := _line_read(view, terms, text)):
        return m.Impeach(line=confronted)
    shown = labels_in(terms.lexicon, plain(text))
    lines = [x for x in lines if not (shown and (own := labels_in(terms.lexicon, plain(x.ask))) and not own & shown)]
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
