"""What each provider's errors lead to. The bodies follow the providers' documents and their users' reports."""

import json
from email.utils import formatdate
from time import time

import pytest

from moot.models import conversation
from moot.models.chat import Request
from moot.models.client import LiteLlm
from moot.models.contract import BusyError, TooLongError, UnreachableError, UnusableReplyError
from moot.settings import Endpoint, Settings
from moot_base.errors import MootError, NeedsAttentionError
from tests.models.conftest import opening
from tests.models.stand_ins import error, says

OPENAI, CLAUDE, GEMINI = "openai/gpt-4o", "anthropic/claude-sonnet-5-5", "gemini/gemini-flash-latest"
QWEN, KIMI, DEEPSEEK = "dashscope/qwen-plus", "moonshot/kimi-k3", "deepseek/deepseek-v4-pro"
QUOTA = "You exceeded your current quota, please check your plan and billing details."
BRIEF = "Our client will settle for nine thousand dollars. 我方底线是九千元整。"
PAUSE, WAIT, RULES = NeedsAttentionError, BusyError, UnreachableError


def exhausted(quota):
    details = [{"violations": [{"quotaId": quota}]}, {"@type": "google.rpc.RetryInfo", "retryDelay": "41s"}]
    return error(429, QUOTA, status="RESOURCE_EXHAUSTED", details=details)


async def failure_of(provider, name, answer, hear=None):
    provider.script[:] = [answer]
    model = LiteLlm(Endpoint(model=name, api_base=provider.address_for(name), api_key="a1b2c3"), Settings())
    with pytest.raises(MootError) as raised:
        await model.complete(Request([{"role": "user", "content": BRIEF}], hear=hear))
    assert len(provider.requests) == 1
    return raised.value


@pytest.mark.parametrize(
    ("name", "answer", "action", "code"),
    [
        (OPENAI, error(429, QUOTA, code="insufficient_quota"), PAUSE, "out-of-credit"),
        (OPENAI, error(429, "Rate limit reached", code="rate_limit_exceeded"), WAIT, "provider-rate-limited"),
        (OPENAI, error(403, "Not supported", code="unsupported_country_region_territory"), PAUSE, "region-blocked"),
        (OPENAI, error(403, "No access to model gpt-4o"), PAUSE, "model-forbidden"),
        (OPENAI, error(500, "The server had an error"), WAIT, "provider-failed"),
        (OPENAI, error(400, "Something new"), UnusableReplyError, "request-refused"),
        (CLAUDE, error(529, "Overloaded", type="overloaded_error"), WAIT, "provider-overloaded"),
        (CLAUDE, error(400, "Your credit balance is too low"), PAUSE, "out-of-credit"),
        (CLAUDE, error(400, "You have reached your specified API usage limits."), PAUSE, "usage-limit"),
        (CLAUDE, error(403, "Request not allowed", type="forbidden"), PAUSE, "region-blocked"),
        (GEMINI, error(503, "The model is overloaded.", status="UNAVAILABLE"), WAIT, "provider-overloaded"),
        (GEMINI, error(400, "User location is not supported for the API use."), PAUSE, "region-blocked"),
        (GEMINI, error(400, "API key not valid. Please pass a valid API key."), PAUSE, "key-refused"),
        (GEMINI, exhausted("GenerateRequestsPerMinutePerProjectPerModel"), WAIT, "provider-rate-limited"),
        (GEMINI, exhausted("GenerateRequestsPerDayPerProjectPerModel"), PAUSE, "usage-limit"),
        (DEEPSEEK, error(402, "Insufficient Balance"), PAUSE, "out-of-credit"),
        (DEEPSEEK, error(400, "Content Exists Risk"), RULES, "content-filtered"),
        (QWEN, error(400, "Access denied, check your account.", code="Arrearage"), PAUSE, "out-of-credit"),
        (QWEN, error(429, QUOTA, code="insufficient_quota"), WAIT, "provider-rate-limited"),
        (QWEN, error(403, "The free tier is exhausted.", code="AllocationQuota.FreeTierOnly"), PAUSE, "usage-limit"),
        (QWEN, error(400, "Inappropriate content.", code="data_inspection_failed"), RULES, "content-filtered"),
        (KIMI, error(403, "Your account is not active", type="exceeded_current_quota_error"), PAUSE, "out-of-credit"),
        (KIMI, error(429, "The engine is currently overloaded"), WAIT, "provider-overloaded"),
        (KIMI, error(400, "It was considered high risk", type="content_filter"), RULES, "content-filtered"),
    ],
)
@pytest.mark.parametrize("hear", [None, [].append], ids=["whole", "streamed"])
async def test_each_error_has_its_action_and_gives_the_providers_reason(provider, name, answer, action, code, hear):
    failure = await failure_of(provider, name, answer, hear)
    assert (type(failure), failure.message.first_code) == (action, code)
    assert f"服务商的说明：“{answer[1]['error']['message']}”" in failure.message.into("zh")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        (QWEN, "<400> InternalError.Algo.InvalidParameter: Range of input length should be [1, 30720]"),
        (KIMI, "Invalid request: Your request exceeded model token limit: 262144 (requested: 269030)"),
        (CLAUDE, "prompt is too long: 200082 tokens > 200000 maximum"),
        (GEMINI, "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576)."),
    ],
)
async def test_each_way_of_saying_too_long_is_understood(provider, name, words):
    assert type(await failure_of(provider, name, error(400, words))) is TooLongError


@pytest.mark.parametrize(("name", "regional"), [(QWEN, True), (KIMI, True), (OPENAI, False)])
async def test_a_refused_key_may_be_for_another_region(provider, name, regional):
    assert ("region" in str(await failure_of(provider, name, error(401, "Invalid Authentication")))) == regional


@pytest.mark.parametrize(
    ("words", "secret"),
    [
        ("The key a1b2c3 is not known", "a1b2c3"),
        ("Incorrect key sk-pro***wxyz", "wxyz"),
        ("Bad input near 'will settle for nine thousand'", "nine"),
        ("输入有误：底线是九千元", "九千"),
        ("Bad input " + json.dumps("九千元"), "u4e5d"),
        ("Limit 30000, Requested 8123.", "8123"),
    ],
)
async def test_the_providers_reason_gives_away_neither_the_key_nor_the_prompt(provider, words, secret):
    assert secret not in str(await failure_of(provider, OPENAI, error(400, words)))


async def test_the_wait_is_read_in_each_of_its_forms(provider):
    for name, answer, seconds in (
        (GEMINI, (*exhausted("PerMinute"), {}), 41),
        (CLAUDE, (*error(429, "Slow down"), {"Retry-After": "50"}), 50),
        (OPENAI, (*error(503, "Later"), {"Retry-After": formatdate(time() + 7200, usegmt=True)}), 7200),
    ):
        provider.requests.clear()
        assert (await failure_of(provider, name, answer)).after == pytest.approx(seconds, rel=0.02)


async def test_an_overload_is_waited_out_and_the_same_request_is_sent_again(start, provider, monkeypatch):
    waits = []

    async def wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(conversation, "sleep", wait)
    script = (*error(529, "Overloaded"), {}), (*error(429, "Slow down"), {"Retry-After": "45"}), says("It is hers.")
    _, turn = await opening(start(*script))
    assert (turn["brain"], waits) == ("model", [2, 45])
    assert provider.requests[0] == provider.requests[2]


async def test_a_long_wait_pauses_the_hearing_and_says_how_long(start, provider):
    branch, _ = await opening(start((*error(429, "Slow down"), {"Retry-After": "1200"})))
    assert (branch["paused_code"], len(provider.requests)) == ("come-back-later", 1)
    assert "20 minutes" in branch["paused"]
