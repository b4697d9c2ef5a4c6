"""What each seat is told of juries, sentences, amendments and terms, and how counsel keeps to a line of questions."""

import json
from dataclasses import replace

import pytest

from court_engine.case.amendments import Amendment
from moot.models.briefing import messages_for
from moot.models.chat import Completion
from moot.models.choices import applications, kinds_open
from moot.models.routine import needs_no_model
from moot.settings import MODEL_SEATS
from tests.models.test_routine import MEMORY, views_in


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
