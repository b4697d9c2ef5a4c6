"""Reads the JSON object in a model's reply, whatever reasoning or fences surround it."""

import json
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from moot.models.contract import UnusableReplyError

Shape = TypeVar("Shape", bound=BaseModel)
STARTS_TRIED = 20


def object_in(text: str, keys: set[str]) -> dict[str, Any] | None:
    """The first object that has one of these keys."""
    text = text.rpartition("</think>")[2]
    for start in [at for at, character in enumerate(text) if character == "{"][:STARTS_TRIED]:
        try:
            data: dict[str, Any] = json.JSONDecoder(strict=False).raw_decode(text, start)[0]
            # A lone surrogate is valid JSON, and could not be stored.
            json.dumps(data, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            continue
        if data.keys() & keys:
            return data
    return None


def parsed(text: str, shape: type[Shape]) -> Shape:
    """The first field of `shape` tells its object from any other."""
    wanted = next(iter(shape.model_fields))
    if (data := object_in(text, {wanted})) is None:
        raise UnusableReplyError("reply-not-json", field=wanted)
    try:
        return shape.model_validate({name: value for name, value in data.items() if value is not None})
    except ValidationError as error:
        field = error.errors()[0]["loc"][0]
        raise UnusableReplyError("reply-field", field=field) from None
