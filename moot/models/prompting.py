"""Prompts are Jinja files in a package's `prompts` folder, each with a `system` and a `user` block."""

import json
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from moot.models.chat import Message


@cache
def prompts(package: str = "moot.models") -> Environment:
    loader = PackageLoader(package, "prompts")
    found = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    # Speech and papers are quoted as JSON, so that they cannot pass themselves off as part of the prompt.
    found.filters["quoted"] = lambda value: json.dumps(value, ensure_ascii=False)
    found.filters["figure"] = lambda amount: f"{amount:,.2f}".removesuffix(".00")
    return found


def rendered(name: str, context: dict[str, Any], package: str = "moot.models") -> list[Message]:
    template = prompts(package).get_template(f"{name}.jinja")
    blocks = ((role, template.blocks[role](template.new_context(context))) for role in ("system", "user"))
    return [{"role": role, "content": "".join(text).strip()} for role, text in blocks]
