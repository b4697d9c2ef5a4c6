"""The server refuses, pauses and falls back in English. The web app's tables must know each sentence."""

import ast
import json
import re
from pathlib import Path

import pytest

from court_engine.case.check import REFERENCES
from moot.case_library import SCENARIOS, CaseLibrary, data_files
from moot_base.datafile import Document, FileProblems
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
        *(f"moot/{part}/**/*.py" for part in ("accounts", "api", "models", "casework", "consultations", "hearings")),
        "court_engine/hearing/decide.py",
        "moot/exports/hearing_file.py",
        "moot_base/text/decoding.py",
        "tools_gateway/documents/*.py",
        "tools_gateway/workspace.py",
    ],
)
def test_every_refusal_and_reason_has_its_chinese(place):
    reasons = {reason for path in ROOT.glob(place) for reason in reasons_in(path)}
    assert reasons
    assert sorted(reason for reason in reasons if not is_translated(reason)) == []


@pytest.mark.parametrize(
    "place",
    [
        "court_engine/case/check.py",
        "moot_base/validation.py",
        "moot_base/datafile.py",
        "frontend/src/reasons/useConstraints.ts",
        "moot/api/errors.py",
        "moot/reconfiguring.py",
    ],
)
def test_every_sentence_of_the_validators_has_its_chinese(place):
    source = (ROOT / place).read_text(encoding="utf-8")
    if place.endswith(".py"):
        tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and re.match(r"['\"]|log\.", ast.unparse(node)):
                node.value = ast.Constant("")
        written = sentences(tree)
    else:
        written = (re.sub(r"\$\{\w+\}", "{}", text) for _, text in re.findall(r"([\"`])(.+?)\1", source))
    said = {text.strip() for text in written if re.fullmatch(r"(?:\{\} \w|[A-Z`]).* .*[.?]", text.strip())}
    assert said
    assert sorted(text for text in said if not is_translated(text)) == []


def test_whatever_a_case_can_refer_to_has_its_chinese():
    kinds = {"procedure", "template", "case", *(kind for fields in REFERENCES.values() for kind in fields.values())}
    assert {f"There is no {kind} `{{}}`." for kind in kinds} <= REASONS.keys()


def unknown_parts(message):
    """The parts of a refusal, as `translate.ts` divides it, that the table lacks or can only quote."""
    parts = re.split(r"(?<=\.) (?=Did you mean `|Choose from: |`[^`]+`: )", message)
    known = [re.escape(key).replace(r"\{\}", ".+") for key in REASONS if key != "This is not valid: {}."]
    return [part for part in parts if not re.fullmatch(f"(?:\\S+: )?(?:{'|'.join(known)})", part)]


@pytest.mark.parametrize("wrong", ["x y", "-1.5", ".nan", "99999", "[]", "[[a]]", "{a: b}"])
def test_whatever_is_wrong_with_a_value_in_a_case_has_its_chinese(tmp_path, wrong):
    def spoiled(value):
        if isinstance(value, dict):
            return "{" + ", ".join(f"{name}: {spoiled(each)}" for name, each in value.items()) + "}"
        return f"[{spoiled(value[0])}]" if isinstance(value, list) and value and isinstance(value[0], dict) else wrong

    data = Document("case", data_files(SCENARIOS / "cases")[0].read_text(encoding="utf-8")).data
    with pytest.raises(FileProblems) as refused:
        CaseLibrary(tmp_path).parse("case", spoiled(data))
    said = {re.sub("^.*?: (?=[A-Z`])", "", problem.message) for problem in refused.value.problems}
    assert [part for message in said for part in unknown_parts(message)] == []


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("PATCH", "settings", {"api_base": "http://[", "model": "a\tb", "max_cost": 0, "max_tokens": 1.5, "x": 1}),
        ("PATCH", "settings", {"api_key": "k" * 2001, "model_timeout": 3601, "tool_calls": "x", "offline": "x"}),
        ("PUT", "own-cases/x/form", {"event_date": "20245-01-01", "claims": [{"amount": 1e16}], "first": 1}),
        ("POST", "hearings", {"case": "trail-map", "side": "x"}),
        ("POST", "hearings", {"case": "trail-map", "side": "plaintiff", "start_at": "x"}),
        ("POST", "hearings", {"case": "trail-map", "side": "plaintiff", "drill": "x"}),
    ],
)
async def test_a_refused_request_has_its_chinese(api, method, route, body):
    reply = await api.request(method, f"/api/{route}", json=body)
    assert (reply.status_code, unknown_parts(reply.json()["detail"])) == (422, [])


def test_every_step_of_a_research_chain_has_its_chinese():
    source = ast.parse((ROOT / "tools_gateway/us/tools/research.py").read_text(encoding="utf-8"))
    calls = [node for node in ast.walk(source) if isinstance(node, ast.Call)]
    steps = [call for call in calls if re.fullmatch(r"(self|chain)\.(run|cases)", ast.unparse(call.func))]
    texts = {text for call in steps for argument in call.args for text in sentences(argument) if text[:1].isupper()}
    assert len(texts) > 15
    assert sorted(text for text in texts if in_chinese(text) == text) == []
