"""What a passage is worth on an element, on the scale of an author's arguments: 1-2 slight, 3-4 fair, 5-7 strong."""

import re
from collections.abc import Mapping

from court_engine.case.dossier import Dossier
from court_engine.case.passages import Passage
from court_engine.case.preparation import Bearing
from court_engine.procedure.phrasing import phrasebook
from court_engine.proof.evidence import Point

STIPULATED, DIRECT, CIRCUMSTANTIAL, ARGUABLE, SLIGHT = 10, 6, 4, 2, 1
PROBABLE = 0.55
"""How likely a circumstantial bearing must be to have its whole weight. One that is less likely has its share."""
AGAINST_INTEREST = 1
"""Added where a party's own witness or exhibit tells against it."""
UNTIED_SHARE, UNTIED_SLIGHT = 0.5, 0.25
TANGIBLE = ("document", "physical", "expert", "inspection")


class WeighedBearing(Bearing):
    helps: str | None
    """A party that gains by it. With none, whoever ties it to the element does."""
    weight: int
    """Once counsel has tied it to the element."""
    untied: float
    """For being in evidence."""
    slight: bool
    text: str
    source: str
    as_read: Bearing | None = None
    """What the court made of the passage, if the user has corrected that."""

    def is_open_to(self, dossier: Dossier, side: str) -> bool:
        return self.helps is None or dossier.holds(side, self.element) == (self.direction == "supports")

    def point_id(self, side: str) -> str:
        return f"{self.passage}@{self.element}@{side}"

    def point(self, side: str, turn: int, weight: float, words: str | None = None, *, argued: bool = True) -> Point:
        return Point(
            id=self.point_id(side),
            side=side,
            element=self.element,
            title=self.text,
            finding="",
            weight=weight,
            evidence=(self.passage,),
            law=(),
            turn=turn,
            words=words,
            foreseen=False,
            argued=argued,
            passage=self.text,
            source=self.source,
            slight=self.slight,
        )


Bearings = Mapping[str, tuple[WeighedBearing, ...]]
"""By what must be in evidence for them to count: an exhibit, an answer or a stipulation."""


def weighed(dossier: Dossier, passage: Passage, bearing: Bearing, *, slight: bool, kind: str = "") -> WeighedBearing:
    """`slight` is for an element whose scale the author's arguments set. `kind` is an exhibit's."""
    element, helps = dossier.elements[bearing.element], None
    # Only an author, or the user in a correction, is certain of a bearing.
    if empty := bearing.nearness < 1 and _cannot_tell(dossier, passage):
        bearing, slight = Bearing(passage=passage.id, element=element.id, direction="near"), True
    if bearing.direction != "near":
        helps = element.burden if bearing.direction == "supports" else dossier.contesting[element.id][0]
    share = max(SLIGHT, round(CIRCUMSTANTIAL * min(1, bearing.nearness / PROBABLE)))
    untied: float
    if empty:
        weight = untied = 0
    elif slight:
        weight, untied = ARGUABLE if kind in TANGIBLE else SLIGHT, UNTIED_SLIGHT if helps else 0
    elif helps is None:
        weight, untied = max(SLIGHT, share // 2), 0
    elif bearing.direct and passage.kind == "agreed":
        weight = untied = STIPULATED
    elif not bearing.direct and share == SLIGHT:
        weight, untied = SLIGHT, 0
    else:
        admits = passage.party and dossier.holds(passage.party, element.id) != (bearing.direction == "supports")
        weight = (DIRECT if bearing.direct else share) + (AGAINST_INTEREST if admits else 0)
        untied = weight * UNTIED_SHARE
    source = f"exhibit {passage.source}" if passage.kind == "exhibit" else passage.source
    return WeighedBearing(
        **dict(bearing), helps=helps, weight=weight, untied=untied, slight=slight, text=passage.text, source=source
    )


def _cannot_tell(dossier: Dossier, passage: Passage) -> bool:
    """A witness who did not notice is no evidence either way. What a party failed to notice may be the very issue."""
    witness = dossier.witnesses.get(passage.source) if passage.kind != "exhibit" else None
    wordings = phrasebook("court_engine", dossier.procedure.language)["implied.unperceived"]
    return bool(witness and not (witness.is_party or witness.accused)) and any(
        re.search(x, passage.text) for x in wordings
    )
