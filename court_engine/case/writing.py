"""A case as the YAML that a person would write."""

import re
from typing import Any

import yaml

from court_engine.case.model import Case

_FIRST = ("format", "id", "title")
_LAST = (
    "parties",
    "claims",
    "elements",
    "agreed",
    "authorities",
    "exhibits",
    "witnesses",
    "arguments",
    "questions",
    "origin",
    "documents",
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
# What the reader would take for a fence, or for layout, if it began a line.
_MISREAD = re.compile(r"(?m)^(?:```|[ -]*(?:[A-Za-z_][\w-]*:)?[\xa0\u3000])")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    text = _UNPRINTABLE.sub("", text)
    style = '"' if _MISREAD.search(text) else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.Node:
    short = all(isinstance(item, int) or (isinstance(item, str) and len(item) < 30) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


def _number(dumper: yaml.SafeDumper, number: float) -> yaml.Node:
    return dumper.represent_int(int(number)) if number.is_integer() else dumper.represent_float(number)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(float, _number)


def case_data(case: Case) -> dict[str, Any]:
    return case.model_dump(mode="json", exclude_defaults=True)


def _nested(data: dict[str, Any]) -> dict[str, Any]:
    """With each element written inside the first claim that needs it, unless that would change their order."""
    try:
        waiting = {element["id"]: element for element in data["elements"]}
        needed = [name for claim in data["claims"] for name in claim["elements"]]
        if list(dict.fromkeys(needed)) != [element["id"] for element in data["elements"]]:
            return data
        claims = [c | {"elements": [waiting.pop(name, name) for name in c["elements"]]} for c in data["claims"]]
    except (KeyError, TypeError):
        return data
    return {name: value for name, value in data.items() if name != "elements"} | {"claims": claims}


def case_yaml(data: dict[str, Any]) -> str:
    """The data need not be a valid case."""
    data = _nested(data)
    names = [*_FIRST, *(name for name in data if name not in _LAST), *_LAST]
    ordered = {name: data[name] for name in names if name in data}
    return yaml.dump(ordered, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 30)
