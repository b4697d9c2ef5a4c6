import pytest

from moot_base.text.decoding import UndecodableError, decode
from tests.library.support import LIFTS

BRIEF = "The court’s “fair use” test, 17 U.S.C. §§ 107–108, governs Peña’s café."


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((LIFTS, name) for name in ("utf-8", "utf-8-sig", "gb18030", "gbk", "utf-16", "utf-16-le", "utf-16-be")),
        *((BRIEF, name) for name in ("utf-8", "cp1252", "mac_roman", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        ("民法典第670条", "gb18030"),
        ("刑法第1条", "gb18030"),
        ("依照《民法典》第五百八十五条，请求调减违约金。", "utf-16-le"),
        ("依照民法第一條規定，當事人應負責任。", "big5"),
        ("See 17 U.S.C. §107.", "cp1252"),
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
        (LIFTS.encode()[:-3], "cut short"),
        (bytes(range(256)) * 8, "not a text file"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(UndecodableError, match=cause):
        decode(data)
