"""What is done once before the papers are used: they are read, and each counsel prepares."""

from collections.abc import Callable
from itertools import groupby

from court_engine.actors.planning import Planner
from court_engine.actors.reading_papers import ByModel, PaperReader
from court_engine.hearing.events import Prepared
from court_engine.hearing.state import Matter
from court_engine.language.meaning import Meaning
from court_engine.proof.weights import WeighedBearing


def prepare(
    matter: Matter, meaning: Meaning, tell: Callable[[float], object] = lambda _: None, by_model: ByModel | None = None
) -> Prepared:
    """`tell` is given the share of the passages that has been read, after each paper."""
    case, dossier, passages = matter.case, matter.dossier, tuple(matter.unread.passages.values())
    reader, done = PaperReader(case, dossier, meaning), 0
    bearings: tuple[WeighedBearing, ...] = ()
    for _, run in groupby(passages, key=lambda each: (each.kind, each.source)):
        bearings += tuple(reader.read(paper := tuple(run), by_model or {}))
        done += len(paper)
        tell(done / len(passages))
    plans = {side: Planner(case, dossier, side, passages, bearings).plan() for side in dossier.parties}
    source = "model" if by_model else meaning.source
    return Prepared(reader=source, passages=passages, bearings=bearings, plans=plans, amendments=matter.elements_added)
