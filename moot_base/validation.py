"""pydantic's errors as messages. None repeats the value, which may be a key."""

import re

from pydantic_core import ErrorDetails

from moot_base.messages import Message, as_written, joined, message

_BY_KIND = {
    "missing": "field-required",
    "extra_forbidden": "field-unknown",
    "greater_than": "field-more-than",
    "greater_than_equal": "field-at-least",
    "less_than": "field-less-than",
    "less_than_equal": "field-at-most",
    "too_short": "field-too-few",
    "too_long": "field-too-many",
    "string_too_short": "field-too-short",
    "string_too_long": "field-too-long",
    "string_pattern_mismatch": "field-character",
}
_BY_TYPE = {
    "string": "field-text",
    "int": "field-whole-number",
    "float": "field-number",
    "finite": "field-number",
    "bool": "field-boolean",
    "date": "field-date",
    "list": "field-list",
    "tuple": "field-list",
    "model": "field-group",
    "dict": "field-group",
}
_LIMITS = ("gt", "ge", "lt", "le", "min_length", "max_length")


def choices_in(error: ErrorDetails) -> list[str]:
    return re.findall("'([^']*)'", error["ctx"]["expected"]) if error["type"] == "literal_error" else []


def field_problem(error: ErrorDetails) -> Message:
    kind, context = error["type"], error.get("ctx", {})
    if context.get("min_length") == 1:
        return message("field-required")
    if kind in _BY_KIND:
        limit = next((context[name] for name in _LIMITS if name in context), 0)
        return message(_BY_KIND[kind], limit=f"{limit:,}".removesuffix(".0"))
    if choices := choices_in(error):
        return joined(message("field-choice"), message("choose-from", choices=", ".join(choices)))
    if kind == "value_error":
        said = next(iter(context["error"].args), "")
        return said if isinstance(said, Message) else as_written(str(context["error"])[:300])
    return message(_BY_TYPE.get(kind.partition("_")[0], "field-invalid"), cause=error["msg"][:300])
