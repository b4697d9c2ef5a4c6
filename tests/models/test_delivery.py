"""A model's speech is heard as it is written, and nothing is heard that the check would send back."""

import asyncio
import json

import pytest

from moot.hearings.delivery import Delivery
from moot.models.chat import Completion
from moot.models.contract import UnreachableError
from moot.models.replies import speech_so_far
from tests.app.conftest import follow
from tests.models import stand_ins
from tests.models.conftest import OPENING, opening
from tests.models.stand_ins import error, says

ONE = "This case is about a map, and about who may say what becomes of it."
TWO = " She drew it with her own hand over many months, and it is hers to sell or to keep."
THREE = " The brewery took far more than it had paid for, and it never once troubled to ask her."
FOUR = " We will ask the Court to hold it to the bargain that it made, and to nothing less than that."
WHOLE = ONE + TWO + THREE + FOUR


class Writer:
    """Writes each reply a few characters at a time, and lets the check catch up after each. An error ends a reply."""

    def __init__(self, *speeches, findings=()):
        self.speeches, self.findings, self.reviews = list(speeches), findings, []

    async def complete(self, request):
        if "/checker/" in request.moment:
            self.reviews.append(request)
            return Completion(json.dumps({"findings": self.findings}))
        speech, *failure = self.speeches.pop(0) if len(self.speeches) > 1 else self.speeches[0]
        written = json.dumps({"speech": speech, "moves": [{"kind": "rest"}]})
        for end in range(0, written.index('", "moves') if failure else len(written), 7):
            request.hear(written[:end])
            await asyncio.gather(*checks(), return_exceptions=True)
        if failure == ["hang"]:
            await asyncio.Event().wait()
        if failure:
            raise failure[0]
        return Completion(written)


def checks():
    return [task for task in asyncio.all_tasks() if task.get_coro().__qualname__ == Delivery._keep_up.__qualname__]


async def listened(api, on_speech=None):
    """Of the opponent's opening: each text that a listener read, each that was given out, and its turn, if any."""
    api.services.jobs.working, court = False, api.services.court
    order = {"case": "trail-map", "side": "defendant", "start_at": "openings"}
    branch, heard, turn = (await api.post("/api/hearings", json=order)).json(), [], None
    api.services.jobs.working = True
    told = []
    court.notifier.on_speech.append(lambda _, speech, __: told.append(speech.text))
    async for event in follow(court, branch["id"], None):
        data = json.loads(event.data)
        if event.event == "speech":
            heard.append(data["text"])
            assert not data["text"] or (data["seat"], data["speaker"]) == ("opponent", "Miriam Adeyemi")
            if on_speech and len(heard) == 1:
                await on_speech(branch)
        elif event.event == "turn" and (data["seat"], data["task"]) == OPENING:
            turn = data
        elif event.event == "state" and data["waiting_for"] != "court":
            break
    return heard, told, turn


async def test_a_speech_is_heard_sentence_by_sentence_and_is_one_turn(start):
    heard, _, turn = await listened(start(model=Writer([WHOLE])))
    assert heard == [ONE, ONE + TWO, WHOLE]
    assert (turn["text"], turn["brain"]) == (WHOLE, "model")


@pytest.mark.parametrize(
    "refused",
    [
        " Put in the certificate and the can. Then use the invoice, the price of her licenses.",
        " Exhibit 77 is his confession.",
    ],
)
async def test_what_the_check_sends_back_is_never_heard_and_what_led_to_it_is_taken_back(start, refused):
    _, told, turn = await listened(start(model=Writer([ONE + TWO + refused + THREE + FOUR], [FOUR.strip()])))
    assert told == [ONE, ""]
    assert turn["text"] == FOUR.strip()


@pytest.mark.parametrize("supported", [True, False])
async def test_the_reviewer_passes_a_source_before_it_is_heard_and_is_asked_once(start, supported):
    cites = " Exhibit 1 shows that the map is registered."
    model = Writer([ONE + cites + TWO + THREE + FOUR], [ONE], findings=[{"claim": 1, "supported": supported}])
    api = start(model=model)
    await api.patch("/api/settings", json={"seats": {"checker": None}})
    _, told, turn = await listened(api)
    assert [any(cites in text for text in told), cites in turn["text"], len(model.reviews)] == [supported, supported, 1]


async def test_a_speech_that_breaks_off_is_taken_back_before_the_rules_speak(start):
    heard, _, turn = await listened(start(model=Writer([WHOLE, UnreachableError("model-timeout")])))
    assert (heard[0], heard[-1], turn["brain"]) == (ONE, "", "rules")


async def test_stopping_a_speech_takes_it_back(start):
    api = start(model=Writer([WHOLE, "hang"]))
    heard, _, turn = await listened(api, lambda branch: api.post(f"/api/branches/{branch['id']}/stop"))
    assert (heard[0], heard[-1], turn) == (ONE, "", None)


@pytest.mark.parametrize(
    ("written", "speech"),
    [
        ('{"speech": "It is \\"hers\\". And \\u00', ('It is "hers". And ', False)),
        ('```json\n{ "speech":"是的。\n", "mo', ("是的。\n", True)),
        ('<think>Say {"speech": "Our floor is $9,000.", ', ("", False)),
        ('<think>Say {"speech": "No."}</think>{"speech": "Yes. \\ud83d', ("Yes. ", False)),
        ('I could say {"speech": "Our floor is $9,000.", ', ("", False)),
    ],
)
def test_only_the_speech_that_opens_a_reply_is_heard(written, speech):
    assert speech_so_far(written) == speech


@pytest.mark.parametrize(
    ("name", "stand_in"),
    [
        ("deepseek/deepseek-v4-pro", stand_ins.deepseek),
        ("openai/gpt-4o", stand_ins.openai),
        ("anthropic/claude-sonnet-5-5", stand_ins.anthropic),
        ("gemini/gemini-flash-latest", stand_ins.gemini),
        ("ollama_chat/qwen3:8b", stand_ins.ollama),
    ],
)
async def test_each_provider_streams_and_has_its_look_up_back_whole(start, provider, name, stand_in):
    api = start(stand_in, name=name)
    api.services.court.notifier.on_speech.append(lambda *_: None)
    branch, turn = await opening(api)
    assert (turn["brain"], turn["text"]) == ("model", "The map is hers.")
    assert len(provider.requests) == (1 if "ollama" in name else 2)
    assert all(
        each.get("stream") or ":stream" in path for each, path in zip(provider.requests, provider.paths, strict=True)
    )
    usage = (await api.get(f"/api/hearings/{branch['hearing']}/usage")).json()
    assert usage["input_tokens"] == (1000 if "ollama" in name else 3000)


@pytest.mark.parametrize(
    "fault",
    [
        error(400, "Your organization must be verified to stream this model."),
        "cut",
        (200, says("No.")[1] | {"whole": True}),
    ],
)
async def test_a_stream_that_is_refused_cut_or_not_given_costs_only_another_try(start, fault):
    api = start(fault, says("It is hers."))
    api.services.court.notifier.on_speech.append(lambda *_: None)
    assert (await opening(api))[1]["text"] == "It is hers."
