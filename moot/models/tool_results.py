"""A tool's result as it is kept, and as a model is shown it."""

import json
from bisect import bisect_right
from typing import Any

LONGEST_KEPT = 24_000
"""Characters of a tool's result."""
PASSAGE = 2500
"""Later items of a list are left out before any text is cut shorter than this."""
MOST_ITEMS, SHORT_LIST = 200, 300
CUT = " [Cut short.]"


def compact(value: Any) -> Any:
    """Without the fields that say nothing."""
    if isinstance(value, dict):
        return {key: compact(part) for key, part in value.items() if part not in (None, "", [], {})}
    return [compact(part) for part in value] if isinstance(value, list) else value


def written(value: Any, longest: int = LONGEST_KEPT, offset: int = 0) -> str:
    """Whole JSON, which says what was left out to fit. `offset` is where the text that was asked for begins."""
    if len(whole := _json(value)) <= longest:
        return whole

    def within(items: int, characters: int) -> str:
        return _json(_shortened(value, items, characters, offset))

    items = bisect_right(range(2, MOST_ITEMS), longest, key=lambda each: len(within(each, PASSAGE))) + 1
    return within(items, bisect_right(range(1, longest), longest, key=lambda each: len(within(items, each))))


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace").decode()


def _shortened(value: Any, items: int, characters: int, offset: int) -> Any:
    if isinstance(value, str):
        return value if len(value) <= characters else value[:characters] + CUT
    if isinstance(value, list):
        kept = value if len(_json(value[items : items + SHORT_LIST])) <= SHORT_LIST else value[:items]
        left_out = [f"[{len(value) - len(kept)} more left out.]"] * (len(kept) < len(value))
        return [*(_shortened(each, items, characters, offset) for each in kept), *left_out]
    if not isinstance(value, dict):
        return value
    parts = {key: _shortened(part, items, characters, offset) for key, part in value.items()}
    if parts.get("text") != value.get("text") and value.keys() & {"offset", "next_offset"}:
        parts["next_offset"] = value.get("offset", offset) + characters
    return parts
