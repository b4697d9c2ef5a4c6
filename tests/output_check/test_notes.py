"""The notes on marks: their language, and what they make of a statement that is put to a witness."""

import pytest

from court_engine.hearing import moves as m
from moot.hearings.papers import papers_of
from tests.stories import Story
from tools_gateway.assembly import open_library
from tools_gateway.citations.tools import verify_text
from tools_gateway.config import GatewayConfig
from tools_gateway.output_check.evidence import EvidenceCheck
from tools_gateway.search.embedding import NoEmbedder
from tools_gateway.searches import Searches
from tools_gateway.us.law import Law
from tools_gateway.us.services.web import Web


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
    searches = Searches(open_library(config), config, NoEmbedder(), NoEmbedder(), None)
    (citation,) = (await verify_text(Law(searches, Web(config, {}, True)), text, [])).citations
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
