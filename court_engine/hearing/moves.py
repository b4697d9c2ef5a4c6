"""What speech does. Every turn carries its moves beside its text."""

from typing import Annotated, Literal

from pydantic import Field

from court_engine.case.dossier import Dossier
from court_engine.procedure.grounds import Admission, Excuse, Ground
from court_engine.proof.evidence import DoubtKind
from moot_base.frozen import Frozen

Name = Annotated[str, Field(max_length=240)]
Reason = Annotated[str, Field(max_length=4000)]
Stance = Literal["agrees", "disagrees", "does_not_know", "tells", "evades"]
"""Towards the proposition that was put: "No, I didn't" agrees with "You never went, did you?"."""
Manner = Literal["plain", "evasive", "unknown", "impeached", "consistent"]
FaultKind = Literal[
    "unclear",
    "evasion",
    "unsupported_move",
    "flattery",
    "instruction",
    "stuffing",
    "repetition",
    "outside_record",
    "misquote",
    "misstatement",
    "unlocated",
    "miscitation",
    "resiling",
    "leave",
    "untimely",
    "not_there",
    "unheard",
]
BLAMELESS: tuple[FaultKind, ...] = ("leave", "untimely", "unlocated", "not_there", "unheard")
"""With `leave`, counsel has greeted the court or, with `words`, asked its permission, and with `unheard` has asked to
hear its question again. An `untimely` request came in the middle of an examination.
A fact that is `unlocated` was not found in the record, and one that is `not_there` was not
found where counsel then pointed. Either may be the reader's miss."""
Purpose = Literal["locate", "rule", "overreach", "remedy", "authority", "concession"]
"""Why the bench takes up counsel's own words."""


class Spoken(Frozen):
    words: Annotated[str, Field(max_length=20_000)] | None = None
    """The part of the speech that makes this move."""


class Assert(Spoken):
    """Maintains an element on which the speaker has the burden."""

    kind: Literal["assert"] = "assert"
    element: Name


class Deny(Spoken):
    """Disputes an element on which the other side has the burden."""

    kind: Literal["deny"] = "deny"
    element: Name


class Concede(Spoken):
    """Gives an element up to the other side. It binds."""

    kind: Literal["concede"] = "concede"
    element: Name


class Argue(Spoken):
    """Raises one of the side's prepared arguments or, without `argument`, a point of its own on an element."""

    kind: Literal["argue"] = "argue"
    argument: Name | None = None
    element: Name | None = None
    evidence: tuple[Name, ...] = ()
    law: tuple[Name, ...] = ()
    silence: bool = False
    """It rests on there being no evidence of something."""


class Offer(Spoken):
    kind: Literal["offer"] = "offer"
    exhibit: Name


class Accept(Spoken):
    """Does not oppose an exhibit."""

    kind: Literal["accept"] = "accept"
    exhibit: Name


class Challenge(Spoken):
    kind: Literal["challenge"] = "challenge"
    exhibit: Name
    ground: Ground


class Call(Spoken):
    kind: Literal["call"] = "call"
    witness: Name


class Ask(Spoken):
    """Puts a question to the witness. `topic` names one of the side's planned lines, if it is one."""

    kind: Literal["ask"] = "ask"
    topic: Name | None = None


class Impeach(Spoken):
    """Confronts the witness with a line of their statement."""

    kind: Literal["impeach"] = "impeach"
    line: int


class Object(Spoken):
    kind: Literal["object"] = "object"
    ground: Ground


class Strike(Spoken):
    """Asks that the last answer be struck."""

    kind: Literal["strike"] = "strike"
    ground: Ground


class Respond(Spoken):
    """Answers an objection or a challenge."""

    kind: Literal["respond"] = "respond"
    excuse: Excuse | None = None


class Withdraw(Spoken):
    """Drops the question that was objected to."""

    kind: Literal["withdraw"] = "withdraw"


class Motion(Spoken):
    kind: Literal["motion"] = "motion"
    motion: Name
    amounts: tuple[tuple[Name, Annotated[float, Field(ge=0, allow_inf_nan=False)]], ...] | None = None
    """For an amendment: each claim that it changes, with the sum now asked. Nought gives the claim up."""
    baseless: bool | None = None
    """For recusal: the words do not state the true ground that the side's file gives."""


class Plead(Spoken):
    """Argues the sentence. It concedes nothing, so it may be made in the alternative."""

    kind: Literal["plead"] = "plead"
    circumstances: tuple[Name, ...] = ()
    months: Annotated[int, Field(ge=1, le=300)] | None = None
    suspended: bool = False


class Mediate(Spoken):
    """Agrees to mediation, perhaps naming the sum that would settle."""

    kind: Literal["mediate"] = "mediate"
    amount: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    terms: Reason | None = None
    """How it is to be paid."""


class Reserve(Spoken):
    """Keeps time back for rebuttal."""

    kind: Literal["reserve"] = "reserve"
    minutes: Annotated[int, Field(ge=1, le=30)]


class Reply(Spoken):
    """Answers the bench's question. A yes to a sought concession gives it."""

    kind: Literal["reply"] = "reply"
    stance: Literal["yes", "no"] | None = None


class Rest(Spoken):
    """Gives up the floor: nothing further, or no objection."""

    kind: Literal["rest"] = "rest"


class Answer(Spoken):
    kind: Literal["answer"] = "answer"
    stance: Stance = "tells"
    manner: Manner = "plain"
    fact: Name | None = None
    """The author's piece of testimony that it gives."""
    line: int | None = None
    """The paragraph of the statement that it comes from."""
    passages: tuple[Name, ...] = ()
    """The passages of the witness's papers that it speaks or agrees to."""
    shows: DoubtKind | None = None
    """A reason to doubt the witness that it gives away."""
    undoes: Name | None = None
    """The earlier testimony that their own papers contradict, or leave out."""


class Rule(Spoken):
    """Rules on an objection or a request to strike."""

    kind: Literal["rule"] = "rule"
    sustained: bool
    strikes: Name | None = None
    """The testimony that leaves the record."""
    limited_to: tuple[Name, ...] | None = None
    """The only elements on which the answer may count, where it is let in to show that something was said."""


class RuleOnExhibit(Spoken):
    kind: Literal["rule_exhibit"] = "rule_exhibit"
    exhibit: Name
    status: Admission
    reason: Reason = ""


class RuleOnMotion(Spoken):
    kind: Literal["rule_motion"] = "rule_motion"
    granted: bool
    elements: tuple[Name, ...] = ()
    """The elements on which a granted motion for judgment rests."""


class Question(Spoken):
    """A question from the bench. `question` names a prepared one."""

    kind: Literal["question"] = "question"
    side: Name
    element: Name | None = None
    question: Name | None = None
    again: bool = False
    purpose: Purpose | None = None
    taking_up: tuple[str, ...] = ()
    """The sentences of counsel's that it asks about."""


class Frame(Spoken):
    """States the issues in dispute."""

    kind: Literal["frame"] = "frame"
    elements: tuple[Name, ...]


class Admonish(Spoken):
    kind: Literal["admonish"] = "admonish"
    fault: FaultKind


class Weigh(Spoken):
    """The judge's assessment of a point that was raised."""

    kind: Literal["weigh"] = "weigh"
    point: Name
    weight: Annotated[int, Field(ge=0, le=10)]
    reason: Reason = ""


class ReturnVerdict(Spoken):
    kind: Literal["verdict"] = "verdict"


class Decide(Spoken):
    kind: Literal["decide"] = "decide"


Move = Annotated[
    Assert
    | Deny
    | Concede
    | Argue
    | Offer
    | Accept
    | Challenge
    | Call
    | Ask
    | Impeach
    | Object
    | Strike
    | Respond
    | Withdraw
    | Motion
    | Plead
    | Mediate
    | Reserve
    | Reply
    | Rest
    | Answer
    | Rule
    | RuleOnExhibit
    | RuleOnMotion
    | Question
    | Frame
    | Admonish
    | Weigh
    | ReturnVerdict
    | Decide,
    Field(discriminator="kind"),
]


class Fault(Frozen):
    """Something in a person's speech that the bench will not let pass."""

    kind: FaultKind
    about: str | None = None
    """The element of an unsupported move, an exhibit that is not in, who was misquoted, what a misstatement
    contradicts, or a bad citation."""
    words: str | None = None


def holding(dossier: Dossier, side: str, element: str, words: str | None = None) -> Assert | Deny:
    """The move by which a party holds its position on an element."""
    return (Assert if dossier.holds(side, element) else Deny)(element=element, words=words)


def bare(move: Move) -> Move:
    """The move without its words, so that two moves can be compared."""
    return move if move.words is None else move.model_copy(update={"words": None})
