"""A tool's result as it is kept, and as a model is shown it."""

import json
from typing import Any

LONGEST_KEPT = 24_000
"""Characters of a tool's result."""


def compact(value: Any) -> Any:
    """Without the fields that say nothing."""
    if isinstance(value, dict):
        return {key: compact(part) for key, part in value.items() if part not in (None, "", [], {})}
    return [compact(part) for part in value] if isinstance(value, list) else value


def written(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace").decode()
    return text if len(text) <= LONGEST_KEPT else f"{text[:LONGEST_KEPT]}\n[Cut short.]"
