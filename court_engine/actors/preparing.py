"""What is done once before the papers are used: they are read, and each counsel prepares."""

from court_engine.actors.planning import Planner
from court_engine.actors.reading_papers import PaperReader
from court_engine.hearing.events import Prepared
from court_engine.hearing.state import Matter
from court_engine.language.meaning import Meaning


def prepare(matter: Matter, meaning: Meaning) -> Prepared:
    case, dossier, passages = matter.case, matter.dossier, tuple(matter.unread.passages.values())
    bearings = tuple(PaperReader(case, dossier, meaning).read(passages))
    plans = {side: Planner(case, dossier, side, passages, bearings).plan() for side in dossier.parties}
    return Prepared(reader=meaning.source, passages=passages, bearings=bearings, plans=plans)
