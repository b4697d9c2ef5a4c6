"""The public part of a case, which every seat holds. It is built by listing what goes in."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from court_engine.case.amendments import Amendment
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
    asked: dict[str, float] = field(default_factory=dict)
    """By claim, the sum to which it was amended in court."""
    withdrawn: frozenset[str] = frozenset()
    pleading_guilty: frozenset[str] = frozenset()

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

    def amended(self, change: Amendment) -> "Dossier":
        return replace(
            self,
            elements=self.elements | {element.id: element for element in change.elements},
            claims=self.claims | {claim.id: claim for claim in change.claims},
            asked=self.asked | change.asked,
            withdrawn=self.withdrawn | set(change.withdrawn),
            pleading_guilty=self.pleading_guilty | set(filter(None, [change.pleads_guilty])),
        )

    @cached_property
    def pending(self) -> list[Claim]:
        """The claims and defences that are still to be decided. One goes with those that it depends on."""
        gone = set(self.withdrawn)
        for _ in self.claims if gone else ():
            resting = ((x.id, {*x.defeats, *x.requires, *x.covers}) for x in self.claims.values())
            gone |= {name for name, on in resting if on and on <= gone}
        return [claim for claim in self.claims.values() if claim.id not in gone]

    @cached_property
    def moot(self) -> frozenset[str]:
        """The elements that only a withdrawn claim needed."""
        needed = {name for claim in self.pending for name in claim.elements}
        return frozenset(name for claim in self.claims.values() for name in claim.elements) - needed

    def covering(self, claim: Claim, party: str | None = None) -> list[Claim]:
        """The claims under which an insurer, or this one, pays it."""
        return [each for each in self.pending if claim.id in each.covers and party in (None, *each.against)]

    def insured(self, cover: Claim) -> str | None:
        others = (name for each in cover.covers for name in self.claims[each].against if name not in cover.against)
        return cover.insured or next(others, None)

    def aligned(self, alignment: Alignment) -> list[str]:
        return [name for name, party in self.parties.items() if party.alignment == alignment]

    def is_claimant(self, side: str) -> bool:
        return self.parties[side].alignment == "claimant"

    @cached_property
    def opponents(self) -> dict[str, tuple[str, ...]]:
        """For each party, those on the other side, and any on its own that it claims against, answers or blames."""
        pleaded = {frozenset((claim.by, name)) for claim in self.claims.values() for name in claim.against}
        pleaded |= {
            frozenset((self.elements[x].concerns or "", name)) for x, by in self._blaming.items() for name in by
        }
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
            others = (side for side in dict.fromkeys(met) if side not in self._blaming.get(name, ()))
            found[name] = tuple(others) or self.opponents[element.burden]
        return found

    @cached_property
    def _blaming(self) -> dict[str, set[str]]:
        """For an element that concerns one defendant, the others, who gain if it is proved. Its insurer does not."""
        insured = {name: self.insured(x) for x in self.claims.values() if x.covers for name in x.against}
        return {
            name: {
                side
                for claim in self.claims.values()
                for side in claim.against
                if name in claim.elements and element.concerns not in (side, insured.get(side))
            }
            for name, element in self.elements.items()
            if element.concerns
        }

    @cached_property
    def holders(self) -> dict[str, frozenset[str]]:
        """For each element, the parties that want it proved."""
        return {
            name: frozenset(
                self.parties.keys() - {*self.contesting[name], *self.opponents[each.burden]}
                | {each.burden, *self._blaming.get(name, ())}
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

    def is_a_party(self, person: Person) -> bool:
        """In person, and not as someone who speaks for one."""
        return person.name == self.parties[person.side].name

    def accused(self, side: str | None = None) -> Person | None:
        """The first, or this party."""
        return next((x for x in self.witnesses.values() if x.accused and side in (None, x.side)), None)

    def role(self, side: str) -> str:
        party, roles = self.parties[side], self.procedure.roles
        if party.alignment == "claimant" and self.heading.jurisdiction and "state_claimant" in roles:
            return roles["state_claimant"]
        return (roles.get("third_party") if party.role == "third_party" else None) or roles[party.alignment]
