"""Invented papers, and the ways in which people save them."""
# ruff: noqa: E501

import io
import re
import textwrap
import unicodedata

import docx
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject

COMPLAINT = """\
UNITED STATES DISTRICT COURT
FOR THE DISTRICT OF NORTH TALLIS

HARBOR GLASS LLC,
Plaintiff,
v.
PINE STREET HOTELS, INC.,
Defendant.

Case No. 25-cv-0412

COMPLAINT

JURISDICTION AND VENUE

1. The parties are citizens of different states and the amount in controversy exceeds $75,000.

FACTS

2. On March 3, 2025, Harbor Glass and Pine Street signed a contract for forty shower doors at a price of $96,000. A true and correct copy of the Supply Agreement is attached as Exhibit A.

3. Harbor Glass installed all forty doors by May 9, 2025, and sent its invoice. A copy of the invoice is attached as Exhibit B.

4. Pine Street refused to pay, and the balance of $96,000 remains unpaid.

COUNT I: BREACH OF CONTRACT

5. Pine Street breached the contract when it failed to pay within thirty days.

WHEREFORE, Plaintiff demands judgment for $96,000, with interest and costs.

Exhibit A: Supply Agreement

Harbor Glass will supply and install forty shower doors for $96,000, payable thirty days after installation. Signed for both parties on March 3, 2025.
"""
ANSWER = """\
ANSWER AND AFFIRMATIVE DEFENSES

1. Defendant admits that it signed the contract.

2. Defendant denies that any sum is due.

FIRST AFFIRMATIVE DEFENSE

3. Eleven of the doors were defective and leaked, and Plaintiff failed to provide replacements.

Defendant's Exhibit 1: Email of May 12, 2025

Eleven doors are defective and leak at the hinge. Please replace them before we pay.

DECLARATION OF MARA QUINN

I am the general manager of Pine Street Hotels. Eleven of the doors were defective. We asked twice for replacements and got none.
"""
SUIT = """\
民事起诉状

原告：澜州恒达包装有限公司，住所地澜州市青屏区工业路8号。
被告：澜州果多多食品有限公司，住所地澜州市江湾区码头街3号。

诉讼请求：
一、判令被告支付货款人民币壹拾捌万陆仟元；
二、判令被告支付逾期付款违约金。

事实与理由：
2024年5月6日，双方签订《纸箱买卖合同》，约定原告向被告供应纸箱，货到三十日内付款。原告于2024年6月12日供货完毕，被告仓管员在送货单上签收。经双方对账，被告尚欠货款186000元，原告多次催要未果。

证据清单：
1.《纸箱买卖合同》一份，证明双方签订了买卖合同；
2.送货单三张，证明被告已签收货物；
3.对账单复印件，证明被告尚欠货款186000元。

此致
澜州市江湾区人民法院

民事答辩状

答辩人：澜州果多多食品有限公司。

原告交付的纸箱存在严重质量问题，遇潮即塌。答辩人收货三日后即发函通知原告退货。请求驳回原告的诉讼请求。

证据一 检测报告

送检纸箱的抗压强度仅为合同标准的六成，判定为不合格。
"""


def plain(markdown):
    """As a word processor shows it."""
    lines = (re.sub(r"^(#+|>|-) |\*\*|^---$", "", line) for line in markdown.split("\n"))
    return [line for line in lines if line.strip()]


def as_word(lines):
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def wrapped(line, width):
    if not re.search("[\u4e00-\u9fff]", line):
        return textwrap.wrap(line, width, break_on_hyphens=False)
    rows, used = [""], 0
    for piece in re.findall(r"[\d,.]+|.", line):
        size = sum(1 + (unicodedata.east_asian_width(each) in "WFA") for each in piece)
        if used + size > width and piece not in "，。；：、”）":
            rows, used = [*rows, ""], 0
        rows[-1], used = rows[-1] + piece, used + size
    return rows


def as_pdf(lines, width=84, height=40):
    """Lines are wrapped and pages are numbered, as in print."""
    rows, writer = [row for line in lines for row in wrapped(line, width)], PdfWriter()

    def named(**entries):
        pairs = ((NameObject(f"/{k}"), NameObject(v) if isinstance(v, str) else v) for k, v in entries.items())
        return DictionaryObject(pairs)

    glyphs = ArrayObject([named(Type="/Font", Subtype="/CIDFontType0", BaseFont="/STSong-Light")])
    font = named(
        Type="/Font", Subtype="/Type0", BaseFont="/STSong-Light", Encoding="/UniGB-UTF16-H", DescendantFonts=glyphs
    )
    for number, at in enumerate(range(0, len(rows), height), 1):
        page, content = writer.add_blank_page(612, 792), StreamObject()
        shown = [*rows[at : at + height], *([f"- {number} -"] if len(rows) > height else [])]
        drawn = "".join(f"<{row.encode('utf-16-be').hex()}> Tj 0 -17 Td " for row in shown)
        content.set_data(f"BT /F 11 Tf 60 750 Td {drawn}ET".encode())
        page[NameObject("/Resources")] = named(Font=named(F=font))
        page.replace_contents(content)
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()
