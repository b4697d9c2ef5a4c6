"""A model on the user's own machine is held to the form, given time, and stopped when it runs on."""

import json

import pytest

from moot.models.client import LiteLlm
from moot.models.replies import object_in
from moot.settings import Endpoint, Settings
from tests.models.conftest import opening
from tests.models.stand_ins import looks_up, reply, says

SPEECH = json.dumps({"speech": "The map is hers.", "moves": []})


def answers(speech, stance, *passages):
    move = {"kind": "answer", "stance": stance, "passages": passages}
    return reply(json.dumps({"speech": speech, "moves": [move]}))


def held_to(request):
    moves = request["response_format"]["json_schema"]["schema"]["properties"]["moves"]
    return moves["items"]["anyOf"][0]["properties"]


async def test_a_witness_may_name_only_their_own_passages_and_is_then_held_to_what_they_say(start, provider):
    api = start(reply("Certainly!"), also=("witness",))
    branch = await api.open("trail-map", "defendant", witness="marsh", objections=False)
    provider.requests.clear()
    provider.script[:] = [
        answers("I don't know.", "does_not_know"),
        answers("I built the label from Quill's file.", "tells", "marsh:3.1"),
    ]
    branch = await api.do(branch, "turns", text="You built the label from Quill's file, didn't you?")
    first, second = map(held_to, provider.requests)
    assert {"marsh:3.1", "marsh:9.1"} <= set(first["passages"]["items"]["enum"])
    assert (second["passages"]["items"]["enum"], len(second["stance"]["enum"])) == (["marsh:3.1"], 1)
    assert branch["turns"][-1]["brain"] == "model"


@pytest.mark.parametrize(("first", "keeps_tools"), [(reply("Certainly!"), False), (looks_up(), True)])
async def test_a_model_that_needed_holding_stays_held_unless_it_uses_its_tools(start, provider, first, keeps_tools):
    api = start(first, *[reply("Certainly!")] * keeps_tools, says("The map is hers."))
    await opening(api)
    provider.requests.clear()
    await opening(api)
    assert ("tools" in provider.requests[0], "response_format" in provider.requests[0]) == (
        keeps_tools,
        not keeps_tools,
    )


async def test_a_reply_is_not_read_far_past_its_object(start, tmp_path):
    _, turn = await opening(start(reply(f"{SPEECH}, " * 50), record_replies=(kept := tmp_path / "replies.jsonl")))
    assert (turn["brain"], turn["text"]) == ("model", "The map is hers.")
    assert len(json.loads(kept.read_text())["text"]) < 5 * len(SPEECH)


async def test_a_speech_that_strays_from_the_form_is_stopped_and_asked_for_again(start, tmp_path):
    straying = reply("The map is hers. " * 500)
    _, turn = await opening(start(straying, reply(SPEECH), record_replies=(kept := tmp_path / "replies.jsonl")))
    assert (turn["brain"], turn["text"]) == ("model", "The map is hers.")
    assert len(json.loads(kept.read_text().splitlines()[0])["text"]) < 1000


def test_a_reply_is_found_before_a_stray_end_of_thought_and_never_inside_a_thought():
    assert object_in(f"{SPEECH}\n</think>\nQ", {"speech"}) == json.loads(SPEECH)
    assert object_in(f"Perhaps {SPEECH}</think>No.", {"speech"}) is None


@pytest.mark.parametrize(
    ("model", "api_base", "chosen", "seconds"),
    [
        ("openai/smol", "http://127.0.0.1:8080/v1", {}, 900),
        ("openai/smol", "http://127.0.0.1:8080/v1", {"model_timeout": 30}, 30),
        ("openai/gpt-4o", "http://127.0.0.1:8080/v1", {}, 120),
        ("openai/smol", "https://models.example/v1", {}, 120),
    ],
)
def test_a_model_on_this_machine_has_longer_unless_the_user_chose_a_limit(model, api_base, chosen, seconds):
    assert LiteLlm(Endpoint(model=model, api_base=api_base), Settings(**chosen))._timeout == seconds
