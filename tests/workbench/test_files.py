import io

import pytest
from docx import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import OxmlElement
from docx.oxml.ns import nsdecls, qn
from pypdf import PdfReader, PdfWriter
from pypdf.generic import RectangleObject

from tests.documents.files import pdf
from tools_gateway.documents.reading import read_document
from tools_gateway.registry import ToolError


def brief():
    document = Document()
    paragraph = document.add_paragraph("See 17 U.S")
    paragraph.add_run(".C. § 107; 17 U.S.C. § 106.\tThe work is new.").bold = True
    paragraph.add_run()._r.append(OxmlElement("w:footnoteReference", {qn("w:id"): "2"}))
    document.add_table(1, 1).cell(0, 0).text = "Also 28 U.S.C. § 1331 here."
    document.add_comment(document.add_paragraph().add_run("Old."), "An earlier comment.", "Partner")
    note = '<w:footnote w:id="2"><w:p><w:r><w:t>But see 9 U.S.C. § 10.</w:t></w:r></w:p></w:footnote>'
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml.footnotes+xml"
    notes = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>".encode()
    document.part.relate_to(Part(PackURI("/word/footnotes.xml"), kind, notes), RELATIONSHIP_TYPE.FOOTNOTES)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def anchored(data):
    """The words under each of Moot's comments, and the comment."""
    document, words, open_now = Document(io.BytesIO(data)), {}, set()
    for element in document.element.body.iter():
        if element.tag in (qn("w:commentRangeStart"), qn("w:commentRangeEnd")):
            open_now ^= {int(element.get(qn("w:id")))}
        for each in open_now if element.tag == qn("w:t") else ():
            words[each] = words.get(each, "") + element.text
    return {words.get(each.comment_id, ""): each.text for each in document.comments if each.author == "Moot"}


@pytest.fixture
def made(tools, desk):
    async def make(tool, data=None, **arguments):
        upload = data and desk.folder.upload("brief", data).files[0]
        result = (await tools().call(tool, arguments | ({"document": upload.id} if upload else {}))).value
        assert not upload or desk.folder.content(upload.id) == data
        return result, desk.folder.content(result.file.id, "results")

    return make


async def test_checking_a_brief_puts_a_word_comment_on_each_doubtful_citation(made):
    _, copy = await made("check_document", original := brief())
    comments = anchored(copy)
    assert list(comments) == ["17 U.S.C. § 107", "17 U.S.C. § 106", "", "28 U.S.C. § 1331"]
    assert comments[""].startswith("“9 U.S.C. § 10”\nNot verified.")
    assert read_document(copy).text == read_document(original).text
    document = Document(io.BytesIO(copy))
    assert "".join(run.text for run in document.paragraphs[0].runs if not run.bold) == "See 17 U.S"
    assert "Partner" in {each.author for each in document.comments}


async def test_comments_may_overlap_and_words_that_are_not_there_are_reported(made):
    quotes = ["The work is new.", "work is", "is new", "Never written."]
    result, copy = await made(
        "comment_on_document", brief(), comments=[{"quote": q, "comment": f"On {q}"} for q in quotes]
    )
    assert anchored(copy) == {
        "The work is new.": "On The work is new.",
        "work is": "On work is",
        "is new.": "On is new",
    }
    assert result.not_placed == ["Never written."]
    with pytest.raises(ToolError, match="quote it exactly"):
        await made("comment_on_document", brief(), comments=[{"quote": "Never written.", "comment": "x"}])


@pytest.mark.parametrize(("turn", "corner"), [(0, 0), (0, 30), (90, 30), (180, 0), (270, 30)])
async def test_a_pdf_comment_lies_over_its_sentence_however_the_page_is_set(made, turn, corner):
    writer = PdfWriter(clone_from=io.BytesIO(pdf("First page.", "Unrelated line.\nThe work is\nplainly new.")))
    writer.pages[1].rotate(turn).mediabox = RectangleObject([corner, corner, 612, 792])
    writer.write(saved := io.BytesIO())
    remark = {"quote": "The work is plainly new.", "comment": "为什么？"}
    _, copy = await made("comment_on_document", saved.getvalue(), comments=[remark])
    (note,) = (each.get_object() for each in PdfReader(io.BytesIO(copy)).pages[1]["/Annots"])
    assert (note["/Subtype"], note["/Contents"]) == ("/Highlight", "为什么？")
    assert [float(each) for each in note["/Rect"]] == pytest.approx([72, 677, 134, 710], abs=2)


async def test_a_written_paper_keeps_its_numbers_and_has_its_citations_checked(made):
    body = "## Facts\n\n1. **One**\n\n## Count\n\n2. Under 17 U.S.C. § 501.\n\n| A | B |\n| - | - |\n| 1 | <i>2 |"
    result, data = await made("write_document", form="complaint", title="../A v. B", body=body)
    document = Document(io.BytesIO(data))
    assert [each.text for each in document.paragraphs][1:5] == [
        "Facts",
        "1.\tOne",
        "Count",
        "2.\tUnder 17 U.S.C. § 501.",
    ]
    assert (document.tables[0].cell(1, 1).text, list(anchored(data))) == ("<i>2", ["17 U.S.C. § 501"])
    assert "/" not in result.file.name
