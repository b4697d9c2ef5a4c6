"""Reads the YAML files that people write by hand, keeping the line of every value.

Scalars stay text until a model says what they are, so `no`, `1.10` and `2024` mean what their author typed.
"""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from moot_base.errors import Refusal
from moot_base.messages import NOTHING, Message, as_written, joined, message
from moot_base.validation import choices_in, field_problem

Where = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

MAX_CHARACTERS = 8_000_000
MAX_VALUES = 200_000
MAX_DEPTH = 40
FENCE = re.compile(r"(?m)^```\w*[ \t\r]*$")
LAYOUT = re.compile(r"(?m)^[ \xa0\u3000-]*(?:[A-Za-z_][\w-]*:[\xa0\u3000])?")
NULLS = {"", "~", "null", "Null", "NULL"}
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, order=True)
class Problem:
    line: int
    said: Message
    where: Where = field(default=(), compare=False)
    place: str = ""
    """`where` as its author would write it."""

    @property
    def message(self) -> Message:
        return message("at-field", field=self.place, said=self.said) if self.place else self.said


class FileProblems(Refusal):
    """Everything that is wrong with one file."""

    shared_code = "invalid_case"

    def __init__(self, name: str, problems: Sequence[Problem]) -> None:
        self.name = name
        self.problems = sorted(set(problems))
        lines = (message("about", subject=f"{name}:{each.line}", said=each.message) for each in self.problems)
        super().__init__(joined(*lines, by="between-lines"))


class Document:
    """A parsed file, and the problems found in it so far."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.problems: list[Problem] = []
        self._lines: dict[Where, int] = {}
        self._origins: dict[Where, Where] = {}
        data = self._value(self._compose(text), ())
        if not isinstance(data, dict):
            raise self._fatal(1, message("file-needs-fields"))
        self.data: dict[str, Any] = data

    def report(self, where: Where, problem: str) -> None:
        written = self._origin(where)
        known = next(written[:end] for end in range(len(written), -1, -1) if written[:end] in self._lines)
        self.problems.append(Problem(self._lines[known], as_written(problem), where, self._path(where)))

    def moved(self, old: Where, new: Where) -> None:
        """Notes that a value of `data` now stands elsewhere, so that its problems keep their lines."""
        self._origins[new] = self._origin(old)

    def _origin(self, where: Where) -> Where:
        end = next((end for end in range(len(where), 0, -1) if where[:end] in self._origins), 0)
        return (*self._origins[where[:end]], *where[end:]) if end else where

    def validate(self, model: type[Model]) -> Model | None:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            errors = error.errors()
        for details in errors:
            where = details["loc"]
            # A list whose only entry is wrong is also reported as too short.
            if not any(len(other["loc"]) > len(where) and other["loc"][: len(where)] == where for other in errors):
                self.report(where, _explained(details, model))
        return None

    def accept(self, value: Model | None) -> Model:
        """Returns the value, or raises with every problem."""
        if value is None or self.problems:
            raise FileProblems(self.name, self.problems)
        return value

    def _compose(self, text: str) -> yaml.Node | None:
        if len(text) > MAX_CHARACTERS:
            raise self._fatal(1, message("file-too-long", most=f"{MAX_CHARACTERS:,}"))
        # Text copied from a web page or a chat comes in a fence, or with wide and no-break spaces in its layout.
        text = LAYOUT.sub(lambda found: re.sub(r"[\xa0\u3000]", " ", found[0]), FENCE.sub("", text))
        # JSON is YAML, but for the tabs that may indent it.
        text = re.sub(r"(?m)^\t+", " ", text) if text.lstrip().startswith("{") else text
        try:
            self._refuse_deep_nesting(text)
            nodes = [node for node in yaml.compose_all(text, Loader) if node.value != ""]
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            raise self._fatal(
                mark.line + 1 if mark else 1,
                message("yaml-invalid", problem=error.problem),
            ) from None
        except (yaml.YAMLError, UnicodeError):
            line = next((n for n, line in enumerate(text.split("\n"), 1) if not line.expandtabs().isprintable()), 1)
            raise self._fatal(line, message("file-control-character")) from None
        if len(nodes) > 1:
            raise self._fatal(nodes[1].start_mark.line + 1, message("file-second-document"))
        return nodes[0] if nodes else None

    def _refuse_deep_nesting(self, text: str) -> None:
        # The composer recurses, and in C it would overflow the stack rather than raise.
        depth = 0
        for event in yaml.parse(text, Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise self._fatal(event.start_mark.line + 1 if event.start_mark else 1, message("file-too-deep"))

    def _value(self, node: yaml.Node | None, where: Where) -> Any:
        if node is None:
            return None
        self._lines.setdefault(where, node.start_mark.line + 1)
        if len(self._lines) > MAX_VALUES or len(where) > MAX_DEPTH:
            raise self._fatal(node.start_mark.line + 1, message("file-aliases"))
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*where, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return dict(self._fields(node, where))
        assert isinstance(node, yaml.ScalarNode)
        return None if not node.style and node.value in NULLS else node.value

    def _fields(self, node: yaml.MappingNode, where: Where) -> Iterator[tuple[str, Any]]:
        seen = set()
        for key, value in node.value:
            name, line = str(key.value) if isinstance(key, yaml.ScalarNode) else "?", key.start_mark.line + 1
            if name in seen:
                self.problems.append(Problem(line, message("field-twice", name=name)))
                continue
            seen.add(name)
            self._lines[(*where, name)] = line
            if (content := self._value(value, (*where, name))) is not None:
                yield name, content

    def _path(self, where: Where) -> str:
        """`arguments[loan-note].weight`: an entry is named by its id where it has one."""
        path = ""
        inner: Any = self.data
        for step in where:
            try:
                inner = inner[step]
            except (KeyError, IndexError, TypeError):
                inner = None
            if isinstance(step, int):
                path += f"[{inner.get('id', step + 1) if isinstance(inner, dict) else step + 1}]"
            else:
                path += f".{step}" if path else step
        return path

    def _fatal(self, line: int, problem: Message) -> FileProblems:
        return FileProblems(self.name, [Problem(line, problem)])


def suggestion(wrong: str, options: Sequence[str]) -> Message:
    if close := difflib.get_close_matches(wrong, options, n=1):
        return message("did-you-mean", name=close[0])
    return message("choose-from", choices=", ".join(options)) if 0 < len(options) <= 20 else NOTHING


def _explained(error: ErrorDetails, model: type[BaseModel]) -> Message:
    kind = error["type"]
    if kind == "extra_forbidden":
        schema = model.model_json_schema()
        parts = [schema, *schema.get("$defs", {}).values()]
        fields = sorted({name for part in parts for name in part.get("properties", {})})
        return joined(message("field-unknown"), suggestion(str(error["loc"][-1]), fields))
    if kind == "string_pattern_mismatch":
        return message("id-invalid")
    if kind == "string_type" and isinstance(error["input"], dict):
        return message("text-needs-quotes")
    given = error["input"][:60] if isinstance(error["input"], str) else None
    if given and kind.startswith("date_"):
        return message("date-invalid", given=given)
    if given and (choices := choices_in(error)):
        return joined(message("choice-invalid", given=given), suggestion(given, choices))
    return field_problem(error)
