"""The things that a ruling is computed from: exhibits, testimony, points and concessions."""

from dataclasses import dataclass
from typing import Literal

from court_engine.case.model import Defect, Objection, Paper
from court_engine.procedure.grounds import Admission, Excuse, Ground

DoubtKind = Literal["bias", "interest", "conviction", "omission", "inconsistency"]


@dataclass(frozen=True, slots=True)
class Opposition:
    ground: Ground
    turn: int
    defect: Defect | None
    """The flaw that the challenge has hit, if there is one."""


@dataclass(frozen=True, slots=True)
class Tender:
    """An exhibit that has been put before the court."""

    paper: Paper
    status: Literal["offered", "heard"] | Admission
    """`heard` once the other side has had its say and until the judge rules."""
    turns: tuple[int, ...] = ()
    offers: int = 1
    challenges: tuple[Opposition, ...] = ()
    excuse: Excuse | None = None
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Testimony:
    """Something that a witness has said, or that counsel has conceded to the bench."""

    id: str
    witness: str | None
    side: str
    """The side whose witness, or whose concession, it is."""
    text: str
    turn: int
    about: tuple[str, ...] = ()
    status: Literal["in", "struck", "impeached"] = "in"
    objection: Objection | None = None
    question: str | None = None
    """The question, where the answer is a yes or a no that means nothing without it."""
    limited_to: tuple[str, ...] | None = None
    """The only elements on which it counts, if it came in for a limited purpose."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """A reason to believe a witness less, which they have admitted."""

    kind: DoubtKind
    witness: str
    side: str
    """The party that drew it out."""
    turn: int
    evidence: str
    """The answer that admits it."""
    undoes: str | None = None
    """The one answer that it tells against. Without this, it tells against all that the witness says."""


@dataclass(frozen=True, slots=True)
class Point:
    """A reason for one side on one element: an argument that was raised, or evidence that speaks for itself."""

    id: str
    side: str
    element: str
    title: str
    finding: str
    weight: float
    evidence: tuple[str, ...]
    law: tuple[str, ...]
    turn: int
    words: str | None = None
    foreseen: bool = True
    """It is an author's argument."""
    argued: bool = True
    """Counsel made it. Otherwise it is evidence that counts only by being in."""
    passage: str = ""
    """The words of the one passage that it rests on, if it is not an author's."""
    source: str | None = None
    """The witness, exhibit or stipulations that the passage comes from."""
    slight: bool = False
    """An author has weighed the arguments on this element, and it is not one of them."""
    weighed_by: str | None = None
    """The brain of the judge who assessed it. Until then the weight is an estimate."""
    reason: str = ""
    answers: tuple[str, ...] = ()
    answered_by: tuple[str, ...] = ()
    cited: str | None = None
    """For an author's argument, the passage that bore counsel's own words out."""
    silence: bool = False
    """It rests on there being no evidence of something."""


@dataclass(frozen=True, slots=True)
class Concession:
    side: str
    element: str
    turn: int
    words: str | None


@dataclass(frozen=True, slots=True)
class Submission:
    """What counsel has said of the sentence. It concedes nothing."""

    side: str
    turn: int
    circumstances: tuple[str, ...] = ()
    months: int | None = None
    suspended: bool = False
