"""What a report says beside its verdict: a case's name, how often it is cited, and how a description was read."""

import re

import pytest

from tools_gateway.us.case_titles import as_written


@pytest.mark.parametrize(
    ("caption", "written"),
    [
        ("MCCULLOCH v. MARYLAND", "McCulloch v. Maryland"),
        ("NATIONAL LABOR RELATIONS BOARD v. JONES & LAUGHLIN STEEL CORP.", "NLRB v. Jones & Laughlin Steel Corp."),
        ("BELL ATLANTIC CORPORATION, et al. v. WILLIAM TWOMBLY, et al.", "Bell Atlantic Corp. v. Twombly"),
        ("JOEL JUDULANG, PETITIONER v. ERIC H. HOLDER, JR., ATTORNEY GENERAL", "Judulang v. Holder"),
        ("DOBBS v. JACKSON WOMENíS HEALTH ORGANIZATION", "Dobbs v. Jackson Women's Health Organization"),
        ("O'CONNOR v. BNSF RAILWAY COMPANY", "O'Connor v. BNSF Railway Co."),
        ("AT&T MOBILITY LLC v. CONCEPCION ET UX.", "AT&T Mobility LLC v. Concepcion"),
        (
            "UNITED STATES EX REL. SCHUTTE v. SEARS, ROEBUCK & CO.",
            "United States ex rel. Schutte v. Sears, Roebuck & Co.",
        ),
        ("CITY OF LOS ANGELES, CALIFORNIA v. THOMAS VAN ORDEN", "City of Los Angeles v. Van Orden"),
        ("STATE OF KANSAS v. DuPONT", "Kansas v. DuPont"),
        ("In re MICHAEL SINDRAM", "In re Sindram"),
        # A firm keeps a name that looks like a person's, and a double surname is not cut.
        ("SUSAN B. ANTHONY LIST v. JOHN WILEY & SONS, INC.", "Susan B. Anthony List v. John Wiley & Sons, Inc."),
        ("LOZANO v. MONTOYA ALVAREZ", "Lozano v. Montoya Alvarez"),
        ("Eeoc v. Wyoming", "EEOC v. Wyoming"),
        ("NAACP v. FPC", "NAACP v. FPC"),
        ("United States v. Tax Comm'n of Miss.", "United States v. Tax Comm'n of Miss."),
        ("", ""),
    ],
)
def test_a_caption_is_shown_as_a_lawyer_writes_it(caption, written):
    assert as_written(caption) == written


def test_the_whole_caption_still_matches(library):
    found = library.one("Bell Atlantic Corp. v. William Twombly, 550 U.S. 544 (2007)")
    assert (found["verdict"], found["note"].partition(" (")[0]) == ("OK", "Bell Atlantic Corp. v. Twombly")
    assert library("search_decisions", query="550 U.S. 544")["results"][0]["name"] == "Bell Atlantic Corp. v. Twombly"


def test_a_count_of_citations_is_given_once_with_its_source_and_never_made_up(library):
    roe, again, later = library.verify("Roe v. Wade, 410 U.S. 113 (1973). Id. at 153. Ashcroft v. Iqbal, 556 U.S. 662.")
    assert "Cited by 91, according to Fowler and Jeon's" in roe["note"]
    assert "被引用 91 次（来源：Fowler 与 Jeon" in roe["note"].into("zh")
    assert "Cited by" not in again["note"] + later["note"]
    case = library("get_decision_text", citation="410 U.S. 113")["case"]
    assert (case["cited_by"], case["cited_by_source"] in roe["note"]) == (91, True)


def test_courtlistener_gives_its_own_count(online):
    found = online.one("Ashcroft v. Iqbal, 556 U.S. 662 (2009)")
    assert "Cited by 149,170, according to CourtListener." in found["note"]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("17 U.S.C. § 107 (양형 하한)", "MISMATCH"),
        ("17 U.S.C. § 107(양형 하한 규정)", "MISMATCH"),
        ("42 U.S.C. § 1983 (특허의 신규성)", "MISMATCH"),
        ("17 U.S.C. § 107（量刑下限）", "MISMATCH"),
        ("17 U.S.C. § 107 (공정이용)", "OK"),
        ("17 U.S.C. § 107 (fair use 조항)", "OK"),
        ("42 U.S.C. § 1983 (민권 소송)", "OK"),
        ("17 U.S.C. § 504 (법정 손해 배상)", "OK"),
        ("47 U.S.C. § 230（平台免责）", "OK"),
        ("17 U.S.C. § 107 (강조 추가)", "OK"),
        ("35 U.S.C. § 271 (저작권 침해)", "UNVERIFIED"),
        # A word that the glossary lacks may turn the sense, so nothing is confirmed or contradicted.
        ("17 U.S.C. § 107 (양형과 무관함)", "UNVERIFIED"),
        ("17 U.S.C. § 107 (공정이용 폐지)", "UNVERIFIED"),
    ],
)
def test_a_description_in_korean_or_chinese_is_read_by_the_glossary(library, text, verdict):
    found = library.one(text)
    assert found["verdict"] == verdict
    assert not re.search("glossary|concerns", found["note"].into("zh"))


@pytest.mark.parametrize(
    ("tool", "citation", "address"),
    [
        ("get_law_text", "17 USC 107(1)", "link/uscode/17/107?link-type=html"),
        ("get_regulation_text", "1 CFR 51.1", "title-1/section-51.1"),
    ],
)
def test_a_text_from_the_library_links_to_its_publisher(library, tool, citation, address):
    assert library(tool, citation=citation)["official_url"].endswith(address)
