"""The passages behind a statement or an issue, as one party's counsel may read them."""

from collections.abc import Iterable

from pydantic import ConfigDict

from court_engine.case.papers import received_as
from court_engine.hearing.turns import Statement, Support
from court_engine.hearing.view import CounselView
from projections.readable import Readable
from projections.wording import phraser_of, source_name


class Quote(Readable):
    model_config = ConfigDict(frozen=True)

    source: str
    """What to call it: "Exhibit 2", or "Tom Boyd's answer at #14"."""
    text: str
    question: str | None = None
    """What was asked, where the answer is a yes or a no."""
    turn: int | None = None
    """In which it came in. None for what was in from the start, or is not in yet."""


class StatementLine(Readable):
    words: str
    support: Support
    sources: list[str]
    """The ids of the evidence that bears it out, or that contradicts it."""
    quotes: list[Quote]
    """That evidence, to be read."""


def quote(view: CounselView, evidence: str, after: int) -> Quote | None:
    """As it stood after this many turns. None for testimony that is only planned, whose words counsel does not have."""
    file, ledger = view.file, view.record.ledger
    if (said := ledger.testimony.get(evidence)) and said.turn < after:
        return Quote(source=source_name(view, evidence) or "", text=said.text, question=said.question, turn=said.turn)
    passage, exhibit = file.passages.get(evidence), received_as(evidence)
    if held := file.exhibits.get(exhibit) or file.theirs.get(exhibit):
        turns = ledger.exhibits[exhibit].turns if exhibit in ledger.exhibits else ()
        offered = next((turn for turn in turns[:1] if turn < after), None)
        return Quote(source=held.paper.label, text=passage.text if passage else held.paper.text, turn=offered)
    if passage and passage.kind == "statement":
        name = view.dossier.witnesses[passage.source].name
        return Quote(source=phraser_of(view).say("evidence.statement", name=name, line=passage.line), text=passage.text)
    return Quote(source=source_name(view, evidence) or "", text=passage.text) if passage else None


def statement_lines(view: CounselView, statements: Iterable[Statement], after: int) -> list[StatementLine]:
    """For a speech of this counsel's that was made after this many turns."""
    return [
        StatementLine(
            words=each.words,
            support=each.support,
            sources=list(each.sources),
            quotes=list(dict.fromkeys(filter(None, (quote(view, name, after) for name in each.sources)))),
        )
        for each in statements
    ]
