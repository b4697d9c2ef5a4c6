"""The server refuses, pauses and falls back in English. The web app's tables must know each sentence."""

import ast
import json
import re
from pathlib import Path

import pytest

from tools_gateway.chinese import in_chinese

ROOT = Path(__file__).parents[2]
REASONS = json.loads((ROOT / "frontend/src/reasons/reasons.json").read_text(encoding="utf-8"))
FAULTS = re.compile(r"\w+Error|Refusal|Refused|refused|Located|super\(\).__init__")
NEVER_SHOWN = {"ValueError", "ToolError", "HeldError"}
"""Read by a programmer or by a model; the web app has its own words for what holds a copy."""
NAMES = {"reason", "NOT_ALLOWED", "BROKE", "TOO_LONG", "warnings", "detail", "(shown.status, shown.error)"}


def sentences(node):
    """Each string under this node as the source writes it, with {} for whatever is put into it."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
    elif isinstance(node, ast.Constant):
        yield str(node.value)
    else:
        for child in ast.iter_child_nodes(node):
            yield from sentences(child)


def reasons_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        named = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in NAMES
        if named or (FAULTS.fullmatch(called) and called not in NEVER_SHOWN):
            yield from (each for each in sentences(node) if re.fullmatch(r"[A-Z`].* .*\.", each))


def is_translated(reason):
    stored = reason.replace(", then resume.", ".")
    pattern = re.compile(re.escape(stored).replace(r"\{\}", ".+"))
    return any(map(pattern.fullmatch, REASONS)) or not re.search("[a-z]+ [a-z]+", in_chinese(stored))


@pytest.mark.parametrize(
    "place",
    [
        *(f"moot/{part}/**/*.py" for part in ("accounts", "api", "brains", "casework", "consultations", "hearings")),
        "moot/exports/hearing_file.py",
        "tools_gateway/decoding.py",
        "tools_gateway/documents/*.py",
        "tools_gateway/workspace.py",
    ],
)
def test_every_refusal_and_reason_has_its_chinese(place):
    reasons = {reason for path in ROOT.glob(place) for reason in reasons_in(path)}
    assert reasons
    assert sorted(reason for reason in reasons if not is_translated(reason)) == []
