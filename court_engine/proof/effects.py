"""What a turn did to the ledger. Effects are stored with the turn, so no later rule or weight can change them."""

from typing import Annotated, Literal

from pydantic import Field

from court_engine.case.amendments import Amendment
from court_engine.case.model import Defect, Paper
from court_engine.procedure.grounds import Admission, Excuse, Ground
from court_engine.proof.evidence import Doubt, Point, Submission, Testimony
from moot_base.frozen import Frozen


class _Effect(Frozen):
    move: int | None = None
    """The position, among the turn's moves, of the one that had this effect."""


class PositionTaken(_Effect):
    kind: Literal["position_taken"] = "position_taken"
    party: str
    element: str


class Conceded(_Effect):
    kind: Literal["conceded"] = "conceded"
    party: str
    element: str
    words: str | None


class PointRaised(_Effect):
    kind: Literal["point_raised"] = "point_raised"
    point: Point


class ExhibitOffered(_Effect):
    kind: Literal["exhibit_offered"] = "exhibit_offered"
    paper: Paper


class ExhibitsHeard(_Effect):
    """The last party that could oppose the exhibits on offer has had its say."""

    kind: Literal["exhibits_heard"] = "exhibits_heard"
    party: str


class ExhibitChallenged(_Effect):
    kind: Literal["exhibit_challenged"] = "exhibit_challenged"
    exhibit: str
    ground: Ground
    defects: tuple[Defect, ...]
    """The flaws that the challenge has hit."""


class ChallengeAnswered(_Effect):
    kind: Literal["challenge_answered"] = "challenge_answered"
    excuse: Excuse


class ExhibitRuled(_Effect):
    kind: Literal["exhibit_ruled"] = "exhibit_ruled"
    exhibit: str
    status: Admission
    reason: str


class Testified(_Effect):
    kind: Literal["testified"] = "testified"
    testimony: Testimony


class Impeached(_Effect):
    kind: Literal["impeached"] = "impeached"
    evidence: str
    admission: Testimony


class Doubted(_Effect):
    kind: Literal["doubted"] = "doubted"
    doubt: Doubt


class Struck(_Effect):
    kind: Literal["struck"] = "struck"
    evidence: str


class QuestionPut(_Effect):
    """The bench has asked something."""

    kind: Literal["question_put"] = "question_put"
    seeks: Testimony | None
    """What a yes would concede."""


class QuestionAffirmed(_Effect):
    kind: Literal["question_affirmed"] = "question_affirmed"


class Dismissed(_Effect):
    kind: Literal["dismissed"] = "dismissed"
    elements: tuple[str, ...]


class Weighed(_Effect):
    kind: Literal["weighed"] = "weighed"
    point: str
    weight: int
    reason: str


class Amended(_Effect):
    """It changes the dossier, and not the ledger."""

    kind: Literal["amended"] = "amended"
    amendment: Amendment


class SentenceArgued(_Effect):
    kind: Literal["sentence_argued"] = "sentence_argued"
    submission: Submission


Effect = Annotated[
    PositionTaken
    | Conceded
    | PointRaised
    | ExhibitOffered
    | ExhibitsHeard
    | ExhibitChallenged
    | ChallengeAnswered
    | ExhibitRuled
    | Testified
    | Impeached
    | Doubted
    | Struck
    | QuestionPut
    | QuestionAffirmed
    | Dismissed
    | Weighed
    | Amended
    | SentenceArgued,
    Field(discriminator="kind"),
]
