import io

import docx
import pytest

from tests.documents.files import pdf, run, word
from tools_gateway.documents.document import UnreadableDocumentError
from tools_gateway.documents.reading import read_document

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_in_any_encoding_with_its_line_ends(encoding):
    text = "Under 17 U.S.C. § 107,\r\n“the nature” of the work counts."
    assert read_document(text.encode(encoding)).text == text


def test_a_word_file_gives_its_paragraphs_and_tables():
    document = docx.Document()
    document.add_paragraph("First.")
    document.add_table(1, 1).cell(0, 0).text = "17 U.S.C. § 107"
    document.save(buffer := io.BytesIO())
    assert read_document(buffer.getvalue()).text == "First.\n\n17 U.S.C. § 107\n\n"


def test_a_footnote_follows_the_paragraph_that_calls_it():
    body = f'<w:p>{run("One.")}<w:r><w:footnoteReference w:id="2"/></w:r></w:p><w:p>{run("Two.")}</w:p>'
    note = f'<w:footnote w:id="2"><w:p>{run("Id. at 5.")}</w:p></w:footnote>'
    assert read_document(word(body, note)).text.split("\n\n") == ["One.", "Id. at 5.", "Two.", ""]


def test_tracked_changes_are_read_as_accepted_and_field_codes_are_not_text():
    changed = f"<w:del><w:r><w:delText>106</w:delText></w:r></w:del><w:ins>{run('2000e')}</w:ins>"
    hidden = "<w:r><w:instrText>TA 9 U.S.C. 1</w:instrText><w:noBreakHyphen/></w:r>"
    assert read_document(word(f"<w:p>{run('§ ')}{changed}{hidden}{run('2')}</w:p>")).text.strip() == "§ 2000e-2"


def test_pages_start_where_the_file_says():
    paged = read_document(word(f"<w:p>{run('One. ')}<w:r><w:lastRenderedPageBreak/></w:r>{run('Two.')}</w:p>"))
    printed = read_document(pdf("One.", "Two."))
    for document in (paged, printed, read_document(b"One.\fTwo.")):
        assert [document.text[start : start + 4] for start in document.pages] == ["One.", "Two."]


def test_a_pdf_that_only_restricts_copying_is_read():
    assert read_document(pdf("One.", password="")).text.strip() == "One."


def test_scanned_pages_among_others_are_reported():
    document = read_document(pdf("One.", None))
    assert document.unread == [2] and "2" in str(document.warnings)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(pdf(None, None), "OCR", id="scan"),
        pytest.param(pdf("One.", password="x"), "password", id="locked pdf"),
        pytest.param(pdf("One.")[:200], "damaged", id="cut pdf"),
        pytest.param(word(run("One."))[:60], "damaged", id="cut docx"),
        pytest.param(word("<w:p>"), "damaged", id="broken xml"),
        pytest.param(OLD_OFFICE, r"\.doc\b.*save it as \.docx", id="doc"),
        pytest.param(OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password", id="locked docx"),
        pytest.param(b"\x89PNG\r\n", "picture", id="picture"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(UnreadableDocumentError, match=cause):
        read_document(data)
