"""A procedure's labels: its titles, roles and prompts.

A file writes one as `$code`, a message of the catalogue, which then follows the reader. Any other stays as written.
"""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, TypeAdapter

from moot_base.datafile import Document, Where
from moot_base.fields import Text
from moot_base.messages import Language, Message, as_written, has_message, message

_TEXT: TypeAdapter[str] = TypeAdapter(Text)
_CODE = re.compile(r"\$([a-z][\w.-]*)")
Label = Annotated[
    Message, BeforeValidator(lambda value: value if isinstance(value, Message | dict) else _TEXT.validate_python(value))
]


def with_labels(document: Document, value: Any, where: Where = ()) -> Any:
    """The data with each `$code` as its message, in the court's language. An unknown code is reported."""
    if isinstance(value, dict):
        return {name: with_labels(document, each, (*where, name)) for name, each in value.items()}
    if not (isinstance(value, str) and (code := _CODE.fullmatch(value))):
        return value
    if not has_message(code[1]):
        document.report(where, message("no-such-label", code=code[1]))
    label = message(code[1], name="{name}") if where[0] == "titles" else message(code[1])
    return label.into("zh" if document.data.get("language") == "zh" else "en")


def translated(label: str, language: Language | None) -> str:
    return str(as_written(label).into(language))


def speaker_in(titles: dict[str, Message], speaker: str, language: Language | None) -> str:
    """A speaker as the record labels them, with the title in the reader's language and the name left alone."""
    for title in titles.values():
        found = re.fullmatch(re.escape(title).replace(r"\{name\}", "(.+)"), speaker)
        if found and (wording := translated(title, language)) != title:
            return wording.replace("{name}", found[1]) if found.lastindex else wording
    return speaker
