"""A paragraph of a real paper is cut into passages that can each be asked about and cited."""

import pytest

from court_engine.case.passages import pieces

CUTS = {
    "titles, initials and dates": ["Dr. Shah met Mr. J. R. Cole at 9 a.m. on Jan. 5.", "He left."],
    "an abbreviation that ends a sentence": ["He left at 4 p.m.", "I stayed."],
    "an hour that only sets the scene": ["Around 11 p.m. I heard a crash."],
    "citations and sums": ["Acme Inc. paid $1,200.50 under Sec. 4.2 of the U.S. lease.", "See Ex. 3, p. 12."],
    "an address": ["I live at 12 Elm St. in Easton.", "My No. 2 pump failed."],
    "a quotation of two sentences": ['He said, "Stop. Go home."', "Then he left."],
}
LAYOUTS = {
    "lists": ("1. I saw him.\n2. He ran.\n- Gloves\n• A red cap", ["I saw him.", "He ran.", "Gloves", "A red cap"]),
    "a table": ("| Date | Amount |\n|---|---|\n| 3/1 | $500 |", ["Date | Amount", "3/1 | $500"]),
    "a chat, where each message keeps its sender": (
        "[9:14 PM] Ann: Where are you? Call me.\n[9:15 PM] Bob: omw",
        ["[9:14 PM] Ann: Where are you? Call me.", "[9:15 PM] Bob: omw"],
    ),
    "a line broken by the margin": (
        "I saw the van parked outside the bakery on the morning of the\nfire. It was white.",
        ["I saw the van parked outside the bakery on the morning of the fire.", "It was white."],
    ),
    "a jurat and a signature": ("Further affiant sayeth not.\n\n______________\nAnn Cole", []),
    "nothing": ("", []),
    "a Chinese chat": (
        "张三：钱什么时候还？别拖了。\n李四：下个月。",
        ["张三：钱什么时候还？别拖了。", "李四：下个月。"],
    ),
    "Chinese numbering": ("一、被告于3月1日借款。\n（二）利息为1.5%。", ["被告于3月1日借款。", "利息为1.5%。"]),
    "a Chinese quotation": ("他说：“我没钱。你别来了。”然后就走了。", ["他说：“我没钱。你别来了。”然后就走了。"]),
    "a long Chinese sentence, cut at semicolons and new subjects": (
        "2023年6月15日，原告与被告在公司会议室签订了采购合同；设备于7月10日运抵被告厂区，"
        "被告的仓库管理员在送货单上签了字，我当时并不在现场，也没有人通知我。",
        [
            "2023年6月15日，原告与被告在公司会议室签订了采购合同",
            "设备于7月10日运抵被告厂区",
            "被告的仓库管理员在送货单上签了字",
            "我当时并不在现场，也没有人通知我。",
        ],
    ),
}


@pytest.mark.parametrize("sentences", CUTS.values(), ids=CUTS)
def test_a_stop_ends_a_passage_only_where_it_ends_a_sentence(sentences):
    assert pieces(" ".join(sentences)) == sentences


@pytest.mark.parametrize(("paragraph", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_paper_is_cut_as_it_is_laid_out(paragraph, expected):
    assert pieces(paragraph) == expected
