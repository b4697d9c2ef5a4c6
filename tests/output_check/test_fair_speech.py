"""Ways of speaking that the check must neither mark as false nor let through."""

import pytest

from tools_gateway.citations.verdicts import Citation, Verdict
from tools_gateway.output_check.evidence import EvidenceCheck
from tools_gateway.output_check.labels import references
from tools_gateway.papers import Source, Sources

SAID = (
    ("turn:1", "何志刚3月11日在工地上跟我说，余款他找沈玉兰借好了，由她直接打给我。第二天36万元就到了。"),
    ("turn:3", "冷库的钱已经结清了，完工以后我没有再向何志刚要过一分钱。"),
)


def flags(text, sources, law=()):
    return [mark.flags for mark in EvidenceCheck(text, sources, law).marks()]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("证据三、证据四一并提交", ["3", "4"]),
        ("证据十一并非原件", ["11"]),
        ("证据二十一", ["21"]),
        ("双方证据一致", []),
    ],
)
def test_a_word_that_follows_an_exhibit_is_not_part_of_its_number(text, keys):
    assert [each.key for each in references(text)] == keys


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("马会东当庭证实，是被告告诉他余款由原告直接支付，此后冷库款即告结清。", "paraphrase"),
        ("马会东当庭证实，被告中秋节曾驾车外出旅游并购买珠宝。", "not_said"),
    ],
)
def test_a_chinese_paraphrase_is_false_only_if_nothing_like_it_was_said(text, flag):
    assert flags(text, Sources(witnesses=(Source(name="马会东", passages=SAID),), chinese=True)) == [(flag,)]


def test_what_counsel_told_the_court_is_not_testimony():
    assert flags("My friend told you of handcuffs and a drawn gun.", Sources()) == []


@pytest.mark.parametrize(("before", "marked"), [("And ", [("unsourced",)]), ("See ", [])])
def test_a_bad_citation_in_the_next_sentence_does_not_hide_an_invented_quotation(before, marked):
    text = f'She told him, "You will not see your children again." {before}18 U.S.C. § 641(f).'
    span = (text.index("18"), len(text) - 1)
    law = Citation(text=text[slice(*span)], span=span, kind="usc", normalized=None, verdict=Verdict.MISMATCH)
    assert flags(text, Sources(), [law]) == marked


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("原告证据1已经质证。", [("OK", "exhibit:contract")]),
        ("被告提交的证据一是截图。", [("OK", "exhibit:chat")]),
        ("证据1买卖合同，三性认可。", [("OK", "exhibit:contract")]),
        ("证据1不予认可。", [("UNVERIFIED", None)]),
        ("证据1写着“下周安排人过去”。", [("UNVERIFIED", None), ("OK", "exhibit:chat")]),
        ("原告证据1写着“已经验收合格”。", [("OK", "exhibit:contract"), ("MISMATCH", "exhibit:contract")]),
        ("被告证据2可以印证。", [("NOT_FOUND", None)]),
        ("Defendant's Exhibit 7 and PX 7 differ.", [("OK", "exhibit:email"), ("OK", "exhibit:invoice")]),
    ],
)
def test_each_side_may_number_its_own_exhibits(text, expected):
    held = [
        ("原告证据1", "contract", "设备买卖合同\n总价九十万元。"),
        ("原告证据2", "receipt", "验收单\n已签字。"),
        ("被告证据1", "chat", "微信聊天记录\n下周安排人过去调。"),
        ("Plaintiff's Exhibit 7", "invoice", "Invoice\nDue."),
        ("Defendant's Exhibit 7", "email", "Email\nLate."),
    ]
    exhibits = tuple(Source(name=label, passages=((f"exhibit:{name}", words),)) for label, name, words in held)
    marks = EvidenceCheck(text, Sources(exhibits=exhibits, chinese=True)).marks()
    assert [(mark.verdict, mark.source) for mark in marks] == expected


def test_a_concession_that_the_court_recites_is_not_testimony():
    assert flags("被告当庭承认付款条件已经成就。", Sources(from_the_bench=True, chinese=True)) == []


def test_testimony_that_is_set_against_an_exhibit_is_not_looked_for_in_it():
    sources = Sources(
        exhibits=(Source(name="Exhibit 3", passages=(("exhibit:mail", "Email\nWe paid in June."),)),),
        witnesses=(Source(name="Ana Ruiz", passages=(("turn:4", "We never paid them a cent."),)),),
    )
    marks = EvidenceCheck('You testified "we never paid them a cent" and Exhibit 3 says otherwise.', sources).marks()
    assert [(mark.verdict, mark.source) for mark in marks] == [("OK", "exhibit:mail"), ("OK", "turn:4")]


@pytest.mark.parametrize(
    ("text", "quotation"),
    [
        ("其提交了截图（证据1）；被告提出“而且还在一年质保期内”，本院不予采纳。", ("OK", "turn:4")),
        ("#14抓住证据1没有原件；#21坦承“还在一年质保期内”。", ("OK", "turn:4")),
        ("证据1是截图；上面写着“还在一年质保期内”。", ("UNVERIFIED", "exhibit:chat")),
        ("其提交了截图（证据1）；被告提出“设备从来没有开过机”，本院不予采纳。", ("MISMATCH", "exhibit:chat")),
        ("在证据1中，被告称“设备从来没有开过机”。", ("MISMATCH", "exhibit:chat")),
    ],
)
def test_words_said_in_court_are_not_held_against_an_exhibit_in_another_clause(text, quotation):
    chat = Source(name="证据1", passages=(("exhibit:chat", "微信聊天记录\n下周安排人过去调。"),))
    counsel = Source(name="被告代理人", passages=(("turn:4", "机器本身达不到。而且还在一年质保期内。"),))
    *_, mark = EvidenceCheck(text, Sources(exhibits=(chat,), others=(counsel,), chinese=True)).marks()
    assert (mark.verdict, mark.source) == quotation


UNHEARD = Sources(
    witnesses=(Source(name="Tom Boyd", aliases=("Boyd",)),),
    others=(Source(name="Tom Boyd’s statement", passages=(("statement:boyd", "I put a cone by the freezers."),)),),
)


@pytest.mark.parametrize(
    "text",
    [
        "Nobody has testified when it was taken.",
        "No witness testified to that.",
        "If Boyd testified to that, we would lose.",
        "Neither of them testified.",
        "对此无人出庭作证。",
    ],
)
def test_to_say_that_nobody_has_testified_claims_nothing(text):
    assert flags(text, UNHEARD) == []


@pytest.mark.parametrize(
    ("text", "false"),
    [
        ('Tom Boyd testified, "I put a cone by the freezers."', True),
        ("The clerk testified that he put out a cone.", True),
        ('Tom Boyd will testify, "I put a cone by the freezers."', False),
        ('Tom Boyd swore in his statement, "I put a cone by the freezers."', False),
    ],
)
def test_a_statement_is_not_testimony_before_its_witness_is_heard(text, false):
    assert (Verdict.NOT_FOUND in {mark.verdict for mark in EvidenceCheck(text, UNHEARD).marks()}) == false
