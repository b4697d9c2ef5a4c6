"""The format of a procedure file."""

import json
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from court_engine.procedure.grounds import Ground
from court_engine.procedure.labels import Label
from court_engine.procedure.sentencing import SentencingRules
from moot_base.fields import Id, Ids, OneOrMany, Text, Texts
from moot_base.frozen import Frozen
from moot_base.messages import Language as Language

Alignment = Literal["claimant", "respondent"]
"""Those who brought the case, and those who answer it. Either may be several parties."""
Act = Literal[
    "proclaim",
    "announce",
    "summon",
    "frame",
    "inquire",
    "intervene",
    "rule_exhibits",
    "rule_objection",
    "rule_motion",
    "instruct",
    "deliberate",
    "decide",
    "answer",
    "formality",
    "open",
    "present",
    "challenge",
    "defend",
    "call",
    "examine",
    "object",
    "respond",
    "move",
    "oppose",
    "argue",
    "reply",
    "last_words",
    "mediate",
]
MoveKind = Literal[
    "assert", "deny", "concede", "argue", "offer", "accept", "challenge", "call", "ask", "impeach", "object", "strike",
    "respond", "withdraw", "motion", "mediate", "reserve", "reply", "rest", "answer", "rule", "rule_exhibit",
    "rule_motion", "question", "frame", "admonish", "weigh", "decide", "plead", "verdict",
]  # fmt: skip
Condition = Literal[
    "mediating", "crossed", "reserved", "accused", "objectable", "contested", "unanswered", "challenged", "tendered",
    "opposable", "redirected", "resisted", "for_jury", "counterclaimed",
]  # fmt: skip
"""What must hold, when its moment comes, for a step to be taken. `hearing/floor.py` says what each means."""
COURT_ACTS: dict[Act, Literal["judge", "jury", "clerk", "witness"]] = {
    "proclaim": "clerk",
    "announce": "judge",
    "summon": "judge",
    "frame": "judge",
    "inquire": "judge",
    "intervene": "judge",
    "rule_exhibits": "judge",
    "rule_objection": "judge",
    "rule_motion": "judge",
    "instruct": "judge",
    "deliberate": "jury",
    "decide": "judge",
    "answer": "witness",
}
"""The acts that are not counsel's, with the seat that does each."""


class FollowUp(Frozen):
    """A step that a move calls for, as an objection calls for a response and a ruling."""

    task: Id
    by: Literal["speaker", "opponents", "examiner", "addressee"] | None = None
    """Whoever made the move, each party against them, whoever put the last question, or whom the bench addresses."""
    when: Condition | None = None


class Task(Frozen):
    """One kind of turn that the procedure calls for."""

    act: Act
    title: Label | None = None
    prompt: Label | None = None
    """What the seat is told that it should do now."""
    say: Texts = ()
    """Stock wordings, for the rules brain."""
    to_a_party: Texts = ()
    """Those used in their place when it is a party who is on the stand."""
    moves: Annotated[tuple[MoveKind, ...], OneOrMany] = ()
    turns: Annotated[int, Field(ge=1, le=60)] = 1
    """The budget, so that every stage ends."""
    optional: bool = False
    """Speech that makes no move is in order."""
    silent: bool = False
    """The seat may let the moment pass with nothing on the record."""
    hot: Annotated[int, Field(ge=0, le=5)] = 0
    """How many questions the bench may put after each turn."""
    minutes: Annotated[float, Field(gt=0)] | None = None
    rebuttal: bool = False
    """Only elements that the other side has addressed are open, and any clock is the time reserved."""
    as_party: bool = False
    """The party speaks in person."""
    sidebar: bool = False
    """A jury does not hear it."""
    then: tuple[FollowUp, ...] = ()
    """What follows a turn of the court's at this task. The party that its step names stands as the speaker."""


class Step(Frozen):
    task: Id
    side: Alignment | None = None
    """A run of steps for one side is taken once for each of its parties."""
    when: Condition | None = None


class Transition(Frozen):
    event: Literal["next", "judgment", "settled"]
    target: Id


class Stage(Frozen):
    title: Label
    steps: tuple[Step, ...] = ()
    transitions: tuple[Transition, ...] = ()
    final: bool = False


class Standard(Frozen):
    title: Label
    lead: float
    """By how much the side with the burden must lead. A tie always goes against it."""
    minimum: float = 3


class MotionRule(Frozen):
    title: Label
    test: Literal[
        "recusal", "weigh", "sufficiency", "qualification", "hostility", "withdrawal", "amendment", "claim",
        "limitation", "issue", "joinder", "inquiry", "plea", "refused",
    ]  # fmt: skip
    """`weigh` lets the judge assess the evidence; `sufficiency` reads it in the other side's favour. `qualification`
    tenders the witness on the stand as an expert, and `hostility` seeks leave to lead them. `actors/applications.py`
    gives the other tests."""
    cues: Texts
    """Patterns by which speech makes the motion."""
    say: Texts = ()
    granted: Texts = ()
    denied: Texts
    otherwise: dict[Id, Texts] = {}
    """The ruling for each further outcome that its test has. `denied` stands in for one that is left out."""
    any_time: bool = False
    """It is an application that counsel may make in any speech, and is then given the floor again."""
    by: Alignment | None = None
    late_in: Ids = ()
    """The stages in which it comes too late."""

    @property
    def for_judgment(self) -> bool:
        return self.test in ("weigh", "sufficiency")

    @property
    def on_a_witness(self) -> bool:
        return self.test in ("qualification", "hostility")


class Juror(Frozen):
    """What a juror makes of each kind of point, beside the 1 that the jury as a whole gives it."""

    title: Label
    exhibits: float = 1
    testimony: float = 1
    unargued: float = 1
    """Evidence that counsel never tied to an element."""
    doubted: float = 1
    """A witness or an exhibit that has been shaken."""


class Jury(Frozen):
    instructions: Text
    verdict: Text
    """Each is a form, as `decision` is."""
    jurors: dict[Id, Juror]


class Drill(Frozen):
    title: Label
    tasks: Ids
    """The user takes these, and the assistant the rest."""
    minutes: float | None = None
    careless: bool = False
    """The opponent slips often, so that there is plenty to object to."""


class Procedure(Frozen):
    id: Id
    title: Label
    language: Language
    roles: dict[Literal["claimant", "respondent", "third_party", "state_claimant"], Label]
    """What the court calls a party. `state_claimant` stands for `claimant` in a U.S. state's court."""
    titles: dict[str, Label]
    """How each speaker is labelled: judge, associate, clerk, witness, accused, claimant and respondent."""
    decision: Text
    """The name of a shipped form of decision, or the text of a Jinja template."""
    standard: Id
    standards: dict[Id, Standard]
    exhibit_grounds: tuple[Ground, ...] = ()
    question_grounds: tuple[Ground, ...] = ()
    leading: Literal["on_cross", "never", "always"] = "on_cross"
    reserves_rulings: bool = False
    """A challenged exhibit is dealt with in the judgment, not on the spot."""
    closed_record: bool = False
    """All exhibits are public and in from the start, and no others can come in."""
    panel: bool = False
    """Three judges sit, whatever fewer the case names."""
    confessions: Text | None = None
    """A pattern for the title of an exhibit that is the accused's own word, where that alone cannot convict."""
    admits_by_silence: bool = False
    """Counsel that Moot plays admits a liability that its party's written answer leaves undisputed."""
    sentencing: SentencingRules | None = None
    jury: Jury | None = None
    motions: dict[Id, MotionRule] = {}
    follow_ups: dict[MoveKind, tuple[FollowUp, ...]] = {}
    tasks: dict[Id, Task]
    stages: Annotated[dict[Id, Stage], Field(min_length=2)]
    """The states of the machine; the first is where a hearing opens."""
    drills: dict[Id, Drill] = {}
    phrases: dict[str, Texts] = {}
    """Stock phrases that replace those of the language."""

    @cached_property
    def first_stage(self) -> str:
        return next(iter(self.stages))

    @cached_property
    def chart(self) -> str:
        """The stages as a python-statemachine document."""
        states = {
            name: {
                "initial": name == self.first_stage,
                "final": stage.final,
                "transitions": [transition.model_dump() for transition in stage.transitions],
            }
            for name, stage in self.stages.items()
        }
        return json.dumps({"name": "Procedure", "states": states})
