"""The format of a case file. The published JSON Schema is generated from these models."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from court_engine.procedure.grounds import Excuse, Ground
from court_engine.procedure.model import Alignment
from moot_base.fields import Day, Id, Ids, Lines, Money, OneOrMany, Prose, Text, Texts
from moot_base.frozen import Frozen

EvidenceKind = Literal["document", "electronic", "physical", "audiovisual", "expert", "statement", "inspection"]
PartyRole = Literal["plaintiff", "defendant", "prosecution", "appellant", "appellee", "third_party"]
BRINGING: tuple[PartyRole, ...] = ("plaintiff", "prosecution", "appellant")
QuestionKind = Literal[
    "record",
    "clarification",
    "authority",
    "hypothetical",
    "consequences",
    "best_point",
    "concession",
    "remedy",
    "softball",
]


class Location(Frozen):
    """Where in the case's documents something comes from."""

    document: Id
    page: Annotated[int, Field(ge=1)] = 1
    line: Annotated[int, Field(ge=1)] = 1


class Attachment(Frozen):
    """The text of a paper that a seat can search and quote by page and line."""

    id: Id
    name: Text
    seen_by: Annotated[Ids, Field(min_length=1)]
    """A party, or every party for a public paper, which the judge then sees too."""
    pages: tuple[str, ...]
    personal: bool = False
    """An upload that its owner has not made public. No other user receives it."""


class Happening(Frozen):
    """An entry of the timeline: what a public paper says took place."""

    date: Text
    """As exactly as the paper gives it."""
    text: Text
    source: Location | None = None


class Traced(Frozen):
    """Where in the papers one item of a drafted case comes from."""

    part: Id
    """`parties`, `claims`, `elements`, `exhibits` or `witnesses`; or `stipulation`, `admission` or `record`."""
    name: Text
    """Its id, or the words of an agreed fact."""
    source: Location | None = None
    guess: bool = False
    described: bool = False
    """An exhibit whose text is only what a party says of it."""


class Origin(Frozen):
    """How a case was drafted from someone's papers."""

    by: Literal["form", "model"]
    side: Id
    """The side for which it was drafted. The editor hides the other side's preparation."""
    papers: Ids = ()
    """The documents that it was drafted from."""
    missing: Texts = ()
    """What the papers lacked, and what was assumed in its place."""
    missing_in: dict[Id, Texts] = {}
    """The same for a reader whose language is not the court's, under `en` or `zh`."""
    sources: tuple[Traced, ...] = ()
    notes: Prose = ""
    """The user's own, or a model's on their private papers. They join the user's brief, and nobody else's."""
    quotes_personal: bool = False
    """It was drafted in format 1, which copied private papers into the user's side."""


class Party(Frozen):
    """What everyone knows of a party."""

    id: Id
    name: Text
    role: PartyRole
    counsel: Prose = ""
    details: Text | None = None
    """The party's particulars, as a judgment's heading gives them."""
    aliases: Texts = ()
    """Other names by which speech refers to the party."""
    pleading: Prose = ""
    """The complaint, answer, indictment or summary of argument."""
    position: Text | None = None
    """The pleading in a few sentences, as a judgment recites it."""
    detained_from: Day | None = None
    """For an accused: the first day in custody, which counts towards a sentence."""
    released_on: Day | None = None

    @property
    def alignment(self) -> Alignment:
        return "claimant" if self.role in BRINGING else "respondent"


class Client(Party):
    """A party, with what only its own counsel knows."""

    brief: Prose = ""
    """Private instructions: the theory of the case, its weak points and its secrets."""
    opening: Texts = ()
    """Wordings of the opening statement, as spoken."""
    closing: Texts = ()
    """Wordings of the last few sentences of the closing."""
    last_words: Text | None = None
    """The accused's last statement."""
    settles_at: Money | None = None
    """The least that this party would take, or the most that it would pay, in mediation."""
    recusal: Text | None = None
    """A true ground for recusal, as counsel would state it."""


class Judge(Frozen):
    id: Id
    name: Text
    concern: Text | None = None
    """What this judge cares about most."""


class Element(Frozen):
    """A fact or point of law that a claim or defence needs."""

    id: Id
    statement: Text
    """What the party with the burden must establish, as a sentence or as a clause that can follow "that"."""
    denial: Prose = ""
    """The opposite clause."""
    issue: Prose = ""
    """The dispute as the court frames it: "whether ..."."""
    burden: Prose = ""
    """The party that must prove it; whoever brings its claim, if left out."""
    concerns: Id | None = None
    """Of several defendants, the one that it is about. The claim needs it against that one alone."""
    standard: Id | None = None
    """One of the procedure's standards; its usual one if left out."""
    admitted: bool = False
    """Admitted on the pleadings, so that it needs no proof."""
    law: Ids = ()
    cues: Texts = ()
    """Other names for the issue, whichever way they point."""
    affirmed: Texts = ()
    """Other short ways of saying that it is so."""
    denied: Texts = ()
    """Other short ways of saying that it is not so."""


# `parse_case` lifts an element that is written in place into the case's own list, and leaves its id.
_ElementsOrIds = BeforeValidator(OneOrMany.func, json_schema_input_type=tuple[Element | Id, ...] | Id)


class Interest(Frozen):
    """Simple interest on what is awarded, until it is paid."""

    rate: Annotated[float, Field(gt=0, le=100)]
    """Per cent a year."""
    since: Day


class Penalty(Frozen):
    """The range of a sentence, in months, and where in it the court starts."""

    least: Annotated[int, Field(ge=1)]
    most: Annotated[int, Field(ge=1, le=180)]
    start: Annotated[int, Field(ge=1)]
    fine: bool = False


class Claim(Frozen):
    """A claim, charge or ground of appeal; with `defeats`, a defence to one."""

    id: Id
    title: Text
    by: Id
    against: Ids = ()
    """The parties that it is brought against; all on the other side, if left out."""
    elements: Annotated[tuple[Id, ...], Field(min_length=1), _ElementsOrIds]
    needs: Literal["all", "any"] = "all"
    """Whether every element must go this side's way, or one is enough."""
    defeats: Ids = ()
    """The claims or defences that this defence defeats."""
    reduces_by: Money | None = None
    """Makes a defence partial: it takes this much off the award and leaves the claim standing."""
    reduces_by_percent: Annotated[float, Field(gt=0, lt=100)] | None = None
    """Makes a defence partial: it is the claimant's own share of the fault."""
    requires: Ids = ()
    """Claims that must succeed first, as principal must before interest."""
    secondary: bool = False
    """True if winning this claim alone does not win the case."""
    sentencing: bool = False
    """It is a plea about the sentence alone, such as 自首 or the prosecutor's recommendation."""
    amount: Money | None = None
    alternative_to: Id | None = None
    """An earlier claim for the same loss. The sum is awarded once."""
    shares: dict[Id, Annotated[float, Field(gt=0, le=100)]] = {}
    """Each defendant's share of the fault, if they are liable in shares. Without it they are liable jointly."""
    interest: Interest | None = None
    """On its own award or, if it has no `amount`, on that of the claims that it `requires`."""
    covers: Ids = ()
    """Makes it a claim against an insurer, who pays these claims ahead of the insured."""
    insured: Id | None = None
    """Whose liability that insurer bears; the first other defendant's, if left out."""
    limit: Money | None = None
    compulsory: bool = False
    """The insurer pays, up to its limit, before the fault is shared."""
    remands: bool = False
    """A ground of appeal that sends the case back for retrial."""
    involving: Money | None = None
    """The sum that an offence involves."""
    penalty: Penalty | None = None
    """For an offence, in place of the range that the procedure knows."""
    order: Text | None = None
    """The court's order if the claim succeeds. `{amount}` stands for the award."""
    refusal: Text | None = None
    """The court's order if it fails, where the procedure's usual words do not fit."""
    law: Ids = ()

    @property
    def is_partial(self) -> bool:
        return self.reduces_by is not None or self.reduces_by_percent is not None


class Defect(Frozen):
    """A good ground for opposing an exhibit. It counts only if someone raises it."""

    ground: Ground
    effect: Literal["exclude", "weaken"]
    speech: Prose = ""
    """How opposing counsel puts it."""
    response: Text | None = None
    """How the side that offered the exhibit answers."""
    reason: Prose = ""
    """The court's reason for upholding it."""
    cured_by: Ids = ()
    """Evidence that meets it, once all of it is in."""
    excuse: Excuse | None = None
    """The exception that meets it, if counsel invokes it and anything in `cured_by` is in."""


class Paper(Frozen):
    """An exhibit as anyone who is shown it sees it."""

    id: Id
    label: Text
    side: Id
    title: Text
    kind: EvidenceKind = "document"
    text: Text
    aliases: Texts = ()
    about: Ids = ()
    """The elements on which it bears."""


class Exhibit(Frozen):
    id: Id
    label: Text
    party: Id
    title: Text
    kind: EvidenceKind = "document"
    text: Text
    aliases: Texts = ()
    about: Ids = ()
    """The elements on which it bears. Leave out, and its text is read for them."""
    purpose: Prose = ""
    """What it is offered to prove, as a clause."""
    exchanged: bool = False
    """Served before the hearing, so that the other side's counsel has read it."""
    stipulated: bool = False
    """In evidence from the start."""
    risky: bool = False
    """Its own side knows that it may do more harm than good."""
    foundation: Ids = ()
    """Testimony that must be in before it is admitted over an objection."""
    defects: tuple[Defect, ...] = ()
    comment: Text | None = None
    """What the other side says of it when it has no ground to oppose it."""
    source: Location | None = None

    @cached_property
    def paper(self) -> Paper:
        shown = {name: getattr(self, name) for name in Paper.model_fields if name != "side"}
        return Paper.model_construct(side=self.party, **shown)


class Objection(Frozen):
    """An objection that lies against any question that calls for this testimony."""

    ground: Ground
    excuse: Excuse | None = None
    """The exception that meets it, if there is one."""
    response: Text | None = None


class Impeachment(Frozen):
    """The witness's own earlier statement contradicts this testimony."""

    id: Id
    lines: Annotated[Lines, Field(min_length=1)]
    ask: Text
    answer: Text


class Fact(Frozen):
    """One thing that a witness knows and will say if asked."""

    id: Id
    topic: Text
    """A neutral label for the subject, which does not give the answer away."""
    helps: Id | None = None
    """The side that plans to ask for it. Leave out for what nobody has planned to ask."""
    about: Ids = ()
    ask: Text
    """An open question that calls for it."""
    lead: Text | None = None
    """A leading question that calls for it, to which the true answer is yes."""
    answer: Text
    """Whole sentences that are true however the question was put, so with no opening yes or no."""
    evasion: Text | None = None
    """What the witness first says to the other side's counsel, unless pinned by a leading question."""
    lines: Lines = ()
    cues: Texts = ()
    """Other ways in which it may be asked for."""
    objection: Objection | None = None
    impeachment: Impeachment | None = None


class Person(Frozen):
    """A witness as the witness list names them."""

    id: str
    name: str
    side: str
    role: str
    aliases: tuple[str, ...]
    is_party: bool
    accused: bool
    expert: bool


class Witness(Frozen):
    id: Id
    name: Text
    party: Id
    """Who calls them."""
    role: Prose = ""
    aliases: Texts = ()
    is_party: bool = False
    """A party, or someone whose words count as the party's own. A witness with their party's name always is."""
    accused: bool = False
    expert: bool = False
    hostile: bool = False
    """Resists the other side's open questions, with or without an `evasion` of their own."""
    statement: Annotated[Texts, Field(min_length=1)]
    """The written statement, one numbered paragraph to an entry. Counsel have it; the judge does not."""
    knows: Texts = ()
    """What the witness knows and left out of the statement, in the first person. No counsel has it."""
    cues: dict[int, Texts] = {}
    """By line number, other words in which a question may ask about that line."""
    testimony: tuple[Fact, ...] = ()
    source: Location | None = None


class Argument(Frozen):
    """A point that one side can make on one element."""

    id: Id
    party: Id
    element: Id
    title: Text
    weight: Annotated[int, Field(ge=1, le=10)]
    """1-2 slight, 3-4 fair, 5-7 strong, 8-10 compelling."""
    evidence: Ids = ()
    """Exhibits, testimony, impeachments and concessions to the bench, all of which must be in."""
    law: Ids = ()
    answers: Ids = ()
    """The other side's arguments that this one halves."""
    speech: Annotated[Texts, Field(min_length=1)]
    """Wordings of the point, as counsel speaks it."""
    finding: Text
    """The point in the court's neutral voice, as one sentence."""
    cues: Texts = ()
    """Other short ways in which an advocate may put it."""
    source: Location | None = None


class BenchQuestion(Frozen):
    """A question that a judge has prepared from the pleadings."""

    id: Id
    to: Id
    element: Id
    kind: QuestionKind = "clarification"
    judge: Id | None = None
    text: Text
    after: Id | None = None
    """An argument that must have been raised first."""
    answer: Text
    """A good answer, which concedes nothing."""
    argument: Id | None = None
    """The argument that the good answer makes."""
    concession: Text | None = None
    """What a yes concedes, as a clause. The other side's arguments can then list this question as evidence."""


class Authority(Frozen):
    id: Id
    citation: Text
    summary: Text
    """In the author's own words. A summary verifies nothing."""
    dated: Day | None = None
    """When it was decided or came into force."""
    until: Day | None = None
    """The day on which it ceased to be in force."""
    aliases: Texts = ()


class JudgmentBelow(Frozen):
    """What is appealed against."""

    court: Prose = ""
    docket: Prose = ""
    reasons: Prose = ""
    orders: Texts = ()


class Heading(Frozen):
    """The public facts that head a case."""

    id: Id
    title: Text
    procedure: Text
    """The id of a procedure, or the path of a procedure file beside this one."""
    court: Prose = ""
    docket: Prose = ""
    jurisdiction: Text | None = None
    """A U.S. state, real or invented, whose law is that of the case's `authorities`. Federal, if left out."""
    below: JudgmentBelow | None = None
    cause: Prose = ""
    event_date: Day
    hearing_date: Day
    summary: Prose = ""
    agreed: Texts = ()
    """Facts that nobody disputes."""
    timeline: tuple[Happening, ...] = ()
    bench: tuple[Judge, ...] = ()
    """The first presides."""
    clerk: Text | None = None
    appeal_to: Text | None = None
    costs: Money | None = None
    """The court's fee, which a judgment allocates."""
    claims: Annotated[tuple[Claim, ...], Field(min_length=1)]
    elements: tuple[Element, ...] = ()
    """Those that claims name by id. An element can also be written inside its claim."""
    authorities: tuple[Authority, ...] = ()


class Case(Heading):
    """A Moot case file."""

    format: Literal["moot-case/2"]
    parties: Annotated[tuple[Client, ...], Field(min_length=2)]
    exhibits: tuple[Exhibit, ...] = ()
    witnesses: tuple[Witness, ...] = ()
    arguments: tuple[Argument, ...] = ()
    questions: tuple[BenchQuestion, ...] = ()
    origin: Origin | None = None
    informed: bool = False
    """The user has seen the other side's brief in the editor, so all play on this case is labelled informed."""
    documents: tuple[Attachment, ...] = ()

    @cached_property
    def party(self) -> dict[str, Client]:
        return {party.id: party for party in self.parties}

    @cached_property
    def exhibit(self) -> dict[str, Exhibit]:
        return {exhibit.id: exhibit for exhibit in self.exhibits}

    @cached_property
    def witness(self) -> dict[str, Witness]:
        return {witness.id: witness for witness in self.witnesses}

    @cached_property
    def fact(self) -> dict[str, Fact]:
        return {fact.id: fact for witness in self.witnesses for fact in witness.testimony}

    @cached_property
    def witness_to(self) -> dict[str, Witness]:
        return {fact.id: witness for witness in self.witnesses for fact in witness.testimony}

    @cached_property
    def argument(self) -> dict[str, Argument]:
        return {argument.id: argument for argument in self.arguments}

    @cached_property
    def question(self) -> dict[str, BenchQuestion]:
        return {question.id: question for question in self.questions}
