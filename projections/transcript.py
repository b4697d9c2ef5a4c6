"""A branch as its user may see it. All of it comes from the user's own seat view: the browser is a seat too."""

from typing import Literal

from court_engine.case.preparation import Source
from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch
from court_engine.hearing.moves import Fault
from court_engine.hearing.participants import Player, Role
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Audience, CitationNote, Turn
from court_engine.hearing.view import CounselView, SeatView
from court_engine.procedure.grounds import Ground
from court_engine.procedure.labels import speaker_in, translated
from court_engine.procedure.model import Act, Language
from court_engine.procedure.phrasing import Phraser
from court_engine.proof.findings import Ruling
from moot_base.messages import Message, message
from projections.assigned import Assigned
from projections.bench import ToRuleOn, ToWeigh, to_rule_on, to_weigh
from projections.chips import Chip, chip, moves_on_offer
from projections.company import Company
from projections.quotes import StatementLine, statement_lines
from projections.readable import Readable, Titled
from projections.seat_views import counsel_view
from projections.seats import Seat, next_seat, seat_seen, seat_title
from projections.wording import ground_name, phraser_of, role_name, stage_titles

Waiting = Literal["user", "court", "paused"]


class TurnLine(Readable):
    index: int
    seat: Seat
    mine: bool
    """The user said it, in whatever seat."""
    side: str | None
    party: str | None
    """That side's role, in the reader's language."""
    speaker: str
    in_person: bool = False
    """It is said from the stand by a party, such as the accused, who is no mere witness."""
    audience: Audience
    stage: str
    task: str
    text: str
    brain: Player
    fallback: Message | None
    """Why the rules brain took a turn that was a model's."""
    reader: Source | None
    """What read its words, or the question that it answers, for their meaning."""
    moves: list[Chip]
    statements: list[StatementLine]
    """What is checked against a party's file, as a person's speech or an opening is, is shown to that party alone."""
    faults: list[Fault]
    citations: list[CitationNote]


class ReadyObjection(Readable):
    ground: Ground
    title: str
    say: str
    """Words that make it, in the court's language."""


class Prompt(Readable):
    """What the user is called on to do."""

    task: str
    act: Act
    title: str
    text: str
    silent: bool
    """The user may let the moment pass, by sending no text and the move `rest`."""
    witness: str | None
    turns_left: int
    seconds: int | None
    """Left on the court's clock, which runs by the length of what is typed and the time of what is spoken."""
    breaks_in: bool = False
    """The bench does not wait for the end of this speech."""
    objections: list[ReadyObjection] = []
    to_rule_on: list[ToRuleOn] = []
    """For a judge, as is `to_weigh`."""
    to_weigh: list[ToWeigh] = []


class AdviceLine(Readable):
    after: int
    """How many turns were on the record."""
    question: str
    text: str
    brain: Player
    fallback: Message | None
    citations: list[CitationNote]


class BranchState(Readable):
    id: str
    hearing: str
    cursor: str
    stage: str
    waiting_for: Waiting | None
    """`court` is anyone but the user, another person too."""
    turns: list[TurnLine]
    moves_on_offer: list[Chip]
    ruling: Ruling | None
    won: bool
    """By `side`. Of several parties, more than one may win."""
    name: str | None
    case: str
    title: str
    language: Language
    side: str
    role: Role
    """The user's: `counsel`, `witness` or `judge`."""
    seat: Message
    seed: int
    auto: bool
    difficulty: e.Difficulty
    drill: Titled | None
    minutes: float | None
    round: Titled | None
    witness: str | None
    """The witness whom the hearing was opened to examine."""
    informed: bool
    """This branch was played on after the user had seen another seat's secrets in this case, here or elsewhere."""
    corrected: bool
    """The user changed which way some evidence is taken to point."""
    can_undo: bool
    paused: Message | None
    paused_code: str | None
    """The code of that message."""
    speaking: Seat | None
    prompt: Prompt | None
    stages: list[Titled]
    advice: list[AdviceLine]
    papers_read_by: Source | None
    notice: str | None
    """Something that the user should know about this hearing as a whole."""
    company: Company | None = None
    """If others have had a seat."""
    assigned: Assigned | None = None
    coaching: bool = False
    """It is shown to the student's coach, who cannot play it, and is not shown the assistant's advice."""


def waiting_for(hearing: Hearing) -> Waiting | None:
    if next_seat(hearing) is None:
        return None
    return "paused" if hearing.paused is not None else "user" if next_seat(hearing) == "user" else "court"


def turn_line(view: SeatView, turn: Turn) -> TurnLine:
    fields = {name: getattr(turn, name) for name in TurnLine.model_fields if hasattr(turn, name)}
    viewer, author = view.participant, turn.author
    fields |= {"seat": seat_seen(author, viewer), "mine": author.is_person and author.account == viewer.account}
    # A question's topic belongs to the plan of the side that asked, so the record labels it the same for everyone.
    public = SeatView(view.participant, view.seed, view.dossier, view.record, language=view.language)
    fields["speaker"] = speaker_in(view.dossier.procedure.titles, turn.speaker, view.language)
    person = view.dossier.witnesses.get(author.witness or "")
    fields["in_person"] = bool(person and (person.accused or view.dossier.is_a_party(person)))
    fields["party"] = turn.side and role_name(view, turn.side)
    fields["statements"] = []
    public_check = turn.brain == "model" and view.dossier.procedure.tasks[turn.task].act != "open"
    if isinstance(view, CounselView) and viewer.party and (viewer.party == turn.side or public_check):
        fields["statements"] = statement_lines(view, turn.statements, turn.index)
    return TurnLine(**fields | {"moves": [chip(public, move, turn.side) for move in turn.moves]})


def prompt_for(view: CounselView) -> Prompt:
    task, cue, clock = view.task, view.cue, view.record.floor.clock
    examining = task.act in {"examine", "object", "respond", "answer"}
    title, text = task.title or cue.task, task.prompt or ""
    if view.participant.party is None:
        title, text = (
            message(f"{part}.{task.act}").into(view.dossier.procedure.language) for part in ("turn-of", "how-to")
        )
    if task.act == "answer" and (asked := view.record.sitting.asked[-1]).turn < len(view.record.turns) - 1:
        text = message("question-stands", question=asked.text).into(view.language or view.dossier.procedure.language)
    presiding = view.participant.role == "judge"
    return Prompt(
        task=cue.task,
        act=task.act,
        title=translated(title, view.language),
        text=translated(text, view.language),
        silent=task.silent,
        witness=view.record.sitting.witness if examining else None,
        turns_left=task.turns - cue.used + cue.free,
        seconds=clock.seconds if clock and clock.side == view.participant.party else None,
        breaks_in=task.hot > 0 and view.dossier.procedure.closed_record,
        objections=_objections(view) if "object" in task.moves else [],
        to_rule_on=to_rule_on(view) if presiding else [],
        to_weigh=to_weigh(view) if presiding else [],
    )


def _objections(view: CounselView) -> list[ReadyObjection]:
    court = Phraser(view.dossier.procedure)
    return [
        ReadyObjection(
            ground=ground,
            title=ground_name(view, ground),
            say=court.say("counsel.object_briefly", ground=court.say(f"ground.{ground}").lower()),
        )
        for ground in view.dossier.procedure.question_grounds
    ]


def branch_state(branch: Branch, name: str | None, language: Language | None = None) -> BranchState:
    hearing, view = branch.state, counsel_view(branch.state, language=language)
    matter, waiting = hearing.matter, waiting_for(hearing)
    arguing = waiting == "user" and view.participant.party is not None
    drill = matter.procedure.drills.get(matter.setup.drill or "")
    changed_rules = matter.upcast and (waiting is not None or hearing.prepared is not None)
    return BranchState(
        id=branch.id,
        hearing=branch.opened.hearing,
        cursor=branch.cursor,
        stage=view.record.floor.stage,
        waiting_for=waiting,
        turns=[turn_line(view, turn) for turn in view.record.turns],
        moves_on_offer=[chip(view, move, view.side) for move in moves_on_offer(view)] if arguing else [],
        ruling=view.record.ruling,
        won=hearing.won_by(view.side),
        name=name,
        case=view.dossier.heading.id,
        title=view.dossier.heading.title,
        language=matter.procedure.language,
        side=view.side,
        role=view.participant.role,
        seat=seat_title(view.dossier, view.participant).into(language or matter.procedure.language),
        seed=hearing.seed,
        auto=hearing.auto,
        difficulty=matter.setup.difficulty,
        drill=Titled(id=matter.setup.drill or "", title=translated(drill.title, language)) if drill else None,
        minutes=matter.minutes,
        round=Titled(id=rules.id, title=translated(rules.title, language)) if (rules := matter.setup.round) else None,
        witness=matter.setup.witness,
        informed=branch.informed,
        corrected=bool(branch.state.preparation.corrections),
        can_undo=bool(branch.set_aside) and not (hearing.seating.shared and branch.spoken_since),
        paused=hearing.paused,
        paused_code=hearing.paused.first_code if hearing.paused else None,
        speaking=next_seat(hearing),
        prompt=prompt_for(view) if waiting == "user" else None,
        stages=stage_titles(matter.procedure, language),
        advice=[AdviceLine(**dict(each)) for each in view.advice],
        papers_read_by=hearing.preparation.reader,
        notice=phraser_of(view).say("notice.earlier_rules") if changed_rules else None,
    )


def for_coach(state: BranchState) -> BranchState:
    return state.model_copy(update={"coaching": True, "advice": [], "prompt": None, "moves_on_offer": []})
