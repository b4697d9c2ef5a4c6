"""The model client. litellm takes seconds to import, so it is loaded only when a model is configured."""

import os
from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol

from moot.brains.contract import NeedsAttentionError, UnreachableError, UnusableReplyError

Message = dict[str, Any]
STAY_LOCAL = (
    "LITELLM_LOCAL_MODEL_COST_MAP",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS",
    "LITELLM_LOCAL_AUTOROUTER_PRESETS",
    "LITELLM_LOCAL_BLOG_POSTS",
    "LITELLM_LOCAL_POLICY_TEMPLATES",
)


class ChatModel(Protocol):
    async def complete(self, messages: Sequence[Message]) -> str: ...


@cache
def _litellm() -> Any:
    # Without these it reads `.env` and may call out at import.
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    for name in STAY_LOCAL:
        os.environ.setdefault(name, "True")
    import litellm

    # Its hints go to standard output, where they would break `--json` and MCP.
    litellm.suppress_debug_info = True
    return litellm


class LiteLlm:
    def __init__(self, name: str, *, api_base: str | None, api_key: str | None, timeout: float) -> None:
        self._litellm = _litellm()
        # A local server needs no key, but the OpenAI client will not start without one.
        keyless = api_base and not api_key and not os.environ.get("OPENAI_API_KEY") and name.startswith("openai/")
        self._options = {
            "model": name,
            "api_base": api_base,
            "api_key": "none" if keyless else api_key,
            "timeout": timeout,
        }

    async def complete(self, messages: Sequence[Message]) -> str:
        errors = self._litellm.exceptions
        try:
            response = await self._litellm.acompletion(messages=list(messages), max_retries=0, **self._options)
            return str(response.choices[0].message.content or "")
        except (errors.AuthenticationError, errors.PermissionDeniedError):
            raise NeedsAttentionError(
                "The model's provider refused the key. Check MOOT_API_KEY, then resume."
            ) from None
        except errors.NotFoundError:
            message = "The provider does not know that model. Check MOOT_MODEL and MOOT_API_BASE, then resume."
            raise NeedsAttentionError(message) from None
        except errors.Timeout:
            raise UnreachableError("The model did not answer in time.") from None
        except errors.RateLimitError:
            raise UnreachableError("The provider's rate limit was reached.") from None
        except Exception as error:
            if "provider not provided" in str(error).lower():
                raise NeedsAttentionError("MOOT_MODEL must name its provider, as in `openai/my-model`.") from None
            # The provider's own message may quote the prompt, so only its kind is shown.
            raise UnusableReplyError(f"The model call failed ({type(error).__name__}).") from None
