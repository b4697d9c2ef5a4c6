"""The notes on marks: their language, and what they make of a statement that is put to a witness."""

import ast
import re
from pathlib import Path

import pytest

import tools_gateway
from court_engine.hearing import moves as m
from moot.hearings.papers import papers_of
from tests.stories import Story
from tools_gateway.assembly import open_library
from tools_gateway.chinese import in_chinese
from tools_gateway.citations.tools import verify_text
from tools_gateway.config import GatewayConfig
from tools_gateway.output_check.evidence import EvidenceCheck
from tools_gateway.us.law import Law
from tools_gateway.us.services.web import Web

GATEWAY = Path(tools_gateway.__file__).parent


def sentences_in(path):
    """Each string that reads as a whole sentence and is no docstring, with 7 for what is put into it."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    inner = [node.value for node in nodes if isinstance(node, ast.Expr)]
    inner += [part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values]
    for node in nodes:
        if isinstance(node, ast.JoinedStr | ast.Constant) and node not in inner:
            parts = node.values if isinstance(node, ast.JoinedStr) else [node]
            text = "".join(str(part.value) if isinstance(part, ast.Constant) else "7" for part in parts)
            if re.fullmatch(r"[A-Z].* [a-z]+ .*\.", text) and not re.search(r"[a-z]7|: (it )?7\.", text):
                yield text


@pytest.mark.parametrize(
    "source", ["prc/citing/judging.py", "prc/cases/citations.py", "us/checking/*.py", "output_check/evidence.py"]
)
def test_every_note_of_the_verifiers_has_its_chinese(source):
    notes = [note for path in GATEWAY.glob(source) for note in sentences_in(path)]
    assert notes
    assert [note for note in notes if re.search("[a-z]+ [a-z]+", re.sub("`.*?`", "", in_chinese(note)))] == []


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("依照《民法典》第四条", "法律库中还没有中国法律法规。"),
        ("《民法典》第四条", "法律库中还没有中国法律法规。"),
        ("Check 《民法典》第四条", "The library holds no PRC statutes."),
        ("请核对 17 U.S.C. § 107", "法律库没有第 17 编的完整文本"),
    ],
)
async def test_a_note_is_in_the_language_of_the_text(tmp_path, text, note):
    config = GatewayConfig(home=tmp_path, offline=True)
    (citation,) = (await verify_text(Law(open_library(config), Web(config, {}, True)), text, [])).citations
    assert citation.note.startswith(note)


def test_a_statement_is_a_source_only_when_it_is_put_to_the_witness():
    story = Story("trail-map", "plaintiff")
    while not (story.task and story.view.task.act == "examine"):
        story.delegate()
    witness = story.record.sitting.witness
    text = f'Your statement says, "{story.view.file.statements[witness][2]}"'

    def marks(*moves):
        found = EvidenceCheck(text, papers_of(story.view, moves).shared).marks()
        return [(mark.verdict, mark.source) for mark in found if mark.kind == "quotation"]

    assert marks(m.Impeach(line=3)) == [("OK", f"statement:{witness}")]
    assert marks(m.Ask()) == [("OK", f"statement:{witness}")]
    story.go("closing")
    assert marks() == [("UNVERIFIED", None)]
