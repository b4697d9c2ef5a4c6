"""The catalogue of messages is whole, and a message keeps its code wherever it goes."""

import ast
import json
import pickle
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from pydantic import BaseModel

from moot.case_library import SCENARIOS, CaseLibrary, data_files
from moot.hearings.runner import StaleError
from moot_base.datafile import Document, FileProblems
from moot_base.messages import Message, has_message, joined, message, reader_language, unpacked

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "moot_base/locales"
FILES = sorted({path.relative_to(LOCALES / tag) for tag in ("en", "zh") for path in (LOCALES / tag).rglob("*.ftl")})
PACKAGES = ("moot", "moot_base", "court_engine", "projections", "tools_gateway")
TAKES_A_CODE = re.compile(
    r"message|Refusal|(?!Value|Type|Runtime|Key|Lookup|Unconfirmed|Fetch|Connect|Pydantic)[A-Z]\w*Error"
)
ENGLISH = re.compile("[a-z]+ [a-z]+ [a-z]+")


def entries(language, file):
    """Each id and `id.attribute`, with the variables that it uses."""
    for entry in parse((LOCALES / language / file).read_text(encoding="utf-8"), with_spans=False).body:
        assert not isinstance(entry, ftl.Junk), entry.content
        if isinstance(entry, ftl.Message):
            patterns = [(f"{entry.id.name}.{each.id.name}", each.value) for each in entry.attributes]
            for code, pattern in [(entry.id.name, entry.value), *patterns]:
                text = json.dumps(pattern and pattern.to_json())
                yield code, set(re.findall(r'"name": "(\w+)", "type": "Identifier"}, "type": "VariableRef', text))


@pytest.mark.parametrize("file", FILES, ids=str)
def test_chinese_has_every_message_and_uses_no_other_variable(file):
    english, chinese = dict(entries("en", file)), dict(entries("zh", file))
    assert english.keys() == chinese.keys()
    assert [code for code in chinese if not chinese[code] <= english[code]] == []


def test_no_code_has_two_meanings():
    codes = Counter((file.parent.name and file, code) for file in FILES for code, _ in entries("en", file))
    assert [code for code, count in codes.items() if count > 1] == []


def test_every_code_in_the_source_is_in_the_catalogue_and_is_given_its_variables():
    wanted = {code: names for file in FILES if not file.parent.name for code, names in entries("en", file)}
    assert wanted["file-too-large"] == {"megabytes"}
    wrong = []
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id=name), args=[ast.Constant(value=str(code)), *_], keywords=given):
                    names = {each.arg for each in given}
                    if TAKES_A_CODE.fullmatch(name) and not (has_message(code) and wanted[code] <= names):
                        wrong.append(f"{path.name}: {code}")
    assert wrong == []


class Noted(BaseModel):
    note: Message


NOTE = joined(message("words-not-in", words="x {y}", source=message("the-opinion")), "A model's own words.")


def test_a_message_is_sent_as_words_and_stored_as_its_code():
    assert Noted(note=NOTE).model_dump(mode="json") == {"note": "“x {y}” is not in the opinion. A model's own words."}
    stored = Noted.model_validate_json(Noted(note=NOTE).model_dump_json(round_trip=True))
    token = reader_language.set("zh")
    try:
        assert stored.model_dump(mode="json") == {"note": "判决中没有“x {y}”。A model's own words."}
    finally:
        reader_language.reset(token)


def test_a_message_keeps_its_code_in_a_column_and_in_another_process():
    for copy in (unpacked(NOTE.packed()), pickle.loads(pickle.dumps(NOTE))):
        assert (copy, copy.into("zh")) == (NOTE, NOTE.into("zh"))
    error = pickle.loads(pickle.dumps(StaleError("1.2")))
    assert (error.code, error.cursor, str(error)) == ("stale_cursor", "1.2", message("stale-cursor"))


def test_a_code_from_a_later_version_and_a_very_long_parameter_are_still_shown():
    assert Noted(note={"code": "from-the-future"}).note == "from-the-future"
    assert message("that-case-is", title="x" * 10_000).startswith("That case is xxx")


@pytest.mark.parametrize("wrong", ["x y", "-1.5", ".nan", "99999", "[]", "[[a]]", "{a: b}"])
def test_whatever_is_wrong_with_a_value_in_a_case_has_its_chinese(tmp_path, wrong):
    def spoiled(value):
        if isinstance(value, dict):
            return "{" + ", ".join(f"{name}: {spoiled(each)}" for name, each in value.items()) + "}"
        return f"[{spoiled(value[0])}]" if isinstance(value, list) and value and isinstance(value[0], dict) else wrong

    data = Document("case", data_files(SCENARIOS / "cases")[0].read_text(encoding="utf-8")).data
    with pytest.raises(FileProblems) as refused:
        CaseLibrary(tmp_path).parse("case", spoiled(data))
    assert [each.said for each in refused.value.problems if ENGLISH.search(each.said.into("zh"))] == []


@pytest.mark.parametrize(
    ("method", "route", "body", "said"),
    [
        ("PATCH", "settings", {"api_base": "http://[", "max_cost": 0, "max_tokens": 1.5, "x": 1}, "地址：请填写"),
        (
            "PATCH",
            "settings",
            {"seats": {"judge": {"api_key": "k" * 2001}}, "offline": "x"},
            "密钥：最多 2,000 个字符。",
        ),
        ("POST", "hearings", {"case": "trail-mop", "side": "x"}, "找不到案件“trail-mop”。是否应为 `trail-map`？"),
        ("POST", "hearings", {"case": "trail-map", "side": "x"}, "本案没有当事方“x”。可选："),
        ("POST", "hearings", {"case": "trail-map", "side": "plaintiff", "drill": "x"}, "本案没有专项练习“x”。"),
        ("GET", "branches/0123456789abcdef", None, "没有这个分支"),
        ("GET", "nothing", None, "没有这个接口"),
    ],
)
async def test_a_refusal_has_a_code_and_follows_the_reader(api, method, route, body, said):
    reply = (await api.request(method, f"/api/{route}", json=body, headers={"Accept-Language": "zh-CN"})).json()
    assert reply["code"]
    assert said in reply["detail"]
    assert not ENGLISH.search(reply["detail"])
