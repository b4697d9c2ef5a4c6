"""What each seat is told of juries, sentences, amendments and terms, and how counsel keeps to a line of questions."""

import json
import re
from dataclasses import replace

import pytest

from court_engine.case.amendments import Amendment
from court_engine.hearing import moves as m
from court_engine.hearing.decision import decision
from court_engine.hearing.turns import CitationNote, Draft
from court_engine.language.reader import Reader
from moot.models.briefing import messages_for
from moot.models.chat import Completion
from moot.models.choices import applications, kinds_open
from moot.models.listener import is_listened_to
from moot.models.routine import needs_no_model, needs_the_law
from moot.settings import MODEL_SEATS
from projections.playout import apply
from projections.seat_views import view_of
from projections.seats import next_seat, turn_by
from tests.models.conftest import opening
from tests.models.stand_ins import reply, says
from tests.models.test_routine import MEMORY, views_in
from tests.models.test_witness import CASE
from tests.stories import Story


def prompt(view):
    return "\n".join(each["content"] for each in messages_for(view, MEMORY))


def test_counsel_addresses_a_jury_only_where_one_listens_and_the_rules_give_its_verdict():
    views = list(views_in("climbing-wall"))
    told = {each.cue.task: prompt(each) for each in views if not needs_no_model(each)}
    assert {task for task, text in told.items() if "Address the jury" in text} == {"opening", "closing", "rebuttal"}
    assert "The jury does not hear this" in told["motion"]
    assert not {"instruct", "deliberate", "decide", "rule_motion"} & told.keys()


def test_counsel_may_argue_the_sentence_where_the_court_passes_one():
    closing = [each for each in views_in("school-place") if each.task.act == "argue"][-1]
    assert "plead" in kinds_open(closing)
    assert all(f"`{name}`" in prompt(closing) for name in closing.dossier.procedure.sentencing.circumstances)
    assert all(motion.test == "plea" for motion in applications(closing).values())


def test_a_seat_sees_the_claims_as_amended_and_the_evidence_whole():
    closing = next(each for each in views_in("trail-map") if each.task.act == "argue")
    kept, dropped = list(closing.dossier.claims)[:2]
    text = prompt(
        replace(closing, dossier=closing.dossier.amended(Amendment(asked={kept: 9000}, withdrawn=(dropped,))))
    )
    assert "amended in court to 9,000" in text
    assert "withdrawn in court" in text
    assert "`willful` is" not in text
    heard = [each for each in closing.record.ledger.testimony.values() if each.status != "struck"]
    assert all(json.dumps(each.text, ensure_ascii=False) in text for each in heard)
    assert "plead" not in kinds_open(closing)


class Cross:
    """Counsel plans two more questions and a rest. The witness gives the stances in order."""

    def __init__(self, *stances):
        self.stances, self.asked = list(stances), 0

    async def complete(self, request):
        if "/witness/" in request.moment:
            return Completion(
                json.dumps({"speech": "So.", "moves": [{"kind": "answer", "stance": self.stances.pop(0)}]})
            )
        turns = [{"speech": f"You drew map {n}?", "moves": [{"kind": "ask"}]} for n in (1, 2)]
        rest = {"speech": "Nothing further.", "moves": [{"kind": "rest"}]}
        self.asked += 1
        return Completion(json.dumps(rest if self.asked > 1 else turns[0] | {"then": [turns[1], rest]}))


@pytest.mark.parametrize(("stances", "questions", "calls"), [(["agrees", "agrees"], 2, 1), (["does_not_know"], 1, 2)])
async def test_a_line_of_questions_is_one_call_until_an_answer_surprises(start, monkeypatch, stances, questions, calls):
    monkeypatch.setattr("moot.models.testimony.unfaithful", lambda *_: None)
    api = start(model=(model := Cross(*stances)))
    await api.patch("/api/settings", json={"seats": {seat: {"model": "rules"} for seat in MODEL_SEATS}})
    branch = await api.open("trail-map", "plaintiff", witness="quill")
    await api.patch("/api/settings", json={"seats": {"opponent": None, "witness": None}})
    branch = await api.do(branch, "turns", text="No further questions.")
    while branch["prompt"]["act"] == "object":
        branch = await api.do(branch, "turns", text="", moves=[{"kind": "rest"}])
    said = [turn["text"] for turn in branch["turns"] if turn["task"] == "cross"]
    assert (said, model.asked) == ([*["You drew map 1?", "You drew map 2?"][:questions], "Nothing further."], calls)


def test_the_judge_is_not_told_how_an_issue_stands_before_weighing_it():
    bench = [each for each in views_in("trail-map") if each.task.act in ("inquire", "decide")]
    assert {each.task.act for each in bench} == {"inquire", "decide"}
    assert not [each for each in bench if re.search(r"` is (not )?proved", prompt(each))]


def test_an_opening_is_told_that_nobody_has_testified():
    told = {each.task.act for each in views_in("trail-map") if "Nobody has testified" in prompt(each)}
    assert told == {"open"}


def test_the_judge_reads_a_long_point_to_its_end():
    words = f"{'The map is hers, and she drew it by hand. ' * 15}The certificate says so."
    story = Story("trail-map", "plaintiff").go("closing")
    story.hearing = apply(
        story.hearing, turn_by(story.hearing, "user", Draft(f"Now. {words}", (m.Argue(element="valid", words=words),)))
    )
    judge = view_of(story.hearing, "judge")
    deciding = next(each for each in views_in("trail-map") if each.task.act == "decide")
    assert words in prompt(judge)
    assert prompt(replace(deciding, record=replace(deciding.record, ledger=judge.record.ledger))).count(words) == 1


def test_a_judges_prompts_extend_one_another_from_question_to_judgment():
    *_, asking, deciding = (x for x in views_in("trail-map") if x.task.act in ("inquire", "decide"))
    heard, last_two, _ = prompt(asking).partition(f"\n#{len(asking.record.turns) - 1} ")
    assert last_two
    assert prompt(deciding).startswith(heard)
    assert not needs_the_law(deciding)


def test_a_judge_who_must_weigh_law_that_the_case_does_not_set_out_can_read_it():
    view = next(each for each in views_in("trail-map") if each.task.act == "decide")
    at = next(point.turn for point in view.record.ledger.points.values() if point.argued)
    mark = CitationNote(text="17 U.S.C. § 505", span=(0, 1), kind="usc", normalized=None, verdict="OK")
    turns = tuple(x.model_copy(update={"citations": (mark,)}) if x.index == at else x for x in view.record.turns)
    assert needs_the_law(replace(view, record=replace(view.record, turns=turns)))


def test_a_judges_reason_follows_the_passage_that_a_point_rests_on():
    story = Story(CASE, "ames")
    while (view := view_of(story.hearing, next_seat(story.hearing).replace("user", "assistant"))).task.act != "decide":
        story.delegate()
    point = next(each for each in view.record.ledger.points.values() if "no sign" in each.passage)
    text = decision(view, [m.Weigh(point=point.id, weight=7, reason="The aisle was bare."), m.Decide()], "model")
    assert 'no sign is in view." The aisle was bare.' in text


@pytest.mark.parametrize(
    ("text", "listened"),
    [("No objection, Your Honor.", False), ("No objection, subject to our point on the date.", True)],
)
def test_a_set_form_needs_no_reader(text, listened):
    story = Story("trail-map", "plaintiff").go("challenge")
    reader = Reader(story.view, story.meaning)
    assert is_listened_to(reader, text, reader.read(text)) == listened


async def test_the_checker_is_told_who_speaks_and_who_spoke(start, provider):
    api = start(says("The map is hers, every line of it."), also=("assistant", "checker"))
    branch, _ = await opening(api)
    provider.script[:] = [says('She said "the map is hers, every line of it."'), reply('{"findings": []}')]
    await api.do(branch, "advice", text="What did she say?")
    sent = provider.requests[-1]["messages"][1]["content"]
    assert "by Colin Reyes, counsel for Switchback" in sent
    assert "spoken by Miriam Adeyemi" in sent
