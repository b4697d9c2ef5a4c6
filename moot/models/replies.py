"""The JSON object in a model's reply: the schema that it can be held to, and reading it whatever surrounds it."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from court_engine.hearing.moves import Move
from court_engine.hearing.turns import MAX_SPEECH
from moot.models.contract import UnusableReplyError
from tools_gateway.schemas import lean_schema

Shape = TypeVar("Shape", bound=BaseModel)
Kinds = Mapping[str, Mapping[str, Sequence[str]]]
"""By kind of move and field, the names that may be given. A field that has none to give is left out."""
STARTS_TRIED = 20
TAIL, PREAMBLE = 200, 400
OPENING_SPEECH = re.compile(
    r'\s*(?:<think>(?>.*?</think>)\s*)?(?:```\w*\s*)?\{\s*"speech"\s*:\s*'
    r'"((?:[^"\\]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+)("\s*[,}])?',
    re.DOTALL,
)
MOVES = {move.model_fields["kind"].default: move for move in get_args(get_args(Move)[0])}
WORDED = ("argue", "concede")
"""Moves that are tied to their own sentence. For the rest, the speech as a whole will do."""
LEFT_OUT = (
    *("kind", "words", "amounts", "baseless"),
    *("manner", "fact", "shows", "undoes", "strikes", "limited_to", "again", "purpose", "taking_up"),
)
"""These are read from a person's application, or follow from what the model decided."""
ALSO_REQUIRED = {"answer": ("stance", "passages"), "argue": ("element",)}
KEYWORDS = ("type", "enum", "required")
"""Those that every provider takes. Bounds are checked when the reply is read."""


def strict_schema(shape: type[BaseModel], kinds: Kinds) -> dict[str, Any]:
    """A shape's `moves` may be of these kinds only.

    Every object lists its properties, since Anthropic allows no others and Gemini refuses an object with none.
    Anthropic also allows only 24 optional properties in all, which every kind of move together would exceed.
    """
    schema = _plain(lean_schema(shape))
    parts = schema["properties"]
    if "moves" in parts and kinds:
        parts["moves"]["items"] = {"anyOf": [_move(kind, names) for kind, names in kinds.items()]}
        if "then" in parts:
            parts["then"]["items"]["properties"]["moves"] = parts["moves"]
    else:
        parts.pop("moves", None)
    return schema | {"required": [name for name in list(shape.model_fields)[:2] if name in parts]}


def _move(kind: str, names: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    schema = _plain(lean_schema(MOVES[kind]))
    parts = {name: part for name, part in schema["properties"].items() if name not in LEFT_OUT}
    parts |= {"words": {"type": "string"}} if kind in WORDED else {}
    for field, allowed in names.items():
        parts[field].get("items", parts[field])["enum"] = list(allowed)
    parts = {"kind": {"type": "string", "enum": [kind]}} | {x: part for x, part in parts.items() if names.get(x, True)}
    required = ["kind", *schema.get("required", ()), *ALSO_REQUIRED.get(kind, ())]
    return schema | {"properties": parts, "required": [each for each in required if each in parts]}


def _plain(schema: dict[str, Any]) -> dict[str, Any]:
    if "anyOf" in schema:
        return _plain(schema["anyOf"][0])
    plain = {key: schema[key] for key in KEYWORDS if key in schema}
    if "items" in schema:
        plain["items"] = _plain(schema["items"])
    if "properties" in schema:
        plain["properties"] = {name: _plain(part) for name, part in schema["properties"].items()}
        plain["additionalProperties"] = False
    return plain


def object_in(text: str, keys: set[str]) -> dict[str, Any] | None:
    """The first object that has one of these keys, other than in the model's thinking."""
    # A small model may give its reply, close a thought that it never opened, and ramble on.
    text = text if text.lstrip().startswith("{") else text.rpartition("</think>")[2]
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


def runs_on(written: str) -> bool:
    """Whether a reply that opened with its object has closed it and goes on, as a small model may without end."""
    if not ((written := written.strip()).startswith("{") and "}" in written[-TAIL:-1]):
        return False
    try:
        return json.JSONDecoder(strict=False).raw_decode(written)[1] < len(written)
    except (ValueError, RecursionError):
        return False


def has_strayed(written: str) -> bool:
    """Whether a reply has gone on too long, thinking aside, without opening an object."""
    _, closed, said = written.rpartition("</think>")
    thinking = not closed and "<think>" in said
    return not thinking and len(said) > PREAMBLE and "{" not in said[:PREAMBLE]


def speech_so_far(written: str) -> tuple[str, bool]:
    """The speech in a reply that is still being written, and whether it has ended.

    It must open the reply. Anywhere else, it could be a draft that the model is only thinking about.
    """
    if (found := OPENING_SPEECH.match(written)) is None:
        return "", False
    speech: str = json.loads(f'"{found[1]}"', strict=False)
    return speech.encode(errors="ignore").decode()[:MAX_SPEECH], bool(found[2])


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
