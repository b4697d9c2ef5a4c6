"""The public part of a case, which every seat holds. It is built by listing what goes in."""

from dataclasses import dataclass
from functools import cached_property

from court_engine.case.defaults import Defaults
from court_engine.case.model import Authority, Case, Claim, Element, Heading, Party, Person
from court_engine.procedure.model import Alignment, Procedure, Standard
from court_engine.procedure.phrasing import Phraser


@dataclass(frozen=True, eq=False)
class Dossier:
    heading: Heading
    procedure: Procedure
    parties: dict[str, Party]
    """Those who brought the case come first."""
    witnesses: dict[str, Person]
    elements: dict[str, Element]
    claims: dict[str, Claim]
    authorities: dict[str, Authority]

    @staticmethod
    def of(case: Case, procedure: Procedure) -> "Dossier":
        defaults = Defaults(case, procedure)
        heading = defaults.heading()
        return Dossier(
            heading=heading,
            procedure=procedure,
            parties={party.id: party for party in defaults.parties()},
            witnesses={witness.id: defaults.person(witness) for witness in case.witnesses},
            elements={element.id: element for element in heading.elements},
            claims={claim.id: claim for claim in heading.claims},
            authorities={authority.id: authority for authority in case.authorities},
        )

    def aligned(self, alignment: Alignment) -> list[str]:
        return [name for name, party in self.parties.items() if party.alignment == alignment]

    def is_claimant(self, side: str) -> bool:
        return self.parties[side].alignment == "claimant"

    @cached_property
    def opponents(self) -> dict[str, tuple[str, ...]]:
        """For each party, those on the other side, and any on its own that it has a claim against or must answer."""
        pleaded = {frozenset((claim.by, name)) for claim in self.claims.values() for name in claim.against}
        return {
            side: tuple(
                name
                for name, party in self.parties.items()
                if party.alignment != own.alignment or (name != side and {side, name} in pleaded)
            )
            for side, own in self.parties.items()
        }

    @cached_property
    def contesting(self) -> dict[str, tuple[str, ...]]:
        """For each element, the parties against which it must be proved."""
        found = {}
        for name, element in self.elements.items():
            claims = (claim for claim in self.claims.values() if name in claim.elements)
            met = (side for c in claims for side in (c.against if c.by == element.burden else (c.by,)))
            found[name] = tuple(dict.fromkeys(met)) or self.opponents[element.burden]
        return found

    @cached_property
    def holders(self) -> dict[str, frozenset[str]]:
        """For each element, the parties that want it proved."""
        return {
            name: frozenset(
                self.parties.keys() - {*self.contesting[name], *self.opponents[each.burden]} | {each.burden}
            )
            for name, each in self.elements.items()
        }

    def holds(self, side: str, element: str) -> bool:
        return side in self.holders[element]

    def position(self, side: str, element: str) -> str:
        """What this party says of an element, as a clause."""
        found = self.elements[element]
        return found.statement if self.holds(side, element) else found.denial

    def contrary(self, side: str, element: str) -> str:
        """What is said against this party on an element, as a clause."""
        found = self.elements[element]
        return found.denial if self.holds(side, element) else found.statement

    def called(self, side: str) -> str:
        """What the court calls a party: "the plaintiff", "被告", or with its name where the role is shared."""
        party, role = self.parties[side], self.role(side)
        shared = any(self.role(name) == role for name in self.parties if name != side)
        return Phraser(self.procedure).say("default.called", role=role, name=party.name) if shared else role

    def called_together(self, sides: tuple[str, ...] | list[str]) -> str:
        return Phraser(self.procedure).listed([self.called(side) for side in sides])

    def standard(self, element: Element) -> Standard:
        return self.procedure.standards[element.standard or self.procedure.standard]

    def may_lead(self, side: str, witness: str) -> bool:
        """Whether this party's counsel would put leading questions to the witness."""
        return self.witnesses[witness].side != side and self.procedure.leading != "never"

    @property
    def accused(self) -> Person | None:
        return next((person for person in self.witnesses.values() if person.accused), None)

    def role(self, side: str) -> str:
        party, roles = self.parties[side], self.procedure.roles
        return (roles.get("third_party") if party.role == "third_party" else None) or roles[party.alignment]
