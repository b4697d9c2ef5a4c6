"""Reads counsel's question to a witness as a move: a planned line, a confrontation, or neither."""

from court_engine.case.preparation import Source
from court_engine.hearing import moves as m
from court_engine.hearing.view import CounselView
from court_engine.language.lexicon import Lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import labels_in
from moot_base.text.numerals import number
from moot_base.text.sentences import plain

SAME_QUESTION: dict[Source, float] = {"words": 0.5, "local": 0.66, "model": 0.66}
CLEAR_LEAD = 0.06
SAME_SUBJECT: dict[Source, float] = {"words": 0.2, "local": 0.42, "model": 0.42}


def read_question(view: CounselView, lexicon: Lexicon, meaning: Meaning, text: str) -> m.Ask | m.Impeach:
    witness = view.record.sitting.witness or ""
    lines = [line for line in view.file.lines.values() if line.witness == witness]
    for line in lines:
        if text.strip() in (line.ask, line.lead):
            return m.Ask(topic=line.id)
    if "impeach" in view.task.moves and (confronted := _line_read(view, lexicon, meaning, text)):
        return m.Impeach(line=confronted)
    # Only an author's line has more to it than the witness can find for themselves: its objection, its whole answer.
    lines = [line for line in lines if line.id not in view.file.passages]
    shown = labels_in(lexicon, plain(text))
    lines = [x for x in lines if not (shown and (own := labels_in(lexicon, plain(x.ask))) and not own & shown)]
    nearness = [max(meaning.nearness(text, [x.ask, x.lead or x.ask, x.topic, *x.cues])) for x in lines]
    best, rival, *_ = [*sorted(nearness, reverse=True), 0, 0]
    clear = best >= SAME_QUESTION[meaning.source] and best - rival >= CLEAR_LEAD
    return m.Ask(topic=lines[nearness.index(best)].id if clear else None)


def _line_read(view: CounselView, lexicon: Lexicon, meaning: Meaning, text: str) -> int | None:
    """The paragraph that a question puts to the witness: by its number, or by words that they have departed from.

    Any other question about the statement is one for the witness to answer.
    """
    witness, said = view.record.sitting.witness or "", plain(text)
    statement = view.file.statements[witness]
    contradictions = [found for found in view.file.contradictions if found.witness == witness]
    for found in contradictions:
        if text.strip() == found.ask:
            return found.lines[0]
    if not lexicon.find("statement", said):
        return None
    if (cited := lexicon.find("line", said)) and 1 <= (at := number(cited["number"]) or 0) <= len(statement):
        return at
    if not contradictions:
        return None
    nearness = meaning.nearness(text, statement)
    enough = max(SAME_SUBJECT[meaning.source], 0.85 * max(nearness))
    return next((at for found in contradictions for at in found.lines if nearness[at - 1] >= enough), None)
