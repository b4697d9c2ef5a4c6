import io
import json
import textwrap
import unicodedata
from datetime import date

import docx
import pytest
from docx.oxml import parse_xml
from hypothesis import given
from hypothesis import strategies as st

from moot_base.text.numerals import to_chinese
from tests.library.support import LIFTS, LIFTS_REVISED, Desk
from tools_gateway.library.importing import import_paths
from tools_gateway.prc.numerals import to_int

TITLE = "云杉市电梯管理条例"
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def in_word(text, automatic_numbers=False):
    document = docx.Document()
    level = '<w:lvl w:ilvl="0"><w:numFmt w:val="chineseCounting"/><w:lvlText w:val="第%1条"/></w:lvl>'
    lists = document.part.numbering_part.element
    lists.insert(0, parse_xml(f'<w:abstractNum {W} w:abstractNumId="90">{level}</w:abstractNum>'))
    lists.append(parse_xml(f'<w:num {W} w:numId="90"><w:abstractNumId w:val="90"/></w:num>'))
    for line in text.split("\n"):
        numbered = automatic_numbers and line[2:4] == "条 "
        paragraph = document.add_paragraph(line[4:] if numbered else line)
        if numbered:
            paragraph._p.get_or_add_pPr().append(parse_xml(f'<w:numPr {W}><w:numId w:val="90"/></w:numPr>'))
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def read(desk, law=TITLE):
    return desk.call("get_instrument", law=law, limit=2000)


SAVED_AS = {
    "a byte-order mark": LIFTS.encode("utf-8-sig"),
    "GB18030": LIFTS.encode("gb18030"),
    "UTF-16": LIFTS.encode("utf-16"),
    "Windows line ends": LIFTS.replace("\n", "\r\n"),
    "old Mac line ends": LIFTS.replace("\n", "\r"),
    "no blank lines": LIFTS.replace("\n\n", "\n"),
    "many blank lines": "\n \n" + LIFTS.replace("\n", "\n\u3000\n"),
    "indented": textwrap.indent(LIFTS, "\u3000\u3000"),
    "full-width digits and spaces": LIFTS.translate({32: 0x3000, **{48 + n: 0xFF10 + n for n in range(10)}}),
    "a caption on top": "物业公司常用法律规定\n导出日期：2024年1月2日\n\n" + LIFTS,
    "a dated caption on top": "关于电梯的资料\n2024年1月2日\n" + LIFTS,
    "no space after the heads": LIFTS.replace("条 ", "条"),
    "wrapped before a cross-reference": LIFTS.replace("违反本条例", "违反本条例\n").replace("每15日", "每\n15日"),
    "a table of contents": LIFTS.replace("第一章 总则", "目 录\n第一章 总则\n第二章 附则\n第一章 总则"),
    "an article run on from its heading": LIFTS.replace("附则\n\n", "附则"),
    "Markdown": "# " + LIFTS.replace("第一章", "## 第一章").replace("第二条 ", "- **第二条**\u3000"),
    "Word": in_word(LIFTS),
    "Word with automatic numbers": in_word(LIFTS, automatic_numbers=True),
    "JSON in a code fence": f"```json\n{json.dumps({'title': TITLE, 'text': LIFTS})}\n```\n",
    "JSON Lines": json.dumps({"title": TITLE, "text": LIFTS}),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_statute_reads_the_same_however_it_was_saved(desk, way):
    assert desk.add(SAVED_AS[way], name="download").skipped == []
    found = read(desk)
    assert (found["law"], found["publication_date"], found["effective_date"]) == (TITLE, "2019-03-05", "2019-05-01")
    assert found["issuer"] == "云杉市人民代表大会常务委员会"
    assert [tuple(provision.values()) for provision in found["provisions"]] == [
        ("第一条", "第一章 总则", "为了保障电梯安全，制定本条例。"),
        (
            "第二条",
            "第一章 总则",
            "使用单位应当每15日保养电梯一次。\n有下列情形之一的，应当停止使用：\n（一）未经检验的；\n（二）发生事故的。",
        ),
        ("第三条", "第二章 附则", "违反本条例第二条规定的，处一万元罚款。"),
        ("第四条", "第二章 附则", "本条例自2019年5月1日起施行。"),
    ]


def test_half_width_punctuation_keeps_the_paragraphs_and_items(desk):
    desk.add(unicodedata.normalize("NFKC", LIFTS))
    parts = desk.call("get_article", law=TITLE, article=2, in_full=True)["paragraphs"]
    assert [len(part["items"]) for part in parts] == [0, 2]


def test_the_fields_that_a_database_puts_under_the_title_are_read(desk):
    desk.add(LIFTS.replace("\n", "\n时效性：已废止\n公布日期：2019.03.08\n发文字号：公告第7号\n", 1))
    found = read(desk)
    assert [found[name] for name in ("status", "publication_date", "doc_no", "total")] == [
        "已废止",
        "2019-03-08",
        "公告第7号",
        4,
    ]


def test_several_statutes_in_one_file_are_told_apart(desk):
    desk.add(LIFTS + LIFTS.replace("电梯", "公园"))
    assert [read(desk, law)["total"] for law in (TITLE, "云杉市公园管理条例")] == [4, 4]


def test_search_results_saved_as_json_lines_can_be_imported(desk, tmp_path):
    desk.add(LIFTS, LIFTS_REVISED)
    hits = desk.search(TITLE, incident_date="2020-01-01")["results"]
    other = Desk(tmp_path / "other")
    other.add("\n".join(json.dumps(hit, ensure_ascii=False) for hit in reversed(hits)), name="articles.jsonl")
    again = other.search(TITLE, incident_date="2020-01-01")["results"]
    for field in ("law", "article", "content", "effective_date", "abolish_date"):
        assert [hit[field] for hit in again] == [hit[field] for hit in hits]


def test_a_broken_json_line_is_named(desk):
    report = desk.add(json.dumps({"title": TITLE, "text": LIFTS}) + '\n\n{"title": ', name="laws.jsonl")
    assert "Line 3 is not valid JSON" in report.skipped[0].reason


def test_an_excerpt_neither_replaces_the_whole_nor_proves_an_article_absent(desk):
    excerpt = LIFTS.partition("第二章")[0]
    desk.add(excerpt)
    assert desk.verify(f"《{TITLE}》第三条")[0].verdict == "UNVERIFIED"
    desk.add(LIFTS, excerpt + "\n")
    assert [c.verdict for c in desk.verify(f"《{TITLE}》第三条、第九条")] == ["OK", "NOT_FOUND"]
    assert len(read(desk)["versions"]) == 1


def test_a_catalogued_file_that_was_cut_short_loses_no_article(desk):
    whole = f"---\ntitle: {TITLE}\ndate: '2019-03-05'\nstatus: 有效\n---\n{LIFTS}"
    desk.add(whole, whole.partition("第三条")[0])
    assert (read(desk)["total"], read(desk)["status"]) == (4, "有效")


def test_the_order_of_import_does_not_change_the_dates(desk):
    desk.add(LIFTS_REVISED)
    assert desk.verify(f"《{TITLE}》第二条", date(2020, 1, 1))[0].flags == ("version_not_held",)
    desk.add(LIFTS)
    assert [(v["effective_date"], v["abolish_date"]) for v in read(desk)["versions"]] == [
        ("2019-05-01", "2023-08-01"),
        ("2023-08-01", None),
    ]


def test_the_files_that_people_download_are_read_whole(shared, desk):
    report = import_paths(desk.library, [shared / "data/prc/samples"])
    assert [skipped.name[-4:] for skipped in report.skipped] == [".doc"]
    counts = {"民法典": 1260, "合同法": 428, "民事诉讼法": 306, "劳动合同法": 98, "民事诉讼证据规定": 100}
    counts |= {"民间借贷司法解释": 32, "融资租赁合同司法解释": 15, "公司法": 218}
    articles = {law: [p for p in read(desk, law)["provisions"] if p["article"].startswith("第")] for law in counts}
    assert {law: len(found) for law, found in articles.items()} == counts
    assert len(read(desk, "民法典")["versions"]) == 1
    first = read(desk, "民间借贷司法解释")["versions"][0]
    assert (first["doc_no"], first["effective_date"], first["abolish_date"]) == (
        "法释〔2015〕18号",
        "2015-09-01",
        "2020-08-20",
    )
    assert read(desk, "合同法")["abolish_date"] == "2021-01-01"
    # Its closing clause says 1997, which is the date of the first enactment and not of this text.
    assert read(desk, "刑法")["effective_date"] == "2023-12-29"


@given(st.integers(1, 9999))
def test_numerals_are_read_as_they_are_written(number):
    assert to_int(to_chinese(number)) == number


def test_numerals_are_written_as_statutes_write_them():
    assert [to_chinese(n) for n in (10, 14, 110, 1001, 1010)] == ["十", "十四", "一百一十", "一千零一", "一千零一十"]
