"""Reads a provider's failure as the error that says what to do: wait, shorten, go on without it, or ask the user."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz

from moot.models.chat import Request
from moot.models.contract import BusyError, TooLongError, UnreachableError, UnusableReplyError
from moot.settings import Endpoint
from moot_base.errors import MootError, NeedsAttentionError
from moot_base.messages import Message, joined, message

# Providers agree on neither the status nor the field, so these are sought in the whole body, codes and prose alike.
TOO_LONG = re.compile(
    r"context[ _](?:length|window|size)|too many tokens|prompt is too long|range of input length|model token limit"
    r"|input token count"
)
OUT_OF_CREDIT = re.compile(
    r"insufficient[_ ](?:quota|balance|credit)|credit balance|arrearage|exceeded_current_quota|余额不足|欠费"
)
USAGE_LIMIT = re.compile(r"usage limit|spend(?:ing)? (?:limit|cap)|billing_hard_limit|perday|freetieronly")
REGION = re.compile(r"unsupported_country|location is not supported|request not allowed|in your (?:country|region)")
FILTERED = re.compile(r"content_filter|content_policy|data_?inspection_?failed|content exists risk|invalid_prompt")
WRONG_KEY = re.compile(r"(?:invalid|incorrect|missing)[ _]api[ _-]key|api[ _]key (?:not valid|client option)")
NO_CONNECTION = {"ConnectError", "ClientConnectorError", "ConnectionRefusedError", "gaierror"}
REGIONAL_KEYS = ("dashscope", "moonshot")

LONGEST_REASON = 300
PRIVATE = re.compile(r"\b(?:sk|ak|org|proj)[-_][\w*.-]*\w|(?<=requested)\W+\d[\d,]*", re.IGNORECASE)
"""Keys, accounts, and the size of the request, which would tell the length of the other side's brief."""


@dataclass(frozen=True)
class Failure:
    status: int | None
    body: str
    """What the provider answered or, if it did not, what the client says."""
    headers: Mapping[str, str]
    causes: frozenset[str]
    answered: bool

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        """litellm rewords an error and may change its status, so the response is taken from its innermost cause."""
        chain = list(_causes(error))
        causes = frozenset(type(each).__name__ for each in chain)
        for cause in reversed(chain):
            response = getattr(cause, "response", None)
            if response is not None and response.is_error and response.is_stream_consumed and response.text:
                return cls(response.status_code, response.text, response.headers, causes, answered=True)
        return cls(getattr(error, "status_code", None), str(error), {}, causes, answered=False)

    def refuses(self, what: str) -> bool:
        """Whether the request was turned down in words that match this pattern."""
        return self.status in (400, 404, 422, 500, 501) and bool(re.search(what, self.body, re.IGNORECASE))


def lasting_error(failure: Failure, endpoint: Endpoint, request: Request) -> MootError | None:
    """A fault that no change in the request's options would cure, or None."""
    status, said, name = failure.status, failure.body.lower(), endpoint.model

    def told(*ours: Message | None) -> Message:
        return joined(*ours, reason_in(failure, endpoint, request))

    # Alibaba answers its limit on tokens a minute with the code that OpenAI uses for an empty account.
    throttled = status == 429 and (endpoint.provider == "dashscope" or "aliyun" in said or "alibabacloud" in said)
    if not failure.answered and any("Timeout" in cause for cause in failure.causes):
        return UnreachableError("model-timeout")
    if failure.causes & NO_CONNECTION:
        return NeedsAttentionError("server-unreachable", model=name)
    if "provider not provided" in said:
        return NeedsAttentionError("provider-missing")
    if REGION.search(said):
        return NeedsAttentionError(told(message("region-blocked", model=name)))
    if USAGE_LIMIT.search(said):
        return NeedsAttentionError(told(message("usage-limit", model=name)))
    if status == 402 or (OUT_OF_CREDIT.search(said) and not throttled):
        return NeedsAttentionError(told(message("out-of-credit", model=name)))
    if status == 401 or WRONG_KEY.search(said):
        regional = message("key-regional") if endpoint.provider in REGIONAL_KEYS else None
        return NeedsAttentionError(told(message("key-refused", model=name), regional))
    if FILTERED.search(said):
        return UnreachableError(told(message("content-filtered")))
    if status == 403:
        return NeedsAttentionError(told(message("model-forbidden", model=name)))
    if status == 404 and "tool" not in said:
        return NeedsAttentionError(told(message("model-unknown", model=name)))
    if status in (429, 502, 503, 504, 529):
        busy = "provider-rate-limited" if status == 429 and "overloaded" not in said else "provider-overloaded"
        return BusyError(told(message(busy)), wait_in(failure))
    if status == 413 or TOO_LONG.search(said):
        return TooLongError("prompt-too-long")
    return None


def other_error(failure: Failure, endpoint: Endpoint, request: Request, kind: str) -> MootError:
    """For what `lasting_error` does not know. `kind` is the name of the client's error."""
    reason = reason_in(failure, endpoint, request)
    if not failure.answered:
        cut = "APIConnectionError" in failure.causes
        return UnusableReplyError("connection-cut") if cut else UnusableReplyError("call-failed", error=kind)
    if (failure.status or 0) >= 500:
        return BusyError(joined(message("provider-failed"), reason), wait_in(failure))
    return UnusableReplyError(joined(message("request-refused"), reason))


def reason_in(failure: Failure, endpoint: Endpoint, request: Request) -> Message | None:
    """The provider's own words, without the key. None if they quote the prompt, which holds a seat's secrets."""
    try:
        words = _words_in(json.loads(failure.body))
    except ValueError:
        return None
    if endpoint.api_key:
        words = words.replace(endpoint.api_key.get_secret_value(), "…")
    words = " ".join(PRIVATE.sub("…", words).split())[:LONGEST_REASON]
    sent = " ".join(" ".join(str(each.get("content") or "") for each in request.messages).split())
    runs = ((words[at : at + size], size) for at in range(len(words)) for size in [24 if words[at].isascii() else 6])
    if not words or "\\u" in words or any(len(run) == size and run in sent for run, size in runs):
        return None
    return message("provider-said", reason=words)


def _words_in(body: object) -> str:
    match body:
        case str():
            return body
        case [inner, *_] | {"error": inner} | {"message": inner} | {"detail": inner}:
            return _words_in(inner)
    return ""


def wait_in(failure: Failure) -> float | None:
    """Seconds, from `Retry-After` in either of its forms or from Google's `retryDelay`."""
    after = failure.headers.get("retry-after", "")
    if seconds := re.fullmatch(r"(\d+(?:\.\d+)?)", after) or re.search(r'"retryDelay":\s*"(\d+\.?\d*)s"', failure.body):
        return float(seconds[1])
    return max(0.0, mktime_tz(date) - time.time()) if (date := parsedate_tz(after)) else None


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(20):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__
