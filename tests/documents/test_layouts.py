"""Files as lawyers have them."""

import io
from pathlib import Path

import docx
import pytest

from tests.documents.drawn import at, drawn, grid, lines, scanned
from tests.documents.files import run, word
from tools_gateway.documents.reading import read_document

CHINESE_FONT = next(Path("/usr/share/fonts").rglob("NotoSerifCJK-Regular.ttc"), None)
FULL = "The parties agree on the facts that matter to this motion, and only the law is in dispute."


def flat(document):
    return " ".join(document.text.split())


def test_pleading_paper_loses_its_line_numbers_and_running_foot():
    def page(number, texts):
        margin = [at(50 - 6 * (line > 9), 48 + 24 * line, str(line)) for line in range(1, 29)]
        return [*margin, *lines(80, 72, texts, 24), at(300, 750, f"- {number} -"), at(260, 764, "COMPLAINT", 9)]

    document = read_document(drawn(page(1, ["1. Venn paid the price of", "400 beams and was"]), page(2, ["refused."])))
    assert flat(document) == "1. Venn paid the price of 400 beams and was refused."


def test_the_numbers_of_a_list_are_no_line_numbers():
    rows = [piece for n in range(1, 15) for piece in (at(72, 100 + 14 * n, str(n)), at(120, 100 + 14 * n, "Letter"))]
    assert "14 | Letter" in read_document(drawn([at(72, 100, "No."), at(120, 100, "Title"), *rows])).text


@pytest.mark.parametrize("rule", [")", "§", ""])
def test_a_boxed_caption_is_read_one_side_after_the_other(rule):
    left = lines(72, 120, ["ORLA VENN,", "Plaintiff,", "v.", "TALLOW RIDGE", "SUPPLY, INC.,", "Defendant."])
    right = [at(340, 134, "Case No. 24-99"), at(340, 162, "JURY TRIAL DEMANDED")]
    text = flat(read_document(drawn([*left, *lines(310, 120, [rule] * 6), *right, at(72, 230, FULL)])))
    caption = "ORLA VENN, Plaintiff, v. TALLOW RIDGE SUPPLY, INC., Defendant. Case No. 24-99 JURY TRIAL DEMANDED"
    assert text == f"{caption} {FULL}"


def test_a_caption_that_names_no_roles_is_read():
    caption = [*lines(72, 120, ["UNITED STATES", "v.", "LEOPOLD VASK"]), at(340, 134, "No. 25-71")]
    assert set(flat(read_document(drawn(caption))).split()) >= {"VASK", "25-71"}


def test_a_row_of_a_ruled_table_is_one_line_however_its_cells_wrap():
    head = [at(76, 114, "No."), at(124, 114, "Title"), at(304, 114, "Offered by")]
    row = [at(76, 141, "1"), *lines(124, 134, ["Letter to the", "landlord"]), at(304, 141, "Plaintiff")]
    text = read_document(drawn([*grid([72, 120, 300, 500], [100, 120, 156]), *head, *row])).text
    assert text.split("\n\n") == ["No. | Title | Offered by", "1 | Letter to the landlord | Plaintiff"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("two-columns.pdf", "“The sine qua non of copyright is originality.” Feist"),
        ("two-columns.pdf", "§ 9999 on damages. The second point"),
        ("page-break-footnote.pdf", "“The sine qua non of copyright is originality.”"),
        ("double-struck.pdf", "Damages are trebled by 17 U.S.C. § 9999."),
        ("altchunk.docx", "Damages are trebled by 17 U.S.C. § 9999."),
        ("superscript-glued.docx", "17 U.S.C. § 107 and are"),
    ],
)
def test_words_come_in_the_order_in_which_they_are_read(shared, name, words):
    assert words in flat(read_document((shared / "checks/verify" / name).read_bytes()))


@pytest.mark.parametrize(
    ("name", "before", "opening"),
    [
        ("page-break-footnote.pdf", "raised the point late.", "The defendant first mentioned it"),
        ("footnote-quote.docx", "any list of facts.”", "Feist"),
    ],
)
def test_a_note_knows_where_it_is_called(shared, name, before, opening):
    document = read_document((shared / "checks/verify" / name).read_bytes())
    [note] = document.notes
    assert document.text[: note.called_at].endswith(before) and opening in document.text[note.start : note.end]


def test_a_quotation_that_is_set_off_is_known(shared):
    quoted = ["Hard work alone is enough to earn a", "copyright in any list of facts."]
    printed = drawn([*lines(72, 100, [FULL] * 4), *lines(140, 170, quoted), at(72, 212, FULL)])
    for document in map(read_document, (printed, (shared / "checks/verify/indented-quote.docx").read_bytes())):
        [(start, end)] = document.indented
        assert document.text[start:end].split() == " ".join(quoted).split()


def test_a_page_in_a_garbled_font_is_named_and_left_out(shared):
    document = read_document((shared / "checks/verify/garbled-font.pdf").read_bytes())
    assert document.unread == [2] and not document.text[document.pages[1] :].strip()


def test_a_stamped_scan_is_recognised_and_named(shared):
    document = read_document((shared / "checks/verify/stamped-scan.pdf").read_bytes())
    assert document.recognised == [2] and "Damages are trebled" in document.text and document.warnings


@pytest.mark.parametrize(
    ("text", "form", "font"),
    [
        ("COMPLAINT\nPlaintiff paid $96,500 in advance.", "PDF", None),
        pytest.param(
            "民事起诉状\n判令被告偿还借款185000元。",
            "JPEG",
            CHINESE_FONT,
            marks=pytest.mark.skipif(not CHINESE_FONT, reason="There is no Chinese font to draw with."),
        ),
    ],
)
def test_a_scan_or_a_photograph_is_read(text, form, font):
    assert flat(read_document(scanned(text, form, font))) == " ".join(text.split())


def test_word_s_own_paragraph_numbers_are_written_out():
    document = docx.Document()
    for text in ("Venn paid.", "Tallow did not deliver."):
        document.add_paragraph(text, style="List Number")
    document.save(buffer := io.BytesIO())
    assert flat(read_document(buffer.getvalue())) == "1. Venn paid. 2. Tallow did not deliver."


def test_a_unit_keeps_its_power():
    raised = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r>'
    assert flat(read_document(word(f"<w:p>{run('90 m')}{raised}</w:p>"))) == "90 m2"


def test_a_saved_web_page_is_read_as_it_is_shown():
    page = b"<!doctype html><style>p{}</style><h1>ANSWER</h1><ol><li>Admitted.<li>Denied &amp; more.</ol>"
    assert read_document(page).text.split("\n\n") == ["ANSWER", "1. Admitted.", "2. Denied & more.", ""]


def test_bullets_that_are_drawn_as_shapes_are_bullets():
    page = [*lines(90, 100, ["Storage agreement", "Survey report"]), "80 694 3.5 3.5 re f", "80 680 3.5 3.5 re f"]
    assert flat(read_document(drawn(page))) == "• Storage agreement • Survey report"
