"""The product's own sentences. Each is a code with parameters, worded from the catalogue in `locales`."""

from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import Any, Literal, Self

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number
from pydantic import BaseModel, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import core_schema, to_json

Language = Literal["en", "zh"]
AS_WRITTEN = "as-written"
LONGEST_PARAMETER = 2400
"""Fluent refuses one of more than 2,500 characters."""

reader_language: ContextVar[Language | None] = ContextVar("reader_language", default=None)
"""The language in which a `Message` field is sent as JSON. None leaves each in its own."""


class Message(str):
    """A string that knows its code, and so can be worded again for another reader.

    As a pydantic field it is sent as words, and stored as its code by `model_dump(round_trip=True)`. An f-string or
    `+` keeps only the words: put messages together with `joined`, or as parameters of another.
    """

    code: str
    params: Mapping[str, str | int]
    parts: tuple[str, ...]
    """What `joined` joined. The code then names the separator."""
    language: Language

    def __new__(
        cls, code: str, params: Mapping[str, str | int], parts: tuple[str, ...] = (), language: Language = "en"
    ) -> Self:
        self = super().__new__(cls, _words(code, params, parts, language))
        self.code, self.params, self.parts, self.language = code, params, parts, language
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.code, self.params, self.parts, self.language)

    def into(self, language: Language | None) -> "Message":
        return self if language in (None, self.language) else Message(self.code, self.params, self.parts, language)

    @property
    def first_code(self) -> str:
        """Of joined messages, that of the first."""
        return next((each.first_code for each in self.parts if isinstance(each, Message)), self.code)

    def packed(self) -> str:
        """For a column of text. `unpacked` reads it."""
        stored = _stored(self)
        return to_json(stored if isinstance(stored, dict) else {"code": self.code, "params": self.params}).decode()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        sent = core_schema.plain_serializer_function_ser_schema(_sent, info_arg=True, when_used="json")
        return core_schema.no_info_plain_validator_function(_received, serialization=sent)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: object, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return {"type": "string"}


def message(code: str, /, **params: object) -> Message:
    """`code` is an id in the catalogue, or `id.attribute`. One that this version lacks is shown as it is."""
    return Message(code, {name: each if isinstance(each, str | int) else str(each) for name, each in params.items()})


def as_written(text: str) -> Message:
    """Words that the catalogue does not have, such as a model's or a name. A message stays itself."""
    return text if isinstance(text, Message) else Message(AS_WRITTEN, {"text": str(text)})


def joined(*parts: str | None, by: str = "between-sentences") -> Message:
    """Leaves out any that is empty."""
    kept = tuple(filter(None, parts))
    return Message(by, {}, kept) if len(kept) > 1 else as_written(kept[0] if kept else "")


def listed(items: Iterable[str]) -> Message:
    return joined(*items, by="between-items")


def unpacked(text: str) -> Message:
    return _Stored.model_validate_json(text).restored() if text.startswith('{"code":') else as_written(text)


def has_message(code: str) -> bool:
    return _pattern(code, "en") is not None


def attributes(name: str) -> list[str]:
    """The code of each attribute of a message."""
    return [f"{name}.{each}" for each in _bundle("en").get_message(name).attributes]


def _words(code: str, params: Mapping[str, str | int], parts: tuple[str, ...], language: Language) -> str:
    if code == AS_WRITTEN:
        return str(params.get("text", ""))
    if (pattern := _pattern(code, language)) is None:
        return code
    values = {
        name: as_written(each).into(language)[:LONGEST_PARAMETER]
        if isinstance(each, str)
        else fluent_number(each, useGrouping=False)
        for name, each in params.items()
    }
    words = str(_bundle(language).format_pattern(pattern, values)[0])
    return words.join(as_written(part).into(language) for part in parts) if parts else words


def _pattern(code: str, language: Language) -> Any:
    bundle, (name, _, attribute) = _bundle(language), code.partition(".")
    if not bundle.has_message(name):
        return None
    entry = bundle.get_message(name)
    return entry.attributes.get(attribute) if attribute else entry.value


@cache
def _bundle(language: Language) -> FluentBundle:
    """The files of `web/` are for the web app's screens, and are not read here."""
    bundle = FluentBundle([language], use_isolating=False)
    for file in (files("moot_base") / "locales" / language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


class _Stored(BaseModel, extra="forbid"):
    code: str
    params: "dict[str, str | int | _Stored]" = {}
    parts: "tuple[str | _Stored, ...]" = ()
    language: Language = "en"

    def restored(self) -> Message:
        params = {name: each.restored() if isinstance(each, _Stored) else each for name, each in self.params.items()}
        parts = tuple(each.restored() if isinstance(each, _Stored) else each for each in self.parts)
        return Message(self.code, params, parts, self.language)


def _stored(value: object) -> object:
    if not isinstance(value, Message):
        return value
    if value.code == AS_WRITTEN:
        return str(value)
    fields = {
        "code": value.code,
        "params": {name: _stored(each) for name, each in value.params.items()},
        "parts": [_stored(each) for each in value.parts],
        "language": value.language if value.language != "en" else None,
    }
    return {name: each for name, each in fields.items() if each}


def _sent(value: str, info: core_schema.SerializationInfo[Any]) -> object:
    return _stored(value) if info.round_trip else str(as_written(value).into(reader_language.get()))


def _received(value: object) -> Message:
    return as_written(value) if isinstance(value, str) else _Stored.model_validate(value).restored()


NOTHING = as_written("")
