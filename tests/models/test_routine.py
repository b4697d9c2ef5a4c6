"""One wait for a question, and prompts no larger than their task."""

import asyncio
import json
from dataclasses import replace

import pytest

from moot.models.briefing import messages_for
from moot.models.chat import Completion
from moot.models.choices import kinds_open
from moot.models.model import Reply
from moot.models.replies import strict_schema
from moot.settings import MODEL_SEATS, Settings
from moot_base.errors import NeedsAttentionError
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
SILENCE = {"speech": "", "moves": [{"kind": "rest"}]}
OBJECTION = {"speech": "Objection, speculation.", "moves": [{"kind": "object", "ground": "speculation"}]}


class Seats:
    """The opponent replies only once the witness has been asked, so that asking them in turn would never end."""

    def __init__(self, opponent, witness):
        self.requests, self._begun, self._opponent, self._witness = {}, asyncio.Event(), opponent, witness

    async def complete(self, request):
        self.requests[seat := request.moment.split("/")[1]] = request
        if seat == "opponent":
            await asyncio.wait_for(self._begun.wait(), 60)
            return Completion(json.dumps(self._opponent))
        self._begun.set()
        if isinstance(self._witness, Exception):
            raise self._witness
        return Completion(json.dumps(self._witness))


async def put(start, question=None, opponent=SILENCE, witness=UNSURE):
    """What each model is sent for one question to the user's own witness, and what is then said."""
    api = start(model=(model := Seats(opponent, witness)))
    await api.patch("/api/settings", json={"seats": {seat: {"model": "rules"} for seat in MODEL_SEATS}})
    before = await api.open("trail-map", "plaintiff", witness="quill")
    await api.patch("/api/settings", json={"seats": {"opponent": None, "witness": None}})
    after = await api.do(before, "turns", **({"text": question} if question else {"delegate": True}))
    return model.requests, [turn["seat"] for turn in after["turns"][len(before["turns"]) + 1 :]], after


async def test_a_prepared_question_with_no_ground_goes_to_the_witness_alone(start):
    requests, speakers, _ = await put(start)
    assert (list(requests), speakers) == (["witness"], ["witness"])


async def test_a_persons_own_question_goes_to_the_opponent_and_the_witness_at_once(start):
    requests, speakers, _ = await put(start, question := "Did Mr. Brandt do it on purpose?")
    assert (sorted(requests), speakers) == (["opponent", "witness"], ["witness"])
    assert all(
        each.routine and not each.tools and question in each.messages[1]["content"] for each in requests.values()
    )


async def test_an_objection_discards_the_answer_that_was_begun(start):
    requests, speakers, after = await put(start, "Did Mr. Brandt do it on purpose?", OBJECTION)
    assert ("witness" in requests, speakers) == (True, ["opponent"])
    assert UNSURE["speech"] not in json.dumps(after)


async def test_a_fault_in_the_answer_that_was_begun_pauses_the_hearing(start):
    *_, after = await put(start, "Where was the map printed?", witness=NeedsAttentionError("key-refused", model="m"))
    assert after["paused_code"] == "key-refused"


def views_in(case):
    story = Story(case, "plaintiff")
    while story.task:
        seat = next_seat(story.hearing)
        yield view_of(story.hearing, "assistant" if seat == "user" else seat)
        story.delegate()


@pytest.mark.parametrize("case", ["trail-map", "cold-store-loan", "school-place"])
def test_every_turns_schema_is_within_what_providers_take(case):
    for kinds in map(kinds_open, views_in(case)):
        objects = list(objects_in(strict_schema(Reply, kinds)))
        assert all(each["properties"] for each in objects)
        assert sum(len(each["properties"]) - len(each["required"]) for each in objects) <= 24


def test_an_endless_examination_keeps_to_its_budget_and_to_its_latest_question():
    view = [each for each in views_in("trail-map") if each.task.act == "answer"][2]
    record, (*_, earlier, last) = view.record, view.record.sitting.asked
    more, exchange = range(len(record.turns), 500, 2), (record.turns[earlier.turn], record.turns[earlier.answered_in])
    turns = (*record.turns, *(x.model_copy(update={"index": at + n}) for at in more for n, x in enumerate(exchange)))
    again = (replace(earlier, turn=at, answered_in=at + 1) for at in more)
    sitting = replace(record.sitting, asked=(*record.sitting.asked, *again, replace(last, text="And the last?")))
    prompt = messages_for(replace(view, record=replace(record, turns=turns, sitting=sitting)), MEMORY)[1]["content"]
    assert prompt.endswith('"And the last?"')
    assert prompt.count(earlier.text) > 10
    assert tokens_in(prompt) < MEMORY.budget
