"""What all consultations share, and the case that one may be tied to."""

from collections.abc import Callable
from dataclasses import dataclass

from court_engine.hearing.events import Setup
from court_engine.hearing.state import Matter, begin
from court_engine.hearing.view import CounselView
from moot.case_library import CaseLibrary
from moot.consultations.events import Tie
from moot.consultations.remembering import Recollections
from moot.consultations.state import Consultation
from moot.consultations.streams import Consultations
from moot.models.roster import Roster
from moot.notifier import Notifier
from moot_base.errors import NotFoundError, Refusal
from moot_base.text.tokens import Tokenise
from projections.memory.seats import SeatMemory
from projections.seat_views import counsel_view
from tools_gateway.gateway import Gateway
from tools_gateway.workspace import Folder, Workspace


def audit_scope(consultation: str, part: str = "") -> str:
    return f"consultation/{consultation}/{part}"


@dataclass(frozen=True)
class Resources:
    streams: Consultations
    gateway: Gateway
    roster: Roster
    memory: Callable[[], SeatMemory]
    tokenise: Tokenise
    workspace: Workspace
    cases: CaseLibrary
    notifier: Notifier

    def folder(self, state: Consultation) -> Folder:
        return self.workspace.folder(state.owner, "consultation", state.id)

    def recollections(self, state: Consultation) -> Recollections:
        return Recollections(state, self.memory(), self.tokenise)

    def counsel(self, owner: str, tie: Tie) -> CounselView:
        """The case as that side's counsel knows it before the hearing opens."""
        playable = self.cases.get(tie.case, owner)
        if tie.side not in playable.case.party:
            raise Refusal("no-such-side", sides=" and ".join(playable.case.party))
        return counsel_view(begin(Matter(playable.case, playable.procedure, Setup.arguing(tie.side))))

    def tied(self, state: Consultation) -> CounselView | None:
        """None also if the case has been deleted, or has lost that side."""
        try:
            return self.counsel(state.owner, state.tie) if state.tie else None
        except (NotFoundError, Refusal):
            return None
