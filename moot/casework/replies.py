"""The shape of what a model says of the papers."""

from typing import Literal

from pydantic import BaseModel, model_validator

from court_engine.case.model import PartyRole


class Said(BaseModel):
    at: int = 0
    """The number of its paragraph."""
    span: list[int] = []
    """The first and last paragraphs of its text."""
    guess: bool = False

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: object) -> object:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


class SaidParty(Said):
    name: str
    role: PartyRole


class SaidElement(Said):
    statement: str
    burden: str = ""


class SaidClaim(Said):
    title: str
    kind: Literal["claim", "defence", "sentence"] = "claim"
    by: str = ""
    against: list[str] = []
    amount: float | None = None
    partial: bool = False
    secondary: bool = False
    needs: Literal["all", "any"] = "all"
    defeats: list[str] = []
    alternative_to: str = ""
    elements: list[SaidElement] = []


class SaidFact(Said):
    kind: Literal["stipulation", "admission", "record"] = "stipulation"
    quote: str = ""


class SaidWitness(Said):
    name: str
    role: str = ""
    party: str = ""


class SaidExhibit(Said):
    label: str = ""
    title: str
    party: str = ""
    purpose: str = ""


class Reply(BaseModel):
    procedure: str = ""
    cause: str = ""
    event_date: str = ""
    parties: list[SaidParty] = []
    claims: list[SaidClaim] = []
    agreed: list[SaidFact] = []
    witnesses: list[SaidWitness] = []
    exhibits: list[SaidExhibit] = []
    doubts: list[str] = []
