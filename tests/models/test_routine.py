"""One wait for a question, and prompts no larger than their task."""

import json
from dataclasses import replace

import pytest

from moot.models.briefing import kinds_open, messages_for
from moot.models.chat import Completion
from moot.models.model import Reply
from moot.models.replies import strict_schema
from moot.settings import Settings
from moot_base.text.tokens import tokens
from projections.memory.recall import tokens_in
from projections.memory.seats import SeatMemory
from projections.memory.weights import Weights
from projections.seat_views import view_of
from projections.seats import next_seat
from tests.models.stand_ins import objects_in
from tests.stories import Story

MEMORY = SeatMemory(tokens, Weights(), Settings().memory_budget)
UNSURE = {"speech": "I don't know.", "moves": [{"kind": "answer", "stance": "does_not_know"}]}


class Lenient:
    """Never objects, and as a witness knows nothing."""

    def __init__(self):
        self.requests = []

    async def complete(self, request):
        self.requests.append(request)
        return Completion(
            json.dumps(UNSURE if "witness" in request.moment else {"speech": "", "moves": [{"kind": "rest"}]})
        )


async def put(start, *questions):
    """What the models are asked after each question to the user's own witness."""
    api, asked = start(model=(model := Lenient())), []
    rules = {"model": "rules"}
    await api.patch("/api/settings", json={"seats": {"opponent": rules}})
    branch = await api.open("trail-map", "plaintiff", witness="quill")
    await api.patch("/api/settings", json={"seats": {"opponent": None, "witness": None}})
    for question in questions:
        model.requests.clear()
        branch = await api.do(branch, "turns", text=question)
        asked.append(list(model.requests))
    return asked


async def test_a_proper_question_waits_only_for_the_witness_whose_prompt_grows_at_its_end(start):
    (first,), (second,) = await put(start, "What pens did you use to draw the map?", "Where was the map printed?")
    assert [each.moment.split("/")[1] for each in (first, second)] == ["witness", "witness"]
    assert (first.routine, first.tools, first.messages[0]) == (True, [], second.messages[0])
    assert "What pens did you use" in second.messages[1]["content"]


@pytest.mark.parametrize(
    "question",
    [
        "You drew the map by hand, didn't you?",
        "What did the man at the print shop tell you about the map?",
        "What kind of person is Mr. Brandt?",
    ],
)
async def test_the_opponents_model_decides_whether_to_take_a_ground_that_the_screen_finds(start, question):
    ((objecting, answering, *_),) = await put(start, question)
    assert [each.moment.split("/", 1)[1] for each in (objecting, answering)] == ["opponent/object", "witness/answer"]
    assert (objecting.routine, objecting.tools) == (True, [])
    assert question in objecting.messages[1]["content"]


def views_in(case):
    story = Story(case, "plaintiff")
    while story.task:
        seat = next_seat(story.hearing)
        yield view_of(story.hearing, "assistant" if seat == "user" else seat)
        story.delegate()


@pytest.mark.parametrize("case", ["trail-map", "cold-store-loan"])
def test_every_turns_schema_is_within_what_providers_take(case):
    for kinds in {kinds_open(view) for view in views_in(case)}:
        objects = list(objects_in(strict_schema(Reply, kinds)))
        assert all(each["properties"] for each in objects)
        assert sum(len(each["properties"]) - len(each["required"]) for each in objects) <= 24


def test_an_endless_examination_keeps_to_its_budget_and_to_its_latest_question():
    view = [each for each in views_in("trail-map") if each.task.act == "answer"][2]
    record, question = view.record, view.record.sitting.asked[-1]
    more = range(len(record.turns), 500)
    turns = (*record.turns, *(record.turns[question.turn].model_copy(update={"index": at}) for at in more))
    sitting = replace(record.sitting, asked=(*record.sitting.asked, *(replace(question, turn=at) for at in more)))
    prompt = messages_for(replace(view, record=replace(record, turns=turns, sitting=sitting)), MEMORY)[1]["content"]
    assert "#500 " in prompt
    assert tokens_in(prompt) < MEMORY.budget
