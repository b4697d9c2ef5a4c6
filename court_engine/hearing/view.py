"""What a seat is handed in place of the hearing. What it must not know has no field here."""

from dataclasses import dataclass, field

from court_engine.case.dossier import Dossier
from court_engine.case.model import Attachment, Paper, QuestionKind, Witness
from court_engine.case.passages import Passage
from court_engine.hearing.events import AdviceGiven, Difficulty
from court_engine.hearing.floor import Cue
from court_engine.hearing.participants import Participant
from court_engine.hearing.record import Record
from court_engine.hearing.side_file import SideFile
from court_engine.procedure.model import Language, Task


@dataclass(frozen=True, slots=True)
class PreparedQuestion:
    id: str
    to: str
    element: str
    kind: QuestionKind
    judge: str | None
    text: str
    concession: str | None


@dataclass(frozen=True, slots=True)
class SeatView:
    participant: Participant
    seed: int
    dossier: Dossier
    record: Record
    notes: tuple[str, ...] = ()
    documents: tuple[Attachment, ...] = ()
    language: Language | None = None
    """The reader's, for labels, advice and the review. None is the court's, in which every seat speaks."""

    @property
    def cue(self) -> Cue:
        assert self.record.cue is not None, "the hearing has ended"
        return self.record.cue

    @property
    def task(self) -> Task:
        return self.dossier.procedure.tasks[self.cue.task]


@dataclass(frozen=True, slots=True, kw_only=True)
class BenchView(SeatView):
    """The judge's and the clerk's."""

    questions: tuple[PreparedQuestion, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class JuryView(SeatView):
    """Its record has only the turns and the evidence that the jury may go by."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CounselView(SeatView):
    """Counsel's, and their assistant's."""

    side: str
    file: SideFile
    skill: Difficulty
    careless: bool = False
    drafted: bool = False
    """The case was drafted from papers, and its weights set by rule."""
    advice: tuple[AdviceGiven, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class WitnessView(SeatView):
    witness: Witness
    passages: tuple[Passage, ...]
    """Their own, the stipulations, and those of each exhibit that is in evidence or has been shown to them."""
    shown: tuple[Paper, ...]
    """Those exhibits."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewerView(SeatView):
    """Every party's file, once the branch has ended."""

    side: str
    files: dict[str, SideFile] = field(default_factory=dict)
