import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools_gateway.us.reading.extraction import extract

ROWS = [
    json.loads(line) for line in (Path(__file__).parent / "checks/us-extraction.jsonl").read_text("utf-8").splitlines()
]


def read(text, **options):
    return [f"{each.normalized}{f' to {each.range_to}' if each.range_to else ''}" for each in extract(text, **options)]


@pytest.mark.parametrize("row", ROWS, ids=[row["text"][-50:] for row in ROWS])
def test_each_checked_input_gives_its_citations(row):
    found = extract(row["text"])
    assert len(found) == len(row["expect"])
    for reference, expected in zip(found, row["expect"], strict=True):
        assert {name: getattr(reference, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("17 U.S.C.A. §107 (West 2020)", ["17 U.S.C. § 107"]),
        ("42 U. S. C. §1983", ["42 U.S.C. § 1983"]),
        ("17 U.S. Code § 107", ["17 U.S.C. § 107"]),
        ("17\u00a0U.S.C.\u00a0§\u202f107", ["17 U.S.C. § 107"]),
        ("17 U.S.C. &sect;&nbsp;107", ["17 U.S.C. § 107"]),
        ("42 U.S.C. § 2000e–2(a)", ["42 U.S.C. § 2000e-2(a)"]),
        ("42 U.S.C. § 2000e-\n2(a)", ["42 U.S.C. § 2000e-2(a)"]),
        ("15 U.S.C. § 80a-64", ["15 U.S.C. § 80a-64"]),
        ("18 U.S.C. §§ 3161-74", ["18 U.S.C. § 3161 to 3174"]),
        ("42 U.S.C. §§ 2000e to 2000e-17", ["42 U.S.C. § 2000e to 2000e-17"]),
        ("42 U.S.C. 6905, 6912(a) and 6938.", ["42 U.S.C. § 6905", "42 U.S.C. § 6912(a)", "42 U.S.C. § 6938"]),
        ("28 U.S.C. §§ 1331, 1338, 17 U.S.C. § 501", ["28 U.S.C. § 1331", "28 U.S.C. § 1338", "17 U.S.C. § 501"]),
        ("Under 17 U.S.C. § 107, 300 copies were made.", ["17 U.S.C. § 107"]),
        ("sections 106 and 107 of title 17, United States Code", ["17 U.S.C. § 106", "17 U.S.C. § 107"]),
        ("9 U.S.C. ch. 1", ["9 U.S.C. ch. 1"]),
        ("26 C.F.R. § 1.401(a)-1(b)", ["26 C.F.R. § 1.401(a)-1(b)"]),
        ("40 C.F.R. §§ 261.1-261.9", ["40 C.F.R. § 261.1 to 261.9"]),
        ("40 C.F.R. pts. 260-265", ["40 C.F.R. pt. 260 to 265"]),
        ("Public Law 94-553, 90 Stat. 2541; 89 FR 9741", ["Pub. L. No. 94-553", "90 Stat. 2541", "89 Fed. Reg. 9741"]),
        ("Federal Rule of Civil Procedure 12(b)(6)", ["Fed. R. Civ. P. 12(b)(6)"]),
        ("Rules 402 and 403 of the Federal Rules of Evidence", ["Fed. R. Evid. 402", "Fed. R. Evid. 403"]),
        (
            "FRE 802, FRAP 4(a) and Fed.R.Crim.P. 32.1",
            ["Fed. R. Evid. 802", "Fed. R. App. P. 4(a)", "Fed. R. Crim. P. 32.1"],
        ),
        ("Fed. R. Evid. 401-03", ["Fed. R. Evid. 401 to 403"]),
        ("U. S. Const., Art. I, §8, cl. 3", ["U.S. Const. art. I, § 8, cl. 3"]),
        ("U.S. Const. amends. V, XIV", ["U.S. Const. amend. V", "U.S. Const. amend. XIV"]),
        ("the Fourth and Twenty-First Amendments", ["U.S. Const. amend. IV", "U.S. Const. amend. XXI"]),
        ("5 U.S. (1 Cranch) 137", ["5 U.S. 137"]),
        ("905 F.Supp.2d 121; 2013 IL App (1st) 111279-U", ["905 F. Supp. 2d 121", "2013 IL App (1st) 111279-U"]),
        ("Frankling v. BA, 50 F 4th 432 (5th Cir. 2022)", ["50 F.4th 432"]),
        ("*Roe v. Wade*, *410 U.S. 113* (1973)", ["410 U.S. 113"]),
        ("[Roe v. Wade](https://example.org/roe), 410 U.S. 113", ["410 U.S. 113"]),
        ("Roe v. Wade, 410 [p437] U.S. 113", ["410 U.S. 113"]),
        ("Roe v. Wade, 410\n\n12\n\fU.S. 113", ["410 U.S. 113"]),
        ("根据17 U.S.C. § 107以及410 U.S. 113的规定", ["17 U.S.C. § 107", "410 U.S. 113"]),
    ],
)
def test_citations_are_read_as_people_write_them(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "On May 5, 2020 he paid 300 USD for 12 crates.",
        "See Section 4 of the lease and Title 2, Section 3 of the Bylaws.",
        "They signed the Second Amendment to the Lease.",
        "section 396 of title 1 of chapter 5",
        "JANE ROE, Plaintiff, v. ACME CORP., Defendant.",
        "100 Harv. L. Rev. 5 (1986)",
    ],
)
def test_what_only_looks_like_law_is_left_alone(text):
    assert read(text) == []


def test_short_forms_take_their_targets_from_the_full_citation():
    text = "Roe v. Wade, 410 U.S. 113 (1973). Id. at 153. 17 U.S.C. § 106. Id. § 107. Roe, 410 U.S. at 160; § 106(3)."
    roe = "410 U.S. 113"
    assert read(f"{text} Roe, supra, at 120.") == [
        roe,
        roe,
        "17 U.S.C. § 106",
        "17 U.S.C. § 107",
        roe,
        "17 U.S.C. § 106(3)",
        roe,
    ]


def test_id_passes_over_a_citation_in_a_parenthetical():
    found = extract("Terry v. Ohio, 392 U.S. 1 (1968) (quoting Mapp v. Ohio, 367 U.S. 643 (1961)). Id. at 21.")
    assert (found[-1].normalized, found[-1].pin) == ("392 U.S. 1", 21)


def test_a_bare_rule_is_resolved_only_by_the_text_or_the_caller():
    assert [each.kind for each in extract("Objection, Rule 802.")] == ["unresolved"]
    assert read("Rule 802 and Rule 56", default_rules=["evid", "civ"]) == ["Fed. R. Evid. 802", "Fed. R. Civ. P. 56"]
    assert read("Fed. R. Evid. 802. So Rule 802 bars it.") == ["Fed. R. Evid. 802"] * 2


def test_parallel_citations_share_a_name_and_a_year():
    found = extract("Roe v. Wade, 410 U.S. 113, 153, 93 S. Ct. 705, 35 L. Ed. 2d 147 (1973)")
    assert [(each.name, each.year, each.pin) for each in found] == [
        ("Roe v. Wade", 1973, pin) for pin in (153, None, None)
    ]


def test_the_numbers_down_the_margin_of_pleading_paper_are_not_read():
    lines = ["The stop was lawful under Terry v. Ohio, 392", "U.S. 1 (1968), and 42 U.S.C. §", "1983.", *["so on"] * 25]
    assert read("\n".join(f"{number}  {line}" for number, line in enumerate(lines, 1))) == [
        "392 U.S. 1",
        "42 U.S.C. § 1983",
    ]


def test_a_span_covers_the_citation_as_it_was_written():
    text = "A\r\n\r\n<b>&amp;</b> see 17  U.S.C.\r\n§ 107(1), too."
    (found,) = extract(text)
    assert text[found.start : found.end] == "17  U.S.C.\r\n§ 107(1)"


PIECES = [
    *(
        "17",
        "U.S.C.",
        "§",
        "§§",
        "107",
        "(a)",
        "Id.",
        "at",
        "v.",
        "Roe",
        "410",
        "U.S.",
        "supra",
        ",",
        "-",
        "“",
        "”",
        '"',
        "(",
    ),
    *(
        ")",
        "*",
        "\n",
        "\n\n",
        "Rule",
        "Fed. R. Evid.",
        "CFR",
        "1.1",
        "First Amendment",
        "of title",
        "&amp;",
        "<i>",
        "0",
    ),
    *("U.S. Const. art.", "id.", "(1973)", "Section", "²", "٣", "In re", "WL", "Stat.", "F.3d", "___"),
]


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map(" ".join))
def test_any_text_gives_spans_in_order_that_do_not_overlap(text):
    edges = [edge for each in extract(text) for edge in (each.start, each.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)
