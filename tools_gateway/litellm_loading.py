"""Loads litellm, which takes seconds, and so is done only when a chat or embedding model is configured."""

import contextlib
import os
import sys
from functools import cache
from typing import Any

_KEPT_LOCAL = ("MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS", "AUTOROUTER_PRESETS", "BLOG_POSTS", "POLICY_TEMPLATES")


@cache
def load_litellm() -> Any:
    # Without these it reads `.env` and may call out at import.
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    for resource in _KEPT_LOCAL:
        os.environ.setdefault(f"LITELLM_LOCAL_{resource}", "True")
    # Its hints go to standard output, where they would break `--json` and MCP.
    with contextlib.redirect_stdout(sys.stderr):
        import litellm  # noqa: PLC0415
    litellm.suppress_debug_info = True
    return litellm
