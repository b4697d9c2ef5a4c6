"""The public part of a case, which every seat holds. It is built by listing what goes in."""

from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel

from court_engine.case.model import Authority, Case, Claim, Element, Heading, Party, Person
from court_engine.hearing.moves import Assert, Deny
from court_engine.procedure.model import Procedure, Role, Standard

Part = TypeVar("Part", bound=BaseModel)


def narrowed(whole: BaseModel, part: type[Part]) -> Part:
    """A copy that has the fields of `part` and no others."""
    return part.model_construct(**{field: getattr(whole, field) for field in part.model_fields})


@dataclass(frozen=True, eq=False)
class Dossier:
    heading: Heading
    procedure: Procedure
    first: str
    second: str
    parties: dict[str, Party]
    witnesses: dict[str, Person]
    elements: dict[str, Element]
    claims: dict[str, Claim]
    authorities: dict[str, Authority]

    @staticmethod
    def of(case: Case, procedure: Procedure) -> "Dossier":
        first, second = case.sides
        return Dossier(
            heading=narrowed(case, Heading),
            procedure=procedure,
            first=first,
            second=second,
            parties={name: narrowed(side, Party) for name, side in case.sides.items()},
            witnesses={witness.id: narrowed(witness, Person) for witness in case.witnesses},
            elements={element.id: element for element in case.elements},
            claims={claim.id: claim for claim in case.claims},
            authorities={authority.id: authority for authority in case.authorities},
        )

    def other(self, side: str) -> str:
        return self.second if side == self.first else self.first

    def side_in(self, role: Role) -> str:
        return self.first if role == "first" else self.second

    def role_of(self, side: str) -> Role:
        return "first" if side == self.first else "second"

    def called(self, side: str) -> str:
        """What the court calls a side: "the plaintiff", "被告"."""
        return self.procedure.roles[self.role_of(side)]

    def standard(self, element: Element) -> Standard:
        return self.procedure.standards[element.standard or self.procedure.standard]

    def position(self, side: str, element: str) -> str:
        """What this side says of an element, as a clause."""
        found = self.elements[element]
        return found.statement if found.burden == side else found.denial

    def stance(self, side: str, element: str, words: str | None = None) -> Assert | Deny:
        """The move by which this side holds its position."""
        return (Assert if self.elements[element].burden == side else Deny)(element=element, words=words)

    def may_lead(self, side: str, witness: str) -> bool:
        """Whether this side's counsel would put leading questions to the witness."""
        return self.witnesses[witness].side != side and self.procedure.leading != "never"

    @property
    def accused(self) -> Person | None:
        return next((person for person in self.witnesses.values() if person.accused), None)
