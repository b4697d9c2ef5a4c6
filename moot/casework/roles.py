"""The two sides of a drafted case, as the form and the templates name them."""

from typing import Literal

from court_engine.case.model import PartyRole
from court_engine.procedure.model import Procedure

Role = Literal["first", "second"]


def called(procedure: Procedure) -> dict[Role, str]:
    return {"first": procedure.roles["claimant"], "second": procedure.roles["respondent"]}


def party_role(procedure: Procedure, role: Role) -> PartyRole:
    if procedure.closed_record:
        return "appellant" if role == "first" else "appellee"
    return "defendant" if role == "second" else "prosecution" if "criminal" in procedure.id else "plaintiff"
