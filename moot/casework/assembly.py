"""Builds this package's services from the application's parts."""

from pathlib import Path

from moot.brains.roster import Roster
from moot.case_library import CaseLibrary
from moot.casework.jobs import Drafts
from moot.casework.service import Casework
from moot.hearings.court import Court
from tools_gateway.gateway import Gateway
from tools_gateway.workspace import Workspace


def open_casework(
    home: Path, library: CaseLibrary, court: Court, roster: Roster, gateway: Gateway
) -> tuple[Casework, Drafts]:
    workspace = Workspace(home)
    court.on_erase.append(lambda hearing: workspace.erase_matter("hearing", hearing))
    casework = Casework(workspace, library, court)
    return casework, Drafts(casework, roster, gateway)
