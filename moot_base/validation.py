"""pydantic's errors in Moot's own sentences, which the web app can translate. None repeats the value, a key perhaps."""

import re

from pydantic_core import ErrorDetails

_BY_KIND = {
    "missing": "This field is required.",
    "extra_forbidden": "There is no such field.",
    "greater_than": "This must be more than {}.",
    "greater_than_equal": "This must be at least {}.",
    "less_than": "This must be less than {}.",
    "less_than_equal": "This can be at most {}.",
    "too_short": "This needs at least {} entries.",
    "too_long": "This can have at most {} entries.",
    "string_too_short": "This needs at least {} characters.",
    "string_too_long": "This can have at most {} characters.",
    "string_pattern_mismatch": "This holds a character that is not allowed here.",
}
_BY_TYPE = {
    ("string",): "This should be text.",
    ("int",): "This should be a whole number.",
    ("float", "finite"): "This should be a number.",
    ("bool",): "This should be true or false.",
    ("date",): "This is not a date. Write it as 2024-03-18.",
    ("list", "tuple"): "This should be a list.",
    ("model", "dict"): "This should be a group of fields.",
}
_LIMITS = ("gt", "ge", "lt", "le", "min_length", "max_length")


def choices_in(error: ErrorDetails) -> list[str]:
    return re.findall("'([^']*)'", error["ctx"]["expected"]) if error["type"] == "literal_error" else []


def complaint(error: ErrorDetails) -> str:
    kind, context = error["type"], error.get("ctx", {})
    if context.get("min_length") == 1:
        return _BY_KIND["missing"]
    if kind in _BY_KIND:
        limit = next((context[name] for name in _LIMITS if name in context), 0)
        return _BY_KIND[kind].format(f"{limit:,}".removesuffix(".0"))
    if choices := choices_in(error):
        return "This is not one of the choices." + f" Choose from: {', '.join(choices)}."
    if kind == "value_error":
        return str(context["error"])
    usual = (said for types, said in _BY_TYPE.items() if kind.partition("_")[0] in types)
    return next(usual, f"This is not valid: {error['msg']}.")
