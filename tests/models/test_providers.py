"""Each provider's own rules, against stand-ins that enforce them."""

import json
from functools import partial

import pytest

from moot.bootstrap import open_services
from moot.models.chat import Request
from moot.models.client import LiteLlm
from moot.settings import Endpoint, Settings
from tests.app.conftest import Client
from tests.models import stand_ins
from tests.models.conftest import opening
from tests.models.stand_ins import error, looks_up, reply, says
from tools_gateway.config import GatewayConfig
from tools_gateway.search.dense import Dense
from tools_gateway.search.embedding import NoEmbedder, named_embedder

CLAUDE, GEMINI = "anthropic/claude-sonnet-5-5", "gemini/gemini-flash-latest"
GOOD = says("The map is hers.")


async def test_a_model_saved_in_one_server_plays_a_workers_very_next_turn(tmp_path, provider):
    provider.script[:] = [GOOD]
    api = Client(open_services(Settings(home=tmp_path), role="api"))
    worker = open_services(Settings(home=tmp_path), role="worker")
    await api.patch("/api/settings", json={"seats": {"opponent": {"model": "openai/a", "api_base": provider.address}}})
    order = {"case": "trail-map", "side": "defendant", "start_at": "openings"}
    branch = (await api.post("/api/hearings", json=order)).json()
    turns = (await worker.court.runner.settled(branch["id"])).state.record.turns
    await worker.jobs.close()
    assert [turn.brain for turn in turns if turn.task == "opening"] == ["model"]


@pytest.mark.parametrize(
    ("name", "stand_in"),
    [
        ("deepseek/deepseek-v4-pro", stand_ins.deepseek),
        ("openai/behind-a-proxy", stand_ins.deepseek),
        ("openai/gpt-4o", stand_ins.openai),
        (CLAUDE, stand_ins.anthropic),
        (GEMINI, stand_ins.gemini),
    ],
)
async def test_a_look_up_goes_back_with_the_providers_message_whole(start, provider, name, stand_in):
    _, turn = await opening(start(stand_in, name=name))
    assert (turn["brain"], len(provider.requests)) == ("model", 2)
    assert "The case turns on the license" in json.dumps(provider.requests[1])


@pytest.mark.parametrize(("name", "stand_in"), [(CLAUDE, stand_ins.anthropic), (GEMINI, stand_ins.gemini)])
async def test_a_model_that_is_held_to_the_form_can_still_make_a_move(start, provider, name, stand_in):
    _, turn = await opening(start(partial(stand_in, rambling=True), name=name))
    assert (turn["brain"], len(provider.requests)) == ("model", 2)


async def test_claude_is_told_where_the_stable_part_of_a_prompt_ends(start, provider):
    await opening(start(stand_ins.anthropic, name=CLAUDE))
    assert provider.requests[0]["system"][-1]["cache_control"] == {"type": "ephemeral"}


@pytest.mark.parametrize("name", ["ollama_chat/qwen3:8b", "ollama/some-other"])
async def test_ollama_is_given_a_context_that_holds_the_prompt_and_is_asked_nothing_else(start, provider, name):
    _, turn = await opening(start(stand_ins.ollama, name=name))
    assert (turn["brain"], provider.paths) == ("model", ["/api/chat"])


async def test_a_prompt_that_ollama_would_cut_is_shortened_first(start, provider):
    _, turn = await opening(start(stand_ins.ollama, name="ollama_chat/small", ollama_context=4500))
    assert (turn["brain"], len(provider.requests)) == ("model", 1)


@pytest.mark.parametrize(("name", "calls"), [("deepseek/deepseek-v4-pro", 1), ("openai/unlisted", 2)])
async def test_thinking_does_not_use_up_the_reply(start, provider, name, calls):
    _, turn = await opening(start(stand_ins.long_thinker, name=name))
    assert (turn["brain"], len(provider.requests)) == ("model", calls)


async def test_the_reply_limit_is_raised_in_the_app_as_far_as_the_model_allows(start, provider):
    api = start(GOOD, name="openai/gpt-4o")
    assert (await api.patch("/api/settings", json={"max_reply_tokens": 50_000})).json()["max_reply_tokens"] == 50_000
    await opening(api)
    assert provider.requests[0]["max_tokens"] == 16_384


async def asked(provider, name, *script, routine=True):
    provider.script[:] = script
    model = LiteLlm(Endpoint(model=name, api_base=provider.address_for(name)), Settings())
    await model.complete(Request([{"role": "user", "content": "Well?"}], routine=routine))
    return json.dumps(provider.requests[-1])


async def test_low_effort_is_asked_for_in_a_routine_turn_of_a_model_that_thinks_anyway(provider):
    assert '"effort": "low"' in await asked(provider, CLAUDE, stand_ins.anthropic)
    assert "effort" not in await asked(provider, CLAUDE, stand_ins.anthropic, routine=False)
    assert "thinking" not in await asked(provider, "anthropic/claude-haiku-4-5", stand_ins.anthropic)
    assert '"reasoning_effort": "low"' in await asked(provider, "deepseek/deepseek-v4-pro", GOOD)
    refusal = error(400, "Unsupported value: reasoning_effort")
    assert "effort" not in await asked(provider, "deepseek/deepseek-v4-pro", refusal, GOOD)


@pytest.mark.parametrize(
    ("script", "ok", "detail"),
    [
        ([looks_up({"paper": "receipt"}), lambda body: says(body["messages"][-1]["content"])], True, "It looked up"),
        ([says("The clerk signed it.")], True, "without reading the paper"),
        ([reply("")], False, "empty"),
        ([says("")], False, "empty"),
        ([reply("ready")], False, "JSON"),
        ([error(529, "Overloaded")], False, "overloaded"),
    ],
)
async def test_the_connection_test_plays_a_turn_with_a_look_up(start, script, ok, detail):
    result = (await start(*script).post("/api/settings/test", json={"seat": "opponent"})).json()
    assert result["ok"] == ok
    assert detail in result["detail"]


def test_dashscope_is_sent_ten_texts_at_a_time(tmp_path, provider):
    def dashscope(body):
        if len(body["input"]) > 10:
            return error(400, "batch size is invalid, it should not be larger than 10")
        rows = [{"object": "embedding", "index": at, "embedding": [1, int(x)]} for at, x in enumerate(body["input"])]
        return 200, {"object": "list", "data": rows, "model": "m", "usage": {"prompt_tokens": 1, "total_tokens": 1}}

    provider.script[:] = [dashscope]
    config = GatewayConfig(tmp_path, embedding_model="dashscope/text-embedding-v4", embedding_api_base=provider.address)
    vectors = named_embedder(config).embed([str(number) for number in range(25)])
    assert [round(second / first) for first, second in vectors] == list(range(25))


@pytest.mark.parametrize(
    ("url", "port"), [("https://127.0.0.1", 443), ("https://127.0.0.1:6333", 6333), ("http://127.0.0.1", 6333)]
)
def test_qdrant_is_sought_on_the_port_that_its_address_implies(tmp_path, url, port):
    store = Dense("laws", tmp_path, GatewayConfig(tmp_path, qdrant_url=url), NoEmbedder(), None).store
    assert store._client.http.client.host.rstrip("/").endswith(f":{port}")


async def test_the_servers_on_this_machine_are_found_only_when_asked_for(start, provider):
    provider.listing = {"data": [{"id": "qwen3:8b"}, {"id": "nomic-embed-text"}]}
    api = start(stand_ins.ollama, local_ports={"ollama": provider.server_port, "lm_studio": provider.server_port})
    await api.get("/api/settings")
    assert provider.paths == []
    ollama, studio = (await api.post("/api/settings/find")).json()
    assert studio == {"server": "lm_studio", "model": "openai/qwen3:8b", "api_base": provider.address}
    assert (await api.post("/api/settings/test", json={name: ollama[name] for name in ("model", "api_base")})).json()[
        "ok"
    ]


async def test_another_program_on_the_port_or_none_is_no_model(start, provider):
    provider.listing = "<html>A shop</html>"
    api = start(local_ports={"llama_server": provider.server_port})
    assert (await api.post("/api/settings/find")).json() == []
    provider.shutdown()
    provider.server_close()
    assert (await api.post("/api/settings/find")).json() == []


async def test_the_estimate_prices_each_seat_that_would_play_by_its_own_model(start):
    async def estimated(api, **query):
        return (await api.get("/api/settings/estimate", params=query)).json()

    api = start(name="openai/gpt-4o", also=("assistant",))
    # 57,000 tokens in at $2.50 a million, and 14 replies of 400 at $10.
    assert await estimated(api) == {"tokens": 63_000, "cost": 0.2, "unpriced": False}
    assert (await estimated(api, auto=True))["cost"] == 0.44
    assert await estimated(start(name="openai/unlisted")) == {"tokens": 63_000, "cost": 0, "unpriced": True}
    assert (await estimated(start(name="rules")))["tokens"] == 0
