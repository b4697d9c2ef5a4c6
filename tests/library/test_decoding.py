import pytest

from moot_base.text.decoding import UndecodableError, declared, decode, decode_short, unify_lines
from tests.library.support import LIFTS

BRIEF = "The court’s “fair use” test, 17 U.S.C. §§ 107–108, governs Peña’s café."
JAPANESE = "原告は被告に対し、令和五年三月一日、五百万円を貸し付けたが、被告は弁済期を過ぎても返済しない。"
RUSSIAN = "Истец передал ответчику деньги по договору займа, но ответчик не вернул их в установленный срок."


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((LIFTS, name) for name in ("utf-8", "utf-8-sig", "gb18030", "gbk", "utf-16", "utf-16-le", "utf-16-be")),
        *((BRIEF, name) for name in ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        (BRIEF, "cp1252"),
        ("José Peña and María Muñoz signed the lease on May 3.", "cp1252"),
        ("See § 107.", "cp1252"),
        ("The plaintiff relies on 17 U.S.C. § 107 and on the court’s earlier order.", "cp1252"),
        ("원고는 피고에게 2023년 3월 1일 금 오천만 원을 대여하였고, 피고는 이를 갚지 않았다.", "cp949"),
        (JAPANESE, "euc_jp"),
        *((RUSSIAN, name) for name in ("cp1251", "koi8_r")),
        ("依照《民法典》第五百八十五条，请求调减违约金。", "utf-16-le"),
        ("依照民法第一條規定，當事人應負責任。", "big5"),
        ("", "utf-8"),
    ],
)
def test_text_comes_back_as_it_was_written(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as .docx"),
        (b"%PDF-1.7", "PDF"),
        (LIFTS.encode()[:-3], "Save it as UTF-8"),
        (JAPANESE.encode("cp932"), "Save it as UTF-8"),
        (bytes(range(256)) * 8, "not a text file"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(UndecodableError, match=cause):
        decode(data)


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
@pytest.mark.parametrize(
    "name", ["借条.txt", "证据/起诉状.docx", "民法典.md", "1.pdf", "反对", "证据1.pdf", "原告证据（一）.pdf"]
)
def test_a_files_name_is_read_however_short(name, encoding):
    assert decode_short(name.encode(encoding)) == name


def test_a_name_in_no_encoding_keeps_its_plain_letters():
    assert decode_short(b"\x81\xffbrief.pdf").endswith("brief.pdf")


@pytest.mark.parametrize(
    ("text", "encoding", "charset"),
    [("民法典第670条", "gbk", "GB2312"), ("Peña, § 107.", "cp1252", "ISO-8859-1"), (LIFTS, "gbk", "no-such")],
)
def test_a_page_is_read_in_the_encoding_that_it_declares(text, encoding, charset):
    assert decode(text.encode(encoding), declared(charset)) == text


@pytest.mark.parametrize("end", ["\r", "\r\n", "\r\r\n"])
def test_a_blank_line_is_kept_whatever_ends_a_line(end):
    assert unify_lines(f"One.{end}{end}Two.") == "One.\n\nTwo."
